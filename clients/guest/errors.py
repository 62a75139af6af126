"""Why a guest did not get a page."""


class GuestError(Exception):
    """The message names the cause and any remedy."""


class Skipped(GuestError):
    """This one request was not made, or failed. Others may go well."""


class Stopped(GuestError):
    """The visit cannot go on."""


class Spent(Stopped):
    """The visit has used up its pages, bytes or time."""
