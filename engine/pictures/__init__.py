"""Product pictures, drawn on demand from a shape, a colour and a pattern."""

from shopgym.engine.pictures.colors import guess_color
from shopgym.engine.pictures.studio import PATTERNS, VIEWS, draw_product, draw_scene, guess_shape

__all__ = ["PATTERNS", "VIEWS", "draw_product", "draw_scene", "guess_color", "guess_shape"]
