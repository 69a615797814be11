"""Finds the data files, wherever the program is installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent / "resources"
_INSTALLED = _PACKAGE / "_resources"


def resource_path(*parts: str) -> Path:
    """A file of `resources/`, which wheels and standalone builds carry inside the package."""
    return (_INSTALLED if _INSTALLED.is_dir() else _CHECKOUT).joinpath(*parts)


LANGUAGES = tuple(
    sorted(
        catalogue.stem.removeprefix("calculation_")
        for catalogue in resource_path("translations").glob("calculation_*.qm")
    )
)
