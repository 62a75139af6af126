"""Runs `shopgym check --browser` on every bundled store, and `shopgym check` on stores from `shopgym new --seed`."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path


def shopgym(*arguments: object) -> str:
    done = subprocess.run([sys.executable, "-m", "shopgym", *map(str, arguments)], capture_output=True, text=True)
    if not done.stdout:
        sys.exit(done.stderr)
    return done.stdout


def check(label: str, *arguments: object) -> bool:
    report = json.loads(shopgym("check", *arguments, "--json"))
    counts = f"{report['checks']} checks, {len(report['skipped'])} skipped, {len(report['findings'])} findings"
    print(f"{label:<12}{report['store']:<28}{counts}", flush=True)
    for finding in report["findings"]:
        print(f"    {finding['key']}: {finding['message']} ({finding['url']})")
    return bool(report["passed"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="how many drawn stores")
    parser.add_argument("--no-bundled", action="store_true", help="leave out the bundled stores and the browser")
    parser.add_argument("--sheets", type=Path, help="a folder in which to keep the contact sheets")
    options = parser.parse_args()
    passed = []
    with tempfile.TemporaryDirectory() as scratch:
        for name in [] if options.no_bundled else json.loads(shopgym("list", "--json"))["stores"]:
            sheet = Path(options.sheets or scratch, f"{name}.jpg")
            passed.append(check(name, name, "--browser", "--sheet", sheet, "--force"))
        for seed in range(1, options.seeds + 1):
            spec = Path(scratch, f"{seed}.yaml")
            shopgym("new", "--seed", seed, "-o", spec)
            passed.append(check(f"seed {seed}", spec))
    print(f"{sum(passed)} of {len(passed)} stores pass.")
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
