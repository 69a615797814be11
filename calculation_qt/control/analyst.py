"""Asks the worker process questions, so that the table never waits for an answer."""

import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess, Qt, QTimer, Signal

import calculation_qt
from calculation_qt.control.protocol import (
    WORKER_FLAG,
    Reply,
    Request,
    Task,
    Urgency,
    frame,
    take_messages,
)

_MOST_RESTARTS = 2


class Failure(NamedTuple):
    kind: str
    """`weights`, `error` (the detail is a traceback) or `worker` (it will not stay alive)."""
    detail: str
    urgency: Urgency


class Question(NamedTuple):
    task: Task
    arguments: tuple[Any, ...]
    on_answer: Callable[[Any], object]
    urgency: Urgency = Urgency.WAITED_FOR
    on_progress: Callable[[Any], object] | None = None
    on_failure: Callable[[], object] | None = None


class _Asked(NamedTuple):
    asker: QObject
    question: Question


class Analyst(QObject):
    """An asker has one question for each task; a replaced or cancelled one gets no answer."""

    heard = Signal()
    """After each answer, report of progress or failure."""
    failed = Signal(object)

    patience_ms = 6000
    """A busy worker speaks twice a second. One silent for this long is replaced."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._buffer = bytearray()
        self._asked: dict[int, _Asked] = {}
        self._numbers = count()
        self._restarts = 0
        self._silence = QTimer(self, singleShot=True)
        self._silence.timeout.connect(self._replace_worker)

    @property
    def worker_id(self) -> int | None:
        return (self._process and self._process.processId()) or None

    @property
    def busy(self) -> bool:
        return bool(self._asked)

    def ask(self, asker: QObject, question: Question) -> None:
        self._drop(lambda asked: asked.asker is asker and asked.question.task == question.task)
        number = next(self._numbers)
        self._asked[number] = _Asked(asker, question)
        if self._process is None:
            self._start()
        else:
            self._send(number)

    def is_asking(self, asker: QObject) -> bool:
        return any(asked.asker is asker for asked in self._asked.values())

    def cancel(self, asker: QObject) -> None:
        """Drops its questions, and those of its children."""
        self._drop(lambda asked: asker is asked.asker or asker is asked.asker.parent())

    def stop(self) -> None:
        self._asked.clear()
        self._release()

    def _drop(self, unwanted: Callable[[_Asked], bool]) -> None:
        for number in [number for number, asked in self._asked.items() if unwanted(asked)]:
            del self._asked[number]
            if self._process is not None:
                self._process.write(frame(Request(number)))
        if not self._asked:
            self._silence.stop()

    def _send(self, number: int) -> None:
        task, arguments, _, urgency, *_ = self._asked[number].question
        if self._process is not None:
            self._process.write(frame(Request(number, task, arguments, urgency)))
        if not self._silence.isActive():
            self._listen()

    def _listen(self) -> None:
        # A slow machine may simply need longer, so each new worker is given twice the time.
        self._silence.start(self.patience_ms << self._restarts)

    def _start(self) -> None:
        process = self._process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._replace_worker)
        # Windows reports a failed start from inside `start`, before the asker is ready for it.
        process.errorOccurred.connect(self._note_error, Qt.ConnectionType.QueuedConnection)
        arguments = [WORKER_FLAG]
        if not getattr(sys, "frozen", False):
            # `-m` imports from the working folder, which must not be the player's.
            process.setWorkingDirectory(str(Path(calculation_qt.__file__).parent.parent))
            arguments = ["-m", calculation_qt.__name__, *arguments]
        process.start(sys.executable, arguments)
        for number in self._asked:
            self._send(number)

    def _release(self) -> None:
        process, self._process = self._process, None
        self._buffer.clear()
        self._silence.stop()
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _note_error(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._restarts = _MOST_RESTARTS
            self._replace_worker()

    def _replace_worker(self) -> None:
        cause = self._process.errorString() if self._process else ""
        self._release()
        if self._asked and self._restarts < _MOST_RESTARTS:
            self._restarts += 1
            self._start()
            return
        self._restarts = 0
        for number in list(self._asked):
            self._deliver(Reply(number, "worker", cause))

    def _read(self) -> None:
        if self._process is not None:
            self._buffer += self._process.readAllStandardOutput().data()
            self._listen()
            for reply in take_messages(self._buffer):
                self._deliver(reply)
            if not self._asked:
                self._silence.stop()

    def _deliver(self, reply: Reply) -> None:
        if reply.number not in self._asked:
            return
        question = self._asked[reply.number].question
        if reply.kind == "progress":
            if reply.value is None or question.on_progress is None:
                return
            question.on_progress(reply.value)
        else:
            self._restarts = 0
            del self._asked[reply.number]
            if reply.kind == "answer":
                question.on_answer(reply.value)
            else:
                self.failed.emit(Failure(reply.kind, reply.value, question.urgency))
                if question.on_failure is not None:
                    question.on_failure()
        self.heard.emit()
