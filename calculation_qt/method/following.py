"""The jobs that a level gives to moves, whoever chose them, and its way out when it is stuck."""

from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine import Move, Visible
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.method.board import Board, room_and_homeless
from calculation_qt.method.levels import Merit, best_choice, merit
from calculation_qt.method.mending import mended, slots_by_cell
from calculation_qt.method.places import (
    BIT,
    RANK,
    SLOTS_OF_RANK,
    lead,
    next_slots,
    unbuilt_slots,
)

# Enough for about four changes. A replay may mend many times, and has to stay quick.
_MENDING_STEPS = 250


class Step(NamedTuple):
    before: Board
    """The board before the move, with any changes of job made."""
    after: Board


def worked_out(level: int, visible: Visible) -> Board:
    """The jobs after the moves so far. They have a lock only if every choice of jobs has one."""
    heights = tuple(int(bool(visible.starters)) for _ in FOUNDATIONS)
    board = Board(unbuilt_slots(heights), 0, ((),) * visible.rules.piles)
    cards = iter(visible.seen)
    for move in visible.moves:
        board = follow(level, board, move, next(cards).rank if move.source is None else 0).after
    return board


@lru_cache(maxsize=4096)
def follow(level: int, board: Board, move: Move, rank: int) -> Step:
    """A legal move, where `rank` is the turned card's if it moves and 0 if not."""
    if move.source is None and (found := best_choice(level, board, rank, move)):
        jobs, choice = found
        return Step(jobs, jobs.placed(choice.slot, choice.pile))
    step = _forced(board, move, rank)
    if not step.after.locked or board.locked:
        return step
    given = slots_by_cell(step.after.piles)
    if not move.to_foundation:
        del given[move.target, len(board.piles[move.target])]
    after = mended(step.after.unbuilt, step.after.ranks(), given, {}, _MENDING_STEPS)
    return step if after is None else Step(_taken_back(after, board, move), after)


def _forced(board: Board, move: Move, rank: int) -> Step:
    """The move with no regard to locks. A card that loses its job gets the one left free."""
    if move.source is None:
        own = max(board.open_slots(rank), key=lambda slot: lead(slot, board.unbuilt))
        if not move.to_foundation:
            return Step(board, board.placed(own, move.target))
        slot = SLOTS_OF_RANK[rank][move.target]
        board = board.swapped(slot, own) if board.held & BIT[slot] else board
        return Step(board, board.placed(slot, None))
    own = board.piles[move.source][-1]
    slot = SLOTS_OF_RANK[RANK[own]][move.target]
    board = board if own == slot else board.swapped(own, slot)
    return Step(board, board.played(move.source))


def _taken_back(after: Board, board: Board, move: Move) -> Board:
    """The cards of `board` with the jobs of `after`."""
    piles = list(after.piles)
    if move.source is not None:
        piles[move.source] += ((board.unbuilt ^ after.unbuilt).bit_length() - 1,)
    elif not move.to_foundation:
        piles[move.target] = piles[move.target][:-1]
    return Board.of(board.unbuilt, piles)


def way_out(level: int, board: Board, rank: int) -> Move | None:
    """The first move of a way to place the turned card that other jobs make lock-free.

    None is a proof that the game is lost, whatever the order of the unseen cards.
    """
    routes: list[tuple[Board, Move | None]] = [(board, None)]
    reached = set()
    for here, first in routes:
        steps = {move: follow(level, here, move, rank) for move in _placings(here, rank)}
        sound = [move for move, step in steps.items() if not step.after.locked]
        if sound:
            return first or max(sound, key=lambda move: _worth(level, here, move, steps[move]))
        for move in _waste_plays(here):
            there = follow(level, here, move, 0).after
            table = there.unbuilt, there.ranks()
            if table not in reached and not there.locked:
                reached.add(table)
                routes.append((there, first or move))
    return None


def any_move(level: int, board: Board, rank: int | None) -> Move | None:
    """A natural move in a game that is lost: it builds what it can."""
    moves = _waste_plays(board)
    if moves or rank is None:
        return next(iter(moves), None)
    return max(
        _placings(board, rank),
        key=lambda move: (
            move.to_foundation,
            _worth(level, board, move, _forced(board, move, rank)),
        ),
    )


def _worth(level: int, board: Board, move: Move, step: Step) -> Merit:
    """The fewest changes of job first, then the level's own order."""
    after = step.after.settled()
    room, homeless = room_and_homeless(after.open, after.barred())
    changes = slots_by_cell(board.piles).items() - slots_by_cell(step.before.piles).items()
    pile = None if move.to_foundation else move.target
    return -len(changes), *merit(level, room, homeless.bit_count(), 0, 0, pile)


def _takers(board: Board, rank: int) -> list[int]:
    wanted = next_slots(board.unbuilt)
    return [track for track, slot in enumerate(SLOTS_OF_RANK[rank]) if wanted & BIT[slot]]


def _placings(board: Board, rank: int) -> list[Move]:
    builds = [Move(None, track, True) for track in _takers(board, rank)]
    return builds + [Move(None, pile, False) for pile in range(len(board.piles))]


def _waste_plays(board: Board) -> list[Move]:
    return [
        Move(source, track, True)
        for source, pile in enumerate(board.piles)
        if pile
        for track in _takers(board, RANK[pile[-1]])
    ]
