import pytest

from calculation_qt.cli import main


@pytest.fixture
def run(capsys):
    """Runs the command line in this process, and gives its status, output and errors."""

    def run(*words):
        return main([str(word) for word in words]), *capsys.readouterr()

    return run
