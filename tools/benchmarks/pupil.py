"""What a pupil wins who does only what the lessons have said so far.

It is written from the lessons' sentences and shares no code with the method, so a rule that the
lessons leave out shows as lost games. Where they leave a choice, it chooses at random.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from calculation_qt.engine import SEQUENCES, Game, Move, Rules
from calculation_qt.method.grades import graded_deals
from calculation_qt.school.lessons import course

Place = tuple[int, int]
"""A foundation, and how many cards it takes earlier."""

# The lessons' numbers. The first gives only the rules.
REVERSE, JOBS, LOCKS, LATEST, ROOM, HOMELESS, CHANGING = range(2, 9)
_ANY_LENGTH = 52


class Table(NamedTuple):
    """As the pupil thinks of it: every waste card is its job."""

    heights: tuple[int, ...]
    piles: tuple[tuple[Place, ...], ...]

    def open_places(self) -> list[Place]:
        held = set(chain(*self.piles))
        return [
            (track, index)
            for track, height in enumerate(self.heights)
            for index in range(height, len(SEQUENCES[track]))
            if (track, index) not in held
        ]

    def to_go(self, place: Place) -> int:
        return place[1] - self.heights[place[0]]

    def due(self) -> int | None:
        tops = ((number, pile[-1]) for number, pile in enumerate(self.piles) if pile)
        return next((number for number, top in tops if not self.to_go(top)), None)

    def placed(self, place: Place, pile: int | None) -> "Table":
        """No pile is the foundation."""
        heights = (h + (pile is None and at == place[0]) for at, h in enumerate(self.heights))
        piles = ((*cards, place) if at == pile else cards for at, cards in enumerate(self.piles))
        return Table(tuple(heights), tuple(piles))

    def built_from(self, pile: int) -> "Table":
        piles = (cards[:-1] if at == pile else cards for at, cards in enumerate(self.piles))
        return Table(self.heights, tuple(piles)).placed(self.piles[pile][-1], None)

    def settled(self) -> "Table":
        pile = self.due()
        return self if pile is None else self.built_from(pile).settled()

    def homes(self, place: Place, sight: int = _ANY_LENGTH) -> list[int]:
        """A card waits for the earlier cards of its track, and those for whatever lies on them.
        It must cover none of these. `sight` is the longest circle that the pupil notices."""
        waiting, reached = [place], [len(pile) for pile in self.piles]
        for _ in range(sight // 2):
            latest = dict(sorted(waiting))
            waiting = []
            for number, pile in enumerate(self.piles):
                for depth, (track, index) in enumerate(pile[: reached[number]]):
                    if index < latest.get(track, 0):
                        waiting += pile[depth : reached[number]]
                        reached[number] = depth
                        break
            if not waiting:
                break
        return [number for number, pile in enumerate(self.piles) if reached[number] == len(pile)]

    def counts(self, sight: int) -> tuple[int, int]:
        """Room, and homeless places."""
        homes: dict[Place, int] = {}
        for track, index in self.open_places():
            # Homes change along a track only after a place whose card is in the waste.
            known = homes.get((track, index - 1))
            homes[track, index] = len(self.homes((track, index), sight)) if known is None else known
        homeless = sum(not count and self.to_go(place) > 0 for place, count in homes.items())
        return sum(homes.values()), homeless

    def locked(self) -> bool:
        """Whether the waste would stay, even if every other card came just when it is needed."""
        piles = [list(pile) for pile in self.piles]
        while any(piles):
            first = dict(sorted(chain(*piles), reverse=True))
            free = [pile for pile in piles if pile and first[pile[-1][0]] == pile[-1][1]]
            if not free:
                return True
            free[0].pop()
        return False

    def with_one_job_changed(self) -> Iterator["Table"]:
        for old in chain(*self.piles):
            for track, ranks in enumerate(SEQUENCES):
                new = (track, ranks.index(_rank(old)))
                if new != old and self.to_go(new) >= 0:
                    swap = {old: new, new: old}
                    piles = tuple(tuple(swap.get(c, c) for c in pile) for pile in self.piles)
                    if not (changed := Table(self.heights, piles)).locked():
                        yield changed


class Option(NamedTuple):
    place: Place
    pile: int | None


def _rank(place: Place) -> int:
    return SEQUENCES[place[0]][place[1]]


class Pupil:
    def __init__(self, lessons: int, generator: random.Random, sight: int = _ANY_LENGTH) -> None:
        self._lessons, self._random = lessons, generator
        # Before the lesson on locks it knows only not to cover an earlier card of the same job.
        self._sight = sight if lessons >= LOCKS else 2

    def wins(self, game: Game) -> bool:
        """The engine referees every move."""
        if self._lessons < JOBS:
            while game.state == "playing":
                game = game.play(self._move_without_jobs(game))
            return game.state == "won"
        table = Table(game.position.heights, ((),) * game.rules.piles)
        while True:
            if (pile := table.due()) is not None:
                game = game.play(Move(pile, table.piles[pile][-1][0], True))
                table = table.built_from(pile)
            elif (turned := game.position.turned) is None:
                return game.state == "won"
            elif (changed := self._changed(table, turned.rank)) is not None:
                table = changed
            elif (option := self._choose(table, turned.rank)) is None:
                return False
            else:
                builds = option.pile is None
                game = game.play(
                    Move(None, option.place[0] if builds else option.pile or 0, builds)
                )
                table = table.placed(*option)

    def _move_without_jobs(self, game: Game) -> Move:
        position, moves = game.position, game.legal_moves()
        if builds := [move for move in moves if move.to_foundation]:
            return self._random.choice(
                [move for move in builds if move.source is not None] or builds
            )
        if self._lessons < REVERSE:
            return self._random.choice(moves)
        assert position.turned is not None
        rank = position.turned.rank

        def covers_only_later_cards(move: Move) -> bool:
            pile = position.piles[move.target]
            return all(
                any(
                    card.rank in SEQUENCES[track][SEQUENCES[track].index(rank) :]
                    for track in position.awaiting(rank)
                )
                for card in pile
            )

        return self._random.choice(list(filter(covers_only_later_cards, moves)) or moves)

    def _choose(self, table: Table, rank: int) -> Option | None:
        places = [place for place in table.open_places() if _rank(place) == rank]
        options = [Option(place, None) for place in places if not table.to_go(place)]
        if not options or self._lessons >= HOMELESS:
            options += [
                Option(place, pile)
                for place in places
                if table.to_go(place)
                for pile in table.homes(place, self._sight)
            ]
        self._random.shuffle(options)
        return max(options, key=lambda option: self._merit(table, option), default=None)

    def _merit(self, table: Table, option: Option) -> tuple[int, ...]:
        if self._lessons < LATEST:
            return ()
        level_1 = table.to_go(option.place), -(option.pile or 0)
        if self._lessons < ROOM:
            return level_1
        room, homeless = table.placed(*option).settled().counts(self._sight)
        if self._lessons < HOMELESS:
            return room, *level_1
        holds_back = (
            self._lessons >= CHANGING
            and option.pile is not None
            and table.counts(self._sight)[0] - room <= 1
        )
        return -homeless, holds_back, option.pile is None, room, *level_1

    def _changed(self, table: Table, rank: int) -> Table | None:
        """With one job changed, if that gives the card a pile or a place its home."""
        if self._lessons < CHANGING:
            return None

        def outlook(jobs: Table) -> tuple[int, int]:
            option = self._choose(jobs := jobs.settled(), rank)
            if option is None:
                return -_ANY_LENGTH, 0
            room, homeless = jobs.placed(*option).settled().counts(self._sight)
            return -homeless, room

        now = outlook(table)[0]
        if not now:
            return None
        best = max(table.with_one_job_changed(), key=outlook, default=None)
        return best if best is not None and outlook(best)[0] > now else None


def deals(count: int) -> dict[str, list[Game]]:
    generator = random.Random("pupil")
    easy = graded_deals("easy", Rules())
    return {
        "Shuffles": [Game.shuffled(generator) for _ in range(count)],
        "Easy deals": [Game.numbered(n) for n in generator.sample(easy, min(count, len(easy)))],
    }


def _row(name: str, wins: Callable[[Game], bool], games: dict[str, list[Game]], most: int) -> None:
    samples = [each[:most] for each in games.values()]
    cells = (f"{sum(map(wins, each)) / len(each):.1%} of {len(each)}" for each in samples)
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.pupil", description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="a quarter once room is counted")
    count = parser.parse_args().games
    games = deals(count)
    print(f"| After lesson | {' | '.join(games)} |\n|---|---|---|")
    for number, lesson in enumerate(course()[:CHANGING], start=1):
        name, most = f"{number}. {lesson.title('en')}", count // (4 if number >= ROOM else 1)
        _row(name, Pupil(number, random.Random(number)).wins, games, most)
        for sight in (6, 4, 2) if number == LATEST else ():
            short_sighted = Pupil(number, random.Random(number), sight)
            _row(f"{number}, missing locks of over {sight} cards", short_sighted.wins, games, most)


if __name__ == "__main__":
    main()
