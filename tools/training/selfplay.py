"""Plays games with the compiled beam and turns them into training samples."""

from typing import NamedTuple

import numpy as np

from calculation_qt.analysis.coach.features import MOST_ROWS_PER_PLAN
from calculation_qt.analysis.coach.network import DEAD, Network
from calculation_qt.analysis.tableau import SLOTS, TRACK_LENGTH, TRACKS
from tools.training import beam as beams
from tools.training.beam import TARGETS, Beam, Judge
from tools.training.kernel import (
    PLAN_BYTES,
    RANK,
    RANK_MASK,
    copy_plan,
    feature_rows,
    find_ancestors,
    open_slots,
    settle,
)
from tools.training.native import (
    Bytes,
    Floats,
    Integers,
    Rows,
    compiled,
    count_bits,
    scratch,
)

_CLOSE_CALL = 0.5
_BAD_CARD = 1.0
_MOST_STUDIED = 8
_RESCUE_EXPANSIONS = 16
# Poor openings show the network the positions that people reach: (share of games, most cards).
_POOR_OPENINGS = {3: (0.15, 10), 4: (0.2, 24)}


class Player(NamedTuple):
    width: int
    expansions: int
    targets: int
    """How many targets are widened before one is chosen."""
    studied: int
    """Plans that give a sample at each table. If several, each also tries every next card."""
    trace_decay: float


class Samples(NamedTuple):
    """Plans whose logit, plus the bonus for the rest of their beam, should predict the target."""

    rows: Rows
    bonuses: Floats
    targets: Floats


def new_samples(count: int) -> Samples:
    rows = np.zeros((count, MOST_ROWS_PER_PLAN), np.int16)
    return Samples(rows, np.zeros(count, np.float32), np.zeros(count, np.float32))


@compiled
def _chance(logit: float) -> float:
    return float(1 / (1 + np.exp(-max(logit, -30.0))))


@compiled
def _play_card(
    judge: Judge, player: Player, beam: Beam, trial: Beam, best: Beam, rank: int, careless: bool
) -> bool:
    """Move the beam past one card; False if no plan has a place for it."""
    logits, rated = scratch(TARGETS, np.float32), scratch(TARGETS, np.float32)
    leaders = scratch(TARGETS, np.int64)
    logits[:] = DEAD
    for index in range(beams.size(beam)):
        beams.rate_targets(judge, beam.plans[index], rank, rated)
        for target in range(TARGETS):
            if rated[target] > logits[target]:
                logits[target], leaders[target] = rated[target], index
    if careless:
        for target in range(TARGETS):
            if logits[target] > DEAD:
                logits[target] = 100 * np.random.random()
    best_value, highest = DEAD, DEAD
    for _ in range(player.targets):
        target = 0
        for other in range(TARGETS):
            if logits[other] > logits[target]:
                target = other
        highest = max(highest, logits[target])
        if logits[target] <= DEAD or logits[target] < highest - _CLOSE_CALL:
            break
        logits[target] = DEAD
        beams.advance(judge, beam, leaders[target], rank, target, trial)
        beams.widen(judge, trial, player.expansions)
        if beams.value(trial) > best_value:
            best_value = beams.value(trial)
            beams.copy_beam(trial, best)
    if best_value > DEAD:
        beams.copy_beam(best, beam)
    return best_value > DEAD


@compiled
def _best_reply(judge: Judge, plan: Bytes, rank: int) -> float:
    rated = scratch(TARGETS, np.float32)
    beams.rate_targets(judge, plan, rank, rated)
    logit = DEAD
    for target in range(TARGETS):
        logit = max(logit, rated[target])
    return logit


@compiled
def _look_ahead(judge: Judge, beam: Beam, studied: Integers, turned: int, chances: Floats) -> float:
    """Fill in each studied plan's own chance one card later, and return the luck of `turned`.

    The luck is only an estimate, but its mean is exactly zero, so it can be taken out of a result.
    """
    free = open_slots(beam.plans[0])
    bonus = beams.value(beam) - beam.logits[0]
    luck = 0.0
    for rank in range(TRACK_LENGTH):
        share = count_bits(free & RANK_MASK[rank]) / count_bits(free)
        if share:
            best = DEAD
            for draw, index in enumerate(studied):
                logit = _best_reply(judge, beam.plans[index], rank)
                chances[draw] += share * _chance(logit + bonus)
                best = max(best, logit)
            if best < beam.logits[0] - _BAD_CARD:
                for index in range(1, beams.size(beam)):
                    best = max(best, _best_reply(judge, beam.plans[index], rank))
            luck += ((rank == turned) - share) * _chance(best + bonus)
    return luck


