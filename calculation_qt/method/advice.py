"""The method as a player: its move in any position, and the jobs that it gives to any move."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from calculation_qt.engine import Card, Move, Position, Visible
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.method.board import INDEX, TRACK, Board
from calculation_qt.method.plan import JobChange, Jobs, Placing, Plan
from calculation_qt.method.rule_table import (
    LOCK_FREE_LEVEL,
    Case,
    Option,
    Rule,
    Turn,
    accepted,
    all_options,
    default_rule,
    level_options,
    plain_options,
    rules_of,
    sifted,
)
from calculation_qt.method.search import mended, slots_by_cell
from calculation_qt.method.words import Explanation, because, command, moved_card
from calculation_qt.phrase import Phrase

# Enough for about four changes. A replay may mend many times, and has to stay quick.
_MENDING_STEPS = 250


@dataclass(frozen=True)
class Advice:
    """The reasons are worked out on first use, so that a caller who wants only moves is quick."""

    asked: int
    level: int
    """The level whose move this is: the one `asked`, or a higher one."""
    start: Plan
    """Whole jobs, before the method changes any."""
    option: Option | None
    stuck: bool = False
    """The level asked has no move, which the ladder counts as a loss."""
    hopeless: bool = False
    """Proved: no order of the unseen cards can win."""
    given: Jobs = field(default_factory=dict)

    @property
    def move(self) -> Move | None:
        """None only when the game is over."""
        return self.option and self.option.move

    @property
    def above(self) -> bool:
        return self.level > self.asked

    @property
    def locks(self) -> bool:
        """The move makes a cross that the level does not see, which the ladder counts as a loss."""
        return self.option is not None and self.option.locks

    def without_lock(self) -> "Advice":
        """What a player may be told: where this locks, the advice of the level that sees it."""
        if not self.locks:
            return self
        return replace(Method(LOCK_FREE_LEVEL)._advice(self.start, self.given), asked=self.asked)

    def alternatives(self) -> Iterator["Advice"]:
        """Each move with no lock of the level asked and the higher ones; its own first."""
        moves = set()
        for level, option in accepted(turn_of(self.asked, self.start)):
            if option.move not in moves and not option.locks:
                moves.add(option.move)
                yield replace(self, level=level, option=option)

    @property
    def card(self) -> Card:
        return moved_card(self.start.position, self._option.move)

    @property
    def job(self) -> int:
        """The foundation that the moved card goes to, now or later."""
        return TRACK[self._option.slot]

    @cached_property
    def plan(self) -> Plan:
        """Before the move, with the changes made."""
        return Plan.of(self.start.position, self.option.board) if self.option else self.start

    @cached_property
    def jobs(self) -> Jobs:
        """Every waste card's job after the move."""
        return (self.plan.after(self.move, self.job) if self.move else self.plan).jobs

    @property
    def changes(self) -> tuple[JobChange, ...]:
        """Against the job that each waste card was given, or else the one worked out for it."""
        return self.plan.changes_from({**self.start.jobs, **self.given})

    @cached_property
    def placing(self) -> Placing | None:
        """None unless the turned card moves."""
        if self.move is None or self.move.source is not None:
            return None
        return self.plan.placing(self.move, self.job)

    @property
    def rule(self) -> str:
        """The name of the deciding rule; else `stuck`, `hopeless` or `won`."""
        if self.hopeless:
            return "hopeless"
        if self.option is None:
            return "won"
        return self._deciding[0].name if self._deciding else "stuck"

    @cached_property
    def runner_up(self) -> Placing | None:
        """The turned card with the same job on the leftmost other pile."""
        if self.placing is None:
            return None
        return self.plan.placing(
            Move(None, int(self.move == Move(None, 0, False)), False), self.job
        )

    @cached_property
    def explanation(self) -> Explanation:
        """One sentence: the move, and why."""
        if self.option is None:
            lost = Phrase("Method", "No move is left.")
            return Explanation(lost if self.hopeless else Phrase("Method", "The game is won."))
        changed = {change.card: change.new for change in self.changes}
        marked, level = {**changed, self.card: self.job}, None
        if self.hopeless:
            phrase = Phrase("Method", "the game can no longer be won, so this only plays it out")
            reason = Explanation(phrase, {self.card: self.job})
        elif self.start.changes_from(self.given):
            phrase = Phrase(
                "Method", "the old jobs led to a lock, so the marked cards get new ones"
            )
            reason = Explanation(phrase, marked)
        elif self._deciding:
            rule, rival = self._deciding
            reason = rule.reason(Case(self.start, self.option, rival))
            level = self.level if self.above else None
        else:
            phrase = Phrase("Method", "every pile locks unless the marked cards change jobs")
            reason = Explanation(phrase, marked)
        move = command(self.start.position, self.option.move, self.job)
        # A move of the player's own level is not wrong, but a circle makes no sense without it.
        other = None if self.above and not reason.circle else reason.other
        phrase, jobs = because(move, reason.phrase, level), {**reason.jobs, self.card: self.job}
        return replace(reason, phrase=phrase, jobs=jobs, other=other)

    @property
    def _option(self) -> Option:
        if self.option is None:
            raise ValueError("the game is over, so no card moves")
        return self.option

    @cached_property
    def _deciding(self) -> tuple[Rule, Option] | None:
        """The highest rule without which the choice would differ, and that other choice."""
        turn = turn_of(self.level, self.start)
        if self.hopeless or self.option not in level_options(turn):
            return None
        option, rules = self._option, rules_of(self.level)
        if option.board != turn.board:
            for index, rule in reversed(list(enumerate(rules))):
                if option not in (before := sifted(turn, rules[:index]))[:1]:
                    return rule, before[0] if before else option
        if not option.parks:
            return default_rule(option), option
        plain = [rule for rule in rules if not rule.changes_jobs]
        # Nobody thinks of another card's job, unless the turned card fits there now.
        thinkable = [
            each
            for each in all_options(turn)
            if not turn.board.takes_from_another(each.move, each.slot)
            or (each.move.source is None and not each.parks)
        ]
        for rule in sorted(plain, key=lambda rule: -rule.level):
            rival = sifted(turn, [each for each in plain if each != rule], thinkable)[0]
            if rival != option:
                return rule, rival
        return default_rule(option), option


