"""Starting Quizshelf and the stock project, and timing requests to them."""

import os
import re
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

import httpx

from .data import ROOT

PASSWORD = "a long passphrase"
QUESTIONS = "/admin/questionbank/question/"


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder: Path, command: list[str], **environment: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        inherited = {name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")}
        self.environment = inherited | {"QUIZSHELF_DATA": str(folder)} | environment
        self.log, self.headers = folder / "log", {}
        began = time.perf_counter()
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, *command, str(self.port)], env=self.environment, cwd=ROOT, stderr=log
            )
        self.http = httpx.Client(
            base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=900, follow_redirects=True
        )
        while not self._answers():
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text())
            time.sleep(0.02)
        self.start_up = time.perf_counter() - began

    def _answers(self) -> bool:
        try:
            return self.http.get("/admin/login/").is_success
        except httpx.TransportError:
            return False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.wait()

    def submit(self, path: object, data: dict[str, object], **options: object) -> httpx.Response:
        form = data | {"csrfmiddlewaretoken": self.http.cookies["csrftoken"]}
        return self.http.post(str(path), data=form, **options).raise_for_status()

    def time(self, path: str, body: str | None = None, repeats: int = 21) -> float:
        """Through a bare connection, so that the client's own time hardly counts."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        headers = self.headers | {"Cookie": cookies, "Content-Type": "application/json", "Accept-Encoding": "gzip"}
        connection = HTTPConnection("127.0.0.1", self.port)

        def request() -> None:
            connection.request("POST" if body else "GET", path, body and body.encode(), headers)
            reply = connection.getresponse()
            if (content := reply.read()) and reply.status > 299:
                raise RuntimeError(f"{path}: {reply.status} {content[:200]!r}")

        return median_seconds(request, repeats)

    def peak_megabytes(self) -> int:
        return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) // 1024


class Quizshelf(Server):
    def __init__(self, folder: Path) -> None:
        # Every simulated phone comes from one address.
        super().__init__(folder, ["manage.py", "serve", "--port"], QUIZSHELF_LIMIT_FACTOR="100")
        if link := re.search(r"/welcome/\S+", self.log.read_text()):
            self.submit(link[0], {"username": "admin", "password1": PASSWORD, "password2": PASSWORD})
        else:
            self.submit("/admin/login/", {"username": "admin", "password": PASSWORD})
        self.headers = {"Authorization": "Bearer " + self.run("api_key", "bench", "--role", "edit").strip()}

    def run(self, *arguments: object, stdin: str = "") -> str:
        command = [sys.executable, "manage.py", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, cwd=ROOT, input=stdin, capture_output=True, text=True, check=True
        ).stdout

    def api(self, method: str, path: str, **options: object) -> httpx.Response:
        return self.http.request(method, f"/api/v1/{path}", headers=self.headers, **options).raise_for_status()

    def import_in_admin(self, deck: bytes, pack_id: int) -> None:
        """Upload, columns, preview and, if the preview shows anything to do, confirm."""
        columns = self.submit(
            "/admin/questionbank/question/import/", {"pack": pack_id}, files={"file": ("deck.csv", deck)}
        )
        guessed = re.findall(r'<option value="([\w-]+)" selected>', columns.text.partition('class="mapping"')[2])
        preview = self.submit(columns.url, {"sheet": 0, "include-0": "on", "start-0": 1, "field-0": guessed})
        if found := re.search(r'name="fingerprint" value="(\w+)"', preview.text):
            self.submit(preview.url, {"fingerprint": found[1], "approve": "on"})


class Stock(Server):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, ["-m", "benchmarks.stock.serve"])
        self.submit("/admin/login/?next=/admin/", {"username": "admin", "password": PASSWORD})

    def import_in_admin(self, deck: bytes) -> None:
        preview = self.submit(
            "/admin/stock/question/import/", {"format": 0, "resource": 0}, files={"import_file": ("deck.csv", deck)}
        )
        hidden = dict(re.findall(r'<input type="hidden" name="(\w+)"(?: value="([^"]*)")?', preview.text))
        self.submit("/admin/stock/question/process_import/", hidden)
