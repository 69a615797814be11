"""Puts together what is drawn from jobs: tags, homes, a preview, and the one lock that matters."""

from collections.abc import Iterator

from calculation_qt.engine import Card, Move
from calculation_qt.method import Place
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table.marks.homes import home_decals, homeless_decals, preview_decal
from calculation_qt.ui.table.marks.locks import circle_decal, padlock_decals
from calculation_qt.ui.table.marks.prospects import plan_of, previewed
from calculation_qt.ui.table.marks.tags import tag_decals
from calculation_qt.ui.table.scene.decals import Decal
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.state import TableState


def planning_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    tags, prospect, said = state.tags, previewed(state), state.explanation
    if prospect is not None and state.position.turned is not None:
        tags[state.position.turned] = prospect.placing.job
        yield preview_decal(prospect, state, layout, look)
        # The table answers the question that the player's hand is asking.
        said = None
    yield from tag_decals(state, layout, look, tags)

    if look.tracks:
        tagged = frozenset(Place.of(card.rank, job) for card, job in tags.items())
        homeless = frozenset(Place(*place) for place in said.homeless) if said else frozenset()
        yield from homeless_decals(homeless, tagged, layout)
        if state.homes:
            yield from home_decals(state, layout, tagged | homeless)

    # A hint may show other jobs that open a lock, and then there is none to draw.
    standing = tuple(tag for tag in state.jobs if tags.get(tag[0]) == tag[1])
    if prospect is not None and prospect.placing.lock:
        yield from _lock(prospect.placing.lock, (), prospect.placing.move, tags, state, layout)
    elif said is not None and (said.circle or said.cards):
        yield from _lock(said.circle, said.cards, said.other, tags, state, layout)
    elif circle := plan_of(state.position, standing).lock:
        yield from _lock(circle, (), None, tags, state, layout)


def _lock(
    circle: tuple[Card, ...],
    others: tuple[Card, ...],
    move: Move | None,
    tags: dict[Card, int],
    state: TableState,
    layout: Layout,
) -> Iterator[Decal]:
    # The card that has yet to move is not locked, and may be the one that a hint advises.
    moving = state.position.card_at(move.source) if move else None
    yield from padlock_decals((card for card in (*circle, *others) if card != moving), layout)
    if circle:
        yield circle_decal(circle, tags, move, state.position, layout)
