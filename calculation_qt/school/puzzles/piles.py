"""The themes that ask which pile takes the turned card, with the jobs as they are."""

from dataclasses import replace

from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import place_list
from calculation_qt.engine import Move
from calculation_qt.engine.cards import KING
from calculation_qt.method import Placing
from calculation_qt.phrase import Phrase
from calculation_qt.school.puzzles.placing import PlacingTheme

# A smaller difference cannot be seen without counting every place.
_PLAIN_ROOM = 5


class AvoidTheLock(PlacingTheme):
    name, title = "lock", Phrase("Puzzle", "Avoid the lock")
    lesson, base_difficulty = "locks", 500

    @property
    def right(self) -> list[Move]:
        return self.sound

    @property
    def is_obvious(self) -> bool:
        return bool(self._reserve)

    def task(self) -> Phrase:
        return self._asking(Phrase("Puzzle", "Place {card} without making a lock."))

    def why_right(self, move: Move) -> Explanation:
        return self._about(self.placings[move], Phrase("Puzzle", "{move} makes no lock."))


class KeepTheReserve(PlacingTheme):
    name, title = "reserve", Phrase("Puzzle", "Keep a pile in reserve")
    lesson, base_difficulty = "latest", 400

    @property
    def right(self) -> list[Move]:
        return [move for move in self.sound if move.target not in self._reserve]

    def task(self) -> Phrase:
        return self._asking(
            Phrase("Puzzle", "Place {card} without a lock, and keep a pile that takes any card.")
        )

    def why_right(self, move: Move) -> Explanation:
        phrase = Phrase("Puzzle", "{move} makes no lock, and pile {pile} can still take any card.")
        return self._about(self.placings[move], phrase, pile=self._reserve[0] + 1)

    def _poses_question(self) -> bool:
        return len(self._reserve) == 1 and self.card.rank != KING

    def _harm(self, placing: Placing) -> Explanation:
        return self._about(
            placing, Phrase("Puzzle", "{move} spends the last pile that could take any card.")
        )


class NoCardHomeless(PlacingTheme):
    name, title = "homeless", Phrase("Puzzle", "No card homeless")
    lesson, base_difficulty = "homeless", 700
    shows_homes = True

    @property
    def right(self) -> list[Move]:
        return [move for move in self.sound if not self.placings[move].homeless]

    def task(self) -> Phrase:
        return self._asking(
            Phrase("Puzzle", "Place {card} so that every card still to come keeps a home.")
        )

    def why_right(self, move: Move) -> Explanation:
        return self._about(self.placings[move], Phrase("Puzzle", "{move} leaves no card homeless."))

    def _poses_question(self) -> bool:
        return len(self.sound) > 1 and len(self.right) < len(self.sound)

    def _demerit(self, placing: Placing) -> tuple[int, ...]:
        return len(placing.lock or ()), len(placing.homeless)

    def _harm(self, placing: Placing) -> Explanation:
        phrase = Phrase("Puzzle", "{move} leaves no home for {places}.")
        said = self._about(placing, phrase, places=place_list(placing.homeless))
        return replace(said, homeless=placing.homeless)


class LeastRoom(PlacingTheme):
    name, title = "room", Phrase("Puzzle", "Least room")
    lesson, base_difficulty = "room", 700
    shows_homes = True

    @property
    def right(self) -> list[Move]:
        return [move for move in self.sound if self._cost(move) == self._least]

    def task(self) -> Phrase:
        return self._asking(Phrase("Puzzle", "Place {card} where it gives up the least room."))

    def why_right(self, move: Move) -> Explanation:
        phrase = Phrase("Puzzle", "{move} gives up the least room: {least}.")
        return self._about(self.placings[move], phrase, least=self._least)

    def difficulty(self) -> float:
        return super().difficulty() + 1000 / self._margin

    @property
    def _least(self) -> int:
        return min(map(self._cost, self.sound), default=0)

    @property
    def _margin(self) -> int:
        extras = (self._cost(move) - self._least for move in self.sound)
        return min(filter(None, extras), default=0)

    def _cost(self, move: Move) -> int:
        return self.placings[move].room_given_up

    def _poses_question(self) -> bool:
        return len(self.sound) > 1 and self._margin >= _PLAIN_ROOM

    def _demerit(self, placing: Placing) -> tuple[int, ...]:
        return len(placing.lock or ()), placing.room_given_up

    def _harm(self, placing: Placing) -> Explanation:
        phrase = Phrase("Puzzle", "{move} gives up {cost} room; another pile costs only {least}.")
        said = self._about(placing, phrase, cost=placing.room_given_up, least=self._least)
        return replace(said, homeless=placing.newly_homeless)
