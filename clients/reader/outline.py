"""A page as indented text, for a language model."""

from collections.abc import Iterable

from selectolax.lexbor import LexborNode

from shopgym.clients.reader.captions import caption
from shopgym.clients.reader.document import Document
from shopgym.clients.reader.elements import SELECTOR, Element
from shopgym.clients.reader.markup import (
    BLOCKS,
    LANDMARK_TAGS,
    MAX_DEPTH,
    UNSEEN,
    Attributes,
    explicit_role,
    first_child,
    keyword,
    landmark_of,
    squeeze,
)
from shopgym.clients.reader.names import contents, name_of, stated_name
from shopgym.clients.reader.text import shown_children

_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
_GROUP_OF_TAG = {"fieldset": "group", "table": "table"}
_GROUPS = frozenset({"alert", "group", "menu", "radiogroup", "status", "table", "tablist", "tabpanel"})
_NOTABLE_TAGS = LANDMARK_TAGS | {*_HEADINGS, *_GROUP_OF_TAG, *"del details dd img label legend li pre s svg tr".split()}
_RENAMING = ("aria-label", "aria-labelledby")
_NOTABLE_ATTRIBUTES = frozenset({"aria-current", "aria-hidden", "hidden", "inert", "popover", "role"})


def outline(document: Document, urls: bool) -> str:
    writer, modal = _Writer(document, urls), document.layers.modal
    root = modal.node if modal else document.tree.body
    return "\n".join(writer.lines_of([] if root is None else [root], 0))


