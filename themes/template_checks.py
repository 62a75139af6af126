"""Checks the user's own templates when a store is loaded, so that a slip is not first met on a page."""

from collections.abc import Iterator, Mapping

from jinja2 import Environment, TemplateError, TemplateSyntaxError, meta, nodes

from shopgym.common.encoding import decoded
from shopgym.common.errors import suggest
from shopgym.themes.environment import OUR_TEMPLATES, environment, is_template

_MAX_PARENTS = 20


def problems_in_templates(files: Mapping[str, bytes]) -> Iterator[str]:
    """Each starts with the file's name."""
    templates, ours = environment(files), OUR_TEMPLATES.list_templates()
    known, used, is_whole = set(templates.list_templates()), set(ours), True
    own = {name.removeprefix("templates/"): data for name, data in files.items() if name.startswith("templates/")}
    for name, data in own.items():
        if not is_template(f"templates/{name}"):
            continue
        try:
            templates.compile(text := decoded(data))
            tree = templates.parse(text)
            referenced = set(filter(None, meta.find_referenced_templates(tree)))
        except UnicodeDecodeError:
            is_whole = False
            yield f"templates/{name} is damaged or in two encodings. Save it as UTF-8."
            continue
        except (TemplateSyntaxError, RecursionError) as error:
            is_whole = False
            yield f"templates/{name}:{getattr(error, 'lineno', 1)}: {getattr(error, 'message', 'it nests too deeply')}"
            continue
        used |= referenced
        if name not in referenced and referenced <= known:
            yield from (f"templates/{name} {problem}" for problem in _idle_blocks(templates, tree))
        if name in referenced:
            yield f'templates/{name} refers to itself. To build on ours, name it "shopgym/{name}".'
        for missing in sorted(referenced - known):
            yield f"templates/{name} refers to {missing}, which does not exist. {suggest(missing, sorted(known))}"
    for name in sorted(own.keys() - used) if is_whole else ():
        yield f"templates/{name} overrides nothing, and no template refers to it. {suggest(name, ours)}"


def _idle_blocks(templates: Environment, tree: nodes.Template) -> Iterator[str]:
    """Jinja says nothing of a block that no parent has."""
    inherited: set[str] = set()
    parent, depth = tree, 0
    while (extends := parent.find(nodes.Extends)) and templates.loader:
        if not isinstance(extends.template, nodes.Const) or (depth := depth + 1) > _MAX_PARENTS:
            return
        try:
            parent = templates.parse(templates.loader.get_source(templates, extends.template.value)[0])
        except TemplateError:
            return  # which is that template's own problem
        inherited |= {block.name for block in parent.find_all(nodes.Block)}
    for block in (node for node in tree.body if depth and isinstance(node, nodes.Block)):
        if block.name not in inherited:
            yield f"has a block {block.name!r} that is never shown. {suggest(block.name, sorted(inherited))}"
