"""Reacts to the events for which Qt has neither a signal nor a handler of their own."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject


class EventWatch(QObject):
    """Used instead of overriding `event`, so that it can begin after the first picture.

    The first plain `QEvent` that reaches Python makes PySide build some 45 event classes.
    """

    def __init__(
        self, watched: QObject, handlers: Mapping[QEvent.Type, Callable[[], object]]
    ) -> None:
        super().__init__(watched)
        self._handlers = handlers
        watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if handler := self._handlers.get(event.type()):
            handler()
        return False
