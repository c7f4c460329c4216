"""Real servers on loopback, for tests."""

import socket
import subprocess
import time
from functools import cached_property

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.05)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, command, **options):
        self.port = free_port()
        self.process = subprocess.Popen([*map(str, command), "--port", str(self.port)], **options)

    @cached_property
    def http(self):
        wait_until(lambda: self.process.poll() is not None or is_listening(self.port), "the server listens")
        assert self.process.poll() is None, "the server has stopped"
        return httpx.Client(base_url=f"http://127.0.0.1:{self.port}", timeout=120, trust_env=False)
