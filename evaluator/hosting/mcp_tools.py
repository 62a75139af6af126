"""Answers one MCP request for a set of tools."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send

from shopgym.common.version import __version__
from shopgym.evaluator.observation import Schema


@dataclass
class McpTools:
    instructions: str
    tools: list[Schema]
    call: Callable[[dict[str, Any]], types.CallToolResult]
    """Takes the `name` and `arguments`. It runs in a thread."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        server: Server[Any] = Server(
            "shopgym",
            version=__version__,
            instructions=self.instructions,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )
        manager = StreamableHTTPSessionManager(server, stateless=True, json_response=True)
        async with manager.run():
            await manager.handle_request(scope, receive, send)

    async def _list_tools(self, context: object, parameters: object) -> types.ListToolsResult:
        functions = (tool["function"] for tool in self.tools)
        return types.ListToolsResult(
            tools=[
                types.Tool(name=one["name"], description=one["description"], input_schema=one["parameters"])
                for one in functions
            ]
        )

    async def _call_tool(self, context: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        return await run_in_threadpool(self.call, {"name": call.name, "arguments": call.arguments or {}})


def text_result(text: str, *, is_error: bool) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=is_error)
