"""One step of a lesson as it is being solved. An answer gives the next task, or its cost."""

from dataclasses import dataclass, replace
from functools import cached_property

from calculation_qt.engine import Card, Move
from calculation_qt.method import Place, Placing
from calculation_qt.school import lesson_costs as costs
from calculation_qt.school.lesson_costs import Cost
from calculation_qt.school.lesson_file import Ask, Lesson, Step
from calculation_qt.school.lesson_judge import (
    Giving,
    changes,
    ranked,
    right_changes,
    right_placings,
)
from calculation_qt.school.lesson_notation import Scene

Answer = Move | Giving


@dataclass(frozen=True)
class Task:
    lesson: Lesson
    index: int
    scene: Scene
    ask: Ask
    """What is still asked: `READ` once the step is solved."""
    cards: int
    """Still to be placed."""
    held: Move | None = None
    """A right move, which is shown but waits for the card's job."""

    @classmethod
    def at(cls, lesson: Lesson, index: int = 0, before: Scene | None = None) -> "Task":
        step = lesson.steps[index]
        scene = step.scene or before
        assert scene is not None
        return cls(lesson, index, scene, step.ask, step.cards)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def solved(self) -> bool:
        return self.ask is Ask.READ

    @property
    def shown(self) -> Scene:
        return self.scene.after(self.held) if self.held else self.scene

    @property
    def jobless(self) -> Card | None:
        """The card whose job the player is to choose."""
        asked = self.ask in (Ask.JOB, Ask.BOTH) and self.scene.turned_job is None
        return self.scene.game.position.turned if asked and not self.scene.plan.due else None

    def following(self) -> "Task | None":
        last = self.index + 1 == len(self.lesson.steps)
        return None if last else Task.at(self.lesson, self.index + 1, self.scene)

    def answers(self) -> list[Answer]:
        """Every one that is judged, right or wrong."""
        found: list[Answer] = []
        if card := self.jobless:
            found += [Giving(card, job) for job in self.scene.plan.possible_jobs(card)]
        if self.ask is Ask.CHANGE:
            found += changes(self.scene.plan)
        if self.ask not in (Ask.READ, Ask.JOB) and not self.held:
            found += self.scene.game.legal_moves()
        return found

    def best_answer(self) -> Answer:
        plan = self.scene.plan
        if self.ask is Ask.CHANGE:
            return right_changes(plan)[0]
        if plan.due:
            return plan.due[0]
        best = next(each for each in self._right if self.held in (None, each.move))
        card = self.jobless
        return Giving(card, best.job) if card and not best.builds else best.move

    def answer(self, answer: Answer) -> "Task | Cost":
        if self.ask is Ask.CHANGE:
            return self._change(answer)
        if isinstance(answer, Giving):
            return self._give(answer)
        return self._place(answer) if answer.source is None else self._build(answer)

    @cached_property
    def _right(self) -> list[Placing]:
        return right_placings(self.lesson.level, self.scene)

    @property
    def _named_jobs(self) -> bool:
        return self.lesson.planner != "off"

    def _build(self, move: Move) -> "Task | Cost":
        # A player who has not met jobs cannot be held to them.
        if move in self.scene.plan.due or not (
            self._named_jobs or self.scene.plan.after(move).lock
        ):
            return self._after(move)
        return costs.of_leaving_its_job(self.lesson.level, self.scene, move)

    def _place(self, move: Move) -> "Task | Cost":
        plan = self.scene.plan
        assert plan.position.turned is not None
        if move.to_foundation and (
            holder := plan.holder(Place.of(plan.position.turned.rank, move.target))
        ):
            return costs.of_taking_a_job(self.scene, holder)
        placing = self._placing(move)
        if plan.due and not (placing.builds and placing in self._right):
            return costs.of_leaving_due(self.scene, move, placing.job, self._named_jobs)
        card = self.jobless
        if placing not in self._right:
            cost = costs.of_placing(self.lesson.level, self.scene, placing, self._named_jobs)
            return costs.naming_the_job(cost, placing) if card and placing.lock else cost
        if card and not placing.builds and len(plan.free_jobs(card)) > 1:
            return replace(self, held=move)
        return self._after(move, placing.job)

    def _placing(self, move: Move) -> Placing:
        """With the card's own job, or else the one that it would best have there."""
        plan, level, job = self.scene.plan, self.lesson.level, self.scene.turned_job
        if job is not None:
            return plan.placing(move, job)
        options = [*self._right, *ranked(level, plan)]
        placing = next(each for each in options if each.move == move)
        # At level 1 the job is chosen first, whatever the pile.
        if level == 1 and placing not in self._right and self._right and not self._right[0].builds:
            return plan.placing(move, self._right[0].job)
        return placing

    def _give(self, giving: Giving) -> "Task | Cost":
        plan, level = self.scene.plan, self.lesson.level
        if holder := plan.holder(Place.of(giving.card.rank, giving.job)):
            return costs.of_taking_a_job(self.scene, holder)
        placing = next(
            each
            for each in (*self._right, *ranked(level, plan))
            if each.job == giving.job and self.held in (None, each.move)
        )
        if placing not in self._right:
            cost = costs.of_placing(level, self.scene, placing)
            return (
                costs.locking_everywhere(cost, placing) if placing.lock and not self.held else cost
            )
        if self.held:
            return self._after(self.held, giving.job)
        ask = Ask.READ if self.ask is Ask.JOB else self.ask
        return replace(self, scene=self.scene.with_job(*giving), ask=ask)

    def _change(self, answer: Answer) -> "Task | Cost":
        plan = self.scene.plan
        if isinstance(answer, Giving):
            if answer not in right_changes(plan):
                return costs.of_change(self.scene, answer)
            return replace(self, scene=self.scene.with_job(*answer), ask=Ask.PLAY)
        if answer.source is None:
            assert plan.position.turned is not None
            job = next((each.job for each in ranked(3, plan) if each.move == answer), None)
            if job is None:
                return self._place(answer)
            return costs.of_changing_nothing(self.scene, plan.placing(answer, job))
        # Building a waste card elsewhere is a change of its job too.
        changed = self._change(Giving(plan.position.piles[answer.source][-1], answer.target))
        return changed.answer(answer) if isinstance(changed, Task) else changed

    def _after(self, move: Move, job: int | None = None) -> "Task":
        scene, cards = self.scene.after(move, job), self.cards - (move.source is None)
        ask = self.ask if cards > 0 or scene.plan.due else Ask.READ
        return replace(self, scene=scene, ask=ask, cards=cards, held=None)
