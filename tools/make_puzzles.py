"""Makes the set of puzzles. Each depends only on those before it, so every run gives the same."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, product

from calculation_qt.analysis import Coach
from calculation_qt.engine import Game, Move
from calculation_qt.engine.position import cards_used
from calculation_qt.method import LEVELS, RULES, Jobs, Method, Plan, judge_game, right_answers
from calculation_qt.school.exercise import Exercise
from calculation_qt.school.puzzles import PUZZLES_PATH, Puzzle

_PUZZLES, _LEAST_OF_A_THEME, _MOST_OF_A_THEME = 1000, 50, 130
# Tables that call for a change of job are rare, and come mostly after a slip.
_SLIPS = {level: 0.1 if level < RULES["change"].level else 0.5 for level in LEVELS}
RIGHT_WITHIN = 0.015
"""Of the coach's best chance."""
LEAST_COST = 0.01
"""Of every wrong move, against the worst right one."""
_LEAST_CHANCE = 0.3
_WASTE_CARDS = range(3, 27)
_FIRST_DEAL = 10**12
"""The seed."""
# Tables of one game look alike unless several cards lie between them.
_CARDS_APART = 3


def themes_of(exercise: Exercise) -> set[str]:
    """The rules that a table can teach: one whose move the level below would miss, and at the
    first level each that some wrong move breaks."""
    answer = exercise.answer
    if answer.stuck or answer.above:
        return set()
    if exercise.level > LEVELS[0]:
        if RULES[answer.rule].level < exercise.level:
            return set()
        lower = Method(exercise.level - 1).advise_on(exercise.plan)
        return {answer.rule} if lower.stuck or lower.move not in exercise.right else set()
    broken = {exercise.verdict(move).broken for move in exercise.game.legal_moves()}
    # A cover that the other rules would avoid anyway need not be seen.
    return {rule for rule in broken if rule and (rule != "cover" or rule == answer.rule)}


def is_fair(exercise: Exercise) -> bool:
    """A guess mostly misses, and every higher level gives the same answer, jobs and all."""
    legal, right = exercise.game.legal_moves(), right_answers(exercise.plan, exercise.level)
    return (
        3 * len(right) <= len(legal)
        and right_answers(exercise.plan, LEVELS[-1]) == right
        and all(
            exercise.verdict(move, job).by_level == exercise.level
            for move, jobs in right.items()
            for job in jobs
        )
    )


def _coach_agrees(coach: Coach, exercise: Exercise) -> bool:
    """Every right move is about the best, and every wrong one costs."""
    outlook, right = coach.outlook(exercise.game.visible()), exercise.right
    wrong = [move for move in exercise.game.legal_moves() if move not in right]
    # Most tables fail this quick test.
    if any(outlook.least_chance_after(move) > 1 - LEAST_COST for move in wrong):
        return False
    least = min(map(outlook.chance_after, right))
    return least >= max(outlook.win_chance() - RIGHT_WITHIN, _LEAST_CHANCE) and all(
        outlook.chance_after(move) <= least - LEAST_COST for move in wrong
    )


def _record_agrees(exercise: Exercise) -> bool:
    """A record holds no jobs, yet its hints and its review must bear the answer out."""
    game, right = exercise.game, exercise.right
    levels = [level for level in LEVELS if level >= exercise.level]
    if any(Method(level).advise(game.visible()).move not in right for level in levels):
        return False
    return all(
        list(judge_game(game.play(move).visible(), exercise.level))[-1].by_method == (move in right)
        for move in game.legal_moves()
    )


def _difficulty(exercise: Exercise, theme: str) -> int:
    """Grows with what must be seen: cards, jobs to try, crosses, and changes of job."""
    cards, answer = len(exercise.jobs), exercise.answer
    if theme == "build":
        return 300 + 20 * cards + 150 * (exercise.right[0].source is not None)
    broken = [exercise.verdict(move).broken for move in exercise.game.legal_moves()]
    return (
        250
        + 30 * cards
        + 100 * (exercise.level - 1)
        + 40 * (len(exercise.plan.free_jobs(answer.card)) - 1)
        + 150 * broken.count("cross")
        + 400 * RULES[theme].changes_jobs
    )


