"""Python runs this as it starts in a browser. It finds the compiled modules in their one file."""

import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType

_LIBRARY = "regalia._hot__mypyc"


@cache
def _initialiser() -> ModuleType:
    path = str(import_module(_LIBRARY).__file__)
    loader = ExtensionFileLoader("_initialise", path)
    return loader.create_module(ModuleSpec(loader.name, loader, origin=path))


class CompiledModules:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("regalia.") or name == _LIBRARY:
            return None
        capsule = getattr(import_module(_LIBRARY), "init_" + name.replace(".", "___"), None)
        return ModuleSpec(name, self, loader_state=capsule) if capsule else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module: ModuleType = _initialiser().call(spec.loader_state)
        return module

    def exec_module(self, module: ModuleType) -> None:
        """The initialiser has already run the module's code."""


sys.meta_path.append(CompiledModules())
