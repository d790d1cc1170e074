"""Starts a game from its definition."""

from collections.abc import Mapping

from regalia.core.definition import GameDefinition
from regalia.core.game import Game, begin
from regalia.core.rng import key_from, rng_from


def new_game(
    definition: GameDefinition,
    players: int | None,
    seed: int | None,
    options: Mapping[str, object],
    deals_by_hand: bool,
) -> Game:
    count = definition.read_players(players)
    resolved = definition.resolve_options(count, options, rng_from(seed))
    origin = definition.start(count, resolved, definition.revision)
    return begin(definition, origin, True, key_from(seed), deals_by_hand)


def new_solo_game(definition: GameDefinition, seed: int, target: int, deals_by_hand: bool) -> Game:
    """A game for one player, who races to that many points."""
    count = definition.read_players(1, or_solo=True)
    resolved = definition.resolve_options(count, {"target": target}, rng_from(seed))
    origin = definition.start(count, resolved, definition.revision)
    return begin(definition, origin, True, key_from(seed), deals_by_hand)