def _traits(exercise: Exercise, theme: str) -> list[tuple[str, object]]:
    """What a guesser could go by. At most half of a theme's puzzles may share one."""
    move = exercise.right[0]
    if move.to_foundation:
        return [(theme, ("from", move.source))]
    is_empty = not exercise.game.position.piles[move.target]
    return [(theme, move), *[(theme, "empty")] * is_empty]


def _tables(game: Game, level: int, chance: random.Random) -> Iterator[tuple[Game, Jobs]]:
    """Those of a game that the level plays until it is stuck, now and then on another pile."""
    method, plan = Method(level), Plan(game.position)
    while game.position.turned:
        if len(plan.jobs) in _WASTE_CARDS:
            yield game, plan.jobs
        advice = method.advise_on(plan).without_lock()
        if advice.move is None or advice.stuck:
            return
        move, pile = advice.move, chance.randrange(len(game.position.piles))
        slips = not move.to_foundation and chance.random() < _SLIPS[level]
        if slips and not method.parking(plan, pile).lock:
            move = Move(None, pile, False)
        game = game.play(move)
        plan = Plan(game.position, method.jobs_after(plan, move))


class _Maker:
    def __init__(self) -> None:
        self._coach = Coach()
        self._counts = Counter[str]()
        self._traits = Counter[tuple[str, object]]()

    @property
    def wanted(self) -> list[str]:
        """The themes that lack puzzles, the rarest first."""
        enough = _MOST_OF_A_THEME if self._counts.total() < _PUZZLES else _LEAST_OF_A_THEME
        themes = (theme for theme in RULES if self._counts[theme] < enough)
        return sorted(themes, key=self._counts.__getitem__)

    def puzzles_of(self, deal: int) -> Iterator[Puzzle]:
        """The level of a wanted theme plays the deal, and its tables are tried at random.

        Once no theme is short, the common ones are the cheapest to fill the set with.
        """
        chance = random.Random(deal)
        lacking = [theme for theme in self.wanted if self._counts[theme] < _LEAST_OF_A_THEME]
        plenty = self.wanted[len(self.wanted) // 2 :]
        level = RULES[chance.choice(lacking or plenty)].level
        tables = list(_tables(Game.numbered(deal), level, chance))
        taken: list[int] = []
        for game, jobs in chance.sample(tables, len(tables)):
            used = cards_used(game.moves)
            if any(abs(used - each) < _CARDS_APART for each in taken):
                continue
            if puzzle := self._puzzle_on(game, jobs, level):
                taken.append(used)
                yield puzzle

    def _puzzle_on(self, game: Game, jobs: Jobs, level: int) -> Puzzle | None:
        """Any unseen card might have been turned, so each rank is tried."""
        tables = {
            card: Exercise(replace(game, position=replace(game.position, turned=card)), jobs, level)
            for card in {card.rank: card for card in game.stock[cards_used(game.moves) :]}.values()
        }
        themes = {card: themes_of(table) for card, table in tables.items()}
        for theme, card in product(self.wanted, tables):
            if theme not in themes.get(card, ()) or RULES[theme].level != level:
                continue
            exercise = tables[card]
            traits = _traits(exercise, theme)
            is_usual = any(2 * self._traits[each] > self._counts[theme] + 1 for each in traits)
            if is_usual or not is_fair(exercise):
                continue
            exercise = replace(exercise, game=game.turning(card))
            if not (_coach_agrees(self._coach, exercise) and _record_agrees(exercise)):
                del themes[card]
                continue
            self._counts[theme] += 1
            self._traits.update(traits)
            moves = "".join(map(str, game.moves))
            steps = "".join(str(jobs[each] + 1) for each in chain(*game.position.piles))
            difficulty = _difficulty(exercise, theme)
            return Puzzle(0, theme, difficulty, str(game.deal), str(card), moves, steps)
        return None


def made_puzzles() -> Iterator[Puzzle]:
    """In the order in which they are found, and with no numbers yet."""
    maker, deals = _Maker(), count(_FIRST_DEAL)
    while maker.wanted:
        yield from maker.puzzles_of(next(deals))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    puzzles = []
    for puzzle in made_puzzles():
        puzzles.append(puzzle)
        print(puzzle.deal, dict(Counter(each.theme for each in puzzles)), flush=True)
    puzzles.sort(key=lambda puzzle: puzzle.difficulty)
    lines = (" ".join(map(str, puzzle[1:])) + "\n" for puzzle in puzzles)
    PUZZLES_PATH.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
