"""What all tests share: a scratch library, and the system programs that some of them need."""

import os
import shutil
import threading
from pathlib import Path

import pytest

from rulespal.library import Library
from rulespal.settings import CHAT_VARIABLES
from tests.model_server import Mock
from tests.servers import Server

# Where installers put programs without adding them to PATH.
USUAL_PLACES = (
    "/usr/lib/postgresql/*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/Applications/Chromium.app/Contents/MacOS",
    "/Applications/Google Chrome.app/Contents/MacOS",
    "C:/Program Files/Google/Chrome/Application",
)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nFAILED: --no-skips allows no skipped test.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def scratch_home(tmp_path_factory):
    """Keep every test, and every process that it starts, away from the developer's own library and model."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULESPAL_HOME", str(tmp_path_factory.mktemp("home")))
        for name in ("DATABASE_URL", *CHAT_VARIABLES.values()):
            patch.delenv(f"RULESPAL_{name}", raising=False)
        yield


@pytest.fixture(scope="session")
def program():
    """Find a system program under any of its names, or skip the test and say which is absent."""
    places = [Path(place) for place in USUAL_PLACES if Path(place).is_absolute()]
    folders = [str(found) for place in places for found in Path(place.anchor).glob(str(Path(*place.parts[1:])))]
    path = os.pathsep.join([*os.get_exec_path(), *sorted(folders, reverse=True)])

    def find(*names):
        found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
        return found or pytest.skip(f"{names[0]} is not installed")

    return find


@pytest.fixture(scope="session")
def chromium_path(program):
    return program("chromium", "chromium-browser", "google-chrome", "Google Chrome", "chrome")


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path / "home")
    yield library
    library.close()


@pytest.fixture
def without_models(tmp_path):
    """An environment for a process that finds no model in its caches and cannot download one."""
    empty = str(tmp_path / "no-models")
    return {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HOME": empty, "HF_HUB_CACHE": empty, "RULESPAL_CACHE": empty}


@pytest.fixture
def mock():
    """A larger model's server."""
    with Mock() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def start_server():
    """Run a command that takes `--port` as a process of its own, until the test ends."""
    servers = []

    def start(*command, **options):
        servers.append(Server(command, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.process.kill()
        server.process.wait()
