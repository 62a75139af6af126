"""Skills and kinds of check from the user's own code. Nothing is imported unless the user names it."""

import importlib
import importlib.util
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from zlib import crc32

from shopgym.common.errors import quoted, suggest
from shopgym.taskgen import checks, skills
from shopgym.taskgen.checks import Check
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.skill import Skill

# A skill, a kind of check, or a module that holds some: itself, its name, or its file.
Plugin = Skill | type[Check] | ModuleType | str | os.PathLike[str]


class PluginRegistry:
    def __init__(self, plugins: Iterable[Plugin] = ()) -> None:
        self.skills = {skill.name: skill for skill in skills.BUILT_IN}
        self.kinds = {kind.kind: kind for kind in checks.BUILT_IN}
        for plugin in [plugins] if isinstance(plugins, str | os.PathLike) else plugins:
            module = _imported(plugin) if isinstance(plugin, str | os.PathLike) else plugin
            offered = vars(module).values() if isinstance(module, ModuleType) else [module]
            if not sum([self._add(one) for one in offered]):
                raise SuiteError(f"The plugin {plugin} holds no Skill, and no Check with a `kind`.")

    def _add(self, offered: object) -> bool:
        if any(offered is ours for ours in (*skills.BUILT_IN, *checks.BUILT_IN)):
            return False
        if isinstance(offered, Skill):
            is_taken = self.skills.setdefault(name := offered.name, offered) is not offered
        elif isinstance(offered, type) and issubclass(offered, Check) and hasattr(offered, "kind"):
            is_taken = self.kinds.setdefault(name := offered.kind, offered) is not offered
        else:
            return False
        if is_taken:
            raise SuiteError(f"A plugin uses the name {quoted(name)}, which is taken. Choose another.")
        return True

    def chosen(self, wanted: Iterable[str | Skill] | str | None) -> list[Skill]:
        if wanted is None:
            return list(self.skills.values())
        named = (
            [name.strip() for name in wanted.split(",") if name.strip()] if isinstance(wanted, str) else list(wanted)
        )
        for name in named:
            if not isinstance(name, Skill) and name not in self.skills:
                raise SuiteError(f"There is no skill {quoted(name)}. {suggest(str(name), self.skills)}")
        if not named:
            raise SuiteError(f"No skill is named. {suggest('', self.skills)}")
        found = (self.skills[one] if isinstance(one, str) else one for one in named)
        return list({skill.name: skill for skill in found}.values())


def _imported(plugin: str | os.PathLike[str]) -> ModuleType:
    path = Path(plugin)
    if path.suffix != ".py" and not (path := Path(f"{plugin}.py")).is_file():
        try:
            return importlib.import_module(str(plugin))
        except (ModuleNotFoundError, TypeError, ValueError) as error:
            raise SuiteError(f"The plugin {plugin} cannot be imported: {error}.") from None
    name = f"shopgym_plugin_{crc32(os.fsencode(path.resolve())):08x}"
    if name not in sys.modules:
        if not path.is_file() or not (spec := importlib.util.spec_from_file_location(name, path)) or not spec.loader:
            raise SuiteError(f"There is no plugin file {path}.")
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
