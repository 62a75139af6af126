"""Why the crawler did not get a page."""


class CrawlError(Exception):
    """The message names the cause and any remedy."""


class Skipped(CrawlError):
    """This one request was not made, or failed. Others may go well."""


class PrivateAddress(Skipped):
    """The host is on a private network, and that was not allowed."""


class NetworkFailure(Skipped):
    """The request was made, and got no answer."""


class CrawlStopped(CrawlError):
    """The crawl cannot go on."""


class CrawlLimitReached(CrawlStopped):
    """The crawl has used up its pages, bytes or time, or what the site allows it. What it has seen holds."""


class RateLimited(CrawlLimitReached):
    """The site keeps asking for fewer requests."""
