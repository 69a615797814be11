"""The ladder as a table. Each rule narrows the options that the rules before it have left."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine import Card, Move
from calculation_qt.engine.cards import KING
from calculation_qt.method.board import BIT, INDEX, PLACES, RANK, TRACK, Board, places_in
from calculation_qt.method.plan import Placing, Plan
from calculation_qt.method.words import Explanation, because, moved_card
from calculation_qt.phrase import Phrase, chip


class Option(NamedTuple):
    """A legal move, with the place that its card takes now or later."""

    board: Board
    """Before the move, with any change of job made."""
    move: Move
    slot: int

    @property
    def after(self) -> Board:
        return self.board.after(self.move, self.slot)

    @property
    def parks(self) -> bool:
        return not self.move.to_foundation

    @property
    def at_home(self) -> bool:
        return self.parks and self.move.target == PLACES[self.slot].home(len(self.board.piles))

    @property
    def locks(self) -> bool:
        """It makes the table's first lock."""
        return self.parks and self.after.locked and not self.board.locked


Options = list[Option]


class Turn(NamedTuple):
    level: int
    board: Board
    rank: int
    """The turned card's, or 0 when the stock is out."""


@dataclass(frozen=True)
class Case:
    """What a rule's sentences speak of: the option that it keeps, against one that it drops."""

    plan: Plan
    kept: Option
    dropped: Option
    broken: bool = False
    """Otherwise the sentence follows the advised move, which has named the pile."""

    @property
    def card(self) -> Card:
        return moved_card(self.plan.position, self.kept.move)

    @property
    def rival(self) -> Placing:
        return self.plan.placing(self.dropped.move, TRACK[self.dropped.slot])

    def holder(self, slot: int) -> Card:
        card = self.plan.holder(PLACES[slot])
        assert card is not None
        return card

    def told(self, phrase: Phrase, *shown: Card, **values: object) -> Explanation:
        """Every sentence may name `card` and `pile`, and `rival` and `rival_pile`."""
        said = phrase.format(
            card=_chip(self.kept.slot),
            pile=self.kept.move.target + 1,
            rival=_chip(self.dropped.slot),
            rival_pile=self.dropped.move.target + 1,
            **values,
        )
        # A card keeps the job that the sentence gives it, though the kept move builds it elsewhere.
        jobs = {card: self.plan.jobs[card] for card in shown}
        return Explanation(said, {self.card: TRACK[self.kept.slot], **jobs})


@dataclass(frozen=True)
class Rule:
    name: str
    """Stored with drills, and printed as a mistake's `kind`."""
    level: int
    lesson: str
    title: Phrase
    test: Callable[[Turn, Options], Options]
    reason: Callable[[Case], Explanation]
    """A clause that follows the advised move, or the title where the rule was broken."""
    changes_jobs: bool = False

    def objection(self, case: Case) -> Explanation:
        reason = self.reason(replace(case, broken=True))
        return replace(reason, phrase=because(self.title, reason.phrase), other=case.dropped.move)


def _chip(slot: int) -> str:
    return chip(RANK[slot], TRACK[slot])


def _best(options: Options, worth: Callable[[Option], int]) -> Options:
    """Builds are all equal, so only parkings are compared."""
    if len(options) < 2 or not options[0].parks:
        return options
    most = max(map(worth, options))
    return [option for option in options if worth(option) == most]


def _not_taken(turn: Turn, options: Options) -> Options:
    return [each for each in options if not turn.board.takes_from_another(each.move, each.slot)]


def _taken_reason(case: Case) -> Explanation:
    holder = case.holder(case.dropped.slot)
    phrase = Phrase("Method", "the place on +{step} is the job of the {rank} in pile {where}")
    step, where = TRACK[case.dropped.slot] + 1, case.plan.pile_of(holder) + 1
    said = case.told(phrase, holder, step=step, rank=chip(holder.rank), where=where)
    return replace(said, places=(PLACES[case.dropped.slot],), other=case.dropped.move)


