"""No module leads back to itself, by any import: those for typing and inside functions count."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def circle_in(*packages):
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_the_game_and_its_tools_have_no_circle():
    assert circle_in("calculation_qt", "tools") == []


@pytest.mark.parametrize("place", ["if TYPE_CHECKING:", "def later():"])
@pytest.mark.parametrize("first", ["first", "__init__"])
def test_a_hidden_circle_is_found(tmp_path, monkeypatch, place, first):
    name = "ring" if first == "__init__" else "ring.first"
    (package := tmp_path / "ring").mkdir()
    (package / "__init__.py").touch()
    (package / f"{first}.py").write_text("from ring.second import Thing")
    (package / "second.py").write_text("Thing = 1")
    monkeypatch.syspath_prepend(tmp_path)
    assert circle_in("ring") == []
    (package / "second.py").write_text(f"{place}\n    from {name} import Other")
    assert set(circle_in("ring")) == {name, "ring.second"}
