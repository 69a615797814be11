"""One player's way through the puzzles: which comes next, and which should be made ahead."""

from collections.abc import Iterable, Sequence
from itertools import count

from calculation_qt.school.puzzles.index import shipped
from calculation_qt.school.puzzles.puzzle import Puzzle, theme_of
from calculation_qt.school.rating import rating_of
from calculation_qt.storage.school import Attempt

_NEAR = 150
_IN_HAND = 6
# What it costs, in rating points, to repeat the theme of the last puzzle, and of those before it.
_SAME_THEME = (200, 120, 60)


class Course:
    def __init__(
        self, attempts: Sequence[Attempt], spares: Iterable[Puzzle] = (), theme: str | None = None
    ) -> None:
        self.rating = rating_of(attempts)
        seen = {attempt.number for attempt in attempts}
        self._repeats: dict[str, int] = {}
        for attempt, cost in zip(reversed(attempts), _SAME_THEME, strict=False):
            self._repeats.setdefault(attempt.theme, cost)
        made = (*shipped(), *spares)
        self._known = seen | {each.number for each in made}
        self._shipped = [each for each in shipped() if theme in (None, each.theme)]
        self._unseen = [
            each for each in made if each.number not in seen and theme in (None, each.theme)
        ]

    def next(self) -> Puzzle | None:
        """The unseen puzzle nearest to the rating; None if one must be made first."""

        def distance(puzzle: Puzzle) -> float:
            return abs(puzzle.difficulty - self.rating.value) + self._repeats.get(puzzle.theme, 0)

        nearest = sorted(self._unseen, key=distance)
        # A spare comes from the database. A damaged one would be the nearest for ever.
        return next((each for each in nearest if each in self._shipped or each.is_sound()), None)

    def to_make(self) -> int | None:
        """The next number whose theme may suit the player, while few suitable puzzles are left."""
        # Puzzles harder or easier than nine in ten are too rare to be worth the search.
        usual = sorted(each.difficulty for each in self._shipped)
        aim = min(max(self.rating.value, usual[len(usual) // 10]), usual[-1 - len(usual) // 10])

        def near(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
            return [each for each in puzzles if abs(each.difficulty - aim) <= _NEAR]

        themes = {each.theme for each in near(self._shipped) or self._shipped}
        if len(near(self._unseen)) >= _IN_HAND:
            return None
        return next(n for n in count(1) if n not in self._known and theme_of(n) in themes)
