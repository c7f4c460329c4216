from typing import NamedTuple

import pytest

from rulespal.cli import main
from tests.library.samples import RULES


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def rulespal(library, tmp_path, monkeypatch, capsys):
    """Run a command on the `library`, in a folder that holds rules.md."""
    monkeypatch.setenv("RULESPAL_HOME", str(library.home))
    monkeypatch.chdir(tmp_path)
    (tmp_path / RULES.name).write_bytes(RULES.data)

    def run(*arguments):
        return Result(main([*map(str, arguments)]), *capsys.readouterr())

    return run
