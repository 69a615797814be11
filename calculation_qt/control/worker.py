"""The process that thinks. It has no Qt, and loads NumPy only once the coach is needed."""

import os
import queue
import signal
import sys
import threading
import traceback
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from calculation_qt import analysis
from calculation_qt.analysis.feasibility import find_lock, hopeless, last_chance
from calculation_qt.analysis.results import Review, WeightsError
from calculation_qt.control.protocol import Reply, Request, frame, take_messages
from calculation_qt.control.verdict import Findings, Verdict

if TYPE_CHECKING:
    from calculation_qt.analysis import Coach

WEIGHTS_VARIABLE = "CALCULATION_QT_WEIGHTS"


class _CancelledError(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        # By number, since a windowed build has no `sys.stdin` or `sys.stdout`.
        self._input = os.fdopen(os.dup(0), "rb", buffering=0)
        self._output = os.fdopen(os.dup(1), "wb")
        # On Windows, NumPy's loading waits for as long as another thread reads descriptor 0.
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        sys.stdout = sys.stderr
        self._requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
        self._latest: dict[str, int] = {}

    def listen(self) -> NoReturn:
        buffer = bytearray()
        try:
            while data := self._input.read(1 << 16):
                buffer += data
                for request in take_messages(buffer):
                    self._latest[request.topic] = request.number
                    self._requests.put(request)
        finally:
            # The pipe closes however the window ends, even when it is killed.
            os._exit(0)

    def work(self) -> NoReturn:
        while True:
            request = self._requests.get()
            if request.subject is None or self._is_stale(request):
                continue
            try:
                self._reply(request, "answer", self._answer(request))
            except _CancelledError:
                continue
            except WeightsError as error:
                self._reply(request, "weights", str(error))
            except Exception:
                self._reply(request, "error", traceback.format_exc())

    @cached_property
    def _coach(self) -> "Coach":
        folder = os.environ.get(WEIGHTS_VARIABLE)
        return analysis.Coach(Path(folder)) if folder else analysis.Coach()

    def _is_stale(self, request: Request) -> bool:
        return self._latest[request.topic] != request.number

    def _answer(self, request: Request) -> object:
        def progress(done: int, total: int) -> None:
            if self._is_stale(request):
                raise _CancelledError
            self._reply(request, "progress", done / max(total, 1))

        subject = request.subject
        if request.topic == "advice":
            return self._coach.advise(subject)
        if request.topic == "review":
            return _findings(analysis.review(subject, self._coach, progress))
        if request.topic == "solve":
            return analysis.solve(subject, cancelled=lambda: self._is_stale(request))
        if not hopeless(subject.position):
            return None
        return Verdict(find_lock(subject.position), last_chance(subject))

    def _reply(self, request: Request, kind: str, value: object) -> None:
        try:
            self._output.write(frame(Reply(request.topic, request.number, kind, value)))
            self._output.flush()
        except OSError:
            os._exit(0)


def _findings(review: Review) -> Findings:
    locks = {
        index: find_lock(move.position.after(move.move, None))
        for index, move in enumerate(review.moves)
        if move.cost > 0 and move.win_chance == 0
    }
    return Findings(review, {index: lock for index, lock in locks.items() if lock})


def serve() -> NoReturn:
    # Ctrl+C in a terminal reaches this process too; the window decides when it ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    worker = _Worker()
    threading.Thread(target=worker.listen, daemon=True).start()
    worker.work()
