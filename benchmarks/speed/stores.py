"""The stores that are measured. Each is built once, by the command line, and kept with what its build cost."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    """Of the processor."""
    megabytes: float
    """At the peak."""


def peak_of(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def cost_of(*arguments: object, **environment: str) -> Cost:
    """Of one shopgym command."""
    command = [sys.executable, "-m", "shopgym", *map(str, arguments)]
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | environment)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            output.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{output.read().decode()[-2000:]}")
    return Cost(usage.ru_utime + usage.ru_stime, peak_of(usage))


def built(work: Path, category: str, products: int) -> Path:
    path = work / f"{category}-{products}.store"
    if not path.exists():
        print(f"Building {path.name}", file=sys.stderr, flush=True)
        spec = path.with_suffix(".yaml")
        spec.write_text(f"catalog: {{category: {category}, products: {products}}}\n")
        with tempfile.TemporaryDirectory(dir=work) as cache:
            cost = cost_of("build", spec, "-o", path, SHOPGYM_CACHE=cache)
        path.with_suffix(".json").write_text(json.dumps(cost._asdict()))
    return path


def build_cost(work: Path, category: str, products: int) -> Cost:
    return Cost(**json.loads(built(work, category, products).with_suffix(".json").read_text()))
