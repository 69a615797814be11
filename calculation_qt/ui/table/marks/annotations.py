"""What the planner and the coach write on the table.

A plain game has none of it, so the modules that draw it are loaded on first use.
"""

from collections.abc import Iterator

from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table.scene.decals import Decal
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.state import TableState


def annotation_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    if state.marks or state.plan or state.takes_jobs or state.homes or state.explanation:
        from calculation_qt.ui.table.marks.planning import planning_decals

        yield from planning_decals(state, layout, look)
    if state.hint or state.played or state.chances or state.explanation or state.spotlight:
        from calculation_qt.ui.table.marks.advice import advice_decals

        yield from advice_decals(state, layout, look)
