"""`Mirror`: a fork of an episode on a loopback port for each store, where an assistant shops during its turn.

A run holds only steps. So what the assistant does here is recorded, and then played as steps of the real episode.
"""

import json
import secrets
from contextlib import ExitStack, closing
from functools import partial
from typing import Any

from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from shopgym.common.errors import ShopgymError, quoted, suggest
from shopgym.engine.web.listener import Listener
from shopgym.evaluator.action_parser import Action, as_plain
from shopgym.evaluator.agents.chat.recording import Recording, RecordingCore
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EnvironmentFault
from shopgym.evaluator.hosting.routes import HAS_MCP
from shopgym.evaluator.interfaces.tool_results import as_json
from shopgym.evaluator.interfaces.watched_app import WatchedApp
from shopgym.evaluator.observation import Schema
from shopgym.evaluator.providers.market import place_in
from shopgym.evaluator.providers.memory import confirmation_in
from shopgym.evaluator.providers.shopper import shopper_said
from shopgym.taskgen.calls import FINISH, GIVE_UP
from shopgym.taskgen.dialogue.records import ASK
from shopgym.taskgen.visits import VISIT

_BETWEEN_TURNS = "The store is closed until the shopper has replied."
_OUT_OF_STEPS = "The task has ended, because it has used up its steps. Return your message."


class Mirror:
    def __init__(self, episode: Episode) -> None:
        self._episode, self._opened = episode, set[tuple[int, str, str]]()
        self._mcp_path, self._is_open = f"/mcp/{secrets.token_urlsafe(24)}", False
        self._names = [shop.store.name for shop in episode.shops.values()]
        self._fork_again()
        try:
            with ExitStack() as stack:
                self.urls = {
                    name: stack.enter_context(closing(Listener(partial(self._serve, place)))).url
                    for place, name in enumerate(self._names)
                }
                self._listeners = stack.pop_all()
        except ShopgymError as error:
            raise EnvironmentFault(str(error)) from None
        self.url = self.urls[self._names[0]]
        self.mcp_url = self.url + self._mcp_path if HAS_MCP else None

    def begin_turn(self) -> None:
        self._fork_again()
        self._is_open = True

    def end_turn(self) -> list[Action]:
        """What the assistant did. Raises EnvironmentFault if the store failed it."""
        with self._recording.lock:
            self._is_open = False
            for pages in self._pages:
                pages.raise_any_fault()
            self._recording.go_to(place_in(self._fork.state))  # where its tools left off
            if confirmation := confirmation_in(self._fork.state):  # or a person would be asked twice
                self._episode.known_replies[:] = [confirmation.reply]
            return list(self._recording.steps)

    def close(self) -> None:
        self._is_open = False
        self._listeners.close()

    def _fork_again(self) -> None:
        self._fork = self._episode.fork()
        self._recording = Recording(self._names, place_in(self._fork.state))
        for place, shop in enumerate(self._fork.shops.values()):
            shop.core = RecordingCore(shop.core, self._recording, place, self._opened)
        self._pages = [WatchedApp(shop) for shop in self._fork.shops.values()]
        self._steps_left = self._episode.max_steps - self._episode.steps
        self.reason_to_decline: str | None = None
        """What it gave to `report_infeasible` in this turn, if it called that."""

    def _why_closed(self) -> str | None:
        if not self._is_open:
            return _BETWEEN_TURNS
        return _OUT_OF_STEPS if len(self._recording.steps) >= self._steps_left else None

    async def _serve(self, place: int, scope: Scope, receive: Receive, send: Send) -> None:
        if HAS_MCP and scope["path"] == self._mcp_path:
            await self._serve_tools(scope, receive, send)
        elif closed := self._why_closed():
            await PlainTextResponse(closed, 409)(scope, receive, send)
        else:
            await self._pages[place](scope, receive, send)

    async def _serve_tools(self, scope: Scope, receive: Receive, send: Send) -> None:
        from shopgym.evaluator.hosting.mcp_tools import McpTools, text_result

        def call(action: dict[str, Any]) -> Any:
            with self._recording.lock:
                text, is_error = self._call_tool(action)
            return text_result(text, is_error=is_error)

        if scope["method"] != "POST":  # a GET would hold a stream open, on which nothing is ever sent
            await PlainTextResponse("Method Not Allowed", 405, {"Allow": "POST"})(scope, receive, send)
            return
        assert self._episode.first
        await McpTools(f"You start here:\n{self._episode.first.text}", self._tools(), call)(scope, receive, send)

    def _tools(self) -> list[Schema]:
        return [tool for tool in self._fork.observation.tools if tool["function"]["name"] not in (ASK, FINISH)]

    def _call_tool(self, action: dict[str, Any]) -> tuple[str, bool]:
        """The result, and whether it is an error."""
        if closed := self._why_closed():
            return closed, True
        if (name := action["name"]) not in (names := [tool["function"]["name"] for tool in self._tools()]):
            remedy = "Say it in the message that you return." if name in (ASK, FINISH) else suggest(name, names)
            return f"There is no tool {quoted(name)}. {remedy}", True
        if name == GIVE_UP:
            self.reason_to_decline = str(action["arguments"].get("reason") or "")
            return "Now tell the shopper why, in the message that you return.", False
        recording, step = self._recording, as_plain(action)
        if name != VISIT:
            recording.go_to(place_in(self._fork.state))
        before = len(recording.steps)
        try:
            seen = self._fork.step(step)
        except ShopgymError as error:
            self._pages[0].fault = str(error)
            return str(error), True
        recording.steps[before:] = [step]  # a tool call is always one step, as it is for any agent
        if name == VISIT and not seen.error:
            recording.place = place_in(self._fork.state)
        if seen.error or not shopper_said(seen):
            return seen.error or seen.text, bool(seen.error)
        # What the shopper breaks in with comes as their next message.
        return as_json({key: value for key, value in json.loads(seen.text).items() if key != "shopper"}), False
