"""A browser with no JavaScript and no CSS, which calls an ASGI app in-process."""

from shopgym.clients.reader.controls import Control
from shopgym.clients.reader.elements import Option
from shopgym.clients.reader.errors import ReaderError
from shopgym.clients.reader.messages import Request, Response
from shopgym.clients.reader.page import Page
from shopgym.clients.reader.reader import Reader
from shopgym.clients.reader.transport import AsgiTransport, Transport

__all__ = ["AsgiTransport", "Control", "Option", "Page", "Reader", "ReaderError", "Request", "Response", "Transport"]
