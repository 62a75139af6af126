"""Checks the user's own templates when a store is loaded, so that a slip is not first met on a page."""

from collections.abc import Iterator, Mapping

from jinja2 import TemplateSyntaxError, meta

from shopgym.specs.errors import suggest
from shopgym.specs.text import decoded
from shopgym.themes.environment import OUR_TEMPLATES, environment, is_template


def faults_in(files: Mapping[str, bytes]) -> Iterator[str]:
    """Each starts with the file's name."""
    templates, ours = environment(files), OUR_TEMPLATES.list_templates()
    known, used, is_whole = set(templates.list_templates()), set(ours), True
    own = {name.removeprefix("templates/"): data for name, data in files.items() if name.startswith("templates/")}
    for name, data in own.items():
        if not is_template(f"templates/{name}"):
            continue
        try:
            templates.compile(decoded(data))
            referenced = set(filter(None, meta.find_referenced_templates(templates.parse(decoded(data)))))
        except (TemplateSyntaxError, RecursionError) as error:
            is_whole = False
            yield f"templates/{name}:{getattr(error, 'lineno', 1)}: {getattr(error, 'message', 'it nests too deeply')}"
            continue
        used |= referenced
        if name in referenced:
            yield f'templates/{name} refers to itself. To build on ours, name it "shopgym/{name}".'
        for missing in sorted(referenced - known):
            yield f"templates/{name} refers to {missing}, which does not exist. {suggest(missing, sorted(known))}"
    for name in sorted(own.keys() - used) if is_whole else ():
        yield f"templates/{name} overrides nothing, and no template refers to it. {suggest(name, ours)}"
