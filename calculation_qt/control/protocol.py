"""What the window and its worker say to each other: pickles, each after its length.

Pickle is safe here because the two ends are one program, joined by a private pipe.
"""

from typing import Any, NamedTuple

WORKER_FLAG = "--analysis-worker"
HEADER_BYTES = 4


class Request(NamedTuple):
    """A newer request on a topic cancels the older; one with no subject only cancels."""

    topic: str
    number: int
    subject: Any = None


class Reply(NamedTuple):
    topic: str
    number: int
    kind: str
    """`answer`, `progress`, `weights` (missing or damaged) or `error`."""
    value: Any


def frame(message: Request | Reply) -> bytes:
    import pickle

    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER_BYTES) + body


def take_messages(buffer: bytearray) -> list[Any]:
    """Removes the whole messages from the front of a buffer."""
    import pickle

    messages = []
    while len(buffer) >= (end := HEADER_BYTES + int.from_bytes(buffer[:HEADER_BYTES])):
        messages.append(pickle.loads(buffer[HEADER_BYTES:end]))
        del buffer[:end]
    return messages
