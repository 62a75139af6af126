"""Outlines as arrays of points, read from a small path language. Y grows downwards and angles are in degrees.

M x y, L x y, H x, V y, Q x y x y, C x y x y x y, Z    as in SVG, absolute only
A x y rx ry from to                                    an arc of the ellipse around x y; goes on from an open outline
E x y rx ry                                            an ellipse
O x y r                                                a circle
R x y width height radius                              a rounded rectangle
U x top r_top bottom r_bottom squash belly             a pot seen from a little above: its circles are `squash` times
                                                       as high as wide; belly 1 is a cone, 2 or more a bowl
"""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

_COMMAND = re.compile(r"([A-Z])([^A-Z]*)")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6, "Z": 0, "A": 6, "E": 4, "O": 3, "R": 5, "U": 7}
_T = np.linspace(0, 1, 17)[1:, None]


def read_path(text: str) -> list[Points]:
    outlines: list[Points] = []
    is_open = False
    for command, rest in _COMMAND.findall(text):
        numbers = [float(number) for number in rest.split()]
        count = _ARGUMENTS.get(command)
        if count is None or (len(numbers) % count if count else numbers):
            raise ValueError(f"cannot read {command + rest.rstrip()!r} in the path {text!r}")
        for values in [numbers[i : i + count] for i in range(0, len(numbers), count)] if count else [[]]:
            if command in "MEORU" or (command == "A" and not is_open):
                outlines.append(_begin(command, values))
            else:
                outlines[-1] = np.vstack([outlines[-1], _extend(command, values, outlines[-1])])
            is_open = command not in "ZEORU"
    return outlines


def _begin(command: str, values: list[float]) -> Points:
    match command:
        case "M":
            return np.array([values])
        case "A" | "E":
            return _arc(*values)
        case "O":
            return _arc(values[0], values[1], values[2], values[2])
        case "R":
            return _rectangle(*values)
    return _pot(*values)


def _extend(command: str, values: list[float], outline: Points) -> Points:
    last = outline[-1]
    match command:
        case "Z":
            return outline[:1]
        case "H":
            return np.array([[values[0], last[1]]])
        case "V":
            return np.array([[last[0], values[0]]])
        case "L":
            return np.array([values])
        case "A":
            return _arc(*values)
    controls = [last, *np.reshape(values, (-1, 2))]
    while len(controls) > 1:
        controls = [a + (b - a) * _T for a, b in pairwise(controls)]
    return np.asarray(controls[0])


def _arc(x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360) -> Points:
    steps = 3 + int(abs(end - start) / 360 * (10 + 14 * max(rx, ry) ** 0.5))
    angles = np.radians(np.linspace(start, end, steps))
    return np.column_stack([x + rx * np.cos(angles), y + ry * np.sin(angles)])


def _rectangle(x: float, y: float, width: float, height: float, radius: float) -> Points:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    corners = [(right, bottom), (left, bottom), (left, top), (right, top)]
    arcs = [_arc(*corner, radius, radius, 90 * i, 90 * i + 90) for i, corner in enumerate(corners)]
    return np.vstack([*arcs, arcs[0][:1]])


def _pot(x: float, top: float, r_top: float, bottom: float, r_bottom: float, squash: float, belly: float) -> Points:
    depth = np.linspace(0, 1, 48)[:, None]
    radii = r_top + (r_bottom - r_top) * depth**belly
    across = radii.max() * np.cos(np.linspace(0, np.pi, 61))
    room = radii**2 - across**2
    reach = np.where(room > -1e-6, np.sqrt(np.abs(room)) * squash, -np.inf)
    levels = top + (bottom - top) * depth
    lower = np.column_stack([x + across, (levels + reach).max(axis=0)])
    upper = np.column_stack([x + across, (levels - reach).min(axis=0)])
    return np.vstack([lower, upper[::-1]])


def turned(points: Points, degrees: float, x: float = 0, y: float = 0) -> Points:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray((points - (x, y)) @ np.array([[cos, sin], [-sin, cos]]) + (x, y))


def projected(points: Points, plane: Sequence[float]) -> Points:
    """Lays points in perspective. A plane is a width and a height, then where its corners go, clockwise."""
    matrix = perspective(plane)
    mapped = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(mapped[:, :2] / mapped[:, 2:])


def perspective(plane: Sequence[float]) -> Points:
    """The matrix that takes a plane's own (x, y, 1) to its place."""
    width, height, *corners = plane
    rows = []
    sources = [(0, 0), (width, 0), (width, height), (0, height)]
    for (u, v), x, y in zip(sources, corners[::2], corners[1::2], strict=True):
        rows += [[u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y]]
    return np.append(np.linalg.solve(np.array(rows, float), np.array(corners, float)), 1).reshape(3, 3)


def dashes(points: Points, length: float) -> list[Points]:
    along = _distances(points)
    return [_at(points, along, np.array([start, start + length])) for start in np.arange(0, along[-1], length * 1.7)]


def tapered(points: Points, width: float) -> Points:
    """The outline of a brush stroke that comes to a point at both ends."""
    along = _distances(points)
    share = np.linspace(0, 1, 14)
    spine = _at(points, along, share * along[-1])
    heading = np.gradient(spine, axis=0)
    side = heading[:, ::-1] * (1, -1) / np.hypot(*heading.T)[:, None] * (np.sin(share * np.pi) * width / 2)[:, None]
    return np.vstack([spine + side, (spine - side)[::-1]])


def _distances(points: Points) -> Points:
    return np.append(0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))


def _at(points: Points, along: Points, places: Points) -> Points:
    return np.column_stack([np.interp(places, along, points[:, 0]), np.interp(places, along, points[:, 1])])
