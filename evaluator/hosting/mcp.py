"""An episode's actions as MCP tools. Nothing of the harness's is among them."""

import base64
from functools import partial
from typing import Any

from mcp import types
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from shopgym.common.errors import ShopgymError
from shopgym.evaluator.hosting.mcp_tools import McpTools, text_result
from shopgym.evaluator.hosting.registry import Hosted, Registry


class McpEndpoint:
    """Stateless: the path names the episode, so each request gets a server of its own."""

    def __init__(self, registry: Registry) -> None:
        self.registry = registry

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        hosted = self.registry.by_mcp_key(scope["path_params"]["key"])
        if hosted is None or hosted.episode is None or hosted.episode.first is None:
            raise HTTPException(404, "There is no such episode. It may have expired.")
        first, tools = hosted.episode.first, hosted.episode.observation.tools
        instructions = f"The customer's request: {first.goal}\n\nYou start here:\n{first.text}"
        await McpTools(instructions, tools, partial(self._step, hosted))(scope, receive, send)

    def _step(self, hosted: Hosted, action: dict[str, Any]) -> types.CallToolResult:
        try:
            with self.registry.using(hosted.id, episode=True):
                if hosted.episode is None or hosted.episode.done:
                    return text_result("The task has ended.", is_error=True)
                seen, is_over = hosted.episode.step(action), hosted.episode.done
        except (HTTPException, ShopgymError) as error:
            return text_result(getattr(error, "detail", str(error)), is_error=True)
        if is_over:
            return text_result("The task has ended.", is_error=bool(seen.error))
        if not seen.url:
            return text_result(seen.error or seen.text, is_error=bool(seen.error))
        result = text_result("\n".join(filter(None, [seen.error, seen.url, seen.text])), is_error=bool(seen.error))
        if seen.screenshot:
            picture = base64.b64encode(seen.screenshot).decode()
            result.content.append(types.ImageContent(type="image", data=picture, mime_type="image/png"))
        return result
