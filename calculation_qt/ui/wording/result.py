"""What the result card says, and the few lines that share a result."""

from collections.abc import Iterator
from typing import NamedTuple

from calculation_qt.control.honours import Honour
from calculation_qt.control.sharing import final_outcome, lead, outcome_of, waste_blocks
from calculation_qt.engine.written import Outcome
from calculation_qt.i18n import translate
from calculation_qt.storage.counting import (
    WhyNot,
    can_be_clean,
    help_of,
    is_borrowed,
    why_no_crown,
    why_not_clean,
)
from calculation_qt.storage.daily import Day
from calculation_qt.storage.saved_game import Help, Kind, Result, SavedGame
from calculation_qt.ui.wording.names import duration, move_count, window_title
from calculation_qt.ui.wording.stored import help_name, stored_name


class News(NamedTuple):
    """All that can be told of a game's end."""

    friend: Outcome | None = None
    honours: tuple[Honour, ...] = ()
    """The rarest first."""
    day: Day | None = None
    """How the day now stands whose deal was won."""
    days_in_a_row: int = 0
    today_waits: bool = False
    """It was yesterday's deal, and today's is still to be won."""
    best_time: bool = False
    wins_in_a_row: int = 0


class ResultText(NamedTuple):
    title: str
    figures: str
    """The time, or the cards left, and the help that there was."""
    news: str = ""
    detail: str = ""
    """More on the news, or why there is none."""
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
    details = [friends_text(news.friend)] if news.friend else []
    if own.won and is_borrowed(saved):
        title = translate("Result", "The deal is solved")
        detail = "\n".join([*details, _why_no_reward(saved, news)])
        return ResultText(title, duration(own.seconds or 0), detail=detail)
    title = translate("Result", "You won!") if own.won else translate("Result", "No moves remain")
    note = help_name(_help_of(saved), saved.kind) if own.won else left
    if not saved.counts:
        note = translate("Result", "practice") if own.won else note
    figures = " · ".join(filter(None, (duration(own.seconds or 0), note)))
    if own.won and (reason := _why_no_reward(saved, news)):
        details.append(reason)
    elif len(news.honours) == 1 and not details:
        details.append(translate("Honours", news.honours[0].task))
    good = "\n".join(_good_news(news, own))
    return ResultText(title, figures, good, "\n".join(details), _medal(news), own.won)


def saving_text(days: int) -> str:
    return translate(
        "Daily", "Winning yesterday’s deal today saves your streak of %n day(s)", None, days
    )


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


def _good_news(news: News, own: Outcome) -> Iterator[str]:
    """The best first."""
    if names := ", ".join(translate("Honours", honour.name) for honour in news.honours):
        template = translate("Result", "New honour(s): {names}", None, len(news.honours))
        yield template.format(names=names)
    if news.days_in_a_row > 1:
        yield translate("Result", "The daily deal, %n day(s) in a row", None, news.days_in_a_row)
    elif news.day is not None:
        yield translate("Result", "The daily deal is won")
    records = [translate("Result", "Your best time")] * news.best_time
    if news.wins_in_a_row > 1:
        records.append(translate("Result", "%n win(s) in a row", None, news.wins_in_a_row))
    if records:
        yield " · ".join(records)
    if news.friend is not None:
        yield lead_text(own, news.friend)


def _medal(news: News) -> str:
    """A number would mean nothing away from its honour's picture."""
    if news.day is Day.WON:
        return "crown"
    if news.honours:
        return "cup" if (sign := news.honours[0].sign).isdigit() else sign
    return "tick" if news.day else ""


def _why_no_reward(saved: SavedGame, news: News) -> str:
    """Of a win: what it did not earn that the player may have hoped for."""
    if is_borrowed(saved):
        return translate("Result", "Most of it was played for you, so it earns nothing.")
    if why_no_crown(saved) is WhyNot.EARLY:
        return translate("Result", "This is tomorrow’s deal. Its crown comes with the day.")
    if news.day is Day.WON_LATE:
        return translate("Result", "Its day is past, so it does not add to your streak.")
    if saved.ending is None or saved.ending.game != saved.game:
        return translate("Result", "Only a game’s first win counts.")
    return why_not_clean_text(saved)


def why_not_clean_text(saved: SavedGame) -> str:
    seen = translate("Clean", "Only a win on cards that are new to you earns honours and records.")
    if saved.kind is Kind.REAL:
        seen = translate("Clean", "Only the program’s own deals earn honours and records.")
    return {
        WhyNot.PRACTICE: translate("Clean", "Practice is not counted."),
        WhyNot.HELPED: translate("Clean", "Only a win with no help earns honours and records."),
        WhyNot.SEEN: seen,
    }.get(why_not_clean(saved) or WhyNot.NO_OWN_MOVE, "")


def clean_text(saved: SavedGame) -> str:
    """For the mark by the clock: what would end a clean win, or what did."""
    if can_be_clean(saved):
        return translate(
            "Clean",
            "This game can still be a clean win.\nA hint, a review, the solver, the win chance or "
            "the full planner would end that,\nand so would an undo that puts a card back.",
        )
    if saved.result is Result.CLEAN_WIN:
        return translate("History", "Clean win")
    if saved.counts and (help := help_of(saved) or saved.help):
        template = translate("Clean", "This game is not clean: it was played {how}.")
        return template.format(how=help_name(help, saved.kind))
    return why_not_clean_text(saved) or translate("Coach", "This game is lost.")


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
