"""`browser`: the store in Chromium."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from shopgym.clients.browser import NoBrowser
from shopgym.clients.tab import BrowserFault, Tab
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.errors import EnvironmentFault, EvaluationError
from shopgym.evaluator.interfaces import verbs
from shopgym.evaluator.interfaces.base import Sight
from shopgym.evaluator.interfaces.booths import booth_for
from shopgym.evaluator.interfaces.pages import Pages
from shopgym.evaluator.settings import Conditions


class Browser(Pages):
    offered = verbs.IN_BROWSER
    client: Tab

    def __init__(self, shop: Sandbox, conditions: Conditions) -> None:
        super().__init__(shop, conditions)
        self.screenshots = conditions.screenshots
        with ExitStack() as stack, faults():
            self.client = self._open_tab(stack, conditions)
            self._opened = stack.pop_all()

    def _open_tab(self, stack: ExitStack, conditions: Conditions) -> Tab:
        booth = booth_for(self.gate, conditions.viewport, pictures=self.screenshots != "none")
        stack.callback(booth.leave)
        return booth.tab

    def perform(self, verb: verbs.Verb) -> None:
        with faults():
            match verb:
                case verbs.Hover():
                    self.client.hover(verb.bid)
                case verbs.Scroll():
                    self.client.scroll(verb.delta_x, verb.delta_y)
                case verbs.MouseClick():
                    self.client.click_at(verb.x, verb.y)
                case verbs.MouseMove():
                    self.client.move_to(verb.x, verb.y)
                case verbs.KeyboardType():
                    self.client.type(verb.text)
                case _:
                    super().perform(verb)

    def look(self) -> Sight:
        sight = super().look()
        if self.screenshots == "none":
            return sight
        with faults():
            return sight._replace(screenshot=self.client.screenshot(marks=self.screenshots == "marked"))

    def close(self) -> None:
        self._opened.close()


@contextmanager
def faults() -> Iterator[None]:
    try:
        yield
    except NoBrowser as missing:
        raise EvaluationError(str(missing)) from missing
    except BrowserFault as fault:
        raise EnvironmentFault(str(fault)) from None
