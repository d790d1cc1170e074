"""The rules of Citadels, and what each seat knows."""

from pkgutil import resolve_name


def __getattr__(name: str) -> object:
    """Games that were pickled by the first release name the definition's class `CitadelsRules`."""
    if name != "CitadelsRules":
        raise AttributeError(name)
    return resolve_name("regalia.citadels.definition:CitadelsDefinition")