@dataclass(frozen=True)
class Method:
    """One level of the ladder. Its answers depend on their arguments alone."""

    level: int = 3

    def __post_init__(self) -> None:
        rules_of(self.level)

    def advise(self, visible: Visible, jobs: Jobs | None = None) -> Advice:
        """Keeps the sound ones of the `jobs` given, and works out the rest from the moves."""
        given = {card: job for card, job in (jobs or {}).items() if job in FOUNDATIONS}
        return self._advice(self.plan(visible, given), given)

    def advise_on(self, plan: Plan) -> Advice:
        """The same for a position that has no history."""
        return self._advice(plan.completed() or plan.filled(), plan.jobs)

    def plan(self, visible: Visible, jobs: Jobs | None = None) -> Plan:
        """Whole jobs for any position. They have a lock only if every choice of jobs has one."""
        given = Plan(visible.position, jobs)
        if not given.jobless and not given.board.locked:
            return given
        *_, board = boards_along(self.level, visible)
        own = Plan.of(visible.position, board)
        if not given.jobs:
            return own
        whole = None if own.board.locked else given.completed(liked=own)
        return whole or given.filled()

    def jobs_after(self, plan: Plan, move: Move) -> Jobs:
        """Whole jobs after any legal move, with a lock only if every choice of jobs has one."""
        position = plan.position.after(move, None)
        whole = plan.completed() or plan.filled()
        return Plan.of(position, followed(turn_of(self.level, whole), move).after).jobs

    def filled(self, visible: Visible, jobs: Jobs) -> Plan:
        """With the level's job for each waste card that has none. The given ones stay."""
        given = Plan(visible.position, jobs)
        return given.whole(liked=self.plan(visible)) if given.jobless else given

    def parking(self, plan: Plan, pile: int) -> Placing:
        """The job that the turned card takes on a pile, with no other job changed: the level's
        own on the pile that it would choose, else the latest with no lock, else the latest."""
        move, turn = Move(None, pile, False), turn_of(self.level, plan)
        if not turn.rank:
            raise ValueError("no card is turned")
        return plan.placing(move, TRACK[natural(turn, move).slot])

    def reading(self, advice: Advice, move: Move) -> Advice:
        """Any legal move in place of the advised one, with jobs that suit it."""
        if move == advice.move:
            return advice
        return replace(advice, option=followed(turn_of(self.level, advice.start), move))

    def _advice(self, plan: Plan, given: Jobs) -> Advice:
        turn = turn_of(self.level, plan)
        locked = plan.board.locked
        for level, option in accepted(turn):
            lost = locked or (option.locks and _way_out(turn) is None)
            return Advice(self.level, level, plan, option, lost or level > self.level, lost, given)
        if not locked and (escape := _way_out(turn)):
            return Advice(self.level, self.level, plan, escape, True, False, given)
        lost = locked or bool(turn.rank)
        moves = [option.move for option in all_options(turn)]
        return Advice(
            self.level,
            self.level,
            plan,
            followed(turn, moves[0]) if moves else None,
            lost,
            lost,
            given,
        )


