"""What the result card says, and the few lines that share a result."""

from typing import NamedTuple

from calculation_qt.control.honours import Honour
from calculation_qt.control.sharing import final_outcome, lead, outcome_of, waste_blocks
from calculation_qt.engine.record import Outcome
from calculation_qt.i18n import translate
from calculation_qt.storage.counting import why_no_crown
from calculation_qt.storage.saved_game import Help, SavedGame
from calculation_qt.ui.wording.names import duration, move_count, window_title
from calculation_qt.ui.wording.stored import help_name, stored_name


class News(NamedTuple):
    """All that could be told of a game's end. The card tells the first."""

    friend: Outcome | None = None
    honour: Honour | None = None
    days_in_a_row: int = 0
    best_time: bool = False
    wins_in_a_row: int = 0


class ResultText(NamedTuple):
    title: str
    figures: str
    """The time, or the cards left, and the help that there was."""
    news: str = ""
    detail: str = ""
    """Of the news."""
    medal: str = ""
    """The sign on the medal, if there is one."""
    won: bool = False


def own_outcome(saved: SavedGame) -> Outcome:
    if saved.ending is not None and saved.ending.game == saved.game:
        return outcome_of(saved.game, saved.ending.seconds, bool(saved.ending.help))
    return outcome_of(saved.game, saved.seconds, bool(saved.help) or saved.ending is not None)


def result_text(saved: SavedGame, news: News) -> ResultText:
    own = own_outcome(saved)
    left = translate("Result", "%n card(s) left", None, own.left)
    if saved.foreign:
        figures = _outcome_text(own._replace(seconds=None, helped=False))
        return ResultText(translate("Result", "Someone else’s game"), figures)
    title = translate("Result", "You won!") if own.won else translate("Result", "No moves remain")
    note = help_name(_help_of(saved)) if own.won else left
    if not saved.counts:
        note = translate("Result", "practice") if own.won else note
    figures = " · ".join(filter(None, (duration(own.seconds or 0), note)))
    crowned = not why_no_crown(saved)
    medal = "crown" if crowned else news.honour.sign if news.honour and not news.friend else ""
    return ResultText(title, figures, *_told(news, own, crowned), medal, own.won)


def shared_text(saved: SavedGame, news: News) -> str:
    """It reads back as a record of the deal, even with its lines run together."""
    own, help = own_outcome(saved), _help_of(saved)
    result = _outcome_text(own._replace(helped=False))
    if own.won and not own.helped:
        result += translate("Result", ", no help")
    elif own.won and help == Help.UNDO:
        result += translate("Result", ", with an undo")
    elif own.won:
        seen = not help & ~(Help.SEEN | Help.UNDO)
        result += (
            translate("Result", ", on a replay") if seen else translate("Result", ", with help")
        )
    if news.days_in_a_row > 1:
        result += " · 🔥 " + translate("Result", "%n day(s) in a row", None, news.days_in_a_row)
    elif news.wins_in_a_row > 1:
        result += " · 🔥 " + translate("Result", "%n win(s) in a row", None, news.wins_in_a_row)
    title = window_title("", stored_name(saved), saved.game.rules)
    return f"{title}\n{result}\n{waste_blocks(saved.game)}\n"


def _help_of(saved: SavedGame) -> Help:
    kept = saved.ending is not None and saved.ending.game == saved.game
    return saved.ending.help if saved.ending and kept else saved.help


def _told(news: News, own: Outcome, crowned: bool) -> tuple[str, str]:
    if news.friend is not None:
        return lead_text(own, news.friend), friends_text(news.friend)
    if news.honour is not None:
        name, task = (translate("Honours", text) for text in (news.honour.name, news.honour.task))
        return translate("Result", "New honour: {name}").format(name=name), task
    if news.days_in_a_row > 1:
        return translate("Result", "%n day(s) in a row", None, news.days_in_a_row), ""
    if crowned:
        return translate("Result", "The daily deal is won"), ""
    if news.best_time:
        return translate("Result", "Your best time"), ""
    if news.wins_in_a_row > 1:
        return translate("Result", "%n win(s) in a row", None, news.wins_in_a_row), ""
    return "", ""


def lead_text(own: Outcome, friends: Outcome) -> str:
    return {
        1: translate("Result", "You did better than your friend"),
        0: translate("Result", "You and your friend are level"),
        -1: translate("Result", "Your friend did better"),
    }[lead(own, friends)]


def own_text(saved: SavedGame) -> str:
    """The result that is kept of a game, with its time and help."""
    kept = saved.ending or saved
    if saved.ending is None:
        result = translate("Result", "{moves} so far, in {time}").format(
            moves=move_count(saved.cursor), time=duration(saved.seconds)
        )
    else:
        # A game that was given up as lost has no count of cards left.
        outcome = final_outcome(saved) or Outcome(False, int(kept.seconds))
        result = _outcome_text(outcome._replace(helped=False))
    result += f", {help_name(kept.help)}" if kept.help else translate("Result", ", no help")
    return translate("Result", "You: {result}").format(result=result[0].lower() + result[1:])


def friends_text(outcome: Outcome) -> str:
    result = _outcome_text(outcome)
    return translate("Result", "Your friend: {result}").format(
        result=result[0].lower() + result[1:]
    )


def _outcome_text(outcome: Outcome) -> str:
    if outcome.seconds is None:
        text = translate("Result", "Won") if outcome.won else translate("Result", "Lost")
    elif outcome.won:
        text = translate("Result", "Won in {time}").format(time=duration(outcome.seconds))
    else:
        text = translate("Result", "Lost in {time}").format(time=duration(outcome.seconds))
    if outcome.left:
        return f"{text}, {translate('Result', '%n card(s) left', None, outcome.left)}"
    return text + translate("Result", ", with help") * outcome.helped
