"""Goes through a game: the judge says which moves broke a rule, and the coach what they cost."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import prod

from calculation_qt.analysis.coach.coach import Coach
from calculation_qt.analysis.hints import DOUBT, about_as_good
from calculation_qt.analysis.losing import ranks_endangered
from calculation_qt.analysis.results import Grade, Mistake, Review, ReviewedMove
from calculation_qt.analysis.takeaway import DECISIVE, held_against, what_to_learn, why_lost
from calculation_qt.engine import Move, Visible
from calculation_qt.engine.position import cards_used
from calculation_qt.method import LEVELS, RULES, Explanation, Jobs, Verdict, judge_game
from calculation_qt.method.words import because, command, moved_card
from calculation_qt.phrase import Phrase, chip, percent

_LEAST_COSTS = {Grade.BLUNDER: 0.2, Grade.MISTAKE: 0.05, Grade.SLIP: DOUBT}
_TIP_GAIN = DECISIVE
_MOST_TIPS = 2
_REMEMBERED_MOVES = 512


def review(
    visible: Visible,
    coach: Coach | None = None,
    jobs: Sequence[Jobs] = (),
    level: int = LEVELS[-1],
    pause: Callable[[float], None] = lambda done: None,
    excused: Collection[str] = (),
) -> Review:
    """Rates every move by what could be seen when it was made. A coach rates a move only once.

    `jobs[n]` holds the player's own jobs after n moves, if they are known. `pause` is called
    between steps with the share of the moves done, and may raise to abort. No move is held to
    the `excused` rules.
    """
    coach, moves = coach or Coach(), list[ReviewedMove]()

    def step() -> None:
        pause(len(moves) / max(len(visible.moves), 1))

    chance = 1.0
    verdicts = judge_game(visible, level, jobs, excused)
    for verdict, past in zip(verdicts, _pasts(visible), strict=False):
        step()
        if chance:
            moves.append(_rated(_Case(coach, past, verdict, step)))
            chance = moves[-1].win_chance
        else:
            chances = dict.fromkeys(past.position.legal_moves(), 0.0)
            moves.append(ReviewedMove(verdict, verdict.advice.move or verdict.move, 0, 0, chances))
    step()
    last = coach.outlook(visible).win_chance() if chance else 0.0
    return _summed_up(level, list(_with_luck(moves, last)), hopeless=not last)


def _pasts(visible: Visible) -> Iterator[Visible]:
    for done, position in enumerate(visible.positions()):
        moves = visible.moves[:done]
        seen = visible.seen[: cards_used(moves) + 1]
        yield replace(visible, seen=seen, moves=moves, position=position)


@dataclass(frozen=True)
class _Case:
    coach: Coach
    visible: Visible
    verdict: Verdict
    step: Callable[[], None] = field(compare=False)


@lru_cache(_REMEMBERED_MOVES)
def _rated(case: _Case) -> ReviewedMove:
    outlook, verdict, chances = case.coach.outlook(case.visible), case.verdict, {}
    # The first pass only divides the work of the second into short steps.
    for rate in outlook.least_chance_after, outlook.chance_after:
        for each in case.visible.position.legal_moves():
            case.step()
            chances[each] = rate(each)
    best = outlook.move() or verdict.move
    rated = ReviewedMove(verdict, best, outlook.win_chance(), chances[verdict.move], chances)
    case.step()
    if verdict.broken and (mistake := _mistake(verdict, chances)):
        return replace(rated, mistake=mistake)
    return _with_tip(case, rated) if rated.locks or rated.cost >= _TIP_GAIN else rated


def _mistake(verdict: Verdict, chances: dict[Move, float]) -> Mistake | None:
    """Graded by what the method would have kept, so nobody answers for the coach's foresight."""
    assert verdict.broken is not None and verdict.objection is not None
    taught = [(chances[each.move], each) for each in verdict.advice.alternatives() if each.move]
    most = max((chance for chance, _ in taught), default=0.0)
    chance, better = next(((c, a) for c, a in taught if about_as_good(c, most)), (0.0, None))
    grade = _grade(chance, chances[verdict.move])
    if grade is None or better is None or better.move is None:
        return None
    others = [
        move
        for move in sorted(chances, key=lambda move: -chances[move])
        if move not in (better.move, verdict.move) and about_as_good(chances[move], chance)
    ]
    right = (better.move, *others)
    return Mistake(grade, verdict.broken, verdict.objection, better.explanation, right)


def _grade(before: float, after: float) -> Grade | None:
    if before > 0 and after == 0:
        return Grade.BLUNDER
    return next((each for each, least in _LEAST_COSTS.items() if before - after >= least), None)


