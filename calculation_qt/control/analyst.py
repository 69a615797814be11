"""Asks the worker process questions, so that the table never waits for an answer."""

import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Signal

import calculation_qt
from calculation_qt.control.protocol import WORKER_FLAG, Reply, Request, frame, take_messages

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

_MOST_RESTARTS = 2


class Failure(NamedTuple):
    topic: str
    kind: str
    """`weights`, `error` (the detail is a traceback) or `worker` (it will not stay alive)."""
    detail: str


class _Question(NamedTuple):
    request: Request
    on_answer: Callable[[Any], None]
    on_progress: Callable[[float], None] | None


class Analyst(QObject):
    """Keeps one question per topic; the answer to a replaced or cancelled one is dropped."""

    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._buffer = bytearray()
        self._questions: dict[str, _Question] = {}
        self._numbers = count()
        self._restarts = 0

    @property
    def worker_id(self) -> int | None:
        return (self._process and self._process.processId()) or None

    @property
    def busy(self) -> bool:
        return bool(self._questions)

    def is_asking(self, topic: str) -> bool:
        return topic in self._questions

    def ask(
        self,
        topic: str,
        subject: object,
        on_answer: Callable[[Any], None],
        on_progress: Callable[[float], None] | None = None,
    ) -> None:
        request = Request(topic, next(self._numbers), subject)
        self._questions[topic] = _Question(request, on_answer, on_progress)
        if self._process is None:
            self._start()
        else:
            self._process.write(frame(request))

    def cancel(self, topic: str) -> None:
        if self._questions.pop(topic, None) and self._process is not None:
            self._process.write(frame(Request(topic, next(self._numbers))))

    def stop(self) -> None:
        self._questions.clear()
        if process := self._release():
            process.kill()
            process.waitForFinished()

    def _start(self) -> None:
        from PySide6.QtCore import QProcess

        process = self._process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._replace_worker)
        process.errorOccurred.connect(self._note_error)
        arguments = [WORKER_FLAG]
        if not getattr(sys, "frozen", False):
            # `-m` imports from the working folder, which must not be the player's.
            process.setWorkingDirectory(str(Path(calculation_qt.__file__).parent.parent))
            arguments = ["-m", calculation_qt.__name__, *arguments]
        process.start(sys.executable, arguments)
        for question in self._questions.values():
            process.write(frame(question.request))

    def _release(self) -> "QProcess | None":
        process, self._process = self._process, None
        self._buffer.clear()
        if process is not None:
            process.blockSignals(True)
            process.deleteLater()
        return process

    def _note_error(self, error: "QProcess.ProcessError") -> None:
        if error is type(error).FailedToStart:
            self._restarts = _MOST_RESTARTS
            self._replace_worker()

    def _replace_worker(self) -> None:
        process = self._release()
        if process is None or not self._questions:
            return
        if self._restarts < _MOST_RESTARTS:
            self._restarts += 1
            self._start()
            return
        self._restarts = 0
        unanswered, self._questions = self._questions, {}
        for topic in unanswered:
            self.failed.emit(Failure(topic, "worker", process.errorString()))

    def _read(self) -> None:
        if self._process is not None:
            self._buffer += self._process.readAllStandardOutput().data()
            for reply in take_messages(self._buffer):
                self._deliver(reply)

    def _deliver(self, reply: Reply) -> None:
        question = self._questions.get(reply.topic)
        if question is None or question.request.number != reply.number:
            return
        if reply.kind == "progress":
            if question.on_progress:
                question.on_progress(reply.value)
            return
        self._restarts = 0
        del self._questions[reply.topic]
        if reply.kind == "answer":
            question.on_answer(reply.value)
        else:
            self.failed.emit(Failure(reply.topic, reply.kind, reply.value))
