"""The program of a child process. It talks over a socket of its own, so an agent may print what it likes."""

import ctypes
import gc
import io
import pickle
import signal
import socket
import sys
from contextlib import suppress

from shopgym.evaluator.runs.workers.messages import News, packed
from shopgym.evaluator.runs.workers.wire import Wire
from shopgym.evaluator.runs.workers.worker import Worker

_PR_SET_PDEATHSIG = 1


def main() -> None:
    _leave_endings_to_the_parent()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    wire = Wire(socket.socket(fileno=int(sys.argv[1])))
    wire.socket.set_inheritable(False)

    def tell(news: News) -> None:
        with suppress(OSError):  # the parent has gone, as the main thread is about to find
            wire.write(packed(news))

    with suppress(EOFError):
        sys.path[:], sys.argv[:], parcel, threads, cap = pickle.loads(wire.read())
        gc.freeze()  # our modules are here to stay, and the collector need not walk them
        worker = Worker(threads, tell)
        worker.begin_with(parcel, cap, {})
        while True:
            worker.send(pickle.loads(wire.read()))


def _leave_endings_to_the_parent() -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # not SIG_IGN, which an agent's own children would inherit
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    if sys.platform == "linux":  # the end of the socket tells it too, unless an agent holds the GIL
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
