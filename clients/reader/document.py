"""A parsed page and all that has changed in it since it was loaded."""

from functools import cached_property
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from shopgym.clients.reader.elements import BUTTONS, FIELD_TAGS, SELECTOR, Element, kind_of
from shopgym.clients.reader.layers import Layers
from shopgym.clients.reader.markup import keyword
from shopgym.clients.reader.places import Layer, Places
from shopgym.clients.reader.urls import resolve

_POPOVER_COMMANDS = ("toggle-popover", "show-popover", "hide-popover")
_DIALOG_COMMANDS = ("show-modal", "close", "request-close")


class Document:
    """Holds no reference to its Page or Controls: without cycles, a page's tree is freed as soon as it is left."""

    def __init__(self, html: str, url: str, origin: str) -> None:
        self.tree, self.url, self.origin = LexborHTMLParser(html), url, origin
        self.places = Places()
        self.layers = Layers([self.places.of(node).layers[-1] for node in self.tree.css("details, dialog, [popover]")])
        self.elements: dict[int, Element] = {}
        self.forms: dict[int, list[Element]] = {}
        for node in self.tree.css(SELECTOR):
            self._add(node)
        for element in self.elements.values():
            if element.checked:
                self._checked_last(element)
        self.changed()

    def _add(self, node: LexborNode) -> None:
        tag, attributes = node.tag or "", node.attributes
        kind = kind_of(node, tag, attributes)
        if kind is None or node.mem_id in self.elements:
            return
        place = self.places.inside(self.places.of(node.parent), node, tag, attributes)
        element = self.elements[node.mem_id] = Element(node, tag, attributes, kind, place)
        if tag in FIELD_TAGS:
            form = self.ids.get(attributes["form"] or "") if "form" in attributes else place.form
            if form is not None and form.tag == "form":
                element.form = form
                self.forms.setdefault(form.mem_id, []).append(element)

    @cached_property
    def ids(self) -> dict[str, LexborNode]:
        return {name: node for node in reversed(self.tree.css("[id]")) if (name := node.id)}

    @cached_property
    def base(self) -> str:
        node = self.tree.css_first("base[href]")
        return self.url if node is None else resolve(node.attributes["href"] or "", self.url, self.origin)

    def resolve(self, reference: str | None) -> str:
        return resolve(reference or "", self.base, self.origin)

    def fields_beside(self, element: Element) -> list[Element]:
        return [] if element.form is None else self.forms[element.form.mem_id]

    def radio_group(self, radio: Element) -> list[Element]:
        if radio.kind != "radio" or not radio.field:
            return [radio]
        peers = self.fields_beside(radio) or [other for other in self.elements.values() if other.form is None]
        return [other for other in peers if other.kind == "radio" and other.field == radio.field]

    def check(self, element: Element) -> None:
        for other in self.radio_group(element):
            other.checked = other is element

    def _checked_last(self, element: Element) -> None:
        self.check([other for other in self.radio_group(element) if other.checked][-1])

    def reset(self, fields: list[Element]) -> None:
        for element in fields:
            element.reset()
            if element.checked:
                self.check(element)

    def form_setting(self, element: Element, name: str) -> str | None:
        """A form's action, method, enctype or novalidate, unless its submit button overrides it."""
        if element.kind in ("submit", "image") and f"form{name}" in element.attributes:
            return element.attributes[f"form{name}"] or ""
        attributes = {} if element.form is None else element.form.attributes
        return attributes[name] or "" if name in attributes else None

    def command_of(self, element: Element) -> tuple[str, Layer] | None:
        """What a click on this opens or closes."""
        attributes = element.attributes
        if element.kind == "summary" and element.node.parent is not None:
            return "toggle-details", self.places.layers[element.node.parent.mem_id]
        if element.kind not in BUTTONS:
            return None
        if element.form is not None and keyword(attributes, "type") != "button":
            closes = (
                element.kind in ("submit", "image") and (self.form_setting(element, "method") or "").lower() == "dialog"
            )
            dialog = self.dialog_around(element) if closes else None
            return ("close", dialog) if dialog else None
        if element.tag == "button" and (attributes.get("commandfor") or "") in self.ids:
            command, target = keyword(attributes, "command"), attributes["commandfor"]
        else:
            action, target = keyword(attributes, "popovertargetaction"), attributes.get("popovertarget")
            command = f"{action if action in ('show', 'hide') else 'toggle'}-popover"
        node = self.ids.get(target or "")
        layer = None if node is None else self.places.layers.get(node.mem_id)
        if layer and command in _POPOVER_COMMANDS and "popover" in layer.attributes:
            return command, layer
        return (command, layer) if layer and command in _DIALOG_COMMANDS and layer.tag == "dialog" else None

    def dialog_around(self, field: Element) -> Layer | None:
        return next((layer for layer in reversed(self.places.of(field.form).layers) if layer.tag == "dialog"), None)

    def is_shown(self, element: Element, layers: Layers) -> bool:
        place = element.place
        return not (place.hidden or place.aria_hidden or layers.obstacle(place) or layers.is_inert(place))

    def is_folded(self, node: LexborNode) -> bool:
        layer = self.places.layers.get(node.mem_id)
        return layer is not None and layer not in self.layers.open

    def scroll_to(self, fragment: str) -> None:
        """Browsers unfold the details around the target of a fragment."""
        target = self.ids.get(fragment) or self.ids.get(unquote(fragment))
        if target is not None:
            for layer in self.places.of(target).layers:
                if layer.tag == "details" and layer.node.mem_id != target.mem_id:
                    self.layers.unfold(layer)
            self.changed()

    def changed(self) -> None:
        """Numbers the usable controls anew, and shows in the tree what is open."""
        layers = self.layers
        usable = (e for e in self.elements.values() if e.role and not e.disabled and self.is_shown(e, layers))
        self.numbers = {element: number for number, element in enumerate(usable, 1)}
        for layer in self.places.layers.values():
            attrs = layer.node.attrs
            if layer in layers.open and (layer.tag == "details" or layers.is_open_dialog(layer)):
                attrs["open"] = ""
            elif layer.tag in ("details", "dialog") and "open" in attrs:
                del attrs["open"]

    @cached_property
    def labels(self) -> dict[int, list[LexborNode]]:
        found: dict[int, list[LexborNode]] = {}
        for label in self.tree.css("label"):
            if (node := self.labelled_by(label)) is not None:
                found.setdefault(node.mem_id, []).append(label)
        return found

    def labelled_by(self, label: LexborNode) -> LexborNode | None:
        attributes = label.attributes
        if "for" not in attributes:
            return label.css_first("button, input:not([type=hidden i]), select, textarea")
        node = self.ids.get(attributes["for"] or "")
        return node if node is not None and node.tag in FIELD_TAGS else None

    @cached_property
    def switches(self) -> dict[Layer, list[Element]]:
        """The controls that open or close each layer."""
        found: dict[Layer, list[Element]] = {}
        for element in self.elements.values():
            if not element.disabled and (command := self.command_of(element)):
                found.setdefault(command[1], []).append(element)
        return found
