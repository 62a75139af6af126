"""A polite visitor to a site that is someone else's."""

from shopgym.clients.guest.errors import GuestError, Skipped, Stopped
from shopgym.clients.guest.guest import Guest, Manners
from shopgym.clients.guest.wire import Answer, download

__all__ = ["Answer", "Guest", "GuestError", "Manners", "Skipped", "Stopped", "download"]
