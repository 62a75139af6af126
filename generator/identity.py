"""A store's name, slogans and contact details, where the spec leaves them out."""

from faker import Faker
from faker.config import AVAILABLE_LOCALES

from shopgym.engine.profile import Contact, Slogans
from shopgym.generator.streams import stream
from shopgym.generator.terms import home_country
from shopgym.specs.category import Category
from shopgym.specs.spec import Spec
from shopgym.specs.text import handleize

_NAMES = ("Larkfield Supply", "Tenby & Rowe", "Northgate Goods", "Ostler's Market", "Corvane", "Fennick Trading Co.")
_HEADLINES = ("Find what you came for", "Good things, well chosen", "See what is in store")
_REAL_CATALOG = Category.model_validate({"types": ["Product"]})


def store_name(spec: Spec) -> str:
    return spec.name or stream(spec.seed, "store name").choice(_category(spec).store_names or _NAMES)


def slogans(spec: Spec) -> Slogans:
    category, random = _category(spec), stream(spec.seed, "slogans")
    headline = random.choice(category.headlines or _HEADLINES)
    story = random.choice(category.stories or ("",))
    tagline = random.choice(category.taglines or (f"Browse the whole range of {category.name} at {store_name(spec)}.",))
    return Slogans(headline=headline, tagline=spec.tagline or tagline, story=story)


def contact(spec: Spec) -> Contact:
    home = home_country(spec)
    local = sorted(
        (locale for locale in AVAILABLE_LOCALES if locale.endswith(f"_{home}")), key=lambda name: name[:2] != "en"
    )
    faker = Faker(local[0] if local else "en_US")
    for provider in faker.get_providers():
        # Some locales list their cities from a set, in an order that differs between processes.
        if isinstance(cities := getattr(provider, "cities", None), list):
            vars(provider)["cities"] = sorted(cities)
    faker.seed_instance(stream(spec.seed, "contact").getrandbits(64))
    # A whole American address may be a ship's or an army post's.
    lines = faker.address() if local and home != "US" else f"{faker.street_address()}\n{faker.city()}"
    domain = handleize(store_name(spec)).replace("-", "")[:40]
    return Contact(
        # The .example domain is reserved, so no real inbox is ever named.
        email=f"hello@{domain if domain.isascii() and domain else 'shop'}.example",
        address=", ".join(filter(None, map(str.strip, lines.split("\n")))),
    )


def _category(spec: Spec) -> Category:
    return _REAL_CATALOG if spec.catalog.source else spec.catalog.category
