"""`shopgym host`, which serves episodes to other processes."""

import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer

import shopgym
from shopgym.cli.store_loader import load_with_progress
from shopgym.cli.tasks import Level, Plugins, levels_in, names_in, open_suite
from shopgym.common.errors import quoted

_SWEEP_SECONDS = 1


def host(
    source: Annotated[str, typer.Argument(metavar="SUITE_OR_STORE", help="A suite for episodes, or a store.")],
    address: Annotated[str, typer.Option("--host", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The control API's port; 0 picks a free one.")] = 8100,
    token: Annotated[
        str | None, typer.Option(envvar="SHOPGYM_TOKEN", help="The bearer token. A random one if left out.")
    ] = None,
    allow_host: Annotated[list[str] | None, typer.Option(help="A name by which clients call this machine.")] = None,
    max_open: Annotated[int, typer.Option(min=1, help="The most episodes and sandboxes at once.")] = 200,
    idle: Annotated[int, typer.Option(min=1, help="The seconds without use after which one is closed.")] = 1800,
    plugins: Plugins = None,
    stream: Annotated[
        bool, typer.Option("--stream", help="Make tasks without end, for the stores named with commas between.")
    ] = False,
    level: Level = None,
    skills: Annotated[list[str] | None, typer.Option(help="Only these skills, with commas between.")] = None,
    split: Annotated[str | None, typer.Option(help="That of a stream's tasks: train, the default, or test.")] = None,
    seed: Annotated[int | None, typer.Option(help="Decides which tasks a stream draws.")] = None,
    pass_rate: Annotated[float | None, typer.Option(help="Move the level to keep this share passing.")] = None,
    new_stores: Annotated[int | None, typer.Option(help="Draw a new store after so many tasks of one.")] = None,
    shard: Annotated[str | None, typer.Option(metavar="I/N", help="Serve one of N shards, counted from 0.")] = None,
) -> None:
    """Serve episodes, or plain sandboxes, to other processes: a control API, storefronts, MCP and a console."""
    from shopgym.evaluator.hosting import Host
    from shopgym.evaluator.hosting.routes import HAS_MCP

    path = Path(source)
    is_suite = source == "core" or path.suffix == ".jsonl" or (len(source) < 250 and (path / "tasks.jsonl").is_file())
    named = None if skills is None else names_in(skills)
    given: dict[str, Any] = {"level": levels_in(level), "skills": named, "split": split, "seed": seed}
    given |= {"pass_rate": pass_rate, "new_stores": new_stores, "shard": shard}
    settings = {name: value for name, value in given.items() if value is not None}
    if settings and not stream:
        raise shopgym.SuiteError(f"--{next(iter(settings)).replace('_', '-')} is for a stream. Add --stream.")
    if stream and is_suite:
        raise shopgym.SuiteError(f"--stream takes stores, and {source} is a suite.")
    opened: shopgym.Suite | shopgym.Stream | shopgym.Store
    if stream:
        opened = _stream(names_in([source]), plugins=plugins or (), **settings)
    else:
        opened = open_suite(source, plugins) if is_suite else load_with_progress(source)
    running = Host(
        opened, address=address, port=port, token=token, names=allow_host or (), most=max_open, idle_seconds=idle
    )
    with running, suppress(KeyboardInterrupt):
        if (is_suite or stream) and not HAS_MCP:
            print('Episodes have no MCP endpoint. For one, run in the checkout: pip install ".[mcp]"', file=sys.stderr)
        print(f"Hosting at {running.url}")
        if token is None:  # one of the user's own stays out of logs
            print(f"Token: {running.token}")
        print(f"Console: {running.url}/" + ("" if token else f"#token={quote(running.token)}"), flush=True)
        while True:
            time.sleep(_SWEEP_SECONDS)
            running.registry.expire()


def _stream(stores: list[str], shard: str = "0/1", **settings: Any) -> "shopgym.Stream":
    if not (found := re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", shard)):
        raise shopgym.SuiteError(f"--shard takes which and of how many, such as 0/4, and not {quoted(shard)}.")
    return shopgym.stream(stores, **settings).shard(int(found[1]), int(found[2]))