@compiled
def _record(
    judge: Judge, player: Player, beam: Beam, turned: int, samples: Samples, start: int
) -> float:
    """Write samples for the best plan and a spread of others, and return the luck of `turned`.

    Each target starts as the plan's lead over the best one. The game's result alone would be the
    same for all plans of a table, and the network would forget how to rank them.
    """
    plan, ancestors = scratch(PLAN_BYTES, np.int8), scratch(64, np.int64)
    studied = scratch(_MOST_STUDIED, np.int64)[: player.studied]
    others = beams.size(beam) - 1
    for draw in range(player.studied):
        studied[draw] = 0
        if draw and others:
            studied[draw] = 1 + int((draw - 1 + np.random.random()) / (player.studied - 1) * others)
        copy_plan(beam.plans[studied[draw]], plan)
        settle(plan)
        find_ancestors(plan, ancestors)
        feature_rows(plan, judge.piles, ancestors, samples.rows[start + draw])
        samples.bonuses[start + draw] = beams.value(beam) - beam.logits[0]
    if player.studied == 1:
        return 0.0
    targets = samples.targets[start : start + player.studied]
    luck = _look_ahead(judge, beam, studied, turned, targets)
    for draw in range(player.studied - 1, -1, -1):
        targets[draw] -= targets[0]
    return luck


@compiled
def _play_game(
    judge: Judge,
    player: Player,
    work: tuple[Beam, Beam, Beam],
    stock: Integers,
    poor_cards: int,
    samples: Samples,
    start: int,
) -> tuple[bool, int]:
    """Play one game, add its samples from `start` on, and return (won, end of the samples)."""
    beam, trial, best = work
    chances, lucks = scratch(SLOTS, np.float64), scratch(SLOTS, np.float64)
    opening = scratch(PLAN_BYTES, np.int8)
    opening[:] = 0
    opening[:TRACKS] = len(stock) < SLOTS
    beam.logits[:] = DEAD
    beams.offer(judge, beam, opening)
    steps, won = 0, True
    for turn, rank in enumerate(stock):
        if turn >= poor_cards:
            first = start + steps * player.studied
            lucks[steps] = _record(judge, player, beam, rank, samples, first)
            chances[steps] = _chance(beams.value(beam))
            steps += 1
        careless = turn < poor_cards and np.random.random() < 0.5
        won = _play_card(judge, player, beam, trial, best, rank, careless)
        if not won and player.expansions:
            beams.widen(judge, beam, _RESCUE_EXPANSIONS)
            won = _play_card(judge, player, beam, trial, best, rank, careless)
        if not won:
            break
    outcome = 1.0 if won else 0.0
    for step in range(steps - 1, -1, -1):
        outcome -= lucks[step]
        for draw in range(player.studied):
            samples.targets[start + step * player.studied + draw] += outcome
        outcome += (1 - player.trace_decay) * (chances[step] - outcome)
    return won, start + steps * player.studied


@compiled
def _seed_compiled_random(seed: int) -> None:
    np.random.seed(seed)


def play_games(
    network: Network, piles: int, player: Player, games: int, random: np.random.Generator
) -> tuple[Samples, list[bool]]:
    """Samples from both starts in turn, and the results of the games that were opened well."""
    _seed_compiled_random(int(random.integers(1 << 31)))
    judge = beams.new_judge(network, piles, memo_bits=12)
    work = beams.new_beam(player.width), beams.new_beam(player.width), beams.new_beam(player.width)
    decks = RANK, RANK[np.arange(SLOTS) % TRACK_LENGTH > 0]
    poor_share, most_poor_cards = _POOR_OPENINGS[piles]
    samples = new_samples(games * SLOTS * player.studied)
    end, results = 0, []
    for game in range(games):
        stock = random.permutation(decks[game % 2])
        poor = int(random.integers(1, most_poor_cards)) if random.random() < poor_share else 0
        won, end = _play_game(judge, player, work, stock, poor, samples, end)
        if not poor:
            results.append(won)
    return Samples(samples.rows[:end], samples.bonuses[:end], samples.targets[:end]), results
