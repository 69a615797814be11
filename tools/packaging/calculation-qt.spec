# The PyInstaller recipe. `python -m tools.packaging.build` runs it.
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from calculation_qt import __version__
from calculation_qt.assets import LANGUAGES
from tools.packaging import contents, notices
from tools.packaging.layout import MAC_APPLICATION, NAME, NOTICES, ROOT, WORK

single_file = "--single-file" in sys.argv[1:]
icons = ROOT / "resources" / "icon"
record_type = "calculation-qt.record"
finder_info = {
    "CFBundleDisplayName": "Calculation",
    "CFBundleLocalizations": list(LANGUAGES),
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Calculation game record",
            "CFBundleTypeIconFile": "calculation-qt.icns",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [record_type],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": record_type,
            "UTTypeDescription": "Calculation game record",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["calc"],
                "public.mime-type": ["text/x-calculation-record"],
            },
        }
    ],
}


def windows_resource():
    """Task Manager and "Open with" take the program's name from here."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {"FileDescription": "Calculation", "ProductName": "Calculation"}
    texts |= {"FileVersion": __version__, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )


found = Analysis(
    [str(ROOT / "tools" / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "calculation_qt/_resources")],
    hiddenimports=list(contents.UNSEEN_MODULES),
    excludes=list(contents.EXCLUDED_MODULES),
    # Loose bytecode needs no unpacking, so the game starts sooner.
    noarchive=sys.platform == "linux" and not single_file,
)
scripts, binaries = found.scripts, contents.pruned(found.binaries)
datas = contents.pruned(found.datas)
try:
    notices.write_notices(NOTICES, [*binaries, *datas, *found.pure])
except notices.MissingNoticeError as error:
    sys.exit(str(error))
if single_file or sys.platform == "darwin":
    # These travel without the folder around them.
    datas += [(f"licenses/{file.name}", str(file), "DATA") for file in NOTICES.iterdir()]
if sys.platform == "linux":
    binaries = contents.without_debug_symbols(binaries, WORK / "stripped")
# PyInstaller's start-up hooks would load Qt into the worker and into every subcommand.
scripts = [script for script in scripts if not script[0].startswith("pyi_rth_")]

program = EXE(
    PYZ(found.pure),
    scripts,
    [*binaries, *datas, ("X single_file", None, "OPTION")] if single_file else [],
    exclude_binaries=not single_file,
    name=NAME,
    console=sys.platform == "linux",
    icon=str(icons / f"{NAME}.ico") if sys.platform == "win32" else None,
    version=windows_resource() if sys.platform == "win32" else None,
    upx=False,
)
if not single_file:
    folder = COLLECT(program, binaries, datas, name=NAME, upx=False)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=MAC_APPLICATION,
            icon=str(icons / f"{NAME}.icns"),
            version=__version__,
            bundle_identifier="calculation-qt.Calculation",
            info_plist=finder_info,
        )
