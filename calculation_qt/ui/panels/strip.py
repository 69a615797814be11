"""The size of the strip under the table, which is kept for the message bar."""

import math

_LONGEST_TEXT = 220
# In sizes of the text.
_LETTER, _LINE, _BUTTON_ROW = 0.62, 1.4, 3.55


def greatest_height(width: int, text_size: int) -> int:
    """Of a bar with the longest of texts over a row of buttons."""
    small = smallest_type(text_size)
    lines = math.ceil(_LONGEST_TEXT * _LETTER * small / max(width - 1.6 * text_size, 1))
    return math.ceil(lines * _LINE * small + _BUTTON_ROW * text_size)


def smallest_type(text_size: int) -> int:
    return max(round(0.85 * text_size), 12)
