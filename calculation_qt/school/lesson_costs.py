"""Plays a wrong answer out just far enough to show what it costs, and says why it is wrong."""

from dataclasses import replace
from typing import NamedTuple

from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import circle_told, moved_card, pile_of, place_list, told
from calculation_qt.engine import Card, Move
from calculation_qt.method import Place, Placing
from calculation_qt.phrase import Phrase, chip
from calculation_qt.school.lesson_judge import Giving, best_after, ranked, right_placings
from calculation_qt.school.lesson_notation import Scene

_MOST_CARDS_PLAYED_OUT = 3
_MOST_MOVES_TO_A_BURIED_CARD = 6


class Cost(NamedTuple):
    kind: str
    scenes: tuple[Scene, ...]
    """The answer and what follows from it, a move at a time."""
    explanation: Explanation
    """Of the last scene."""
    shut: tuple[Place, ...] = ()
    """Places that have lost a home."""


def of_placing(level: int, scene: Scene, wrong: Placing, named_jobs: bool = True) -> Cost:
    """Without `named_jobs`, no sentence speaks of them."""
    after = scene.after(wrong.move, wrong.job)
    if wrong.lock:
        return of_lock(after, wrong.lock, named_jobs)
    right = right_placings(level, scene)[0]
    kind, said = _fault(level, wrong, right)
    cost = _played_out(Cost(kind, (after,), said), level, scene.after(right.move, right.job))
    if kind not in ("room", "latest", "leftmost") or cost.explanation.homeless:
        return cost
    before, now = scene.plan, after.plan
    lost = (place for place in now.open_places if wrong.pile not in now.homes(place))
    if shut := tuple(place for place in lost if wrong.pile in before.homes(place)):
        phrase = Phrase("Lesson", "Pile {pile} is now shut to {cards}.")
        said += told(phrase.format(pile=wrong.move.target + 1, cards=place_list(shut)))
    return Cost(kind, (after,), said, shut)


def of_lock(scene: Scene, circle: tuple[Card, ...], named_jobs: bool = True) -> Cost:
    said = circle_told(circle, scene.jobs)
    if len(circle) == 2 and (line := _until_needed(scene, circle[0])):
        job = scene.jobs[circle[0]]
        under, over = (chip(card.rank, job if named_jobs else None) for card in circle)
        phrase = Phrase("Lesson", "+{step} needs {under} now, but {over} lies on it.")
        said = replace(said, phrases=(phrase.format(step=job + 1, under=under, over=over),))
        said = said if named_jobs else Explanation(said.phrases, cards=circle)
        return Cost("buried", line, said)
    return Cost("lock", (scene,), said)


def naming_the_job(cost: Cost, placing: Placing) -> Cost:
    """The player chose only a pile."""
    return _opening_with(Phrase("Lesson", "As {card}, it makes a lock there."), cost, placing)


def locking_everywhere(cost: Cost, placing: Placing) -> Cost:
    """The player chose only a job."""
    phrase = Phrase("Lesson", "As {card}, it makes a lock on every pile, as here.")
    return _opening_with(phrase, cost, placing)


def _opening_with(phrase: Phrase, cost: Cost, placing: Placing) -> Cost:
    said = told(phrase.format(card=place_list([placing.place])))
    return cost._replace(explanation=said + cost.explanation)


def of_leaving_due(scene: Scene, move: Move, job: int | None, named_jobs: bool) -> Cost:
    position = scene.game.position
    card = moved_card(position, scene.plan.due[0])
    phrase = Phrase(
        "Lesson", "{card} in pile {pile} can be built. Do that first: it frees its pile."
    )
    phrase = phrase.format(
        card=chip(card.rank, scene.jobs[card] if named_jobs else None), pile=pile_of(position, card)
    )
    return Cost("due", (scene.after(move, job),), told(phrase))


def of_taking_a_job(scene: Scene, holder: Card) -> Cost:
    phrase = Phrase("Lesson", "That place is already the job of {card} in pile {pile}.").format(
        card=chip(holder.rank, scene.jobs[holder]), pile=pile_of(scene.game.position, holder)
    )
    return Cost("taken", (scene,), told(phrase))


def of_leaving_its_job(level: int, scene: Scene, move: Move) -> Cost:
    """A waste card is built on a foundation that it was not meant for."""
    card, after = moved_card(scene.game.position, move), scene.after(move)
    place = Place.of(card.rank, scene.jobs[card])
    if circle := after.plan.lock:
        return of_lock(after, circle)
    phrase = Phrase("Lesson", "It fits there, but its job is {card}. Keep to the job.")
    said = told(phrase.format(card=place_list([place])))
    return _played_out(Cost("job", (after,), said), level, scene)


