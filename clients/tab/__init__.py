"""A tab of Chromium that is used as the reader is, and shows its page as the reader would."""

from shopgym.clients.tab.process import BrowserFault
from shopgym.clients.tab.tab import Tab

__all__ = ["BrowserFault", "Tab"]
