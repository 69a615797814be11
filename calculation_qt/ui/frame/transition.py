"""How one game on the table became another, which decides the flights, the speech and the sound."""

from typing import NamedTuple

from calculation_qt.engine import Card, Game
from calculation_qt.i18n import translate
from calculation_qt.ui.table.spoken import describe_playable_piles, describe_turned
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import sentence


class Transition(NamedTuple):
    before: Game
    after: Game
    played: tuple[Card, ...] = ()
    """The cards that moved, in order, if the game went on."""
    taken_back: bool = False
    dealt: bool = False

    def spoken(self, name: str) -> str:
        before, after = self.before, self.after
        if self.played:
            first = sentence(move_name(after.moves[len(before.moves)], before.position))
        elif self.taken_back:
            undone = move_name(before.moves[len(after.moves)], after.position)
            first = translate("Spoken", "Taken back: {move}").format(move=undone)
        else:
            first = name
        turning = after.position.turned or before.position.turned or after.position.stock_count
        turned = [describe_turned(after.position)] if turning else []
        return ". ".join([first, *turned, *describe_playable_piles(after.position)]) + "."


def between(before: Game, after: Game) -> Transition:
    awaited_name = before.position.turned is None and before.position.stock_count
    if awaited_name and (before.starters, before.moves) == (after.starters, after.moves):
        return Transition(before, after)
    if (before.rules, before.stock) != (after.rules, after.stock):
        return Transition(before, after, dealt=True)
    if after.moves[: len(before.moves)] != before.moves:
        return Transition(before, after, taken_back=before.moves[: len(after.moves)] == after.moves)
    played, game = [], before
    for move in after.moves[len(before.moves) :]:
        if card := game.position.card_at(move.source):
            played.append(card)
        game = game.play(move)
    return Transition(before, after, tuple(played))