def turn_of(level: int, plan: Plan) -> Turn:
    return Turn(level, plan.board, _turned_rank(plan.position))


def _turned_rank(position: Position) -> int:
    return position.turned.rank if position.turned else 0


def boards_along(level: int, visible: Visible) -> Iterator[Board]:
    """The jobs after 0, 1, 2… moves. They have a lock only if every choice of jobs has one."""
    ranks = (card.rank for card in visible.seen)
    board = Plan(Position.opening(visible.rules, visible.starters, visible.seen[0])).board
    rank = next(ranks)
    yield board
    for move in visible.moves:
        board = followed(Turn(level, board, rank), move).after
        rank = next(ranks, 0) if move.source is None else rank
        yield board


def natural(turn: Turn, move: Move) -> Option:
    """A legal move with the jobs as they are, whatever lock it makes."""
    for option in plain_options(turn):
        if option.move == move:
            return option
    options = [option for option in all_options(turn) if option.move == move]
    if move.to_foundation:
        return options[0]
    barred = turn.board.barred()[move.target]
    free = [option for option in options if turn.board.open >> option.slot & 1]
    return max(free, key=lambda option: (not barred >> option.slot & 1, INDEX[option.slot]))


@lru_cache(maxsize=4096)
def followed(turn: Turn, move: Move) -> Option:
    """A legal move as the method reads it, with the fewest changes of job that avoid a lock."""
    for _, option in accepted(turn):
        if option.move == move and not option.locks:
            return option
    option = natural(turn, move)
    after = option.after
    if not after.locked or turn.board.locked:
        return option
    given = slots_by_cell(after.piles)
    if option.parks:
        del given[move.target, len(turn.board.piles[move.target])]
    sound = mended(after.unbuilt, after.ranks(), given, {}, _MENDING_STEPS)
    if sound is None:
        return option
    piles = list(sound.piles)
    if option.parks:
        *rest, slot = piles[move.target]
        piles[move.target] = tuple(rest)
        return Option(Board.of(turn.board.unbuilt, piles), move, slot)
    if move.source is not None:
        piles[move.source] += (option.slot,)
    return Option(Board.of(turn.board.unbuilt, piles), move, option.slot)


def _way_out(turn: Turn) -> Option | None:
    """The first move of a way to place the turned card that other jobs make lock-free.

    None is a proof that the game is lost, whatever the order of the unseen cards.
    """
    routes: list[tuple[Turn, Option | None]] = [(turn, None)]
    reached = set()
    for here, first in routes:
        moves = dict.fromkeys(option.move for option in all_options(here))
        sound = [each for move in moves if not (each := followed(here, move)).after.locked]
        if placings := [option for option in sound if option.move.source is None]:
            old = slots_by_cell(turn.board.piles).items()
            return first or min(
                placings, key=lambda o: len(old - slots_by_cell(o.board.piles).items())
            )
        for option in sound:
            there = option.after
            if (table := (there.unbuilt, there.ranks())) not in reached:
                reached.add(table)
                routes.append((here._replace(board=there), first or option))
    return None
