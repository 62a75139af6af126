"""An episode of `shopgym host`, played over MCP by the agent in agent.py. Needs the `mcp` extra.

SHOPGYM_TOKEN=secret shopgym host suite
SHOPGYM_TOKEN=secret python examples/with_mcp.py http://127.0.0.1:8100
"""

import asyncio
import json
import os
import sys
from types import SimpleNamespace
from urllib.request import Request, urlopen

from agent import FirstHit
from mcp import Client


def control(method, path, body=None):
    headers = {"Authorization": f"Bearer {os.environ['SHOPGYM_TOKEN']}", "Content-Type": "application/json"}
    with urlopen(Request(sys.argv[1] + path, body and json.dumps(body).encode(), headers, method=method)) as response:
        return json.loads(response.read() or "null")


async def play(episode):
    """The agent's side. It has the MCP URL, and not the token."""
    seen, call = SimpleNamespace(**episode["observation"]), {"name": None}
    async with Client(episode["mcp_url"]) as client:
        while call["name"] != "finish":
            call = FirstHit().act(seen)
            result = await client.call_tool(call["name"], call.get("arguments"))
            seen.text = "{}" if result.is_error else result.content[0].text


episode = control("POST", "/episodes", {"task": control("GET", "/tasks")[0]["id"]})
asyncio.run(play(episode))
print(json.dumps(control("GET", f"/episodes/{episode['id']}/grade")))
control("DELETE", f"/episodes/{episode['id']}")
