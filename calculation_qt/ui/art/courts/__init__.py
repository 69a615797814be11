"""The jacks, queens and kings.

Every part is drawn in the figure's own units: x = 0 runs down the middle of the face, the top of
the crown is at y = -41, the chin at -14 and the robe ends at 24.
"""

from calculation_qt.ui.art.courts.panel import paint_court, paint_portrait

__all__ = ["paint_court", "paint_portrait"]
