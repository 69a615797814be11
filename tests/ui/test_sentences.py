"""Each sentence of a hint is read back and checked against the position and the plan."""

import random
import re

import pytest

from calculation_qt.analysis import Coach, solve
from calculation_qt.analysis.effort import Effort
from calculation_qt.analysis.feasibility import hopeless, last_chance
from calculation_qt.analysis.results import ReviewedMove
from calculation_qt.engine import SEQUENCES, Game, Move
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.ui.wording.coaching import explained_move
from calculation_qt.ui.wording.names import percent
from calculation_qt.ui.wording.review import why_fatal
from tests.games import at_random

# The sentences must be true of any plan, however little thought went into it.
QUICK = Effort(width=16, expansions=4, lookahead_margin=0)
RANKS = {"ace": 1, "jack": 11, "queen": 12, "king": 13} | {str(n): n for n in range(2, 11)}


class Claims:
    """One method for each phrase; its docstring is the phrase."""

    def __init__(self, position, move, plan):
        self.position, self.move, self.plan = position, move, plan
        self.card, self.after = position.card_at(move.source), position.after(move, None)
        self.slot = plan and (plan.turned if move.source is None else plan.piles[move.source][-1])

    def under(self, rank):
        assert self.position.piles[self.move.target][-1].rank == RANKS[rank]
        return self.plan.piles[self.move.target][-1]

    def on_pile(self, rank, pile):
        r"^(\w+) on pile (\d):"
        return (self.card.rank, self.move) == (RANKS[rank], Move(None, int(pile) - 1, False))

    def to_foundation(self, rank, pile, step):
        r"^(\w+)(?: from pile (\d))? to \+(\d):"
        source = None if pile is None else int(pile) - 1
        return (self.card.rank, self.move) == (RANKS[rank], Move(source, int(step) - 1, True))

    def meant_for(self, step):
        r"it is meant for \+(\d)"
        return self.slot.foundation == int(step) - 1

    def straight_after(self, rank):
        r", and the (\w+) under it follows straight after"
        under = self.under(rank)
        return (under.foundation, under.place) == (self.slot.foundation, self.slot.place + 1)

    def comes_before(self, rank):
        r", where it comes before the (\w+) under it"
        under = self.under(rank)
        return under.foundation == self.slot.foundation and under.place > self.slot.place

    def leaves_before(self, rank, step):
        r"and can leave before the (\w+) under it, which is meant for \+(\d)"
        return self.under(rank).foundation == int(step) - 1

    def blocks_nothing(self):
        r"(?:, and on an empty pile|, and at the bottom of a pile) it blocks nothing"
        return self.position.piles[self.move.target] == ()

    def king(self):
        r"kings go last"
        return self.card.rank == 13

    def only_kings(self):
        r", and here it covers only kings"
        return {card.rank for card in self.position.piles[self.move.target]} == {13}

    def waits(self, step, count):
        r"\+(\d) takes it after (\d+) more cards?"
        index = int(step) - 1
        return SEQUENCES[index][self.position.heights[index] + int(count)] == self.card.rank

    def needed(self, step):
        r"\+(\d) needs it now, and on a pile it would take up room"
        return self.position.needs(int(step) - 1) == self.card.rank

    def follows(self, turned, rank, pile):
        r"then the (turned )?(\w+)(?: from pile (\d))? can follow it"
        source = None if turned else int(pile) - 1
        after = self.position.after(self.move, None)
        return after.card_at(source).rank == RANKS[rank] and self.move.target in after.fitting(
            source
        )

    def uncovers(self, rank, step):
        r"this uncovers the (\w+), which is meant for \+(\d)"
        planned = self.plan.piles[self.move.source][-2].foundation
        return (self.after.card_at(self.move.source).rank, planned) == (RANKS[rank], int(step) - 1)

    def empties(self):
        r"this empties the pile, and an empty pile takes any card"
        return self.after.piles[self.move.source] == ()

    def can_wait(self, step, rank):
        r"\+(\d) can wait: an? (\w+) from the stock can go straight there"
        needs = self.position.needs(int(step) - 1)
        return needs == RANKS[rank] and self.position.unseen[needs - 1] > 0

    def will_get(self, step, rank, pile):
        r"\+(\d) will get (?:the turned card|an? (\w+) from pile (\d))"
        index = int(step) - 1
        slots = [self.plan.turned] if pile is None else self.plan.piles[int(pile) - 1]
        next_slot = (index, self.position.heights[index])
        return next_slot in [(slot.foundation, slot.place) for slot in slots]

    def kept_for(self, rank, pile, step):
        r"The (?:turned )?(\w+)(?: on pile (\d))? is kept for \+(\d)"
        source = None if pile is None else int(pile) - 1
        slot = self.plan.turned if source is None else self.plan.piles[source][-1]
        other = self.position.card_at(source)
        return other != self.card and (other.rank, slot.foundation) == (RANKS[rank], int(step) - 1)

    def hopeless(self):
        r"the game can no longer be won, so this only plays it out"
        return self.plan is None


PHRASES = {
    name: method for name, method in vars(Claims).items() if callable(method) and method.__doc__
}


def test_every_sentence_of_a_beginners_games_is_true(launch):
    launch()
    coach, generator, met = Coach(effort=QUICK), random.Random(1), set()
    for number, rules in enumerate([*VARIANTS, VARIANTS[0]], start=1):
        game = Game.numbered(number, rules)
        while move := (advice := coach.advise(game.visible())).move:
            claims = Claims(game.position, move, advice.plan)
            text = unread = explained_move(game.position, move, advice.plan)
            for name, check in PHRASES.items():
                if found := re.search(check.__doc__, text):
                    assert check(claims, *found.groups()), (text, name, game.to_record())
                    unread = unread.replace(found[0], "")
                    met.add(name)
            assert unread.strip(" .") == "", text
            if advice.hopeless:
                break
            careless = generator.random() < 0.04 * number
            game = game.play(generator.choice(game.legal_moves()) if careless else move)
    assert len(met) >= len(PHRASES) - 2


@pytest.mark.parametrize("seed", [2, 4, 8, 19, 44])
def test_the_reason_for_a_fatal_move_holds_in_a_winning_line(launch, seed):
    """Checked against the solver, which wins from the position before by another road."""
    launch()
    game = at_random(Game.numbered(seed), seed)
    index = last_chance(game.visible())
    before, move = game.at(index), game.moves[index]
    assert hopeless(before.position.after(move, None))
    solution = solve(before, seconds=60).moves
    order, line = {}, before
    for step in solution:
        if step.to_foundation:
            order[line.position.card_at(step.source)] = (len(order), step.target)
        line = line.play(step)
    card = before.position.card_at(move.source)
    text = why_fatal(ReviewedMove(move, solution[0], 1, 0, 1, 0, before.position, None))
    if move.to_foundation:
        assert "another foundation" in text
        assert order[card][1] != move.target
    else:
        under = before.position.card_at(move.target)
        assert RANKS[re.search(r"the (\w+) under it to leave first", text)[1]] == under.rank
        assert order[under] < order[card]


def test_a_chance_is_never_rounded_to_a_certainty(qapp):
    shares = (0, 0.0001, 0.504, 0.9962, 0.99999, 1)
    assert [percent(share) for share in shares] == ["0%", "<1%", "50%", "99.6%", "99.9%", "100%"]
