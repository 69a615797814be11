"""Makes the set of puzzles, or goes on with one that was begun. Delete the file to begin anew."""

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
from calculation_qt.school.puzzles import JOB_THEMES, PUZZLES_PATH, Puzzle, read_puzzles, turning

_PUZZLES, _LEAST_OF_A_THEME, _MOST_OF_A_THEME = 1000, 40, 150
# Tables that call for a change of job are rare, and come mostly after a slip.
_SLIPS = {level: 0.1 if level < RULES["change"].level else 0.5 for level in LEVELS}
RIGHT_WITHIN = 0.015
"""Of the coach's best chance."""
_WRONG_AHEAD_BY = 0.005
_LEAST_CHANCE = 0.3
_WASTE_CARDS = range(3, 27)
_LOCKS = {"cover", "cross"}
_FIRST_DEAL = 10**12
# Tables of one game look alike unless several cards lie between them.
_CARDS_APART = 3


def themes_of(exercise: Exercise) -> set[str]:
    """The rules that a table can teach: one that decides a job, or a move that the level below
    would miss; and at the first level each that some wrong move breaks."""
    answer = exercise.answer
    if answer.stuck:
        return set()
    if exercise.level > LEVELS[0]:
        if RULES[answer.rule].level < exercise.level:
            return set()
        lower = Method(exercise.level - 1).advise_on(exercise.plan)
        differs = answer.rule in JOB_THEMES or lower.stuck or lower.move not in exercise.right
        return {answer.rule} if differs else set()
    broken = {exercise.verdict(move).broken for move in exercise.game.legal_moves()}
    # A lock that the rule on kings or on building would avoid anyway need not be seen.
    broken -= set() if answer.rule in _LOCKS else _LOCKS
    by_job = {answer.rule}.intersection(JOB_THEMES)
    return by_job | {rule for rule in broken if rule and rule not in JOB_THEMES}


def is_fair(exercise: Exercise) -> bool:
    """A guess mostly misses, and every higher level gives the same answer."""
    legal, right = exercise.game.legal_moves(), right_answers(exercise.plan, exercise.level)
    jobs = len(exercise.plan.free_jobs(exercise.answer.card))
    return (
        3 * len(right) <= len(legal)
        and (not exercise.asks_job or 2 * sum(map(len, right.values())) <= jobs)
        and right_answers(exercise.plan, LEVELS[-1]).keys() == right.keys()
        and all(exercise.verdict(move).by_level == exercise.level for move in right)
    )


def _coach_agrees(coach: Coach, exercise: Exercise) -> bool:
    """Every right move is about the best, and no wrong one is clearly better."""
    advice, right = coach.advise(exercise.game.visible()), exercise.right
    least = min(advice.chances[move] for move in right)
    wrong = max(chance for move, chance in advice.chances.items() if move not in right)
    return least >= max(advice.win_chance - RIGHT_WITHIN, wrong - _WRONG_AHEAD_BY, _LEAST_CHANCE)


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
    if exercise.asks_job:
        return [(theme, exercise.answer.job)]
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
        advice = method.advise_on(plan)
        if advice.move is None or advice.stuck:
            return
        move, pile = advice.move, chance.randrange(len(game.position.piles))
        slips = not move.to_foundation and chance.random() < _SLIPS[level]
        if slips and not method.parking(plan, pile).lock:
            move = Move(None, pile, False)
        game = game.play(move)
        plan = Plan(game.position, method.jobs_after(plan, move))


class _Maker:
    def __init__(self, made: tuple[Puzzle, ...]) -> None:
        self._coach = Coach()
        self._counts = Counter(puzzle.theme for puzzle in made)
        self._traits = Counter(chain(*(_traits(each.exercise(), each.theme) for each in made)))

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
            if theme not in themes[card] or RULES[theme].level != level:
                continue
            exercise = replace(tables[card], asks_job=theme in JOB_THEMES)
            traits = _traits(exercise, theme)
            is_usual = any(2 * self._traits[each] > self._counts[theme] + 1 for each in traits)
            if is_usual or not is_fair(exercise):
                continue
            exercise = replace(exercise, game=turning(game, game.moves, card))
            if not (_coach_agrees(self._coach, exercise) and _record_agrees(exercise)):
                return None
            self._counts[theme] += 1
            self._traits.update(traits)
            moves = "".join(map(str, game.moves))
            steps = "".join(str(jobs[each] + 1) for each in chain(*game.position.piles))
            difficulty = _difficulty(exercise, theme)
            return Puzzle(0, theme, difficulty, str(game.deal), str(card), moves, steps)
        return None


def _line(puzzle: Puzzle) -> str:
    return " ".join(map(str, puzzle[1:])) + "\n"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    PUZZLES_PATH.touch()
    made = read_puzzles(PUZZLES_PATH.read_text(encoding="ascii"))
    maker = _Maker(made)
    deals = count(max((int(each.deal) + 1 for each in made), default=_FIRST_DEAL))
    with PUZZLES_PATH.open("a", encoding="ascii", newline="\n", buffering=1) as file:
        while maker.wanted:
            file.writelines(map(_line, maker.puzzles_of(next(deals))))
    made = read_puzzles(PUZZLES_PATH.read_text(encoding="ascii"))
    ordered = sorted(made, key=lambda puzzle: puzzle.difficulty)
    PUZZLES_PATH.write_text("".join(map(_line, ordered)), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
