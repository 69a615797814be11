"""The 52 places on the foundations, numbered ``13 * foundation + place``."""

FOUNDATIONS = 4
PLACES = 13
SLOTS = FOUNDATIONS * PLACES

# Ranks count from 0 here, so that they can index arrays.
RANK_OF_SLOT = tuple(
    ((foundation + 1) * (place + 1) - 1) % PLACES
    for foundation in range(FOUNDATIONS)
    for place in range(PLACES)
)
SLOTS_OF_RANK = tuple(
    tuple(slot for slot in range(SLOTS) if RANK_OF_SLOT[slot] == rank) for rank in range(PLACES)
)
