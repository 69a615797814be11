"""Checks the whole file once, in a thread, so that damage is found without slowing the launch."""

import sqlite3
from contextlib import closing, suppress
from threading import Thread

from calculation_qt.storage import schema
from calculation_qt.storage.database import Database
from calculation_qt.storage.faults import FAILURES, Fault, fault_of
from calculation_qt.storage.files import identity


class Inspection:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread: Thread | None = None
        self._damaged: int | None = None
        self._stopped = False

    def advance(self) -> None:
        """The first call begins the check, and a later one repairs what it found."""
        database = self._database
        if self._thread is None:
            with suppress(*FAILURES):
                arguments = (database.reader(), identity(database.path))
                self._thread = Thread(target=self._check, args=arguments, daemon=True)
                self._thread.start()
        elif self._damaged is not None:
            damaged, self._damaged = self._damaged, None
            if damaged == identity(database.path):
                database.repair()

    def stop(self) -> None:
        self._stopped = True
        self.wait()

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def _check(self, source: sqlite3.Connection, file: int | None) -> None:
        try:
            with closing(source):
                source.set_progress_handler(lambda: self._stopped, 100_000)
                sound = schema.is_sound(source)
        except FAILURES as error:
            sound = self._stopped or fault_of(error) is not Fault.DAMAGED
        self._damaged = None if sound else file
