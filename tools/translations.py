"""Brings the Qt Linguist catalogues up to date with the source, and compiles them.

Run `python -m tools.translations`, translate what is new in `pyside6-linguist`, and run it again.
A language's code as an argument begins its catalogue.
"""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import PySide6

from calculation_qt.assets import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = ROOT / "resources" / "translations"


def update(folder: Path, languages: Iterable[str] = LANGUAGES) -> None:
    sources = sorted(map(str, (ROOT / "calculation_qt").rglob("*.py")))
    aliases = "translate+=translatable,translate+=Phrase"
    options = ["-tr-function-alias", aliases, "-locations", "none", "-no-obsolete"]
    for language in languages:
        catalogue = str(folder / f"calculation_{language}.ts")
        # The source is English, but for the plurals.
        scope = ["-pluralonly"] if language == "en" else []
        _run("lupdate", *options, *scope, "-target-language", language, *sources, "-ts", catalogue)
        _run("lrelease", catalogue)


def _run(tool: str, *arguments: str) -> None:
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    update(CATALOGUES, [*LANGUAGES, *sys.argv[1:]])
