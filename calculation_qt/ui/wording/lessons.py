"""What a lesson says: its own sentences in the player's language, and those that all share."""

from calculation_qt.analysis.words import advised, pile_of
from calculation_qt.i18n import current_language, translate
from calculation_qt.method.ladder import win_rate
from calculation_qt.phrase import chip
from calculation_qt.school.lesson_file import Ask, Lesson, Text
from calculation_qt.school.lesson_judge import Giving
from calculation_qt.school.lesson_notation import spell
from calculation_qt.school.lesson_task import Answer, Task
from calculation_qt.ui.table.input.keys import FOUNDATION_KEYS, PILE_KEYS, PILE_TOP_KEYS, key_name
from calculation_qt.ui.wording.names import percent
from calculation_qt.ui.wording.phrases import say


def text(lesson: Lesson, words: Text) -> str:
    wins = percent(win_rate(lesson.level)) if lesson.level else ""
    return spell(words(current_language()), key_name, wins)


def question(task: Task) -> str:
    if task.held and task.jobless:
        template = translate("Lesson", "Now give {card} its job: click its place on a track.")
        return template.format(card=chip(task.jobless.rank))
    if task.step.ask is Ask.CHANGE and task.ask is Ask.PLAY:
        return translate("Lesson", "Right. Now play on with the new job.")
    if task.step.cards > 0 >= task.cards:
        return translate("Lesson", "Right. Now build what can leave the piles.")
    return text(task.lesson, task.step.say)


def solved(task: Task) -> str:
    if task.step.ask is Ask.READ:
        return text(task.lesson, task.step.say)
    then = text(task.lesson, task.step.then) if task.step.then else ""
    return (translate("Lesson", "Right.") + " " + then).strip()


def answer(task: Task, right: Answer) -> str:
    position = task.shown.game.position
    if not isinstance(right, Giving):
        return say(*advised(position, right, None).phrases)
    card = chip(right.card.rank, right.job)
    if right.card == position.turned:
        return translate("Lesson", "Give it the job {card}.").format(card=card)
    template = translate("Lesson", "In pile {pile}, give the job {card}.")
    return template.format(pile=pile_of(position, right.card), card=card)


def spoken(task: Task) -> str:
    """For a screen reader: the keys as they become needed, and the piles of a new table."""
    keys = _keys(task) if task.index == 0 else ""
    return f"{_piles(task) if task.step.table else ''} {keys}".strip()


def _keys(task: Task) -> str:
    foundations, piles, tops = (
        " ".join(map(key_name, keys)) for keys in (FOUNDATION_KEYS, PILE_KEYS, PILE_TOP_KEYS)
    )
    if task.ask in (Ask.JOB, Ask.CHANGE):
        template = translate(
            "Lesson", "Keys: the arrows choose a card, and Shift with {foundations} gives it a job."
        )
    else:
        template = translate(
            "Lesson",
            "Keys: {foundations} build the turned card, {piles} lay it on a pile, "
            "and {tops} build from the piles.",
        )
    return template.format(foundations=foundations, piles=piles, tops=tops)


def _piles(task: Task) -> str:
    scene = task.shown
    position, jobs = scene.game.position, scene.jobs if task.lesson.planner != "off" else {}
    template = translate("Lesson", "Pile {pile}, from the top: {cards}.")
    return " ".join(
        template.format(
            pile=number, cards=", ".join(chip(card.rank, jobs.get(card)) for card in pile[::-1])
        )
        for number, pile in enumerate(position.piles, start=1)
        if pile
    )


def press_the_button() -> str:
    return translate("Lesson", "Press Enter, or the button under the table, to go on")


def job_first() -> str:
    return translate("Lesson", "First the job: click the card’s place on a track")


def job_not_asked(task: Task) -> str:
    if task.jobless:
        template = translate("Lesson", "Just now it is {card} that needs a job")
        return template.format(card=chip(task.jobless.rank))
    if task.ask is Ask.CHANGE:
        return translate("Lesson", "Give one waste card a job other than its own")
    return translate("Lesson", "The jobs stay as they are in this step")


def full_planner_on() -> str:
    template = translate("Lesson", "The full planner is on and counts as help; {key} turns it off")
    return template.format(key=key_name("L"))
