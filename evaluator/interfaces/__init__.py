"""The three ways in which an agent meets a sandbox."""

from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.interfaces.base import Interface
from shopgym.evaluator.settings import Conditions


def open_interface(shop: Sandbox, conditions: Conditions) -> Interface:
    """Each is imported when first used, so that `tools` loads no web server."""
    if conditions.interface == "tools":
        from shopgym.evaluator.interfaces.tools import Tools

        return Tools(shop)
    if conditions.interface == "text":
        from shopgym.evaluator.interfaces.text import Text

        return Text(shop, conditions)
    from shopgym.evaluator.interfaces.browser import Browser

    return Browser(shop, conditions)
