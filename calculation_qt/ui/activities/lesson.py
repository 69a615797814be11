"""Taking a lesson, on the real table with games of its own."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from calculation_qt.control import new_games
from calculation_qt.engine import Card, Move, Rules
from calculation_qt.i18n import current_language, translate
from calculation_qt.method import RULES, Place
from calculation_qt.method.ladder import win_rate
from calculation_qt.method.words import command
from calculation_qt.phrase import CHIP, chip, read_chip
from calculation_qt.school import whole_game
from calculation_qt.school.lesson_stage import Answer, GivenJob, Miss, Stage
from calculation_qt.school.lesson_tables import BRACES, Tabletop, read_card, spell
from calculation_qt.school.lessons import Ask, Wording, course, finished, lesson_named
from calculation_qt.storage.school import LESSONS, LessonState
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Activity, Host, Offers, View
from calculation_qt.ui.keys import FOUNDATION_KEYS, PILE_KEYS, PILE_TOP_KEYS, key_name
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.spots import UNSEEN, Spot
from calculation_qt.ui.table.state import Notes
from calculation_qt.ui.wording.names import percent
from calculation_qt.ui.wording.phrases import say

_PAUSE_MS = 800
"""Between the moves that follow a wrong answer. Without animation, the last is shown at once."""


def open_lesson(host: Host, name: str, level: int | None = None) -> None:
    """The whole game is at the player's own level, unless another is given."""
    lesson, deal = lesson_named(name), 0
    state = LESSONS.get(host.session.archive.database, name) or LessonState()
    resumes = state.edition == lesson.edition
    if name == whole_game.NAME:
        level = level or host.settings.values.level
        resumes = resumes and state.level == level
        deal = state.deal if resumes else whole_game.new_deal(level)
        lesson = whole_game.on_deal(level, deal)
    stage = Stage.at(lesson, state.step, state.answers) if resumes else Stage.at(lesson)
    host.begin(Studying(host, stage, deal))


def easy_deal(host: Host) -> None:
    """Of the game that the lessons teach, whichever variant the player prefers."""
    games.put_on_table(host, new_games.fresh(host.session.archive, Rules(), "easy"))


