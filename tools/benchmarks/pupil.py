"""What a pupil wins who does only what the lessons have said so far.

It is written from the lessons' sentences and shares no code with the method, so a rule that the
lessons leave out shows as lost games. Where they leave a choice, it chooses at random.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import accumulate, chain, combinations
from typing import NamedTuple

from calculation_qt.engine import SEQUENCES, Game, Move
from calculation_qt.engine.cards import KING
from calculation_qt.school.lessons import course

RULES, REVERSE, JOBS, HOMES, RUNS, GAME, CROSS, CHANGE, RESERVE = range(1, 10)
_LAST_PILE = 3
_FIRST_WITH_A_HOME = KING - 3


class Job(NamedTuple):
    track: int
    order: int
    """How many cards the track takes earlier."""

    @property
    def rank(self) -> int:
        return SEQUENCES[self.track][self.order]

    def waits_for(self, other: "Job") -> bool:
        return self.track == other.track and self.order > other.order


class Sight(NamedTuple):
    """The table as the pupil reads it: how far each track is built, and the piles' jobs."""

    heights: tuple[int, ...]
    piles: tuple[tuple[Job, ...], ...]
    moves: tuple[Move, ...] = ()
    """Those that it has in mind and has yet to make."""

    def unbuilt(self, rank: int) -> list[Job]:
        jobs = (Job(track, ranks.index(rank)) for track, ranks in enumerate(SEQUENCES))
        return [job for job in jobs if job.order >= self.heights[job.track]]

    def open(self, rank: int) -> list[Job]:
        return [job for job in self.unbuilt(rank) if job not in chain(*self.piles)]

    def fits(self, job: Job) -> bool:
        return job.order == self.heights[job.track]

    def after(self, job: Job, pile: int | None, source: int | None = None) -> "Sight":
        """A card goes on a pile, or for None on its foundation."""
        heights, piles = list(self.heights), list(self.piles)
        if source is not None:
            piles[source] = piles[source][:-1]
        if pile is None:
            heights[job.track] += 1
        else:
            piles[pile] += (job,)
        move = Move(source, job.track if pile is None else pile, pile is None)
        return Sight(tuple(heights), tuple(piles), (*self.moves, move))

    def with_one_job_changed(self) -> Iterator["Sight"]:
        for old in chain(*map(reversed, self.piles)):
            for new in self.unbuilt(old.rank):
                swap = {old: new, new: old}
                piles = tuple(tuple(swap.get(job, job) for job in pile) for pile in self.piles)
                if new != old:
                    yield self._replace(piles=piles)


