"""Makes Qt's enums without the checks of a class body, which take a tenth of a launch.

PySide makes some 3,000 members before the first picture, always from a list of names and numbers.
This rests on private names of `enum`, so it is used only in the versions of Python where the
outcome has been compared with plain PySide's.
"""

import enum
import sys
from typing import Any

_FIRST_UNTRIED = (3, 15)


def make_enums_quickly() -> None:
    internals: Any = enum
    checked = internals.EnumType._create_

    def create(base: Any, class_name: str, names: Any, **options: Any) -> Any:
        pairs = isinstance(names, list) and all(type(each) is tuple for each in names)
        if pairs and not options.get("module"):
            if base in (enum.Enum, enum.IntEnum):
                return _filled(base, class_name, names)
            if base in (enum.Flag, enum.IntFlag) and all(number >= 0 for _, number in names):
                # A flag's tables differ between releases, so it goes the way of Python's own.
                convert = internals._simple_enum(base, boundary=options.get("boundary"))
                return convert(type(class_name, (), dict(names)))
        return checked(base, class_name, names, **options)

    if sys.version_info < _FIRST_UNTRIED:
        internals.EnumType._create_ = create


def _filled(base: Any, class_name: str, members: list[tuple[str, int]]) -> Any:
    names: list[str] = []
    by_name: dict[str, Any] = {}
    by_number: dict[int, Any] = {}
    body = {"_member_names_": names, "_member_map_": by_name, "_value2member_map_": by_number}
    kind: Any = type.__new__(enum.EnumType, class_name, (base,), body)
    kind._new_member_ = new = base._member_type_.__new__
    for name, number in members:
        if number not in by_number:
            member = by_number[number] = new(kind, number) if base is enum.IntEnum else new(kind)
            member._value_, member._name_, member._sort_order_ = number, name, len(names)
            member.__objclass__ = kind
            names.append(name)
        by_name[name] = by_number[number]
        type.__setattr__(kind, name, by_name[name])
    return kind
