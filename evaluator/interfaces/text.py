"""`text`: the store's HTML, read in-process."""

from shopgym.clients.reader import Reader
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.interfaces import verbs
from shopgym.evaluator.interfaces.pages import ORIGIN, Pages
from shopgym.evaluator.settings import Conditions


class Text(Pages):
    """Hovering and scrolling are accepted and change nothing, so that one policy serves here and in a browser."""

    offered = verbs.IN_TEXT

    def __init__(self, shop: Sandbox, conditions: Conditions) -> None:
        super().__init__(shop, conditions)
        self.client = Reader(self.gate, origin=ORIGIN)
        self.client.goto("/")

    def perform(self, verb: verbs.Verb) -> None:
        if isinstance(verb, verbs.Hover):
            self.page.control(verb.bid)
        super().perform(verb)
