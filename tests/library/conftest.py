import pytest

from rulespal.library import Library


@pytest.fixture
def open_library(tmp_path):
    """Open the same library again, as another process would."""
    opened = []

    def open_it():
        opened.append(Library(tmp_path / "home"))
        return opened[-1]

    yield open_it
    for library in opened:
        library.close()


@pytest.fixture
def library(open_library):
    return open_library()
