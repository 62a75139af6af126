"""Compares and mixes colours. Contrast is as WCAG defines it."""

READABLE = 4.5


def contrast(one: str, other: str) -> float:
    """From 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(color: str) -> str:
    return max("#ffffff", "#000000", key=lambda ink: contrast(ink, color))


def mixed(one: str, other: str, share: float) -> str:
    """`share` of the way from one to the other."""
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(_channels(one), _channels(other), strict=True)).hex()


def legible(color: str, toward: str, *grounds: str) -> str:
    """The colour, moved toward another just far enough to be read on every ground."""
    steps = (mixed(color, toward, step / 20) for step in range(20))
    return next((step for step in steps if all(contrast(step, ground) > READABLE + 0.3 for ground in grounds)), toward)


def distance(one: str, other: str) -> int:
    """From 0 to 765."""
    return sum(abs(a - b) for a, b in zip(_channels(one), _channels(other), strict=True))


def chroma(color: str) -> int:
    """0 for a grey, and 255 for a pure colour."""
    return max(_channels(color)) - min(_channels(color))


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:])


def _luminance(color: str) -> float:
    channels = [channel / 255 for channel in _channels(color)]
    red, green, blue = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
