"""The subcommands that deal and replay a game."""

from argparse import Namespace
from collections.abc import Iterable

from calculation_qt.cli.files import load_game
from calculation_qt.cli.parser import Report
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.cards import rank_label
from calculation_qt.method.grades import graded_deal


def deal(options: Namespace) -> Report:
    return _deal_report(Game.numbered(options.deal, _chosen_rules(options)))


def pick(options: Namespace) -> Report:
    rules = _chosen_rules(options)
    number = graded_deal(options.difficulty, rules)
    report = _deal_report(Game.numbered(number, rules))
    return Report({**report.data, "deal": number}, report.text)


def _chosen_rules(options: Namespace) -> Rules:
    return Rules(options.piles or 4, options.start or "classic")


def _deal_report(game: Game) -> Report:
    data = {"foundations": _notation(game.starters), "stock": _notation(game.stock)}
    return Report(data, game.to_record())


def replay(options: Namespace) -> Report:
    game = load_game(options.file)
    position = game.position
    legal = _notation(game.legal_moves())
    data = {
        "state": game.state,
        "heights": list(position.heights),
        "piles": [_notation(pile) for pile in position.piles],
        "turned": str(position.turned) if position.turned else None,
        "legal": legal,
    }
    lines = [f"State: {game.state}", f"Moves made: {len(game.moves)}"]
    for index, cards in enumerate(position.foundations):
        needed = position.needs(index)
        status = f"needs {rank_label(needed)}" if needed else "complete"
        lines.append(f"Foundation +{index + 1}: {_listed(cards)} ({status})")
    lines += [f"Pile {index + 1}: {_listed(pile)}" for index, pile in enumerate(position.piles)]
    lines.append(f"Turned: {position.turned or '-'} ({position.stock_count} more in the stock)")
    lines.append(f"Legal: {_listed(legal)}")
    return Report(data, "\n".join(lines))


def _notation(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]


def _listed(things: Iterable[object]) -> str:
    return " ".join(_notation(things)) or "-"
