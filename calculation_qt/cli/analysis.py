"""The subcommands that ask the teacher, the coach or the solver."""

import textwrap
from argparse import Namespace
from itertools import groupby

from calculation_qt import analysis
from calculation_qt.analysis.losing import find_lock, lock_told
from calculation_qt.analysis.results import Assessment, Review, ReviewedMove
from calculation_qt.cli.files import load_game
from calculation_qt.cli.parser import Report
from calculation_qt.engine import Move, Position

_COSTLIEST_MOVES = 3
_LINE_WIDTH = 80


def hint(options: Namespace) -> Report:
    game = load_game(options.file)
    advice = analysis.Coach().advise(game.visible())
    data = {
        "move": None if advice.move is None else str(advice.move),
        "win_chance": advice.win_chance,
        "hopeless": advice.hopeless,
        "chances": {str(move): chance for move, chance in advice.chances.items()},
    }
    return Report(data, "\n".join(_hint_lines(game.position, advice)))


def teach(options: Namespace) -> Report:
    visible = load_game(options.file).visible()
    taught = analysis.Teacher(level=options.level).advise(visible)
    text = str(taught.explanation)
    if taught.hopeless:
        text += f" {_why_lost(visible.position)}"
    move = None if taught.move is None else str(taught.move)
    data = {"move": move, "by": taught.by, "text": text}
    return Report(data, _wrapped(text) if move is None else f"Move: {move}\n{_wrapped(text)}")


def solve(options: Namespace) -> Report:
    game, seconds = load_game(options.file), options.seconds
    solution = analysis.solve(game, seconds)
    moves = [str(move) for move in solution.moves]
    if solution.verdict == "unwinnable":
        text = "Unwinnable: with the stock in this order, no moves win from here."
    elif solution.verdict == "unknown":
        text = f"Unknown: the search (at most {seconds:g} s) found no win and no proof against one."
    elif moves:
        text = "Winnable, looking at the stock:\n" + _wrapped(" ".join(moves))
    else:
        text = "The game is already won."
    return Report({"verdict": solution.verdict, "moves": moves}, text)


def review(options: Namespace) -> Report:
    result = analysis.review(load_game(options.file).visible(), level=options.level)
    entries = [
        {
            "move": str(entry.move),
            "best": str(entry.best),
            "win_chance": entry.win_chance,
            "cost": entry.cost,
            "luck": entry.luck,
            **_remarks(entry),
        }
        for entry in result.moves
    ]
    lines = ["No moves to review."]
    if result.moves:
        lines = [
            f"{result.headline} of level {result.level}.",
            _wrapped(f"Lesson: {result.lesson.phrase}"),
            "",
            *_review_table(result.moves),
            "",
            *_remark_lines(result),
        ]
    data = {"moves": entries, "accuracy": result.accuracy, "lesson": str(result.lesson.phrase)}
    return Report(data, "\n".join(lines).rstrip())


def _remarks(entry: ReviewedMove) -> dict[str, str]:
    if mistake := entry.mistake:
        return {"why": str(mistake.why), "kind": mistake.kind, "grade": mistake.grade.name.lower()}
    return {"tip": str(entry.tip)} if entry.tip else {}


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _LINE_WIDTH)


def _why_lost(position: Position) -> str:
    lock = find_lock(position)
    assert lock is not None
    piles = (
        f"{' '.join(str(position.piles[pile][depth]) for _, depth in cells)} (pile {pile + 1})"
        for pile, cells in groupby(lock.cards, key=lambda cell: cell[0])
    )
    return f"{lock_told(position, lock)} The cards of the lock: {', '.join(piles)}."


def _in_tenths(chance: float) -> str:
    """Always with a tenth, so that columns line up. A near-certainty is never rounded to one."""
    if 0.999 < chance < 1:
        return ">99.9%"
    return "<0.1%" if 0 < chance < 0.001 else f"{chance:.1%}"


def _described(position: Position, move: Move) -> str:
    origin = "" if move.source is None else f" from pile {move.source + 1}"
    target = f"foundation +{move.target + 1}" if move.to_foundation else f"pile {move.target + 1}"
    return f"{move} ({position.card_at(move.source)}{origin} to {target})"


def _hint_lines(position: Position, advice: Assessment) -> list[str]:
    if advice.move is None:
        return [f"No move: the game is {position.state}."]
    lines = [f"Move: {_described(position, advice.move)}"]
    if advice.hopeless:
        lines.append("Hopeless: no order of the unseen cards can win.")
        return [*lines, _wrapped(_why_lost(position))]
    if not advice.move.to_foundation and position.turned:
        lines.append(f"It is meant for foundation +{advice.jobs[position.turned] + 1}.")
    lines.append(f"Win chance with the coach's play: {_in_tenths(advice.win_chance)}")
    ranked = sorted(advice.chances.items(), key=lambda item: -item[1])
    if others := [f"{move} {_in_tenths(chance)}" for move, chance in ranked if move != advice.move]:
        lines.append(f"Other moves: {', '.join(others)}")
    return lines


def _review_table(moves: tuple[ReviewedMove, ...]) -> list[str]:
    lines = ["  #  card  move  best  chance    cost     luck  rule broken"]
    for number, entry in enumerate(moves, start=1):
        card = entry.position.card_at(entry.move.source)
        best = "" if entry.best == entry.move else entry.best
        cost = f"{entry.cost:.1%}" if round(entry.cost, 3) else ""
        luck = f"{entry.luck:+.1%}" if round(entry.luck, 3) else ""
        row = f"{number:3}  {card!s:4}  {entry.move!s:4}  {best!s:4}  "
        row += f"{_in_tenths(entry.win_chance):>6}  {cost:>6}  {luck:>7}  "
        lines.append(f"{row}{entry.verdict.broken or ''}".rstrip())
    return lines


def _remark_lines(result: Review) -> list[str]:
    remarks = [
        f"Move {index + 1}, a {mistake.grade.name.lower()}. {mistake.why} {mistake.better}"
        for index in result.mistakes[:_COSTLIEST_MOVES]
        if (mistake := result.moves[index].mistake)
    ]
    remarks += [
        f"Move {number}, a tip. {entry.tip}"
        for number, entry in enumerate(result.moves, start=1)
        if entry.tip
    ]
    return [_wrapped(remark) + "\n" for remark in remarks]
