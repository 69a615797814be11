"""What the guided game says before each of its moves, and after the last."""

from calculation_qt.i18n import translate


def lesson_texts() -> list[str]:
    return [
        translate(
            "Lesson",
            "Build all four foundations up to the king; suits never matter. "
            "The top one counts in ones, so after its ace it needs a 2. Drag the 2 there.",
        ),
        translate(
            "Lesson",
            "Each foundation has its own step. +2 counts in twos: 2, 4, 6… Give it the 4.",
        ),
        translate(
            "Lesson",
            "The track beside each foundation lists its cards and marks the next one. "
            "+4 needs 4 + 4 = 8.",
        ),
        translate(
            "Lesson", "A jack counts 11, a queen 12 and a king 13. 8 + 4 = 12: play the queen."
        ),
        translate(
            "Lesson",
            "Past the king, the count starts again from the ace. Four steps from the queen: "
            "king, ace, 2, 3. So +4 now takes this 3.",
        ),
        translate(
            "Lesson",
            "A card that no foundation needs waits on a waste pile. Kings go last and would "
            "block any card under them, so keep a pile for them: put this one on pile 4.",
        ),
        translate(
            "Lesson",
            "+3 will need a 6, a 9 and then this queen. Let it wait on pile 1. "
            "A card can leave a pile only for a foundation.",
        ),
        translate(
            "Lesson",
            "Only a pile’s top card can leave, so build piles in reverse order: "
            "+3 needs the 9 before the queen, so the 9 goes on top of it.",
        ),
        translate(
            "Lesson",
            "Another king. On pile 1 it would bury the 9 and the queen; "
            "on pile 4 it covers only a king.",
        ),
        translate("Lesson", "Here is the 6 that +3 has been waiting for."),
        translate("Lesson", "Now the reverse order pays. Move the 9 from pile 1 to +3."),
        translate(
            "Lesson", "The queen follows. A double click also sends a card to its foundation."
        ),
        translate("Lesson", "Count past the king once more: king, ace, 2. Give +3 the 2."),
        translate(
            "Lesson",
            "That is the whole game. There is one pass through the stock, so plan each pile. "
            "Finish this easy deal yourself, and press H whenever you want a hint.",
        ),
    ]
