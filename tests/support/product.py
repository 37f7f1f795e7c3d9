"""The real command and the real server, each on a bank of its own."""

import os
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

from tests.support.bank import from_csv

ROOT = Path(__file__).parent.parent.parent


def service_url(name):
    if not os.environ.get(name):
        pytest.skip(f"{name} names no server. .ci/run shows how to start PostgreSQL and Redis for the tests.")
    return os.environ[name]


def _on_postgres(sql):
    import psycopg  # noqa: PLC0415

    with psycopg.connect(service_url("TEST_POSTGRES_URL"), autocommit=True) as connection:
        connection.execute(sql)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, product, *options, port=None, **process_options):
        port = port or free_port()
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self.log_file = product.folder.parent / f"{secrets.token_hex(4)}.log"
        with self.log_file.open("w") as log:
            self.process = product.start("serve", "--port", port, *options, stderr=log, **process_options)
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
        wait_until(self._is_ready, seconds=90)

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    @property
    def log(self):
        return self.log_file.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.http.close()


class Product:
    def __init__(self, folder, postgres=None, **environment):
        self.folder, self.database, self.processes = folder, None, []
        folder.parent.mkdir(parents=True, exist_ok=True)
        self.environment = {**os.environ, "QUIZSHELF_DATA": str(folder), **environment}
        self.environment.pop("DATABASE_URL", None)
        if os.environ.get("TEST_ON_POSTGRES") if postgres is None else postgres:
            self.database = f"quizshelf_{secrets.token_hex(6)}"
            _on_postgres(f"CREATE DATABASE {self.database}")
            self.environment["DATABASE_URL"] = f"{service_url('TEST_POSTGRES_URL').rpartition('/')[0]}/{self.database}"

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.kill()
            process.wait()
        if self.database:
            _on_postgres(f"DROP DATABASE {self.database} WITH (FORCE)")

    def start(self, *arguments, **options):
        command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
        self.processes.append(subprocess.Popen(command, env=self.environment, encoding="utf-8", **options))
        return self.processes[-1]

    def attempt(self, *arguments, stdin="", **options):
        process = self.start(
            *arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options
        )
        out, err = process.communicate(stdin)
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)

    def run(self, *arguments, stdin=""):
        done = self.attempt(*arguments, stdin=stdin)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def file(self, name, content):
        file = self.folder.parent / name
        file.write_text(content, encoding="utf-8", newline="")
        return file

    def load(self, content, pack, game=None, access="guests"):
        self.run(
            "import_deck",
            self.file(f"{pack}.csv", content),
            "--pack",
            pack,
            "--approve",
            *(["--game", game] * bool(game)),
        )
        self.run("publish", pack, "--access", access)

    def export(self, pack):
        return from_csv(self.run("export_deck", "--pack", pack))

    def key(self, role):
        return {"Authorization": "Bearer " + self.run("api_key", "test", "--role", role).strip()}

    def serve(self, *options, **process_options):
        return Server(self, *options, **process_options)


def wait_until(is_true, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := is_true()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found
