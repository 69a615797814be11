"""All the marks that lie on the table, in one list."""

from collections.abc import Iterator

from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table.marks.advice import advice_decals
from calculation_qt.ui.table.marks.cues import cue_decals
from calculation_qt.ui.table.marks.jobs import job_decals
from calculation_qt.ui.table.scene.decals import Decal
from calculation_qt.ui.table.scene.fan import fan_decals
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.state import TableState


def mark_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    for decals in (cue_decals, job_decals, advice_decals):
        yield from decals(state, layout, look)
    yield from fan_decals(state, layout)
