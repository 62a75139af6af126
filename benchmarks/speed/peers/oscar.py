"""django-oscar, called as a WSGI application."""

import io
import shutil
import sys
from http.cookies import SimpleCookie
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from benchmarks.speed.bench import require
from benchmarks.speed.peers import oscar_site
from benchmarks.speed.peers.answering import answer_with
from benchmarks.speed.rounds import Stopwatch

_CSRF_TOKEN = "a" * 32


class Oscar:
    def __init__(self, folder: str, page_size: str) -> None:
        oscar_site.start(Path(folder), int(page_size))
        self.application = get_wsgi_application()
        self.cookies = SimpleCookie({"csrftoken": _CSRF_TOKEN})
        self.engine = Stopwatch()
        self._time_the_engine()

    def versions(self) -> str:
        return ", ".join(f"{name} {version(name)}" for name in ("django-oscar", "Django", "Whoosh"))

    def fill(self, products: list[dict[str, Any]], categories: dict[str, list[int]]) -> None:
        oscar_site.fill(products, categories)
        Path(settings.MEDIA_ROOT).mkdir(exist_ok=True)
        shutil.copy(
            Path(sys.modules["oscar"].__file__).parent / "static/oscar/img/image_not_found.jpg", settings.MEDIA_ROOT
        )

    def categories(self) -> dict[str, str]:
        return {one.name: one.get_absolute_url() for one in apps.get_model("catalogue.Category").objects.all()}

    def pages(self, wanted: list[tuple[str, str, int]]) -> tuple[float, float]:
        """Each is a URL, some text, and how often the page must hold it. Gives the mean with and without Whoosh."""
        watch, self.engine = Stopwatch(), Stopwatch()
        for url, text, times in wanted:
            with watch:
                status, body = self._call("GET", url)
            require(status == 200 and body.count(text.encode()) >= times, f"oscar: {status}, or too little, at {url}")
        return watch.mean, watch.mean - sum(self.engine.laps) / len(wanted)

    def additions(self, carts: list[list[tuple[int, int]]]) -> float:
        watch = Stopwatch()
        for cart in carts:
            self.cookies = SimpleCookie({"csrftoken": _CSRF_TOKEN})
            for product, variant in cart:
                form = f"csrfmiddlewaretoken={_CSRF_TOKEN}&child_id={variant}&quantity=1"
                with watch:
                    status, _ = self._call("POST", f"/basket/add/{product}/", form.encode())
                self.cookies.pop("messages", None)  # as the page that follows would
                line = apps.get_model("basket.Line").objects.latest("id")
                require(status == 302 and line.product_id == variant, f"oscar did not add {variant}")
        self.cookies = SimpleCookie({"csrftoken": _CSRF_TOKEN})
        return watch.mean

    def _call(self, method: str, url: str, form: bytes = b"") -> tuple[int, bytes]:
        path, _, query = url.partition("?")
        environ = {
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(form)),
            "HTTP_COOKIE": "; ".join(f"{name}={one.coded_value}" for name, one in self.cookies.items()),
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(form),
        }
        response = self.application(environ, lambda status, headers: None)
        body = b"".join(response)
        response.close()
        self.cookies.update(response.cookies)
        return response.status_code, body

    def _time_the_engine(self) -> None:
        """In production Solr would do Whoosh's part, so that part is timed by itself."""
        from haystack.backends.whoosh_backend import WhooshSearchBackend

        search = WhooshSearchBackend.search

        def timed(*arguments: Any, **keywords: Any) -> Any:
            with self.engine:
                return search(*arguments, **keywords)

        WhooshSearchBackend.search = timed


if __name__ == "__main__":
    answer_with(Oscar)
