"""Everything stored that is no game: small values, each under a topic and a key."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from calculation_qt.storage import schema
from calculation_qt.storage.database import Database
from calculation_qt.storage.schema import FactRow

Value = TypeVar("Value", bound=NamedTuple)


@dataclass(frozen=True)
class Topic(Generic[Value]):
    """A value is stored as JSON by its fields' names, so a new field needs only a default.

    `joining` says which value stays when two stores have one key.
    """

    name: str
    kind: type[Value]

    def get(self, database: Database, key: str = "") -> Value | None:
        return database.read(lambda db: self.read(db, key))

    def all(self, database: Database) -> dict[str, Value]:
        """In the order in which they were last written."""
        return database.read(self.read_all)

    def put(self, database: Database, key: str, value: Value, minor: bool = False) -> None:
        database.write(lambda db: self.write(db, key, value), minor=minor)

    def add(self, database: Database, key: str, value: Value) -> bool:
        """The first value under a key stays. True if this is it."""

        def add(db: sqlite3.Connection) -> bool:
            if new := self.read(db, key) is None:
                self.write(db, key, value)
            return new

        return self.get(database, key) is None and database.write(add)

    def clear(self, database: Database, minor: bool = False) -> None:
        if self.all(database):
            clear(database, self.name, minor)

    # The same, within a query.

    def read(self, db: sqlite3.Connection, key: str = "") -> Value | None:
        return self._select(db, "AND key = ?", key).get(key)

    def read_all(self, db: sqlite3.Connection) -> dict[str, Value]:
        return self._select(db, "ORDER BY +id")

    def write(self, db: sqlite3.Connection, key: str, value: Value) -> None:
        if self.read(db, key) != value:
            schema.put_fact(db, self.name, key, json.dumps(value._asdict()))

    def _select(self, db: sqlite3.Connection, more: str, *values: str) -> dict[str, Value]:
        rows = schema.select(db, FactRow, f"WHERE topic = ? {more}", self.name, *values)
        return {row.key: self._value(json.loads(row.value)) for row in rows if row.value}

    def _value(self, fields: dict[str, Any]) -> Value:
        make: Any = self.kind
        value: Value = make(**{name: fields[name] for name in self.kind._fields if name in fields})
        return value


def clear(database: Database, pattern: str, minor: bool = False) -> None:
    """Clears every topic that fits, where `*` stands for anything."""

    def clear(db: sqlite3.Connection) -> None:
        for row in schema.select(db, FactRow, "WHERE topic GLOB ? AND value NOTNULL", pattern):
            schema.put_fact(db, row.topic, row.key, None)

    database.write(clear, minor=minor)


class Flag(NamedTuple):
    """For a topic whose keys say it all."""


class Earned(NamedTuple):
    day: str
    game: int | None


EARNED = Topic("honour", Earned)
"""By the honour's name. No reset clears it."""
