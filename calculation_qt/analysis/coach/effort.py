"""How hard the coach thinks. It is counted in plans, never in seconds, so advice is repeatable."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    width: int = 256
    """Plans kept for a table."""
    expansions: int = 64
    """Plans whose swaps are tried after a move."""
    easy_logit: float = 4.0
    """Above this the game is nearly safe, and a fraction of the work is enough."""
    easy_divisor: int = 4
    candidates: int = 3
    """Targets for the turned card that get a beam of their own."""
    candidate_margin: float = 0.6
    lookahead_plans: int = 16
    lookahead_margin: float = 0.25
    """Candidates this close to the best are compared one card deeper."""
    lookahead_weight: float = 0.8

    def size_at(self, logit: float) -> tuple[int, int]:
        """Width and expansions for a table whose best plan has this logit."""
        divisor = self.easy_divisor if logit > self.easy_logit else 1
        return self.width // divisor, self.expansions // divisor
