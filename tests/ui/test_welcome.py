def test_the_offer_blocks_nothing_and_is_made_once(launch):
    player = launch(welcomed=False)
    player.drag("s1")
    assert player.moves == ["s1"]
    player.choose("No, thanks")
    assert player.notice == launch().notice == ""


def test_the_offer_opens_a_lesson(launch):
    player = launch(welcomed=False)
    player.key("Return")
    assert player.activity == "Studying"


def test_once_a_move_is_made_only_its_button_takes_the_offer(launch):
    player = launch(welcomed=False)
    player.drag("s1")
    player.key("Return")
    assert player.activity == "Play"
    player.choose("Teach me")
    assert player.activity == "Studying"
