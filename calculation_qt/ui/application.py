"""Starts Qt, shows the window, and catches what nothing else does."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    QSettings,
    QStandardPaths,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from calculation_qt import __version__
from calculation_qt.assets import resource_path
from calculation_qt.control.error_log import log_error, report_failed_start
from calculation_qt.control.folder_claim import Claim
from calculation_qt.control.launch import ACTIVATION_TOKEN, Launch, read_message
from calculation_qt.control.settings import Settings
from calculation_qt.i18n import Catalogues, translate
from calculation_qt.ui.window import MainWindow

_NAME = "calculation-qt"
_ICON_SIZES = (32, 128)
_PORTAL = "dbus-1/services/org.freedesktop.portal.Desktop.service"


def run(launch: Launch, claim: Claim) -> int:
    # Every move is already saved, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = create_application(launch.folder)
    # On Linux, Qt's own file dialog keeps settings in a file, and it belongs with ours.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(launch.folder))
    catcher = ErrorCatcher(launch)
    sys.excepthook = catcher
    window = MainWindow(launch)
    if sys.platform == "darwin":
        application.installEventFilter(_FinderOpens(window))
    window.open()
    if not window.isVisible():
        # It was closed before the rest was built, and the event loop would never hear of it.
        window.close()
        return 0
    catcher.window = window
    claim.serve(_LaterLaunches(window, launch.folder).came.emit)
    application.setWindowIcon(_icon())
    # What exists now lives to the end, so no collection during a drag need go through it.
    gc.freeze()
    gc.enable()
    return application.exec()


def tell_folder_is_busy(launch: Launch) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = create_application(launch.folder)
    application.setWindowIcon(_icon())
    language = Settings(launch.folder, application, launch.language).values.language
    Catalogues(application).use(language)
    box = QMessageBox(
        QMessageBox.Icon.Information,
        translate("Window", "Calculation"),
        translate("Troubles", "Calculation is already open, but its window does not answer."),
    )
    advice = translate(
        "Troubles",
        "It may be hung, or open on another computer that uses the folder {folder}. "
        "Close it, and then start the game again.",
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(advice.format(folder=launch.folder))
    box.exec()
    return 1


def create_application(folder: Path | None = None) -> QApplication:
    said: list[str] = []

    def explain_instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            from calculation_qt.system_libraries import explain_failure

            report_failed_start(explain_failure(" ".join(said)), folder)
            os._exit(1)

    # GNOME draws no title bar, and Qt's copy of its style has no buttons without a portal.
    if not QStandardPaths.locate(QStandardPaths.StandardLocation.GenericDataLocation, _PORTAL):
        os.environ.setdefault("QT_WAYLAND_DECORATION", "bradient")
    qInstallMessageHandler(explain_instead_of_aborting)
    QApplication.setApplicationName(_NAME)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName(_NAME)
    # Fusion follows our palette on every system; the native styles would ignore it.
    application = QApplication([_NAME, "-style", "fusion"])
    qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
    return application


def _icon() -> QIcon:
    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addFile(str(resource_path("icon", f"{_NAME}-{size}.png")))
    return icon


class ErrorCatcher:
    """For `sys.excepthook`: logs an unexpected exception and tells the player briefly."""

    def __init__(self, launch: Launch) -> None:
        self._folder = launch.folder
        self.window: MainWindow | None = None

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        text = "".join(traceback.format_exception(kind, error, trace))
        print(text, file=sys.stderr, end="")
        if self.window is None:
            log = log_error(self._folder, text)
            report_failed_start(f"{error!r}; the details are in {log}" if log else repr(error))
        else:
            self.window.faults.unexpected(text)


class _LaterLaunches(QObject):
    came = Signal(object, object)

    def __init__(self, window: MainWindow, folder: Path) -> None:
        super().__init__(window)
        self._window, self._folder = window, folder
        self.came.connect(self._take)

    def _take(self, message: bytes, done: Callable[[], None]) -> None:
        # A window that has closed says nothing, and the launch then opens its own.
        if self._window.isVisible():
            launch, token = read_message(self._folder, message)
            if token:
                os.environ[ACTIVATION_TOKEN] = token
            self._window.take_over(launch)
            done()


class _FinderOpens(QObject):
    """macOS sends a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_record(event.file())
        return isinstance(event, QFileOpenEvent)
