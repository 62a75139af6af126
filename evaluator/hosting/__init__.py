"""Episodes and sandboxes for other processes: a control API, storefronts, MCP and a console."""

from shopgym.evaluator.hosting.host import Host

__all__ = ["Host"]
