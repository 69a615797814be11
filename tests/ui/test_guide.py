import pytest

from calculation_qt.analysis import solve
from calculation_qt.control.lesson import lesson
from calculation_qt.engine.cards import rank_label
from calculation_qt.ui.wording.lesson import lesson_texts


def test_the_offer_blocks_nothing_and_is_made_once(launch):
    player = launch(welcomed=False)
    player.drag("s1")
    assert player.moves == ["s1"]
    player.choose("No, thanks")
    assert player.notice == launch().notice == ""


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_guided_game_is_played_on_the_real_table(launch, language):
    player = launch("--lang", language, welcomed=False)
    player.key("Return")
    for move, text in zip(lesson().moves, lesson_texts(), strict=False):
        assert player.notice.endswith(text)
        assert player.table.state.hint == move
        player.drag(move)
    assert (player.notice, player.game) == (lesson_texts()[-1], lesson())
    assert player.session.saved.practice


def test_the_cards_are_those_that_the_lesson_speaks_of():
    game = lesson()
    cards = [game.at(step).position.card_at(move.source) for step, move in enumerate(game.moves)]
    assert [
        f"{rank_label(card.rank)}→{str(move)[1]}"
        for card, move in zip(cards, game.moves, strict=True)
    ] == [
        *("2→a", "4→b", "8→d", "Q→d", "3→d", "K→4", "Q→1"),
        *("9→1", "K→4", "6→c", "9→c", "Q→c", "2→c"),
    ]
    assert len(lesson_texts()) == len(game.moves) + 1
    assert solve(game).verdict == "winnable"


def test_it_holds_back_other_moves_and_can_be_skipped_and_taken_again(player):
    player.key("1")
    player.command("lesson")
    player.drag("s1")
    assert (player.moves, player.remark.endswith("2 to +1")) == ([], True)
    assert player.scene_faults() == []
    assert not player.window.commands["hint"].isEnabled()
    player.choose("Skip")
    assert (player.game.deal, player.moves) == ("1", ["s1"])
    player.command("lesson")
    assert player.notice.startswith("1/13")
