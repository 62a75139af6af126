"""`ImageModel`: pictures from an image model."""

import base64
import os
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from shopgym.clients.models.base import ModelClient, check_range
from shopgym.clients.models.errors import BadReply, Unavailable
from shopgym.clients.models.failures import Failure, diagnose
from shopgym.clients.models.litellm_import import listed_cost, litellm
from shopgym.clients.models.replies import Reply
from shopgym.clients.models.usage import Meter, Usage

_SIZE = "1024x1024"  # the one size that nearly every model takes
_LISTED_PRICES = (
    "output_cost_per_image",
    "output_cost_per_image_token",
    "input_cost_per_image",
    "input_cost_per_pixel",
)


class ImageModel(ModelClient):
    """Any image model that litellm knows, or an OpenAI-style server at `api_base`. Threads can share one.

    `price` is in dollars a picture. The other parameters are those of `Model`.
    """

    _price_unit = "dollars a picture (--picture-price)"

    def __init__(
        self,
        name: str,
        *,
        api_base: str | None = None,
        timeout: float = 300,
        retries: int = 3,
        max_cost: float | Meter | None = None,
        cache: Path | None = None,
        price: float | None = None,
    ) -> None:
        super().__init__(name, api_base, timeout, retries, max_cost, cache)
        check_range(price=price)
        self._price = price

    def draw(self, prompt: str, *, seed: int = 0) -> bytes:
        """A square picture's file, as the model sent it. The seed only tells cache entries apart."""
        request = {"prompt": prompt, "size": _SIZE}
        reply = self._cached(request | {"seed": seed}, partial(self._send, request))
        try:
            picture = base64.b64decode(reply.text.rpartition(",")[2])  # some servers send a data: URL
        except ValueError:
            picture = b""
        if not picture:
            raise BadReply("The reply holds no picture.")
        return picture

    @property
    def _is_priced(self) -> bool:
        return self._is_listed or self._price is not None

    @cached_property
    def _is_listed(self) -> bool:
        return any(self._listing.get(key) for key in _LISTED_PRICES)

    @property
    def _as_bytes(self) -> dict[str, Any]:
        """The settings that ask for the picture itself, and not for a link."""
        provider, model, _ = self._route
        if "gpt-image" in model or provider == "gemini":  # these always send it, and refuse to be asked
            return {}
        wanted = {"response_format": "b64_json"}
        # litellm takes any name that it does not know at an OpenAI-style server for a gpt-image, and drops the setting.
        return {"extra_body": wanted} if provider == "openai" else wanted | {"drop_params": True}

    def _ask(self, arguments: dict[str, Any]) -> Reply | Failure:
        # litellm reads these variables for text only, and would send a proxy's key to OpenAI with a picture's prompt.
        address = os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE")
        if address and self._route[0] == "openai":
            arguments = {"api_base": address} | arguments
        try:
            response = litellm().image_generation(**arguments, **self._as_bytes, max_retries=0)
            listed = listed_cost(response) if self._is_listed else None
            self._meter.add(Usage(calls=1, cost=(listed or None) if self._price is None else self._price))
            picture = next(iter(response.data or ()), None)
        except Exception as error:
            return diagnose(error, self._timeout, has_address=bool(self.api_base))
        if picture and picture.url and not picture.b64_json:
            # The link could lead anywhere, such as to a private address.
            remedy = "Links are not followed, so use a model that can send b64_json."
            return Failure(Unavailable, "sends a link in place of the picture", remedy)
        return Reply((picture and picture.b64_json) or "")
