"""Tests on a real X server. They never skip on Linux: `tools/do.py` installs what they need."""

import sys

import pytest

from tools.x11 import virtual_display


@pytest.fixture
def display():
    if sys.platform != "linux":
        pytest.skip("Xvfb and AT-SPI exist only on Linux")
    with virtual_display((2600, 1700)) as name:
        yield name
