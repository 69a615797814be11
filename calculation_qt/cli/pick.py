"""The subcommand that picks a graded deal."""

from argparse import Namespace

from calculation_qt.cli.games import chosen_rules, deal_report
from calculation_qt.cli.report import Report
from calculation_qt.engine import Game
from calculation_qt.method.grades import graded_deal


def pick(options: Namespace) -> Report:
    rules = chosen_rules(options)
    number = graded_deal(options.difficulty, rules)
    report = deal_report(Game.numbered(number, rules))
    return Report({**report.data, "deal": number}, report.text)
