"""English nouns for goods: their number, their article, and the units of those that are not counted."""

import re

_IRREGULAR = {
    "cactus": "cacti", "knife": "knives", "leaf": "leaves", "loaf": "loaves", "mango": "mangoes", "mouse": "mice",
    "potato": "potatoes", "scarf": "scarves", "shelf": "shelves", "bookshelf": "bookshelves", "tomato": "tomatoes",
}  # fmt: skip
_SINGULARS = {many: one for one, many in _IRREGULAR.items()}
# Singulars that the rules would take for plurals, or would not find again from their plurals.
_ENDS_IN_S = "amaryllis atlas bus cactus canvas chassis christmas clematis gas iris lens tennis thermos trellis".split()
_ENDS_IN_E = "axe beanie bootie bowtie brioche brownie cloche cookie hoodie mousse movie necktie onesie pie".split()
_ENDS_IN_E += "plushie quiche scrunchie smoothie tie veggie".split()
_UNCOUNTED = {
    "bag": "compost flour gravel hay litter mix mulch rice sand soil sugar",
    "bottle": "ink mouthwash sanitizer sanitiser",
    "can": "paint",
    "jar": "honey jam",
    "loaf": "bread",
    "pack": "bacon beef butter chicken feed fertiliser fertilizer floss food granola ham incense meat pasta popcorn "
    "pork powder salmon salt seafood sushi tofu",
    "piece": "apparel art clothing decor equipment furniture gear hardware jewellery jewelry lingerie luggage lumber "
    "pottery stationery",
    "roll": "paper tape tubing wallpaper wire",
    "sheet": "plywood",
    "tube": "caulk toothpaste",
}
_UNITS = {noun: unit for unit, nouns in _UNCOUNTED.items() for noun in nouns.split()}
_WHOLE_UNITS = {f"{kind} powder": "tub" for kind in ("collagen", "creatine", "protein")}
_WARES = re.compile(r"\w{3,}(?<!soft)(?:wear|ware)")
_VOWEL_SOUND = re.compile(r"(?!uni(?![mn])|u[bkrstv][aeiou]|u-|eu|ewe|one\b|onesie)[aeiou]|hour|heir|honest")
_NUMBER_WITH_VOWEL = re.compile(r"8|1[18](?!\d)")
_SPELLED = re.compile(r"(?!LUT|MIDI|NATO|SUP\b)[A-Z](?![a-zà-ÿ])")


def article(words: str) -> str:
    """The indefinite one, by the sound that they start with."""
    if _SPELLED.match(words):
        return "an" if words[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(words.lower()) or _NUMBER_WITH_VOWEL.match(words) else "a"


def unit_of(name: str) -> str | None:
    """What one of it is sold as, if it is not counted: a bag, for litter."""
    words = name.lower().split()
    return _WHOLE_UNITS.get(" ".join(words[-2:])) or ("piece" if _WARES.fullmatch(words[-1]) else _UNITS.get(words[-1]))


def is_plural(name: str) -> bool:
    last = _last_word(name)
    return last.lower() in _SINGULARS or (bool(re.search(r"\w[^\Wsu]s$", last)) and last.lower() not in _ENDS_IN_S)


def regular_plural(name: str) -> str:
    """By its ending alone."""
    if not re.search("[a-zA-Z]$", name) or re.search(r"[^su]s$", name):
        return name
    if re.search(r"(s|x|z|ch|sh)$", name):
        return name + "es"
    return re.sub(r"([^aeiou])y$", r"\1ie", name) + "s"


def plural(name: str) -> str:
    """The name itself, if it is a plural already."""
    if " of " in name:
        head, _, rest = name.partition(" of ")
        return f"{plural(head)} of {rest}"
    last = _last_word(name).lower()
    if last in _IRREGULAR:
        return _ending_in(name, _IRREGULAR[last])
    return name if is_plural(name) else f"{name}es" if last in _ENDS_IN_S else regular_plural(name)


def singular(name: str) -> str:
    """The name itself, if it is no plural."""
    if " of " in name:
        head, _, rest = name.partition(" of ")
        return f"{singular(head)} of {rest}"
    last = _last_word(name).lower()
    if last in _SINGULARS:
        return _ending_in(name, _SINGULARS[last])
    if not is_plural(name):
        return name
    if last[:-1] in _ENDS_IN_E:
        return name[:-1]
    if last[:-2] in _ENDS_IN_S or last.endswith(("sses", "xes", "ches", "shes")):
        return name[:-2]
    return f"{name[:-3]}y" if last.endswith("ies") else name[:-1]


def _last_word(name: str) -> str:
    return name.rpartition(" ")[2]


def _ending_in(name: str, word: str) -> str:
    """With the word in place of its last one, whose first letter keeps its case."""
    return name[: len(name) - len(_last_word(name)) + 1] + word[1:]
