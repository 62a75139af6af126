"""Servers that are started here, on loopback, and a client that adds next to nothing to their time."""

import os
import re
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from benchmarks.speed.bench import require
from benchmarks.speed.children import ROOT
from benchmarks.speed.stores import peak_of


@dataclass
class Server:
    process: int
    port: int
    peak: float = 0
    """Megabytes, known once it has ended. It is never less than its parent held when starting it."""


@contextmanager
def running(*arguments: object) -> Iterator[Server]:
    """A Python module that prints its URL, serves until it is interrupted, and raises nothing."""
    with TemporaryFile("w+") as errors:
        command = [sys.executable, "-m", *map(str, arguments)]
        child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, cwd=ROOT)
        server = Server(child.pid, 0)
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)", child.stdout.readline())
            require(address, f"{' '.join(command)} did not start.")
            server.port = int(address[1])
            yield server
        finally:
            os.kill(child.pid, signal.SIGTERM)
            _, child.returncode, usage = os.wait4(child.pid, 0)
            child.stdout.close()
            server.peak = peak_of(usage)
            errors.seek(0)
            said = errors.read()
            require(server.port and "Traceback" not in said, f"The server said:\n{said[-2000:]}")


def serving(path: Path) -> AbstractContextManager[Server]:
    return running("shopgym", "serve", path, "--port", 0)


def request(url: str, cookie: str, form: str | None = None) -> bytes:
    head = f"{'GET' if form is None else 'POST'} {url} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    if cookie:
        head += f"Cookie: {cookie}\r\n"
    if form is not None:
        head += f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n"
    return f"{head}\r\n{form or ''}".encode()


def header(head: bytes, name: str) -> str:
    """Up to any semicolon."""
    return head.partition(f"\r\n{name}: ".encode())[2].partition(b"\r\n")[0].partition(b";")[0].decode()


class Visitor:
    """One kept-alive connection, with one cookie."""

    def __init__(self, server: Server) -> None:
        self._socket = socket.create_connection(("127.0.0.1", server.port), timeout=120)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.cookie = ""

    def send(self, url: str, form: str | None = None) -> bytes:
        self._socket.sendall(request(url, self.cookie, form))
        received = self._more()
        while b"\r\n\r\n" not in received:
            received += self._more()
        head, _, body = received.partition(b"\r\n\r\n")
        length = int(header(head, "content-length"))
        while len(body) < length:
            body += self._more()
        self.cookie = self.cookie or header(head, "set-cookie")
        require(head[9:12] == b"200" if form is None else head[9:11] == b"30", f"{url}: {head[:40]!r}")
        return body

    def close(self) -> None:
        self._socket.close()

    def _more(self) -> bytes:
        require(data := self._socket.recv(1 << 18), "The server closed the connection.")
        return data
