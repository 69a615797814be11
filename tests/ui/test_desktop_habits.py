"""The window among others, on desktops that each have their ways."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo, QStandardPaths
from PySide6.QtWidgets import QWidget


def test_the_clock_stops_behind_another_window_until_the_player_is_back(player, qtbot):
    player.key("1")
    assert player.session.clock.running
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    player.wait_until(other.isActiveWindow)
    assert not player.session.clock.running
    player.activate()
    assert player.session.clock.running


@pytest.mark.parametrize("maximised", [False, True])
def test_full_screen_gives_the_window_back_as_it_was(launch, maximised):
    def state(window):
        return window.isFullScreen(), window.isMaximized()

    player = launch()
    if maximised:
        player.window.showMaximized()
    player.key("F11")
    assert player.window.isFullScreen()
    player.key("F11")
    assert state(player.window) == (False, maximised)
    player.key("F11")
    assert state(launch().window) == (False, maximised)


@pytest.mark.parametrize(("factor", "moves"), [("0", False), ("0.0", False), ("0.5", True)])
def test_kdes_instant_animations_are_obeyed(launch, monkeypatch, tmp_path, factor, moves):
    (tmp_path / "kdeglobals").write_text(f"[KDE]\nAnimationDurationFactor={factor}\n")
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "KDE")
    monkeypatch.setattr(QStandardPaths, "locate", lambda _, name: str(tmp_path / name))
    assert bool(launch(animation="system").host.look.flight_seconds) == moves


@pytest.mark.skipif(sys.platform != "linux", reason="Wayland exists only on Linux")
def test_wayland_gets_the_title_bar_that_needs_no_portal():
    script = (
        "from calculation_qt.ui.application import create_application as create\n"
        "import os; create(); print(os.environ['QT_WAYLAND_DECORATION'])"
    )
    name = subprocess.check_output([sys.executable, "-c", script], text=True).strip()
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    assert name != "adwaita"
    assert (plugins / "wayland-decoration-client" / f"lib{name}.so").exists()