def _builds(turn: Turn, options: Options) -> Options:
    return [option for option in options if not option.parks] or options


def _build_reason(case: Case) -> Explanation:
    source, step = case.kept.move.source, TRACK[case.kept.slot] + 1
    if source is not None and case.broken:
        phrase = Phrase("Method", "{rank} on top of pile {source} can go on +{step} first")
    elif case.plan.place_of(case.card) == PLACES[case.kept.slot]:
        phrase = Phrase("Method", "the job of {card} has come up")
    else:
        phrase = Phrase("Method", "+{step} needs the {rank} now, and no other card has that job")
    said = case.told(phrase, step=step, rank=chip(case.card.rank), source=(source or 0) + 1)
    return replace(said, places=(PLACES[case.kept.slot],))


def _clear_of(masks: list[int], options: Options) -> Options:
    """Drops the parkings whose slot is in their pile's mask."""
    return [
        each
        for each in options
        if each.move.to_foundation or not masks[each.move.target] & BIT[each.slot]
    ]


def _no_cover(turn: Turn, options: Options) -> Options:
    return _clear_of(turn.board.covering(), options)


def _no_cross(turn: Turn, options: Options) -> Options:
    """Or any longer circle."""
    masks = zip(turn.board.barred(), turn.board.covering(), strict=True)
    return _clear_of([barred & ~covering for barred, covering in masks], options)


def _lock_reason(case: Case) -> Explanation:
    circle, turned = case.rival.lock, case.plan.position.turned
    assert circle is not None and turned is not None
    beneath, _, *others = circle
    if not others:
        phrase = Phrase(
            "Method", "on pile {rival_pile}, {rival} would cover {beneath}, which is needed first"
        )
    elif len(others) == 2:
        phrase = Phrase(
            "Method",
            "on pile {rival_pile}, {rival} would lie above {beneath} and wait for {buried}, "
            "which lies under {above}, which waits for {beneath}",
        )
    else:
        phrase = Phrase(
            "Method",
            "on pile {rival_pile}, {rival} would lie above {beneath}, "
            "and the marked cards would wait for each other in a circle",
        )
    chips = [chip(card.rank, case.plan.jobs[card]) for card in (beneath, *others)]
    names = dict(zip(("beneath", "buried", "above"), chips, strict=False))
    said = case.told(phrase, beneath, *others, **names)
    jobs = {**said.jobs, turned: TRACK[case.dropped.slot]}
    return replace(said, jobs=jobs, circle=circle, other=case.dropped.move)


def _runs(turn: Turn, options: Options) -> Options:
    runs = [
        option
        for option in options
        if option.parks
        and turn.rank != KING
        and option.slot + 1 in turn.board.piles[option.move.target]
    ]
    return _best(runs, lambda option: INDEX[option.slot]) or options


def _run_reason(case: Case) -> Explanation:
    phrase = Phrase("Method", "the card that comes straight after it, {next}, lies there")
    if case.broken:
        phrase = Phrase("Method", "pile {pile} holds {next}, which comes straight after {card}")
    return case.told(phrase, case.holder(case.kept.slot + 1), next=_chip(case.kept.slot + 1))


def _kings_last(turn: Turn, options: Options) -> Options:
    last = len(turn.board.piles) - 1
    return _best(options, lambda option: (option.move.target == last) == (turn.rank == KING))


def _kings_reason(case: Case) -> Explanation:
    if case.card.rank == KING:
        return case.told(Phrase("Method", "a king leaves last, so it would block any other pile"))
    if not case.broken:
        return case.told(Phrase("Method", "that leaves the last pile for kings"))
    return case.told(Phrase("Method", "pile {pile} can take {card}, so the last is left for kings"))


def _latest(turn: Turn, options: Options) -> Options:
    return _best(options, lambda option: INDEX[option.slot])


