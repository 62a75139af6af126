"""Peers, each in an environment and a process of its own. `peers/answering.py` is the other end."""

import json
import subprocess
import sys
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]

_REQUIREMENTS = {
    "oscar": ["django-oscar[sorl-thumbnail]>=4.1", "whoosh"],
    "tantivy": ["tantivy>=0.25"],
    "browsergym": ["--editable", f"{ROOT}[browsergym]"],
}


def python_for(work: Path, name: str) -> Path:
    folder = work / "peers" / name
    python, receipt, wanted = folder / "bin/python", folder / "installed.json", json.dumps(_REQUIREMENTS[name])
    if not receipt.exists() or receipt.read_text() != wanted:
        print(f"Installing {name}", file=sys.stderr, flush=True)
        venv.create(folder, with_pip=True, symlinks=True)
        install = [
            python,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--quiet",
            "--disable-pip-version-check",
            *_REQUIREMENTS[name],
        ]
        subprocess.run(install, check=True, stdout=sys.stderr)
        receipt.write_text(wanted)
    return python


@contextmanager
def peer(work: Path, name: str, *arguments: object) -> Iterator[Callable[..., Any]]:
    """Gives a function that calls a method of the peer's, by name."""
    command = [python_for(work, name), "-m", f"benchmarks.speed.peers.{name}", *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT) as child:

        def ask(method: str, *given: object) -> Any:
            print(json.dumps([method, *given]), file=child.stdin, flush=True)
            if not (line := child.stdout.readline()):
                raise RuntimeError(f"The {name} peer ended during `{method}`. Its own error is above.")
            return json.loads(line)

        yield ask
