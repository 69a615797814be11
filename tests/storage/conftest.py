import pytest

from calculation_qt.storage.archive import Archive


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def open_archive(tmp_path, troubles):
    opened = []

    def open_archive(folder=tmp_path):
        """Only one is open on a folder at a time."""
        for archive in [each for each in opened if each.database.folder == folder]:
            opened.remove(archive)
            archive.database.close()
        opened.append(Archive(folder, troubles.append))
        return opened[-1]

    yield open_archive
    for archive in opened:
        archive.database.close()
