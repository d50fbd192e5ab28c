"""Import paths that a release's docs or conf/ named, and whose code has moved since.

A user's own YAML files, and the configs that old runs saved, have them as ``_target_``.
"""

from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pkgutil import resolve_name
from types import ModuleType

_MOVED_MODULES = {
    "frameind.formats.source": "frameind.formats.base",
    "frameind.frames": "frameind.induction.frames",
    "frameind.methods": "frameind.induction.methods",
    "frameind.roles": "frameind.induction.roles",
}
"""A package takes its modules along."""

_MOVED_NAMES = {
    "frameind.formats.source.read_auto": "frameind.formats.auto:read",
    "frameind.roles.classifier.Granny": "frameind.training.granny:Granny",
}
"""Names that did not go where the rest of their module did."""


class OldPaths:
    """An import hook. An old module is a stand-in whose names are the very objects of the new one."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for old, new in _MOVED_MODULES.items():
            if f"{name}.".startswith(f"{old}.") and (home := find_spec(new + name.removeprefix(old))):
                is_package = home.submodule_search_locations is not None
                return ModuleSpec(name, _StandIn(), loader_state=home.name, is_package=is_package)
        return None


class _StandIn(Loader):
    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        home = import_module(module.__spec__.loader_state)
        # A package's modules are left out, so that they too are found under their old paths.
        vars(module).update(
            (name, found)
            for name, found in vars(home).items()
            if not name.startswith("__") and not isinstance(found, ModuleType)
        )
        for old, new in _MOVED_NAMES.items():
            owner, _, name = old.rpartition(".")
            if owner == module.__name__:
                setattr(module, name, resolve_name(new))
