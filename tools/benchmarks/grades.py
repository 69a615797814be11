"""How often players that had no part in the grading win the easy, medium and hard deals."""

import argparse
import random
from collections.abc import Callable
from functools import partial

from calculation_qt.engine import Game
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import Method
from calculation_qt.method.grades import GRADES, graded_deals
from tools.benchmarks.players import method_wins, rule_of_thumb_wins


def slipping_wins(game: Game) -> bool:
    """Level 2 with rescues, but one move in twenty is any legal move."""
    generator = random.Random(game.deal)
    while (advice := Method(2).advise(game.visible())).move:
        if advice.hopeless:
            return False
        slips = generator.random() < 0.05
        game = game.play(generator.choice(game.legal_moves()) if slips else advice.move)
    return game.state == "won"


PLAYERS: dict[str, Callable[[Game], bool]] = {
    "Rule of thumb": rule_of_thumb_wins,
    "Level 2": partial(method_wins, Method(2)),
    "Level 2, slipping": slipping_wins,
    "Level 3 with rescues": partial(method_wins, Method(3), rescued=True),
    "Level 4 with rescues": partial(method_wins, Method(4), rescued=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.grades", description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="per variant and grade")
    options = parser.parse_args()
    print("Wins of easy / medium / hard deals\n")
    print(f"| Variant | {' | '.join(PLAYERS)} |\n|---|{'---|' * len(PLAYERS)}")
    for rules in VARIANTS:
        # The lists are in the order of their random numbers, so the first are a fair sample.
        samples = [
            [Game.numbered(deal, rules) for deal in graded_deals(grade, rules)[: options.deals]]
            for grade in GRADES
        ]
        cells = (
            " / ".join(f"{sum(map(player, games)) / len(games):.0%}" for games in samples)
            for player in PLAYERS.values()
        )
        print(f"| {rules.piles} piles, {rules.start} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
