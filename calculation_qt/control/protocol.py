"""What the window and its worker say to each other: pickles, each after its length.

Pickle is safe here because the two ends are one program, joined by a private pipe.
"""

import pickle
from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

WORKER_FLAG = "--analysis-worker"
HEADER_BYTES = 4

Task = Callable[..., object]
"""A module's function, which the worker calls with a `Thinking` and the request's arguments."""


class Urgency(IntEnum):
    """The worker breaks off a task to answer any that comes earlier in this list."""

    WAITED_FOR = 0
    """Short, with the player looking on: a hint."""
    LONG = 1
    """Asked for, and known to take a while: the solver, a review."""
    SOON = 2
    """Not asked for, but about the position on the table."""
    BACKGROUND = 3


class Request(NamedTuple):
    """One with no task cancels the request of that number."""

    number: int
    task: Task | None = None
    arguments: tuple[Any, ...] = ()
    urgency: Urgency = Urgency.WAITED_FOR


class Reply(NamedTuple):
    number: int
    kind: str
    """`answer`, `progress`, `weights` (missing or damaged) or `error`."""
    value: Any


def frame(message: Request | Reply) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER_BYTES) + body


def take_messages(buffer: bytearray) -> list[Any]:
    """Removes the whole messages from the front of a buffer."""
    messages = []
    while len(buffer) >= (end := HEADER_BYTES + int.from_bytes(buffer[:HEADER_BYTES])):
        messages.append(pickle.loads(buffer[HEADER_BYTES:end]))
        del buffer[:end]
    return messages