class Studying(Activity):
    def __init__(self, host: Host, stage: Stage, deal: int = 0) -> None:
        super().__init__(host)
        self.lesson, self._deal, self._database = stage.lesson, deal, host.session.archive.database
        self._number = [each.name for each in course()].index(self.lesson.name) + 1
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(lambda: host.run(self._play_on))
        self._become(stage)

    def view(self) -> View:
        return View(
            self._table.game,
            self._text(self.lesson.title),
            translate("Lesson", "Lesson {number}").format(number=self._number),
            self._notes(),
            self._closing() if self.finished else self._notice(),
            takes_moves=self._is_asking,
            why_still=translate("Lesson", "Press Enter, or the button under the table, to go on"),
        )

    def offers(self) -> Offers:
        offers: Offers = {"restart": lambda: self._become(Stage.at(self.lesson))}
        if back := self._back.act:
            offers["undo"] = back
        if self._is_asking:
            offers["hint"] = self._show_answer
        return offers

    def play(self, move: Move) -> None:
        if self.stage.ask is Ask.JOB:
            self.host.refuse(
                translate("Lesson", "First the job: click the card’s place on a track")
            )
        else:
            self._answer(move)

    def give_job(self, card: Card, foundation: int) -> None:
        if GivenJob(card, foundation) in self.stage.answers():
            self._answer(GivenJob(card, foundation))
            return
        if self.miss and self.stage.table.jobs.get(card) == foundation:
            self._become(self.stage)
            return
        if self.stage.ask is Ask.JOB:
            remark = translate("Lesson", "It is the turned card that needs a job")
        elif self.stage.ask is Ask.CHANGE:
            remark = translate("Lesson", "Give one waste card a job other than its own")
        else:
            remark = translate("Lesson", "No job needs to change now")
        # After the table's own word on the gesture, which knows nothing of lessons.
        QTimer.singleShot(0, self, partial(self.host.say, remark))

    def touched(self) -> None:
        if self._is_playing_out or (self.miss and not self._takes_jobs):
            # Once the press is over, so that it picks up no card.
            QTimer.singleShot(0, self, partial(self.host.run, self._go_on))

    def left(self) -> None:
        self._timer.stop()

    @property
    def _stored(self) -> LessonState:
        return LESSONS.get(self._database, self.lesson.name) or LessonState()

    @property
    def _back(self) -> Choice:
        stage = self.stage if self.miss or self.finished else self.stage.back()
        return Choice(translate("Lesson", "Back"), partial(self._become, stage) if stage else None)

    @property
    def _shown(self) -> Miss | None:
        return self.miss or self.stage.shown

    @property
    def _table(self) -> Tabletop:
        return self._shown.tables[self._played_out - 1] if self._shown else self.stage.table

    @property
    def _is_asking(self) -> bool:
        return not self.stage.solved and self.miss is None

    @property
    def _is_playing_out(self) -> bool:
        return self._shown is not None and self._played_out < len(self._shown.tables)

    @property
    def _takes_jobs(self) -> bool:
        """After a wrong job too, since a click on a tag goes through the jobs in turn."""
        return self.stage.ask in (Ask.JOB, Ask.CHANGE) and self._table.game == self.stage.table.game

    def _become(self, stage: Stage) -> None:
        self.stage, self.finished = stage, False
        self.miss: Miss | None = None
        self._hinted: Answer | None = None
        self._played_out = len(stage.shown.tables) if stage.shown else 0
        self._timer.stop()
        lesson, trail = self.lesson, " ".join(stage.trail)
        state = LessonState(
            self._stored.done, stage.laid_at, lesson.edition, trail, lesson.level, self._deal
        )
        LESSONS.put(self._database, self.lesson.name, state)

    def _answer(self, answer: Answer) -> None:
        outcome = self.stage.answer(answer)
        if outcome is None:
            self.host.refuse(translate("Lesson", "Not there: that is not what was asked for"))
            return
        if isinstance(outcome, Miss):
            self.miss, self._hinted = outcome, None
        else:
            self._become(outcome)
        if self._shown:
            self._played_out = 0
            self._play_on()
        if self.stage.solved and self.stage.index + 1 == len(self.lesson.steps):
            self._credit()

    def _play_on(self) -> None:
        assert self._shown is not None
        animated = self.host.look.flight_seconds > 0
        self._played_out = self._played_out + 1 if animated else len(self._shown.tables)
        if self._is_playing_out:
            self._timer.start()

    def _go_on(self) -> None:
        if self._shown and self._is_playing_out:
            self._timer.stop()
            self._played_out = len(self._shown.tables)
        elif self.miss:
            self._become(self.stage)
        elif following := self.stage.following():
            self._become(following)
        else:
            self._credit()
            self.finished = True

    def _credit(self) -> None:
        """The lesson is done, will start from the top, and leaves the table set to use it."""
        first_time = not self._stored.done
        LESSONS.put(self._database, self.lesson.name, LessonState(done=self.lesson.edition))
        settings, done = self.host.settings, finished(self._database)
        level = self.lesson.level
        if all(each.name in done for each in course() if each.level == level):
            settings.change(level=max(level, settings.values.level))
        teaches_jobs = self.lesson.name == RULES["latest"].lesson
        if teaches_jobs and first_time and settings.values.planner == "off":
            settings.change(planner="mine")

    def _show_answer(self) -> None:
        self._hinted = answer = self.stage.best_answer()
        position = self.stage.table.game.position
        if isinstance(answer, Move):
            self.host.say(say(command(position, answer)))
        else:
            template = translate("Lesson", "Give the marked card the job {card}")
            self.host.say(template.format(card=chip(answer.card.rank, answer.job)))

    def _notes(self) -> Notes:
        stage, table, hinted = self.stage, self._table, self._hinted
        notes = Notes(gold=False, takes_jobs=self._takes_jobs, homes=self.lesson.shows_jobs)
        if self.lesson.shows_jobs:
            turned, job = table.game.position.turned, table.turned_job
            notes["jobs"] = {
                **table.plan.jobs,
                **({turned: job} if turned and job is not None else {}),
            }
        if stage.ask is Ask.JOB:
            notes["handled"] = table.game.position.turned
        if self._is_playing_out:
            return notes
        if self._shown:
            said = self._shown.explanation
            untagged = replace(said, jobs={}, circle=(), cards=(*said.cards, *said.circle))
            notes["explanation"] = said if self.lesson.shows_jobs else untagged
        elif isinstance(hinted, GivenJob):
            notes["spotlight"] = (hinted.card, Place.of(hinted.card.rank, hinted.job))
        elif hinted is not None:
            notes["hint"] = hinted
        elif stage.untouched:
            notes["spotlight"] = tuple(_on_table(table, word) for word in stage.step.look)
        elif stage.solved and not self.finished:
            named = (word for word in BRACES.findall(stage.step.then("en")) if "+" in word)
            notes["spotlight"] = tuple(_on_table(table, word) for word in named)
        return notes

    def _notice(self) -> Notice:
        """The buttons are always the same, so that none changes its meaning under the pointer."""
        stage, played_on = self.stage, ""
        main = Choice(translate("Lesson", "Next"), None)
        if self.miss:
            main = Choice(translate("Lesson", "Try again"), None)
        if self._played_out > 1 and self._shown:
            played_on = translate("Lesson", "The coach played on.") + " "
        if self._is_playing_out:
            text = translate("Lesson", "Watch: the coach plays on from your move.")
        elif self.miss:
            text = translate("Lesson", "Not quite.") + " " + played_on + self._objection(self.miss)
        else:
            text = played_on + self._outcome() if stage.solved else self._question()
        if not (self._is_playing_out or self._is_asking):
            main = main._replace(act=self._go_on)
        show = Choice(translate("Lesson", "Show me"), self.offers().get("hint"))
        leave = Choice(translate("Lesson", "Leave"), self.leave)
        return Notice(
            f"{stage.index + 1}/{len(self.lesson.steps)} · {text}",
            main,
            (*self._missing_from_table(), show, self._back, leave),
            self.leave,
            self._spoken() if stage.untouched else "",
            wide=True,
        )

    def _missing_from_table(self) -> list[Choice]:
        """An offer to show what the lesson speaks of, if the player has turned it off."""
        look, change = self.host.look, self.host.settings.change
        if "unseen" in self.stage.step.look and not look.counts:
            label = translate("Lesson", "Show the unseen cards")
            return [Choice(label, partial(change, counts=True))]
        label = translate("Lesson", "Show the tracks")
        return [] if look.tracks else [Choice(label, partial(change, tracks=True))]

    def _objection(self, miss: Miss) -> str:
        text = say(miss.explanation.phrase)
        if self.lesson.shows_jobs:
            return text
        return CHIP.sub(lambda found: chip(read_chip(found[0])[0]), text)

    def _question(self) -> str:
        stage = self.stage
        if stage.has_changed_a_job:
            return translate("Lesson", "Right: that frees a pile. Now play on with the new job.")
        if stage.step.cards > 0 >= stage.cards:
            return translate("Lesson", "Now build what can leave the piles.")
        return self._text(stage.step.say)

    def _outcome(self) -> str:
        step = self.stage.step
        if step.ask is Ask.READ:
            return self._question()
        then = self._text(step.then)
        return then if step.ask is Ask.BREAK else translate("Lesson", "Right.") + " " + then

    def _closing(self) -> Notice:
        """A level's last lesson leads to a whole game, and that to the next level."""
        level, choices = self.lesson.level, []
        is_game = self.lesson.name == whole_game.NAME
        later = [
            each.name
            for each in course()[self._number :]
            if each.name != whole_game.NAME and (each.level > level) == is_game
        ]
        if later:
            go_on = partial(open_lesson, self.host, later[0])
            choices.append(Choice(translate("Lesson", "Next lesson"), go_on))
        if is_game or not later:
            label = translate("Lesson", "Play with the coach")
            label = translate("Lesson", "Another game") if is_game else label
            choices.append(Choice(label, partial(open_lesson, self.host, whole_game.NAME, level)))
        if is_game:
            sheet = partial(self.host.carry_out, "method")
            choices.append(Choice(translate("Lesson", "The sheet"), sheet))
        choices.append(Choice(translate("Lesson", "Easy deal"), partial(easy_deal, self.host)))
        main, *others = *choices, Choice(translate("Lesson", "Leave"), self.leave)
        return Notice(self._text(self.lesson.closing), main, tuple(others), self.leave, wide=True)

    def _text(self, words: Wording) -> str:
        level = self.lesson.level
        return spell(words(current_language()), key_name, percent(win_rate(level)), level)

    def _spoken(self) -> str:
        """For a screen reader: the piles of a new table, and the keys that the question needs."""
        stage, jobs = self.stage, self.stage.table.jobs if self.lesson.shows_jobs else {}
        template = translate("Lesson", "Pile {pile}, from the top: {cards}.")
        said = [
            template.format(
                pile=number, cards=", ".join(chip(c.rank, jobs.get(c)) for c in pile[::-1])
            )
            for number, pile in enumerate(stage.table.game.position.piles, start=1)
            if pile and stage.step.layout
        ]
        if stage.ask in (Ask.JOB, Ask.CHANGE):
            keys = translate(
                "Lesson",
                "Keys: the arrows choose a card, and Shift with {foundations} gives it a job.",
            )
        elif stage.index == 0:
            keys = translate(
                "Lesson",
                "Keys: {foundations} build the turned card, {piles} lay it on a pile, "
                "and {tops} build from the piles.",
            )
        else:
            keys = ""
        foundations, piles, tops = (
            " ".join(map(key_name, row)) for row in (FOUNDATION_KEYS, PILE_KEYS, PILE_TOP_KEYS)
        )
        return " ".join(
            [*said, keys.format(foundations=foundations, piles=piles, tops=tops)]
        ).strip()


def _on_table(table: Tabletop, word: str) -> Spot | Card | Place:
    """A card with a job is the waste card that holds it, or else its place on the track."""
    if word == "unseen":
        return UNSEEN
    rank, job = read_card(word)
    if job is None:
        position = table.game.position
        cards = [position.turned, *(card for pile in position.piles for card in pile)]
        return next(card for card in cards if card and card.rank == rank)
    return table.plan.holder(Place.of(rank, job)) or Place.of(rank, job)
