"""What a task is given when it runs in the worker process."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from calculation_qt.analysis.coach.coach import Coach


class Thinking:
    """A task is a function `task(thinking, *arguments)`, whose answer unpickles without NumPy."""

    def __init__(
        self,
        weights_folder: Path | None = None,
        checkpoint: Callable[[object], None] = lambda progress: None,
    ) -> None:
        self._weights_folder = weights_folder
        self._coach: Coach | None = None
        self.checkpoint = checkpoint
        """A long task calls this between steps, with its progress so far or None.

        More urgent questions are answered inside the call, and it raises if the task is cancelled.
        """

    @property
    def coach(self) -> "Coach":
        """One for all tasks. NumPy loads when it is first needed."""
        if self._coach is None:
            from calculation_qt.analysis.coach.coach import Coach

            self._coach = Coach(self._weights_folder)
        return self._coach
