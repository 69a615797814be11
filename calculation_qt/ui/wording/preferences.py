"""What the preferences and their options are called."""

from typing import Any

from calculation_qt.i18n import translate
from calculation_qt.ui.wording.names import grade_name, planner_names


def preference_texts() -> dict[str, tuple[str, str]]:
    """A name and, where that is not enough, what it does."""
    names = {
        "language": translate("Preferences", "Language"),
        "theme": translate("Preferences", "Table"),
        "back": translate("Preferences", "Card back"),
        "large_index": translate("Preferences", "Card faces"),
        "indices": translate("Preferences", "Letters on the cards"),
        "animation": translate("Preferences", "Animation"),
        "tracks": translate("Preferences", "Tracks beside the foundations"),
        "counts": translate("Preferences", "Counts of unseen cards"),
        "highlights": translate("Preferences", "Highlights"),
        "clock": translate("Preferences", "Clock"),
        "mirrored": translate("Preferences", "Mirrored layout"),
        "one_click": translate("Preferences", "One-click play"),
        "muted": translate("Preferences", "Mute"),
        "volume": translate("Preferences", "Volume"),
        "grade": translate("Preferences", "Deals"),
        "piles": translate("Preferences", "Waste piles"),
        "start": translate("Preferences", "Start"),
        "planner": translate("Preferences", "Planner"),
        "meter": translate("Preferences", "Show the win chance"),
        "verdict": translate("Preferences", "Tell me when the game is lost"),
        "reviewing": translate("Preferences", "Review games in the background"),
        "watch_speed": translate("Preferences", "Speed when the coach plays"),
    }
    notes = {
        "one_click": translate(
            "Preferences", "A click builds a card that fits, or puts the turned card on a pile."
        ),
        "grade": translate("Preferences", "Auto gives a newcomer easy deals, then random ones."),
        "planner": translate(
            "Preferences",
            "With My jobs, you say which foundation each waste card is for. "
            "Full fills in the jobs and shows each card’s homes.",
        ),
        "meter": translate("Preferences", "A game played with it counts as assisted."),
        "verdict": translate("Preferences", "Only when no order of the unseen cards can win."),
        "reviewing": translate("Preferences", "Each finished game then gets its score."),
    }
    return {key: (name, notes.get(key, "")) for key, name in names.items()}


def option_names() -> dict[str, dict[Any, str]]:
    system = translate("Preferences", "System")
    return {
        "language": {"system": system, "en": "English", "ru": "Русский"},
        "theme": {
            "system": system,
            "dark": translate("Preferences", "Dark"),
            "light": translate("Preferences", "Light"),
            "contrast": translate("Preferences", "Contrast"),
        },
        "back": {
            "indigo": translate("Preferences", "Blue"),
            "crimson": translate("Preferences", "Crimson"),
            "forest": translate("Preferences", "Green"),
            "graphite": translate("Preferences", "Grey"),
        },
        "large_index": {
            False: translate("Preferences", "Classic"),
            True: translate("Preferences", "Large indices"),
        },
        "indices": {
            "language": translate("Preferences", "By language"),
            "latin": translate("Preferences", "Latin"),
            "russian": translate("Preferences", "Russian"),
        },
        "animation": {
            "system": system,
            "slow": translate("Preferences", "Slow"),
            "normal": translate("Preferences", "Normal"),
            "fast": translate("Preferences", "Fast"),
            "none": translate("Preferences", "None"),
        },
        "grade": {"auto": translate("Preferences", "Auto")}
        | {grade: grade_name(grade) for grade in ("random", "easy", "medium", "hard")},
        "planner": planner_names(),
    }
