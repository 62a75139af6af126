"""Starlette sending stored pages. It runs in our environment and our listener, so versions and settings are ours."""

import json
import signal
import sys
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from shopgym.engine.web.listener import Listener


def main() -> None:
    pages = {url.encode(): text.encode() for url, text in json.loads(Path(sys.argv[1]).read_bytes()).items()}

    async def page(request: Request) -> HTMLResponse:
        path, query = request.scope["raw_path"], request.scope["query_string"]
        return HTMLResponse(pages[path + b"?" + query if query else path])

    print(Listener(Starlette(routes=[Route("/{path:path}", page)])).url, flush=True)
    signal.pause()


if __name__ == "__main__":
    main()
