from tools.soak.kills import run_kills
from tools.soak.monkey import Monkey, activity_names


def test_a_short_monkey_run_keeps_the_scene_equal_to_the_model(qtbot, tmp_path):
    monkey = Monkey(tmp_path, seed=5)
    try:
        monkey.run(250)
    finally:
        monkey.player.close()
    assert monkey.checks == 5
    assert {"Play"} < set(monkey.activities) <= {*activity_names(), "real cards"}


def test_the_scene_check_notices_a_stray_card(player):
    player.table.motion.sprites[player.game.position.turned].item.moveBy(5, 0)
    assert len(player.scene_faults()) == 1


def test_the_ownership_check_notices_a_stray_arrow_and_title(player):
    player.table.present(hint=player.game.legal_moves()[0])
    player.window.setWindowTitle("Another game")
    assert len(player.ownership_faults()) == 2


def test_a_few_random_kills_lose_nothing(tmp_path):
    changes, _ = run_kills(tmp_path, kills=6, seed=1)
    assert changes > 0
