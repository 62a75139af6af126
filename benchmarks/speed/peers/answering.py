"""A peer's end of the pipe: one JSON line in, one out."""

import json
import os
import sys
from collections.abc import Callable


def answer_with(make: Callable[..., object]) -> None:
    # Whatever the peer itself prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    peer = make(*sys.argv[1:])
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(peer, method)(*arguments)), file=answers, flush=True)
