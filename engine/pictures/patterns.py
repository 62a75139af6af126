"""Surface patterns, as functions of a place (u, v) in a shape's own units, so that they turn and zoom with it."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shopgym.engine.pictures.figures import chance
from shopgym.engine.pictures.paints import BLACK, WHITE, Color, brightness, contrast, mix

Field = NDArray[np.floating[Any]]

_TILE = 512
_WALLPAPERS = [
    [(22, 26, 74), (84, 58, 160), (222, 96, 138), (255, 190, 128)],
    [(8, 34, 66), (16, 98, 148), (52, 182, 190), (196, 240, 220)],
    [(38, 20, 56), (158, 44, 82), (240, 122, 72), (255, 216, 140)],
    [(10, 40, 48), (24, 108, 98), (120, 186, 128), (238, 232, 170)],
    [(16, 20, 60), (44, 78, 196), (120, 150, 250), (226, 206, 250)],
]


def weave(pattern: str, color: Color, u: Field, v: Field, scale: float, seed: int) -> tuple[Color, Field] | None:
    """A second colour and how much of it shows at each place; below zero, the first is pushed away from it."""
    pitch = 0.8 + 0.5 * chance(seed, "pitch")
    darker = mix(color, BLACK, 0.6)
    visible = mix(color, WHITE, 0.3) if brightness(color) < 0.2 else darker
    match pattern:
        case "stripes":
            return contrast(color), _bands(v, 5 * pitch, 0.3, scale)
        case "checks":
            period = 11 * pitch
            wide = _bands(u, period, 0.42, scale) + _bands(v, period, 0.42, scale)
            fine = np.maximum(_bands(u + period / 2, period, 0.07, scale), _bands(v + period / 2, period, 0.07, scale))
            return visible, wide * 0.36 - fine * 0.5
        case "dots":
            return contrast(color), _spots(u, v, 6 * pitch, 0.95 * pitch, scale)
        case "mesh":
            return visible, _spots(u, v, 1.7, 0.42, scale) * 0.85 - 0.1
        case "waffle":
            return darker, np.maximum(_bands(u, 2.2, 0.35, scale), _bands(v, 2.2, 0.35, scale)) * 0.4 - 0.14
        case "ribbed":
            return visible, np.sin(u * (2 * np.pi / 1.5)) * min(0.2, scale * 0.05)
        case "heather":
            return (WHITE if brightness(color) < 0.7 else darker), noise(u * 7, v * 21) * 0.04 + 0.04
        case "denim":
            twill = np.sin((u + v) * 7) * min(0.04, scale * 0.006)
            return mix(color, WHITE, 0.8), noise(u * 22, v * 4) * 0.035 + twill + 0.02
        case "speckled":
            return contrast(color), np.clip((noise(u * 9, v * 9) - 1.75) * 2.5, 0, 0.75)
        case "brushed":
            return darker, noise(u * 0.35, v * 24) * 0.05
        case "hammered":
            x, y = _lattice(u, v, 4.2)
            return darker, (x + y) * -0.14 * np.clip(2.1 - np.hypot(x, y) * 0.8, 0, 1)
        case "wood":
            rings = np.sin(v * 1.5 + np.sin(u * 0.06 + v * 0.11) * 3 + np.sin(v * 0.43) * 2.5)
            return mix(darker, (70, 35, 10), 0.4), rings * 0.075 + noise(u * 0.6, v * 13) * 0.055
        case "fabric":
            return visible, noise(u * 21, v * 21) * (0.028 - 0.014 * brightness(color))
    return None


def wallpaper(across: Field, down: Field, seed: int) -> list[Field]:
    """The three channels of a display that shows rolling bands of colour. Places run from -1 to 1."""
    colors = np.array(_WALLPAPERS[int(chance(seed, "wallpaper") * len(_WALLPAPERS))])
    phase = chance(seed, "waves") * 6
    level = 2.6 - down * 1.9 + across * 0.7 + np.sin(across * 2.4 + phase + down * 1.3) * 0.55
    band = np.floor(level)
    level = (band + np.clip((level - band) * 30, 0, 1) * 0.9 + (level - band) * 0.1) * 0.7 + level * 0.3
    return [np.interp(level, [0, 1.9, 3.6, 5.4], channel) for channel in colors.T]


def noise(u: Field, v: Field) -> Field:
    """Smooth noise of deviation 1, with features about 5 apart."""
    places = (v.astype(np.int32) & (_TILE - 1)) * _TILE + (u.astype(np.int32) & (_TILE - 1))
    return np.asarray(_noise_tile().take(places))


@cache
def _noise_tile() -> Field:
    tile = np.random.default_rng(7).random((_TILE, _TILE), dtype=np.float32)
    for axis in (0, 1) * 4:
        tile = tile + np.roll(tile, 1, axis) + np.roll(tile, -1, axis)
    return np.ravel((tile - tile.mean()) / tile.std())


def _offset(place: Field, period: float) -> Field:
    return np.asarray(place - np.rint(place / period) * period)


def _bands(place: Field, period: float, share: float, scale: float) -> Field:
    return np.asarray(np.clip((period * share / 2 - np.abs(_offset(place, period))) * scale + 0.5, 0, 1))


def _lattice(u: Field, v: Field, period: float) -> tuple[Field, Field]:
    row = period * 0.87
    return _offset(u + np.rint(v / row) * (period / 2), period), _offset(v, row)


def _spots(u: Field, v: Field, period: float, radius: float, scale: float) -> Field:
    x, y = _lattice(u, v, period)
    return np.asarray(np.clip((radius - np.sqrt(x * x + y * y)) * scale + 0.5, 0, 1))