class _Writer:
    def __init__(self, document: Document, urls: bool) -> None:
        self.document, self.urls = document, urls
        self.lines: list[str] = []
        self.line = ""
        self.mute = False  # within text that a control's name has already given

    def lines_of(self, nodes: Iterable[LexborNode], depth: int) -> list[str]:
        self._end_line()
        outer, self.lines = self.lines, []
        self._write(nodes, depth)
        self._end_line()
        inner, self.lines = self.lines, outer
        return inner

    def _end_line(self) -> None:
        if self.line:
            if words := self.line.split():
                self.lines.append(" ".join(words))
            self.line = ""

    def _write(self, nodes: Iterable[LexborNode], depth: int) -> None:
        elements = self.document.elements
        for node in nodes:
            tag = node.tag or ""
            if tag == "-text":
                if not self.mute:
                    self.line += node.text_content or ""
            elif tag in UNSEEN:
                continue
            elif (element := elements.get(node.mem_id)) is not None:
                self._control(element, depth + 1)
            elif depth > MAX_DEPTH:
                self.line += node.text()
                self._controls_within(node)
            elif tag in _NOTABLE_TAGS or not _NOTABLE_ATTRIBUTES.isdisjoint(node.attributes):
                self._notable(node, tag, node.attributes, depth + 1)
            elif tag in BLOCKS:
                self._end_line()
                self._write(node.iter(include_text=True), depth + 1)
                self._end_line()
            else:
                self._write(node.iter(include_text=True), depth + 1)

    def _control(self, element: Element, depth: int) -> None:
        if not self._caption(element):
            return
        child = element.node.first_child
        if element.role in ("listbox", "combobox") and element.kind == "scripted" and depth <= MAX_DEPTH:
            self._write(element.node.iter(include_text=True), depth)
        elif element.tag != "select" and child is not None and (child.next is not None or child.tag != "-text"):
            self._controls_within(element.node)
        if element.tag in BLOCKS:
            self._end_line()

    def _controls_within(self, node: LexborNode) -> None:
        for inner in node.css(SELECTOR):
            if inner.mem_id != node.mem_id and (element := self.document.elements.get(inner.mem_id)):
                self._caption(element)

    def _caption(self, element: Element) -> bool:
        document = self.document
        shown = element in document.numbers or (bool(element.role) and document.is_shown(element, document.layers))
        if shown:
            self.line += f" {caption(document, element, self.urls)} "
        return shown

    def _notable(self, node: LexborNode, tag: str, attributes: Attributes, depth: int) -> None:
        document = self.document
        if "hidden" in attributes or "inert" in attributes or keyword(attributes, "aria-hidden") == "true":
            return
        if tag != "details" and document.is_folded(node):
            return
        children = shown_children(document, node, tag)
        role = explicit_role(attributes) if "role" in attributes else _GROUP_OF_TAG.get(tag, "")
        if tag in ("img", "svg") or role == "img":
            self._image(node, attributes, depth)
        elif role in _GROUPS or ((role or tag in LANDMARK_TAGS) and (role := landmark_of(node, tag, attributes) or "")):
            self._group(node, role, attributes, self.lines_of(children, depth))
        elif "popover" in attributes:
            self._group(node, "popover", attributes, self.lines_of(children, depth))
        elif tag in ("label", "legend") and self._is_a_name(node, tag):
            was, self.mute = self.mute, True
            self._write(children, depth)
            self.mute = was
        elif tag == "tr":
            cells = [" ".join(self.lines_of([cell], depth)) for cell in node.iter() if cell.tag in ("td", "th")]
            self.lines += [f"| {' | '.join(cells)} |"] if any(cells) else []
        elif tag == "pre" and node.css_first(SELECTOR) is None:
            self._end_line()
            self.lines += filter(None, map(squeeze, node.text().splitlines()))
        elif tag in BLOCKS:
            lines = self.lines_of(children, depth)
            self._block(node, tag, [lines[0] + _current(attributes), *lines[1:]] if lines else lines)
        else:
            mark = "~~" if tag in ("s", "del") and not self.mute else ""
            self.line += mark
            self._write(children, depth)
            self.line += mark + _current(attributes)

    def _block(self, node: LexborNode, tag: str, lines: list[str]) -> None:
        if lines and tag in _HEADINGS:
            lines = [f"{_HEADINGS[tag]} {' '.join(lines)}"]
        elif len(lines) == 1 and tag == "dd" and self.lines and _follows_term(node):
            lines = [f"{self.lines.pop().removesuffix(':')}: {lines[0]}"]
        elif len(lines) > 1 and (tag == "li" or (tag == "details" and " expanded" in lines[0])):
            lines = ["- " * (tag == "li") + lines[0], *(f"  {line}" for line in lines[1:])]
        self.lines += lines

    def _group(self, node: LexborNode, role: str, attributes: Attributes, lines: list[str]) -> None:
        name, modal = stated_name(self.document, node, attributes), self.document.layers.modal
        if not name and node.tag == "fieldset" and (legend := first_child(node, "legend")) is not None:
            name = contents(self.document, legend)
        head = role + (f' "{name}"' if name else "") + (" modal" if modal and modal.node.mem_id == node.mem_id else "")
        if len(lines) == 1 and role in ("alert", "status"):
            self.lines.append(f"{head}: {lines[0]}")
        elif lines:
            self.lines += [head, *(f"  {line}" for line in lines)]

    def _image(self, node: LexborNode, attributes: Attributes, depth: int) -> None:
        title = first_child(node, "title")
        name = stated_name(self.document, node, attributes) or attributes.get("alt") or (title and title.text())
        if name and not self.mute:
            self.line += f' image "{name}" '
        if node.tag != "img":
            self._controls_within(node)

    def _is_a_name(self, node: LexborNode, tag: str) -> bool:
        document = self.document
        if tag == "legend":
            group = node.parent
            return group is not None and group.tag == "fieldset" and group.attributes.keys().isdisjoint(_RENAMING)
        target = document.labelled_by(node)
        element = None if target is None else document.elements.get(target.mem_id)
        if element is None or not element.role or not document.is_shown(element, document.layers):
            return False
        return element.attributes.keys().isdisjoint(_RENAMING) or contents(document, node) in name_of(document, element)


def _current(attributes: Attributes) -> str:
    return "" if keyword(attributes, "aria-current") in ("", "false") else " (current)"


def _follows_term(node: LexborNode) -> bool:
    before = node.prev
    while before is not None and before.tag in ("-text", "-comment"):
        before = before.prev
    return before is not None and before.tag == "dt" and bool(before.text(strip=True))
