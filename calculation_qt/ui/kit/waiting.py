"""Long work in a thread, behind a small page that shows that it is under way."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.page import Page, label, meter

T = TypeVar("T")

# Work that is done sooner needs no page, which would only flash.
_UNNOTICED_SECONDS = 0.15
_LOOK_MS = 50


class WaitingPage(Page):
    def __init__(self, parent: QWidget, look: Appearance, text: str) -> None:
        super().__init__(parent, look, translate("Window", "Calculation"), width=24)
        bar = meter(0)
        bar.setRange(0, 0)
        bar.setAccessibleName(text)
        self.add(label(text), bar)
        self._footer.hide()

    def reject(self) -> None:
        """The work cannot be left half done."""


def in_background(
    parent: QWidget,
    look: Appearance,
    text: str,
    work: Callable[[], T],
    then: Callable[[Future[T]], object],
) -> None:
    """`then` is called in the window's thread, with what `work` returned or raised."""
    thread = ThreadPoolExecutor(1)
    future = thread.submit(work)
    thread.shutdown(wait=False)
    if wait([future], _UNNOTICED_SECONDS).done:
        then(future)
        return
    page = WaitingPage(parent, look, text)
    timer = QTimer(page, interval=_LOOK_MS)

    def look_at_it() -> None:
        if future.done():
            timer.stop()
            page.accept()
            then(future)

    timer.timeout.connect(look_at_it)
    timer.start()
    page.open()