def _latest_reason(case: Case) -> Explanation:
    if case.broken:
        phrase = Phrase("Method", "{card} is a later job than {rival}, and pile {pile} can take it")
    elif case.kept.at_home:
        phrase = Phrase("Method", "that job comes later than {rival}, and this pile is its home")
    else:
        phrase = Phrase("Method", "that job comes later than {rival}")
    return replace(case.told(phrase), places=(PLACES[case.kept.slot], PLACES[case.dropped.slot]))


def _home(turn: Turn, options: Options) -> Options:
    return _best(options, lambda option: option.at_home)


def _home_reason(case: Case) -> Explanation:
    phrase = Phrase("Method", "this pile is the home of that job")
    if case.broken:
        phrase = Phrase("Method", "pile {pile} is the home of {card}, and can take it")
    return replace(case.told(phrase), places=(PLACES[case.kept.slot],))


def _leftmost(turn: Turn, options: Options) -> Options:
    return _best(options, lambda option: -option.move.target)


def _leftmost_reason(case: Case) -> Explanation:
    if not case.broken:
        return case.told(Phrase("Method", "it is the leftmost pile that can take the card"))
    return case.told(Phrase("Method", "pile {pile} is the first that can take {card}"))


def _change_if_locked(turn: Turn, options: Options) -> Options:
    return options or [option for first, _ in _after_changes(turn) for option in first]


def _change_reason(case: Case) -> Explanation:
    return _with_change(case, Phrase("Method", "every pile locks unless {change}"))


def _strand_no_track(turn: Turn, options: Options) -> Options:
    if not options or (options[0].board == turn.board and not options[0].parks):
        return options
    allowed = turn.board.stranded.bit_count()

    def strands(option: Option) -> bool:
        placed = _played_on(turn, option)
        return placed is None or placed.stranded.bit_count() > allowed

    if not strands(options[0]):
        return options
    better = [
        option
        for first, placed in _after_changes(turn)
        if placed.stranded.bit_count() <= allowed
        for option in first
    ]
    return better + [option for option in options if not strands(option)] if better else options


def _reserve_reason(case: Case) -> Explanation:
    turned = case.plan.position.turned
    assert turned is not None
    placed = _played_on(Turn(LEVELS[-1], case.plan.board, turned.rank), case.dropped)
    before = {place.foundation for place in case.plan.stranded}
    places = places_in(placed.stranded) if placed else ()
    lost = [place for place in places if place.foundation not in before] or places
    phrase = Phrase("Method", "{lost} would have nowhere to go unless {change}")
    said = _with_change(case, phrase, lost=_chip(lost[0].slot))
    return replace(said, places=(lost[0],), other=case.dropped.move)


def _with_change(case: Case, phrase: Phrase, **values: object) -> Explanation:
    changed = Plan.of(case.plan.position, case.kept.board).changes_from(case.plan.jobs)
    card, old, new = changed[0]
    if len(changed) == 1:
        change = Phrase("Method", "{old} in pile {pile} becomes {new}")
    else:
        change = Phrase("Method", "{old} and {new} swap jobs")
    pile = case.plan.pile_of(card) + 1
    change = change.format(old=chip(card.rank, old), new=chip(card.rank, new), pile=pile)
    said = case.told(phrase, change=change, **values)
    return replace(said, jobs={**said.jobs, **{each.card: each.new for each in changed}})


def _after_changes(turn: Turn) -> Iterator[tuple[Options, Board]]:
    """For each change of one job that lets the card be placed: the first moves, and the end."""
    for board in turn.board.changes() if turn.rank else ():
        changed = turn._replace(board=board)
        first = plain_options(changed)
        if first and (placed := _played_on(changed, first[0])):
            yield first, placed


def _played_on(turn: Turn, option: Option) -> Board | None:
    """The board once the turned card is placed, or None if it cannot be."""
    while option.move.source is not None:
        following = plain_options(turn._replace(board=option.after))
        if not following:
            return None
        option = following[0]
    return option.after


