"""The four levels: how each ranks the lock-free ways to place the turned card."""

from collections.abc import Iterator
from typing import NamedTuple

from calculation_qt.engine import Move
from calculation_qt.method.board import (
    BIT,
    ONWARD,
    RANK,
    SLOTS_OF_RANK,
    TRACK,
    Board,
    Followers,
    followers_of_open,
    lead,
    lock_free_followers,
    next_slots,
    room_and_homeless,
)

LEVELS = (1, 2, 3, 4)
HOMELESS_CHARGE = 10
BUILDING_BONUS = 3
CHANGE_CHARGE = 5

Merit = tuple[int, ...]


class Choice(NamedTuple):
    merit: Merit
    board: Board
    """Just before the card is placed: after a change of job and the waste plays that it allows."""
    slot: int
    pile: int | None


def points(room: int, homeless: int, builds: bool) -> int:
    return room - HOMELESS_CHARGE * homeless + BUILDING_BONUS * builds


def merit(level: int, room: int, homeless: int, ahead: int, track: int, pile: int | None) -> Merit:
    """Larger is better. The ties go to the latest job, the lower step and the leftmost pile."""
    builds = pile is None
    if level >= 3:
        return points(room, homeless, builds), 0, ahead, -track, -(pile or 0)
    return builds, room if level == 2 else 0, ahead, -track, -(pile or 0)


def placing_move(slot: int, pile: int | None) -> Move:
    return Move(None, TRACK[slot], True) if pile is None else Move(None, pile, False)


def choices(
    level: int, board: Board, followers: Followers, rank: int, only: Move | None = None
) -> Iterator[Choice]:
    """The lock-free placings on a lock-free board, or those that are `only` this move."""
    unbuilt, held, piles = board
    open_, wanted = unbuilt ^ held, next_slots(unbuilt)
    barred = board.barred(followers)
    unsettled = board.first_due() is not None
    parks = only is None or not only.to_foundation
    targets = range(len(piles)) if only is None else (only.target,) if parks else ()
    for slot in SLOTS_OF_RANK[rank]:
        bit, track = BIT[slot], TRACK[slot]
        if not open_ & bit:
            continue
        if wanted & bit and (only is None or only == (None, track, True)):
            after = board.placed(slot, None).settled()
            room, homeless = room_and_homeless(open_ ^ bit, after.barred(followers))
            yield Choice(
                merit(level, room, homeless.bit_count(), 0, track, None), board, slot, None
            )
            continue
        own = followers_of_open(slot, held, followers)
        ahead = lead(slot, unbuilt)
        for pile in targets:
            beneath = barred[pile]
            if beneath & bit:
                continue
            if unsettled or wanted & bit:
                now = board.placed(slot, pile).settled().barred()
            else:
                # Whatever the new card has to wait for now also goes before the cards under it.
                now = [mask | beneath if mask & bit else mask for mask in barred]
                now[pile] = beneath | own
            room, homeless = room_and_homeless(open_ ^ bit, now)
            yield Choice(
                merit(level, room, homeless.bit_count(), ahead, track, pile), board, slot, pile
            )


def best_choice(
    level: int, board: Board, rank: int, only: Move | None = None
) -> tuple[Board, Choice] | None:
    """The board with the jobs to go on with, and the best lock-free placing, if there is one."""
    followers = lock_free_followers(board.piles, board.held)
    if followers is None:
        return None
    best = max(choices(level, board, followers, rank, only), default=None)
    jobs = board
    if level == 4 and board.first_due() is None:
        to_beat: Merit | None = None if best is None else (best.merit[0] + CHANGE_CHARGE + 1,)
        for changed, changed_followers in _changes(board):
            settled = changed.settled()
            if only is None or settled is changed:
                for choice in choices(level, settled, changed_followers, rank, only):
                    if to_beat is None or choice.merit > to_beat:
                        jobs, best, to_beat = changed, choice, choice.merit
    return None if best is None else (jobs, best)


def _changes(board: Board) -> Iterator[tuple[Board, Followers]]:
    """The lock-free boards on which one waste card has another job, swapped with its holder."""
    unbuilt, held, piles = board
    for pile in piles:
        for depth, old in enumerate(pile):
            # Most changes lock within the card's own pile, which is quick to see.
            beneath = covers = 0
            for slot in pile[:depth]:
                if RANK[slot] != RANK[old]:
                    beneath |= ONWARD[slot]
            for slot in pile[depth + 1 :]:
                if RANK[slot] != RANK[old]:
                    covers |= BIT[slot]
            for new in SLOTS_OF_RANK[RANK[old]]:
                bit = BIT[new]
                if not unbuilt & bit or (held & bit and new <= old):
                    continue
                if not (beneath & bit or covers & ONWARD[new]):
                    changed = board.swapped(old, new)
                    after = lock_free_followers(changed.piles, changed.held)
                    if after is not None:
                        yield changed, after