def of_change(scene: Scene, wrong: Giving) -> Cost:
    after = scene.with_job(*wrong)
    if circle := after.plan.lock:
        return Cost("lock", (after,), circle_told(circle, after.jobs))
    line = _settled(after)
    if (placing := best_after(after.plan)) is None:
        phrase = Phrase("Lesson", "The turned card still makes a lock on every pile.")
        return Cost("change", line, told(phrase))
    cost = of_changing_nothing(line[-1], placing)
    return cost._replace(scenes=line + cost.scenes)


def of_changing_nothing(scene: Scene, placing: Placing) -> Cost:
    after = scene.after(placing.move, placing.job)
    if placing.lock:
        return Cost("lock", (after,), circle_told(placing.lock, after.jobs))
    return Cost("change", _settled(after), _no_home(placing.homeless))


def _no_home(places: tuple[Place, ...]) -> Explanation:
    phrase = Phrase("Lesson", "That leaves no home for {cards}.").format(cards=place_list(places))
    return Explanation((phrase,), homeless=places)


def _settled(scene: Scene) -> tuple[Scene, ...]:
    """The scene, and each one after a due card is built."""
    due = scene.plan.due
    return (scene, *_settled(scene.after(due[0]))) if due else (scene,)


def _fault(level: int, wrong: Placing, right: Placing) -> tuple[str, Explanation]:
    if level >= 3 and len(wrong.homeless) > len(right.homeless):
        lost = tuple(place for place in wrong.homeless if place not in right.homeless)
        return "homeless", _no_home(lost)
    if right.builds and not wrong.builds:
        phrase = Phrase("Lesson", "A foundation needs {card} now. There it would block nothing.")
        return "build", told(phrase.format(card=chip(wrong.place.rank)))
    if wrong.builds and not right.builds:
        phrase = Phrase("Lesson", "That fills an easy place and leaves the hard one, {card}, open.")
        return "hold back", told(phrase.format(card=place_list([right.place])))
    if level >= 2:
        phrase = Phrase("Lesson", "Room given up: {more}. It can be as little as {least}.")
        return "room", told(phrase.format(more=wrong.room_given_up, least=right.room_given_up))
    if wrong.lead < right.lead:
        phrase = Phrase("Lesson", "It has a later job than {card}.")
        return "latest", told(phrase.format(card=place_list([wrong.place])))
    return "leftmost", told(Phrase("Lesson", "A pile further left takes it without a lock."))


def _played_out(cost: Cost, level: int, right: Scene) -> Cost:
    """Goes on to a card that has nowhere to go, if the right answer would have kept it a place."""
    line = _until_stuck(level, cost.scenes[-1])
    if line is None or _until_stuck(level, right) is not None:
        return cost
    plan = line[-1].plan
    assert plan.position.turned is not None
    phrase = Phrase("Lesson", "Now {card} is turned, and makes a lock on every pile.")
    phrases = (*cost.explanation.phrases, phrase.format(card=chip(plan.position.turned.rank)))
    places = tuple({each.place: None for each in plan.placings()})
    return Cost(cost.kind, line, Explanation(phrases, homeless=places))


def _until_stuck(level: int, scene: Scene) -> tuple[Scene, ...] | None:
    line = [scene]
    for _ in range(_MOST_CARDS_PLAYED_OUT):
        line += _settled(line[-1])[1:]
        best = next(iter(ranked(level, line[-1].plan)), None)
        if best is None:
            break
        if best.lock:
            return tuple(line)
        line.append(line[-1].after(best.move, best.job))
    return None


def _until_needed(scene: Scene, buried: Card) -> tuple[Scene, ...] | None:
    """Plays on until the buried card's turn has come, if that is soon."""
    line, job = [scene], scene.jobs[buried]
    for _ in range(_MOST_MOVES_TO_A_BURIED_CARD + 1):
        plan = line[-1].plan
        if plan.position.needs(job) == buried.rank:
            return tuple(line)
        sound = (each for each in ranked(1, plan) if not each.lock)
        if plan.due:
            line.append(line[-1].after(plan.due[0]))
        elif best := next(sound, None):
            line.append(line[-1].after(best.move, best.job))
        else:
            break
    return None
