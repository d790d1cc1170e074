"""The draft trainer's page, for the first game that has a draft."""

from regalia import factory, registry
from regalia.analysis.schemas import DraftChoice, DraftExercise
from regalia.analysis.timeline import decisions, frame_of
from regalia.core.knowledge import mover_of


def exercise(players: int | None, edition: str, preset: str, seed: int) -> DraftExercise:
    analysts = {name: registry.find(name).analyst() for name in registry.NAMES}
    name, deal = next(
        (name, found.draft) for name, found in analysts.items() if found and found.draft
    )
    start = factory.new(name, players, seed, chance="manual", edition=edition, preset=preset)
    game, picks, held = deal(start, seed)
    choices: list[DraftChoice] = [
        {"move": pick.move, "chance": pick.chance, "share": pick.share, "guess": pick.guess}
        for pick in picks
    ]
    shown = frame_of(game, mover_of(game), True)
    frame = len(decisions(game)) - 1
    return {**shown, "choices": choices, "held": held, "record": game.record(), "frame": frame}
