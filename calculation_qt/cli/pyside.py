"""Imports PySide without the work that a launch would wait for in vain."""

import builtins
from importlib import import_module
from typing import Any

from calculation_qt.cli.quick_enums import make_enums_quickly

_SIGNATURE_FILES = [
    f"shibokensupport/signature/{name}.py"
    for name in (
        *("errorhandler", "layout", "mapping", "parser"),
        *("lib/enum_sig", "lib/pyi_generator", "lib/tool"),
    )
]
# PySide's C++ takes `update_mapping` from a module's dictionary, past any `__getattr__`.
_ON_FIRST_USE = """
def update_mapping():
    return __getattr__("update_mapping")()

def __getattr__(name):
    del globals()["__getattr__"]
    exec({source!r}, globals())
    return getattr(__import__("sys").modules[__name__], name)
"""


def load_pyside() -> None:
    make_enums_quickly()
    _import_without_signatures()


def _import_without_signatures() -> None:
    """PySide compiles the modules that describe its functions' signatures anew in each process.

    That is a tenth of a launch, and only `help` and the text of a `TypeError` need them. It also
    hooks every later import and reads its source, for a feature that we do not use.
    """
    plain_import, plain_compile = builtins.__import__, builtins.compile

    def compile_lazily(source: Any, filename: Any, *rest: Any, **named: Any) -> Any:
        if filename in _SIGNATURE_FILES:
            source = _ON_FIRST_USE.format(source=source)
        return plain_compile(source, filename, *rest, **named)

    builtins.compile = compile_lazily
    try:
        import_module("PySide6.QtCore")
    finally:
        builtins.__import__, builtins.compile = plain_import, plain_compile