class Pupil:
    def __init__(self, lessons: int, generator: random.Random) -> None:
        self._lessons, self._random = lessons, generator

    def wins(self, game: Game) -> bool:
        """The engine referees every move. A pupil whose rules leave no move gives up."""
        if self._lessons < JOBS:
            while game.state == "playing":
                game = game.play(self._move_without_jobs(game))
            return game.state == "won"
        sight: Sight | None = Sight(game.position.heights, ((),) * game.rules.piles)
        while sight and game.position.turned:
            sight = self._turn(sight._replace(moves=()), game.position.turned.rank)
            for move in sight.moves if sight else ():
                game = game.play(move)
        return game.state == "won"

    def _move_without_jobs(self, game: Game) -> Move:
        position, moves = game.position, game.legal_moves()
        if builds := [move for move in moves if move.to_foundation]:
            return self._random.choice(builds)
        if self._lessons == RULES:
            return self._random.choice(moves)
        assert position.turned is not None
        rank = position.turned.rank
        if rank == KING:
            return Move(None, _LAST_PILE, False)

        def is_in_reverse(move: Move) -> bool:
            pile = position.piles[move.target]
            tracks = (SEQUENCES[track] for track in position.awaiting(rank))
            return any(all(card.rank in on[on.index(rank) + 1 :] for card in pile) for on in tracks)

        others = [move for move in moves if move.target != _LAST_PILE]
        return self._random.choice([*filter(is_in_reverse, others)] or others)

    def _turn(self, sight: Sight, rank: int) -> Sight | None:
        plain = self._placed(sight, rank)
        changed = (
            self._placed(self._built(each), rank)
            for each in sight.with_one_job_changed()
            if not self._sees_a_lock(each)
        )
        if plain is None and self._lessons >= CHANGE:
            return next(filter(None, changed), None)
        if plain and self._lessons >= RESERVE and self._stranded(plain) > self._stranded(sight):
            safe = (each for each in filter(None, changed))
            return next((e for e in safe if self._stranded(e) <= self._stranded(sight)), plain)
        return plain

    def _built(self, sight: Sight) -> Sight:
        """A top card whose job has come up, and else one that fits an open place."""
        tops = [(source, pile[-1]) for source, pile in enumerate(sight.piles) if pile]
        due = [(source, job) for source, job in tops if sight.fits(job)]
        fitting = ((at, [*filter(sight.fits, sight.open(top.rank))]) for at, top in tops)
        spare = [(at, min(jobs, key=lambda job: job.order)) for at, jobs in fitting if jobs]
        if not due and not spare:
            return sight
        source, job = self._random.choice(due or spare)
        return self._built(sight.after(job, None, source))

    def _placed(self, sight: Sight, rank: int) -> Sight | None:
        jobs = sight.open(rank)
        self._random.shuffle(jobs)
        if fitting := [*filter(sight.fits, jobs)]:
            # Of two foundations, the one with fewer cards.
            return self._built(sight.after(min(fitting, key=lambda job: job.order), None))
        parked = (sight.after(job, pile) for job, pile in self._parkings(sight, rank, jobs))
        return next((self._built(each) for each in parked if not self._sees_a_lock(each)), None)

    def _parkings(self, sight: Sight, rank: int, jobs: list[Job]) -> Iterator[tuple[Job, int]]:
        """In the order in which the lessons try them."""
        jobs, others = sorted(jobs, key=lambda job: -job.order), range(_LAST_PILE)
        if self._lessons >= RUNS:
            for job in jobs:
                following = Job(job.track, job.order + 1)
                yield from ((job, at) for at, pile in enumerate(sight.piles) if following in pile)
        if rank == KING:
            yield from ((job, _LAST_PILE) for job in jobs)
        for job in jobs:
            if (
                self._lessons >= HOMES
                and (home := job.order - _FIRST_WITH_A_HOME + 1) in others[1:]
            ):
                yield job, home
            yield from ((job, pile) for pile in others)
        yield from ((job, _LAST_PILE) for job in jobs)

    def _sees_a_lock(self, sight: Sight) -> bool:
        """Only covers, and after their lesson crosses: never a longer circle."""
        pairs = [[*combinations(pile, 2)] for pile in sight.piles]
        if any(upper.waits_for(lower) for lower, upper in chain(*pairs)):
            return True
        return self._lessons >= CROSS and any(
            upper.waits_for(other_lower) and other_upper.waits_for(lower)
            for one, other in combinations(pairs, 2)
            for lower, upper in one
            for other_lower, other_upper in other
        )

    def _stranded(self, sight: Sight) -> int:
        """Tracks whose last open card has nowhere to go."""
        waste, count = set(chain(*sight.piles)), 0
        for track, height in enumerate(sight.heights):
            places = (Job(track, order) for order in reversed(range(height, KING)))
            last = next((job for job in places if job not in waste), None)
            if last and not sight.fits(last):
                piles = range(len(sight.piles))
                count += all(self._sees_a_lock(sight.after(last, pile)) for pile in piles)
        return count


def wins_after(lessons: int, games: int) -> float:
    """Every pupil gets the same uniform shuffles of the classic game."""
    dealer, pupil = random.Random("pupil"), Pupil(lessons, random.Random("choices"))
    return sum(pupil.wins(Game.shuffled(dealer)) for _ in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.pupil", description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    print("| After lesson | Minutes so far | Wins |\n|---|---|---|")
    for number, minutes in enumerate(accumulate(each.minutes for each in course()), start=1):
        name = course()[number - 1].name
        print(f"| {number}. {name} | {minutes} | {wins_after(number, games):.1%} |", flush=True)


if __name__ == "__main__":
    main()
