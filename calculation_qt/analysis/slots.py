"""The 52 places on the foundations, numbered ``13 * foundation + place``."""

from calculation_qt.engine import SEQUENCES

FOUNDATIONS = len(SEQUENCES)
PLACES = len(SEQUENCES[0])
SLOTS = FOUNDATIONS * PLACES

# Ranks count from 0 here, so that they can index arrays.
RANK_OF_SLOT = tuple(rank - 1 for sequence in SEQUENCES for rank in sequence)
SLOTS_OF_RANK = tuple(
    tuple(slot for slot in range(SLOTS) if RANK_OF_SLOT[slot] == rank) for rank in range(PLACES)
)