def _with_tip(case: _Case, rated: ReviewedMove) -> ReviewedMove:
    """A higher level's move if that would do, else the coach's."""
    for advice in rated.verdict.advice.alternatives():
        assert advice.move is not None
        gain = rated.chances[advice.move] - rated.win_chance
        if advice.above and advice.move != rated.move and (rated.locks or gain >= _TIP_GAIN):
            rule = advice.rule if RULES[advice.rule].level > advice.asked else None
            return replace(rated, tip=advice.explanation, tip_move=advice.move, tip_rule=rule)
    if rated.best == rated.move:
        return rated
    ranks = ranks_endangered(rated.position, rated.move, case.coach.line(case.visible), case.step)
    if ranks:
        reason = Phrase("Review", "that keeps a place for {ranks}")
    else:
        reason = Phrase("Review", "the coach wins {best} that way, and {played} as played")
    chances = {"best": percent(rated.before), "played": percent(rated.win_chance)}
    reason = reason.format(ranks=[chip(rank) for rank in ranks], **chances)
    tip = Explanation(because(command(rated.position, rated.best), reason), killers=ranks)
    return replace(rated, tip=tip, tip_move=rated.best)


def _with_luck(moves: list[ReviewedMove], last_chance: float) -> Iterator[ReviewedMove]:
    later = [*(move.before for move in moves[1:]), last_chance]
    for move, chance in zip(moves, later, strict=False):
        move = replace(move, luck=chance - move.win_chance if move.move.source is None else 0.0)
        yield replace(move, comment=(*_chance_told(move), *_luck_told(move)))


def _with_few_tips(moves: list[ReviewedMove], promised: int | None) -> list[ReviewedMove]:
    """The one that the lesson speaks of, and the most valuable."""
    tips = [index for index, move in enumerate(moves) if move.tip]
    tips.sort(key=lambda index: (index != promised, not moves[index].locks, -moves[index].cost))
    return [
        replace(move, tip=None, tip_move=None, tip_rule=None) if at in tips[_MOST_TIPS:] else move
        for at, move in enumerate(moves)
    ]


def _chance_told(move: ReviewedMove) -> Iterator[Phrase]:
    if not move.before:
        yield Phrase("Review", "The game could no longer be won.")
    elif move.mistake:
        phrase = Phrase("Review", "The coach’s chance fell from {before} to {after}.")
        yield phrase.format(before=percent(move.before), after=percent(move.win_chance))
    elif move.verdict.broken and about_as_good(move.win_chance, move.before):
        yield Phrase("Review", "The coach finds the move sound all the same.")


def _luck_told(move: ReviewedMove) -> Iterator[Phrase]:
    chance = percent(move.win_chance + move.luck)
    if move.win_chance and not move.win_chance + move.luck:
        yield Phrase("Review", "The next card had nowhere to go, and the game was lost.")
    elif move.mistake:
        return
    elif move.luck <= -_TIP_GAIN:
        phrase = Phrase(
            "Review", "The next card was unlucky: it lowered the coach’s chance to {chance}."
        )
        yield phrase.format(chance=chance)
    elif move.luck >= _TIP_GAIN:
        phrase = Phrase(
            "Review", "The next card was lucky: it raised the coach’s chance to {chance}."
        )
        yield phrase.format(chance=chance)


def _summed_up(level: int, moves: list[ReviewedMove], *, hopeless: bool) -> Review:
    cards = {moved_card(move.position, move.move) for move in moves}
    off = {moved_card(move.position, move.move) for move in moves if move.verdict.broken}
    mistakes = [index for index, move in enumerate(moves) if move.mistake]
    mistakes.sort(key=lambda index: -moves[index].cost)
    hopeful = [move for move in moves if move.before]
    kept = Counter(move.verdict.advice.rule for move in hopeful if _keeps_a_rule(move.verdict))
    broken = Counter(map(held_against, hopeful))
    lost = hopeless and bool(hopeful)
    lesson = why_lost(hopeful) if lost else what_to_learn(hopeful)
    return Review(
        level,
        tuple(_with_few_tips(moves, lesson.index)),
        len(cards),
        len(cards - off),
        prod((move.win_chance / move.before for move in hopeful), start=1.0),
        lesson.index if lost else None,
        mistakes,
        {name: (kept[name], broken[name]) for name in RULES if kept[name] or broken[name]},
        lesson,
    )


def _keeps_a_rule(verdict: Verdict) -> bool:
    return verdict.by_level == verdict.level
