from contextlib import ExitStack

import pytest
from selectolax.lexbor import LexborHTMLParser

import shopgym


class Tab:
    """Opens pages over HTTP and sends their forms, with only the fields and buttons that the page has."""

    def __init__(self, shop, client):
        self.shop, self.client = shop, client

    def open(self, path):
        return self._land(self.client.get(path))

    def fill(self, action, press=None, **typed):
        """The request that the form would make. `press` selects a button."""
        form = self.page.css_first(f'form[action^="{action}"]:not(#quick-add)')
        controls = form.css("[name]:not([form])") + self.page.css(f'[form="{form.id}"]')
        fields = {node.attributes["name"]: value for node in controls if (value := _value(node)) is not None}
        assert set(typed) <= {node.attributes.get("name") for node in controls}
        button = self.page.css_first(press).attributes if press else {}
        fields |= typed | ({button["name"]: button["value"]} if "name" in button else {})
        target = button.get("formaction") or form.attributes["action"]
        if form.attributes.get("method") == "post":
            return self.client.build_request("POST", target, data=fields)
        return self.client.build_request("GET", target, params=fields)

    def send(self, request):
        return self._land(self.client.send(request))

    def submit(self, action, press=None, **typed):
        return self.send(self.fill(action, press, **typed))

    def texts(self, selector):
        return [" ".join(node.text().split()) for node in self.page.css(selector)]

    def value(self, name):
        return next(value for node in self.page.css(f'[name="{name}"]') if (value := _value(node)) is not None)

    def _land(self, response):
        while response.is_redirect:
            assert response.next_request.url.netloc == self.client.base_url.netloc
            response = self.client.send(response.next_request)
        self.response, self.page = response, LexborHTMLParser(response.text)
        self.status, self.path, self.text = response.status_code, response.url.path, " ".join(self.texts("main"))
        return self


def _value(node):
    given = node.attributes
    if node.tag == "button" or (given.get("type") in ("radio", "checkbox") and "checked" not in given):
        return None
    if node.tag == "select":
        return (node.css_first("[selected]") or node.css_first("option")).attributes["value"] or ""
    return node.text() if node.tag == "textarea" else given.get("value") or ""


@pytest.fixture
def tab_on(client_for):
    """A tab on a new sandbox of a store, with the given slots and no overlay."""
    with ExitStack() as stack:

        def start(store, **slots):
            shop = stack.enter_context(shopgym.load(store.path, theme={"slots": slots, "overlays": []}).sandbox())
            return Tab(shop, client_for(shop.url))

        yield start


@pytest.fixture
def tab(tab_on, corner_store):
    return tab_on(corner_store)
