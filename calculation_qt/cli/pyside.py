"""Imports PySide without the parts of it that a launch would wait for and never use."""

import builtins
from importlib import import_module
from typing import Any

# Never `mapping`: PySide's C++ reads that module's dictionary directly.
_SIGNATURE_FILES = [
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator")
]
_ON_FIRST_USE = """
def __getattr__(name):
    del globals()["__getattr__"]
    exec({source!r}, globals())
    return getattr(__import__("sys").modules[__name__], name)
"""


def load_pyside() -> None:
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
