"""A django-oscar site with production settings, and its catalog."""

from decimal import Decimal
from pathlib import Path
from types import ModuleType
from typing import Any

import django
import oscar
import oscar.defaults
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.urls import include, path

_LOADERS = [("django.template.loaders.cached.Loader", ["django.template.loaders.app_directories.Loader"])]
_PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
    "oscar.apps.search.context_processors.search_form",
    "oscar.apps.checkout.context_processors.checkout",
    "oscar.apps.communication.notifications.context_processors.notifications",
    "oscar.core.context_processors.metadata",
]
_MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "oscar.apps.basket.middleware.BasketMiddleware",
]


def start(folder: Path, page_size: int) -> None:
    urls = ModuleType("urls")
    database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "shop.sqlite",
        "ATOMIC_REQUESTS": True,
        "CONN_MAX_AGE": None,
        "OPTIONS": {"init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000"},
    }
    templates = {"loaders": _LOADERS, "context_processors": _PROCESSORS}
    own = {
        "DEBUG": False,
        "SECRET_KEY": "benchmark",
        "ALLOWED_HOSTS": ["localhost"],
        "SITE_ID": 1,
        "ROOT_URLCONF": urls,
        "STATIC_URL": "/static/",
        "MEDIA_URL": "/media/",
        "MEDIA_ROOT": folder / "media",
        "INSTALLED_APPS": [*oscar.INSTALLED_APPS, "sorl.thumbnail"],
        "DATABASES": {"default": database},
        "CACHES": {
            "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 10**6}}
        },
        "MIDDLEWARE": _MIDDLEWARE,
        "TEMPLATES": [{"BACKEND": "django.template.backends.django.DjangoTemplates", "OPTIONS": templates}],
        "HAYSTACK_CONNECTIONS": {
            "default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": str(folder / "index")}
        },
        "HAYSTACK_SIGNAL_PROCESSOR": "haystack.signals.BaseSignalProcessor",
        # With Haystack's default of 10, a page of products would take several searches.
        "HAYSTACK_ITERATOR_LOAD_PER_QUERY": page_size,
        "OSCAR_PRODUCTS_PER_PAGE": page_size,
        "OSCAR_DEFAULT_CURRENCY": "USD",
    }
    settings.configure(**{name: value for name, value in vars(oscar.defaults).items() if name.isupper()} | own)
    django.setup()
    urls.urlpatterns = [
        path("i18n/", include("django.conf.urls.i18n")),
        path("", include(apps.get_app_config("oscar").urls[0])),
    ]


def fill(products: list[dict[str, Any]], categories: dict[str, list[int]]) -> None:
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        _add_products(products)
        for title, members in categories.items():
            category = apps.get_model("catalogue.Category").add_root(name=title)
            _insert("catalogue.ProductCategory", [{"product_id": one, "category": category} for one in members])
    connection.cursor().execute("ANALYZE")
    call_command("update_index", verbosity=0, batchsize=len(products))  # one batch makes one segment


def _add_products(products: list[dict[str, Any]]) -> None:
    """Under our ids, each variant a child with a stock record."""
    kinds = {one["product_type"] for one in products}
    classes = {kind: apps.get_model("catalogue.ProductClass").objects.create(name=kind) for kind in sorted(kinds)}
    partner = apps.get_model("partner.Partner").objects.create(name="Warehouse")
    parents, children, records = [], [], []
    for one in products:
        parent = {"id": one["id"], "structure": "parent", "title": one["title"], "slug": one["handle"]}
        parents.append(parent | {"description": one["body_html"], "product_class": classes[one["product_type"]]})
        for variant in one["variants"]:
            child = {"id": variant["id"], "structure": "child", "title": variant["title"], "slug": one["handle"]}
            children.append(child | {"parent_id": one["id"]})
            stock = 1000 if variant["stock"] is None else variant["stock"]
            record = {"product_id": variant["id"], "partner": partner, "partner_sku": str(variant["id"])}
            records.append(record | {"price": Decimal(variant["price"]) / 100, "num_in_stock": stock})
    _insert("catalogue.Product", parents + children)
    _insert("partner.StockRecord", records)


def _insert(name: str, rows: list[dict[str, Any]]) -> None:
    model = apps.get_model(name)
    model.objects.bulk_create(model(**row) for row in rows)
