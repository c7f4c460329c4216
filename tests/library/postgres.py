"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.servers import free_port


class Postgres:
    def __init__(self, pg_ctl):
        self._pg_ctl = pg_ctl
        self._folder = Path(tempfile.mkdtemp(prefix="rulespal-postgres-"))  # pytest's folders are closed to others
        self.address = f"127.0.0.1:{free_port()}"
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._control("initdb", "-o", "--username=tester --auth=trust --encoding=UTF8 --no-locale --no-sync")
        host, port = self.address.split(":")
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses='{host}'\nport={port}\nunix_socket_directories=''\nfsync=off\n")
        self.start()

    def empty_database(self):
        url = f"postgresql://tester:secret@{self.address}/postgres"
        with psycopg.connect(url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url

    def start(self):
        self._control("start", "--log", "log")

    def stop(self):
        self._control("stop", "--mode", "fast")

    def destroy(self):
        self._control("stop", "--mode", "immediate")
        shutil.rmtree(self._folder)

    def _control(self, *arguments):
        command = [self._pg_ctl, "--pgdata", "data", "--silent", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)
