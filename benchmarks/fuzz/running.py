"""Runs trials in a child process, under the caps, and reports what they find."""

import multiprocessing
import re
import resource
import signal
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import NoReturn

import psutil

import shopgym
from benchmarks.fuzz.parsers import Parsers, Trial
from shopgym.evaluator.errors import ActionError

SECONDS_AN_INPUT = 5  # of the processor's, so that a busy machine finds no false hangs
SILENT_SECONDS = 60  # by the clock, for a hang that no signal breaks into
MORE_BYTES = 2**30  # of address space, beyond what the child starts with


class OverTime(BaseException):
    """No handler of the product's may take it for an error of its own."""


def _interrupt(*signalled: object) -> NoReturn:
    raise OverTime(f"it took over {SECONDS_AN_INPUT} s")


def _outcome(trial: Trial, random: Random) -> str | BaseException:
    signal.setitimer(signal.ITIMER_PROF, SECONDS_AN_INPUT)
    try:
        return "refused" if trial(random) is False else "accepted"
    except shopgym.EnvironmentFault as error:  # an exception in an episode, wrapped
        return error.__cause__ or error
    except (shopgym.ShopgymError, ActionError):
        return "refused"
    except (Exception, OverTime) as error:
        return error.__cause__ or error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _child(parsers: Parsers, trial: Trial, stream: str, numbers: range, until: float, pipe: Connection) -> None:
    room = psutil.Process().memory_info().vms + MORE_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (room, room))
    signal.signal(signal.SIGPROF, _interrupt)
    for number in numbers:
        if time.monotonic() > until:
            break
        outcome = _outcome(trial, Random(f"{stream}/{number}"))
        if isinstance(outcome, str):
            pipe.send((outcome, "", ""))
            continue
        frames = traceback.extract_tb(outcome.__traceback__)
        ours = [frame for frame in frames if "shopgym" in Path(frame.filename).parts] or frames
        given = re.sub(r"(.{1,30}?)\1{20,}", r"\1\1...", ascii(parsers.given)[:20_000])[:600]
        place = f"{type(outcome).__name__} at {ours[-1].filename}:{ours[-1].lineno}"
        pipe.send(("findings", place, f"{str(outcome)[:200]!a}\n    {given}"))


def fuzz(parsers: Parsers, name: str, seed: int, numbers: range, seconds: float) -> Counter[str]:
    """Prints the first finding at each place in the code, and counts the outcomes."""
    trial, counts, places = getattr(parsers, name)(), Counter[str](), set()
    forking, until = multiprocessing.get_context("fork"), time.monotonic() + seconds
    while (left := numbers[counts.total() :]) and time.monotonic() < until:
        ours, theirs = forking.Pipe(duplex=False)
        child = forking.Process(target=_child, args=(parsers, trial, f"{seed}/{name}", left, until, theirs))
        child.start()
        theirs.close()
        for outcome, place, detail in _reports(ours, child):
            if place and place not in places:
                places.add(place)
                print(f"{name}, input {numbers.start + counts.total()}: {place}: {detail}", flush=True)
            counts[outcome] += 1
    return counts


def _reports(pipe: Connection, child: multiprocessing.process.BaseProcess) -> Iterator[tuple[str, str, str]]:
    with pipe, suppress(EOFError):
        while pipe.poll(SILENT_SECONDS):
            yield pipe.recv()
        child.kill()
    child.join()
    if child.exitcode:
        yield "findings", f"exit status {child.exitcode}", "the process crashed or hung"
