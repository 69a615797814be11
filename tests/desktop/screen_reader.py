"""A stand-in screen reader, run by the system's Python, which has the AT-SPI bindings.

It starts the game, presses the places named in its arguments, and prints what it saw and heard.
"""

import json
import subprocess
import sys
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402


def descendants(node):
    yield node
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield from descendants(child)


def wait_for(condition):
    deadline = time.monotonic() + 200
    while not (found := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"gave up; heard {heard}")
        GLib.MainContext.default().iteration(False) or time.sleep(0.02)
    return found


def shown():
    Atspi.get_desktop(0).clear_cache()
    nodes = descendants(Atspi.get_desktop(0))
    return [node for node in nodes if node.get_state_set().contains(Atspi.StateType.SHOWING)]


def press(start):
    node = wait_for(lambda: next((n for n in shown() if n.get_name().startswith(start)), None))
    Atspi.Action.do_action(node, 0)


command, steps = json.loads(sys.argv[1]), json.loads(sys.argv[2])
heard = []
listener = Atspi.EventListener.new(lambda event: heard.append(str(event.any_data)))
listener.register("object:announcement")
with subprocess.Popen(command, stdout=sys.stderr) as game:
    try:
        for name, awaited in steps:
            press(name)
            wait_for(
                lambda text=awaited: any(
                    text in each for each in heard + [n.get_name() for n in shown()]
                )
            )
        wait_for(lambda: heard)
        print(json.dumps({"names": [node.get_name() for node in shown()], "heard": heard}))
    finally:
        game.terminate()
