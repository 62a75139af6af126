"""A twin's tasks, played on the store that it came from."""

from shopgym.evaluator.live.episode import LiveEpisode, guest_for
from shopgym.evaluator.live.tasks import playable

__all__ = ["LiveEpisode", "guest_for", "playable"]
