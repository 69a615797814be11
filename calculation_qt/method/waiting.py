"""What waits for what, given piles of slots, bottom first.

A card waits for the cards that lie on it, and a place for those before it on its track. A card's
followers are its own slot and every slot that waits for it, directly or not. A pile is a home for
an open place exactly when that place does not follow the pile's top card.
"""

from collections.abc import Sequence

from calculation_qt.method.places import BIT, ONWARD, TRACK

Piles = Sequence[Sequence[int]]
Followers = dict[int, int]

_LATER = tuple(onward ^ bit for onward, bit in zip(ONWARD, BIT, strict=True))


def lock_free_followers(piles: Piles, held: int) -> Followers | None:
    """The followers of each slot in the piles, whose mask is `held`; None if there is a lock."""
    followers = {}
    on_track = [0, 0, 0, 0]
    # Takes the cards in the reverse of an order in which they could leave.
    stacks = [(pile, 0, 0) for pile in piles]
    while held:
        before, rest = held, []
        for pile, depth, mask in stacks:
            for slot in pile[depth:]:
                if held & _LATER[slot]:
                    rest.append((pile, depth, mask))
                    break
                track = TRACK[slot]
                followers[slot] = on_track[track] = mask = mask | ONWARD[slot] | on_track[track]
                held ^= BIT[slot]
                depth += 1
        if held == before:
            return None
        stacks = rest
    return followers


def any_followers(piles: Piles, held: int) -> Followers:
    """The same, for piles that may hold a lock."""
    followers = lock_free_followers(piles, held)
    if followers is not None:
        return followers
    followers = {slot: ONWARD[slot] for pile in piles for slot in pile}
    while True:
        before = followers.copy()
        for pile in piles:
            mask = 0
            for slot in pile:
                mask |= followers[slot] | followers_of_open(slot, held ^ BIT[slot], followers)
                followers[slot] = mask
        if followers == before:
            return followers


def followers_of_open(slot: int, held: int, followers: Followers) -> int:
    later = held & ONWARD[slot]
    return ONWARD[slot] | followers[(later & -later).bit_length() - 1] if later else ONWARD[slot]


def shortest_circle(piles: Piles, through: int | None = None) -> tuple[int, ...] | None:
    """Slots that each wait for the next: the first lies under the second, which its foundation
    takes after the third, and so on round. With `through`, that slot is the second."""
    above = {slot: pile[depth + 1 :] for pile in piles for depth, slot in enumerate(pile)}
    beneath = {slot: pile[:depth] for pile in piles for depth, slot in enumerate(pile)}
    earlier = {
        slot: [other for other in above if _LATER[other] & BIT[slot]] for slot in reversed(above)
    }
    paths: list[tuple[int, ...]] = [(slot,) for slot in above if through in (None, slot)]
    reached = {(path[0], path[0]) for path in paths}
    for path in paths:
        for buried in earlier[path[-1]]:
            if buried in beneath[path[0]]:
                return (buried, *path)
            for cover in above[buried]:
                if (path[0], cover) not in reached:
                    reached.add((path[0], cover))
                    paths.append((*path, buried, cover))
    return None