_LADDER = (
    Rule(
        "taken",
        level=1,
        lesson="jobs",
        title=Phrase("Rule", "Leave a waste card its job"),
        test=_not_taken,
        reason=_taken_reason,
    ),
    Rule(
        "cross",
        level=2,
        lesson="cross",
        title=Phrase("Rule", "Make no cross"),
        test=_no_cross,
        reason=_lock_reason,
    ),
    Rule(
        "cover",
        level=1,
        lesson="reverse",
        title=Phrase("Rule", "Stack in reverse"),
        test=_no_cover,
        reason=_lock_reason,
    ),
    Rule(
        "build",
        level=1,
        lesson="jobs",
        title=Phrase("Rule", "Build what fits"),
        test=_builds,
        reason=_build_reason,
    ),
    Rule(
        "run",
        level=1,
        lesson="runs",
        title=Phrase("Rule", "Keep a run together"),
        test=_runs,
        reason=_run_reason,
    ),
    Rule(
        "kings",
        level=1,
        lesson="reverse",
        title=Phrase("Rule", "Keep the last pile for kings"),
        test=_kings_last,
        reason=_kings_reason,
    ),
    Rule(
        "latest",
        level=1,
        lesson="jobs",
        title=Phrase("Rule", "Take the latest job"),
        test=_latest,
        reason=_latest_reason,
    ),
    Rule(
        "home",
        level=1,
        lesson="homes",
        title=Phrase("Rule", "Put the card on its home"),
        test=_home,
        reason=_home_reason,
    ),
    Rule(
        "leftmost",
        level=1,
        lesson="jobs",
        title=Phrase("Rule", "Take the leftmost pile"),
        test=_leftmost,
        reason=_leftmost_reason,
    ),
    Rule(
        "change",
        level=3,
        lesson="change",
        title=Phrase("Rule", "Change one job"),
        test=_change_if_locked,
        reason=_change_reason,
        changes_jobs=True,
    ),
    Rule(
        "reserve",
        level=4,
        lesson="reserve",
        title=Phrase("Rule", "Keep a pile for each track’s last card"),
        test=_strand_no_track,
        reason=_reserve_reason,
        changes_jobs=True,
    ),
)

RULES = {rule.name: rule for rule in _LADDER}
"""In the order in which they are applied. A hint names the first of a level that decided."""
LEVELS = tuple(sorted({rule.level for rule in _LADDER}))
LOCK_FREE_LEVEL = RULES["cross"].level
"""From here up, no level makes a lock."""


def rules_of(level: int) -> list[Rule]:
    if level not in LEVELS:
        raise ValueError(f"the method has levels {LEVELS[0]} to {LEVELS[-1]}, not {level!r}")
    return [rule for rule in _LADDER if rule.level <= level]


def default_rule(option: Option) -> Rule:
    """The rule to name for a move that the others would have led to as well."""
    if not option.parks:
        return RULES["build"]
    if not option.at_home:
        return RULES["leftmost"]
    return RULES["kings" if RANK[option.slot] == KING else "home"]


def all_options(turn: Turn) -> Options:
    """Every legal move with every job. Where the rules leave several, the first is played."""
    board = turn.board
    return [Option(board, *each) for each in (*board.builds(turn.rank), *board.parkings(turn.rank))]


def sifted(turn: Turn, rules: list[Rule], among: Options | None = None) -> Options:
    options = among or all_options(turn)
    for rule in rules:
        options = rule.test(turn, options)
    return options


def plain_options(turn: Turn) -> Options:
    """What the level allows with the jobs as they are."""
    return sifted(turn, [rule for rule in rules_of(turn.level) if not rule.changes_jobs])


@lru_cache(maxsize=4096)
def level_options(turn: Turn) -> tuple[Option, ...]:
    """What the level allows; nothing if it is stuck."""
    return tuple(sifted(turn, rules_of(turn.level)))


def accepted(turn: Turn) -> Iterator[tuple[int, Option]]:
    """The options of this level and then of each higher one, with their levels."""
    for level in LEVELS[LEVELS.index(turn.level) :]:
        for option in level_options(turn._replace(level=level)):
            yield level, option
