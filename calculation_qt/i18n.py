"""Chooses and loads the language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from calculation_qt.assets import LANGUAGES, resource_path

# Always with a literal context and text, and a plural's count by position, or lupdate misses it.
translate = QCoreApplication.translate


def system_language() -> str:
    preferred = (tag[:2] for tag in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in LANGUAGES), "en")


def current_language() -> str:
    code = QLocale.languageToCode(QLocale().language())
    return code if code in LANGUAGES else "en"


def region() -> QLocale:
    """How the player writes dates and numbers. `QLocale()` is for the names of months and days."""
    system = QLocale.system()
    return QLocale() if system.language() == QLocale.Language.C else system


def month_comes_first() -> bool:
    """Only where both the region and the game's language put it before the day."""
    return all("MMMM d" in locale.dateFormat() for locale in (QLocale.system(), QLocale()))


class Catalogues(QObject):
    """Owns the installed translators. English has one too, for its plurals."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language: str | None = None
        self._translators: list[QTranslator] = []

    def use(self, choice: str) -> None:
        language = system_language() if choice == "system" else choice
        if language == self._language:
            return
        self._language = language
        system = QLocale.system()
        QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
        self.unload()
        sources = {f"calculation_{language}": str(resource_path("translations"))}
        if language != "en":
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            sources[f"qtbase_{language}"] = folder
        for name, folder in sources.items():
            translator = QTranslator()
            if translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
                self._translators.append(translator)

    def unload(self) -> None:
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())
