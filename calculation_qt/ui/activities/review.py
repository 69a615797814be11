"""Steps through a game, with or without the coach's review. It changes no game."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import Qt

from calculation_qt.analysis.results import Grade, Review, ReviewedMove
from calculation_qt.control import new_games
from calculation_qt.control.protocol import Urgency
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.method import RULES, Jobs
from calculation_qt.storage.counting import can_be_clean
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.ui.activities.drills import BetterMove
from calculation_qt.ui.activities.lesson import open_lesson
from calculation_qt.ui.activities.review_requests import review_question, store_review
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Activity, Host, Offers, View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.panels.review_panel import ReviewPanel
from calculation_qt.ui.table.state import Notes
from calculation_qt.ui.wording.jobs import changed_jobs
from calculation_qt.ui.wording.moves import move_name, spoken_chances
from calculation_qt.ui.wording.phrases import say
from calculation_qt.ui.wording.stored import stored_name

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -999, Qt.Key.Key_End: 999}


class GameReview(Activity):
    def __init__(self, host: Host, saved: SavedGame) -> None:
        super().__init__(host)
        self._saved, self._game = saved, _line_to_review(saved)
        self._games = list(accumulate(self._game.moves, Game.play, initial=self._game.at(0)))
        self.review: Review | None = None
        self._summing_up = True
        """Until the player steps, the bar speaks of the whole game."""
        self._shows_rule = self._shows_chances = False
        self.panel = ReviewPanel(host.area, self._games)
        self.panel.chart.valueChanged.connect(self._follow_chart)
        # Asking for the first move, where the chart already stands, also ends the summing up.
        self.panel.chart.actionTriggered.connect(self._follow_chart)
        self.panel.moves.itemClicked.connect(self._follow_chart)
        host.restyled.connect(self.panel.retranslate)
        if not can_be_clean(saved):
            self._analyse()

    def view(self) -> View:
        index, notes = self._index, self._notes()
        text, choices = self._summary() if self._summing_up else self._comment()
        others = (*choices, Choice(translate("Window", "Close"), self.leave))
        spoken = spoken_chances(self._games[index].position, notes.get("chances", {}))
        spoken = self.panel.title.text() if self._summing_up else spoken
        return View(
            self._games[index],
            stored_name(self._saved),
            translate("Review", "Review"),
            notes,
            Notice(text, self._onward(), others, self.leave, spoken, wide=True),
            self.panel,
            why_still=translate("Review", "To play on, choose “Try from here”"),
        )

    def offers(self) -> Offers:
        if (judged := self._judged) is None:
            return {}
        offers: Offers = {"strongest": self._switch_chances}
        return offers | {"hint": self._show_rule} if self._is_quiet(judged) else offers

    def record(self) -> Game | None:
        return None if self._saved.unnamed else self._game

    def key(self, key: Qt.Key) -> bool:
        if key in _STEPS:
            self.step(_STEPS[key])
        return key in _STEPS

    def step(self, moves: int) -> None:
        self._go_to(self._index + moves)

    def left(self) -> None:
        self.panel.deleteLater()

    @property
    def _index(self) -> int:
        return self.panel.chart.value()

    @property
    def _warns(self) -> bool:
        return can_be_clean(self._saved) and not self.host.analyst.is_asking(self)

    @property
    def _judged(self) -> ReviewedMove | None:
        moves = self.review.moves if self.review and not self._summing_up else ()
        return moves[self._index] if self._index < len(moves) else None

    def _is_quiet(self, judged: ReviewedMove) -> bool:
        """Off the method at little cost, and nothing has promised to say why."""
        promised = self.review is not None and self.review.lesson.index == self._index
        told = judged.mistake or judged.tip or self._shows_rule or promised
        return bool(judged.verdict.broken) and not told

    def _notes(self) -> Notes:
        index, judged = self._index, self._judged
        moves = () if self._summing_up else self._game.moves
        notes = Notes(played=moves[index] if index < len(moves) else None, gold=False)
        if judged is None:
            planning = self.host.settings.values.planner != "off"
            return notes | Notes(jobs=self._own_jobs(index) if planning else {}, homes=planning)
        before, jobs = self._jobs_shown(index - 1), self._jobs_shown(index)
        notes["jobs"], notes["homes"] = jobs, True
        notes["spotlight"] = tuple(
            card for card in jobs if before.get(card) not in (None, jobs[card])
        )
        if self._shows_chances and judged.before:
            notes["chances"] = judged.chances
        if mistake := judged.mistake:
            return notes | Notes(hint=mistake.right[0], explanation=mistake.why)
        if judged.tip:
            return notes | Notes(hint=judged.tip_move, explanation=judged.tip)
        if judged.verdict.broken and not self._is_quiet(judged):
            better = judged.verdict.advice.without_lock().move
            return notes | Notes(hint=better, explanation=judged.verdict.objection)
        return notes

    def _own_jobs(self, index: int) -> Jobs:
        return self._saved.jobs_at(index) if self._game == self._saved.record else {}

    def _jobs_shown(self, index: int) -> Jobs:
        """The player's own if they kept them all, unless a sentence rests on the judge's."""
        if self.review is None or index < 0:
            return {}
        judged, own = self.review.moves[index], self._own_jobs(index)
        silent = not (judged.verdict.broken or judged.tip)
        return own if silent and own.keys() >= judged.jobs.keys() else judged.jobs

    def _summary(self) -> tuple[str, list[Choice]]:
        if (review := self.review) is None:
            if self.host.analyst.is_asking(self):
                return translate("Review", "The coach is going through the game…"), []
            text = translate("Clean", "A review is help: after it, a win is not clean.")
            return (text, []) if self._warns else self._comment()
        return say(review.lesson.phrase), self._ways_to_learn(review)

    def _comment(self) -> tuple[str, list[Choice]]:
        index, review, judged = self._index, self.review, self._judged
        choices = []
        if judged is not None and self._is_quiet(judged):
            choices.append(Choice(translate("Review", "Which rule?"), self._show_rule))
        hopeless = not judged.before if judged else review and review.losing_move is not None
        if self._games[index].state == "playing" and not hopeless:
            choices.append(Choice(translate("Review", "Try from here"), self._retry))
        if index == len(self._game.moves):
            choices += self._ways_to_learn(review) if review else []
            return translate("Review", "The table after the last move."), choices
        if judged is not None and judged.tip_rule:
            choices.append(self._lesson_on(judged.tip_rule))
        name = move_name(self._game.moves[index], self._games[index].position)
        template, grade = translate("Review", "Move {number}: {move}."), ""
        if judged is not None and judged.mistake is not None:
            template = translate("Review", "{grade} on move {number}: {move}.")
            grade = say(judged.mistake.grade.title)
        parts = [template.format(grade=grade, number=index + 1, move=name)]
        if judged is not None:
            jobs = self._jobs_shown(index - 1), self._jobs_shown(index)
            changes = changed_jobs(*jobs, judged.position)
            parts += [self._verdict(judged), say(*judged.comment), changes and f"{changes}."]
        return " ".join(filter(None, parts)), choices

    def _verdict(self, judged: ReviewedMove) -> str:
        if mistake := judged.mistake:
            better = move_name(mistake.right[0], judged.position)
            template = translate("Review", "{why} Better: {move}.")
            return template.format(why=say(mistake.why.phrase), move=better)
        if self._is_quiet(judged):
            return translate("Review", "It is off the method.")
        if judged.tip:
            return translate("Review", "A tip. {tip}").format(tip=say(judged.tip.phrase))
        return say(judged.verdict.objection.phrase) if judged.verdict.objection else ""

    def _lesson_on(self, rule: str) -> Choice:
        learn = partial(open_lesson, self.host, RULES[rule].lesson)
        return Choice(translate("Review", "Open the lesson"), learn)

    def _ways_to_learn(self, review: Review) -> list[Choice]:
        choices = [self._lesson_on(review.lesson.rule)] if review.lesson.rule else []
        if review.mistakes:
            mend = partial(self._find_better_moves, review)
            choices.append(Choice(translate("Review", "Find a better move"), mend))
        return choices

    def _onward(self) -> Choice | None:
        """Through the moves that there is something to say of, and then to the end."""
        review, index, last = self.review, self._index, len(self._game.moves)
        if review is None and self._summing_up and not self.host.analyst.is_asking(self):
            return Choice(translate("Review", "Review with the coach"), self._analyse)
        if review is None or index == last:
            return None
        stops = [*_worth_a_stop(review), last]
        if index in stops or self._summing_up:
            stop = stops[0 if self._summing_up else stops.index(index) + 1]
        else:
            stop = min(each for each in stops if each > index)
        if stop == last:
            label = translate("Review", "To the end")
        elif stop in review.mistakes and not self._summing_up:
            label = translate("Review", "Next mistake")
        else:
            label = translate("Review", "To move {number}").format(number=stop + 1)
        return Choice(label, partial(self._go_to, stop))

    def _go_to(self, index: int) -> None:
        self.panel.chart.setValue(index)
        self._follow_chart()

    def _follow_chart(self) -> None:
        self._summing_up, self._shows_rule = self.review is None and self._warns, False
        self.host.refresh()

    def _show_rule(self) -> None:
        self._shows_rule = True

    def _switch_chances(self) -> None:
        self._shows_chances = not self._shows_chances

    def _analyse(self) -> None:
        self.panel.show_progress(0)
        question = review_question(self.host, self._saved, self._game, self._take, Urgency.LONG)
        give_up = partial(self.panel.show_review, None)
        question = question._replace(on_progress=self.panel.show_progress, on_failure=give_up)
        self.host.analyst.ask(self, question)

    def _take(self, review: Review) -> None:
        self.review = review
        store_review(self.host.session, self._saved, self._game, review)
        self.host.session.note_seen(self._game)
        self.panel.show_review(review)

    def _find_better_moves(self, review: Review) -> None:
        self.host.enter(BetterMove(self.host, self._game, review, ordered=not self._saved.unnamed))

    def _retry(self) -> None:
        game, unordered = self._games[self._index], self._saved.unnamed > 0
        games.put_on_table(self.host, new_games.retry(game, self._saved, reshuffle=unordered))
        if unordered:
            self.host.say(translate("Review", "This is practice, with the unseen cards shuffled"))


def _worth_a_stop(review: Review) -> list[int]:
    """The lesson's move first. Slips are left to the list, unless the game has nothing graver."""
    moves = list(enumerate(review.moves))
    graver = [index for index, move in moves if move.mistake and move.mistake.grade > Grade.SLIP]
    tips = [index for index, move in moves if move.tip]
    first = [] if review.lesson.index is None else [review.lesson.index]
    return first + sorted({*(graver or review.mistakes), *tips}.difference(first))


def _line_to_review(saved: SavedGame) -> Game:
    """The kept game, unless the player has since gone another way."""
    kept, on_table = saved.record, saved.as_named(saved.game)
    if kept.moves[: len(on_table.moves)] != on_table.moves:
        return on_table
    return kept if kept.moves else saved.as_named(saved.line)
