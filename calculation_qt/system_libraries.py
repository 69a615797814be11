"""What Qt needs from a Linux system. The set-up script reads this before anything is installed."""

import ctypes
import os
import sys

# Library → Debian and Ubuntu package.
PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def missing_libraries() -> list[str]:
    return [name for name in PACKAGES if sys.platform == "linux" and not _loads(name)]


def explain_failure(qt_message: str) -> str:
    """The real reason that Qt did not start; it blames xcb-cursor0 whatever is wrong."""
    causes = []
    if missing := missing_libraries():
        packages = " ".join(PACKAGES[name] for name in missing)
        causes.append(
            f"Qt needs {', '.join(missing)}; on Debian or Ubuntu run: sudo apt install {packages}"
        )
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not display:
        causes.append("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)")
    elif not missing and ("connect to display" in qt_message or "wl_display" in qt_message):
        causes.append(f"the display {display} does not answer")
    if sys.platform == "win32":
        qt_message += " (Windows 10 1809 or later is needed; if you have it, reinstall the game)"
    return "cannot open the window: " + ("; ".join(causes) or " ".join(qt_message.split()))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
