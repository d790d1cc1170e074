"""Environments for research, as docs/research.md describes them. Importing this registers them."""

from functools import partial

try:
    import gymnasium
    import pettingzoo
except ImportError as error:
    raise ImportError("the environments need: pip install 'regalia[research]'") from error

from regalia import registry
from regalia.core.observer import VERSION
from regalia.envs._aec import AecEnv as aec
from regalia.envs._batch import BatchEnv as batch
from regalia.envs._single import SingleEnv as single

__all__ = ["aec", "batch", "single"]

for _game in registry.NAMES:
    pettingzoo.register("aec", f"regalia/{_game}-v{VERSION}", entry_point=partial(aec, _game))
    gymnasium.register(
        f"regalia/{_game}-v{VERSION}",
        f"{__name__}:single",
        vector_entry_point=f"{__name__}._vector:VectorEnv",
        kwargs={"game": _game},
    )
