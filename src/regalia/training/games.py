"""Finds a game's trainer."""

from regalia import registry
from regalia.core.errors import BadOption
from regalia.parts.trainer import Trainer


def trainer_for(game: str) -> Trainer:
    trainer = registry.find(game).trainer()
    if trainer is None:
        raise BadOption("bad-value", f"{game} has no network to train", field="game")
    return trainer
