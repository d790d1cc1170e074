"""The games and bots on offer."""

from regalia import registry
from regalia.analysis import shipped
from regalia.bots import levels
from regalia.host.limits import Expiry, Limits
from regalia.host.schemas.answers import CheckedOptions, GameInfo, ServerInfo
from regalia.host.schemas.requests import OptionsQuery
from regalia.host.table.waiting import resolve_options


def _game_info(game: str) -> GameInfo:
    definition = registry.find(game)
    return {
        "name": definition.name,
        "min_players": definition.min_players,
        "max_players": definition.max_players,
        "default_players": definition.default_players,
        "rated_variants": [*definition.rated_variants],
        "puzzles": shipped.puzzle_count(game),
        "has_strategy": shipped.strategy_file(game).exists(),
        "solo": [
            {"number": number, "target": challenge["target"], "par": challenge["par"]}
            for number, challenge in shipped.solo_challenges(game).items()
        ],
        "levels": [*levels.ladder(game)],
        "bot_ratings": {
            name: levels.rating_of(game, name)
            for name in levels.ALL_NAMES
            if levels.are_rated(game)
        },
        "bot_styles": definition.ladder.styles,
        "catalog": definition.catalog(),
    }


def describe(limits: Limits, expiry: Expiry, public_url: str | None) -> ServerInfo:
    return {
        "games": [_game_info(game) for game in registry.NAMES],
        "bots": [*levels.ALL_NAMES],
        "limits": limits,
        "expiry": expiry,
        "public_url": public_url,
    }


def check_options(game: str, query: OptionsQuery) -> CheckedOptions:
    options = resolve_options(game, query.players, query.options)
    return {"options": options, "standard": registry.find(game).is_standard(options)}
