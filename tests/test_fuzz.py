import re
import subprocess
import sys
from pathlib import Path


def test_mutated_inputs_are_taken_or_refused():
    command = [sys.executable, "-m", "benchmarks.fuzz", "--seed", "0", "--inputs", "10"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(re.findall(r"(?m)^\w+: 10 inputs, .* 0 findings$", done.stdout)) == 10
