"""Turns what was asked for into a full, legal set of options."""

from functools import lru_cache

from typing_extensions import TypedDict

from regalia.citadels.rules.cards.editions import CLASSIC, EDITIONS, PRESETS, REVISED, Preset
from regalia.citadels.rules.pieces.names import (
    FIRST_CARDS,
    FIRST_CHARACTERS,
    MAX_CARDS,
    MAX_RANK,
    ROYAL_RANK,
)
from regalia.citadels.rules.play.cities import SIZE_AFTER_BELL
from regalia.citadels.rules.play.setup import Edition, Setup
from regalia.core.errors import RegaliaError
from regalia.core.fields import Field
from regalia.core.rng import Rng

REVISION = 1
NAMES = ("edition", "preset", "characters", "purple", "city_size", "gather_first", "spare_own_city")
RANDOM = "random"
CITY_SIZES = range(5, 9)
_RANDOM_PURPLE = 14
_LEAST_PLAYERS = {"emperor": 3, "queen": 5}
_STAND_INS = {"emperor": "king", "queen": "artist"}


class CitadelsOptions(TypedDict):
    edition: str
    characters: list[str]
    purple: list[str]
    city_size: int
    gather_first: bool
    spare_own_city: bool


def needs_rank_9(edition: Edition, players: int) -> bool:
    return players == 8 or (players == 3 and edition is REVISED)


def resolve(players: int, given: Field, rng: Rng) -> CitadelsOptions:
    fields = given.keyed(*NAMES)
    edition = EDITIONS[fields["edition"].name(EDITIONS, CLASSIC.name)]
    presets = PRESETS[edition.name]
    name = fields["preset"].name([*presets, RANDOM], next(iter(presets)))
    preset = _random_preset(edition, players, rng) if name == RANDOM else presets[name]
    usual_size = preset.city_size or (7 if edition is REVISED and players > 3 else 8)
    city_size = fields["city_size"].number(CITY_SIZES[0], CITY_SIZES[-1], usual_size)
    if fields["characters"].is_absent:
        cast = _fit_cast(preset, players, needs_rank_9(edition, players) or name == RANDOM)
    else:
        cast = fields["characters"].names(edition.characters, MAX_CARDS)
    cast.sort(key=lambda character: edition.characters[character].rank)
    _check_cast(edition, players, cast, given.error)
    if fields["purple"].is_absent:
        purple = [card for card in preset.purple.split() if not _clash(card, cast, city_size)]
    else:
        purple = fields["purple"].names(edition.purple, MAX_CARDS)
    for card in purple:
        if clash := _clash(card, cast, city_size):
            raise given.error(clash[0], clash[1], card=card)
    return {
        "edition": edition.name,
        "characters": cast,
        "purple": sorted(purple),
        "city_size": city_size,
        "gather_first": fields["gather_first"].flag(preset.house_rules),
        "spare_own_city": fields["spare_own_city"].flag(preset.house_rules),
    }


def _fit_cast(preset: Preset, players: int, with_rank_9: bool) -> list[str]:
    cast = preset.characters.split()[: MAX_RANK if with_rank_9 else MAX_RANK - 1]
    return [_STAND_INS[name] if players < _LEAST_PLAYERS.get(name, 0) else name for name in cast]


def _random_preset(edition: Edition, players: int, rng: Rng) -> Preset:
    """A random cast and purple districts.

    It draws only from the first release's cards, so that a seed keeps giving the same game.
    """
    has_rank_9 = needs_rank_9(edition, players) or (players > 2 and rng.below(2) == 1)
    cast = []
    for rank in range(1, MAX_RANK + has_rank_9):
        allowed = _random_characters(edition, players, rank)
        cast.append(allowed[rng.below(len(allowed))])
    pool = _random_purple(edition)
    purple = [pool.pop(rng.below(len(pool))) for _ in range(_RANDOM_PURPLE)]
    return Preset(" ".join(cast), " ".join(purple))


def _random_characters(edition: Edition, players: int, rank: int) -> list[str]:
    return sorted(
        name
        for name, card in edition.characters.items()
        if card.number < FIRST_CHARACTERS and card.rank == rank
        if players >= _LEAST_PLAYERS.get(name, 0)
    )


def _random_purple(edition: Edition) -> list[str]:
    return sorted(name for name, district in edition.purple.items() if district.card < FIRST_CARDS)


def possible_cards(setup: Setup, players: int, given: Field) -> tuple[list[str], list[str]]:
    """The characters and purple districts that these options can give, as they gave `setup`."""
    edition, fields = setup.edition, given.keyed(*NAMES)
    cast, purple = setup.character_names, setup.purple_names
    if fields["preset"].name([*PRESETS[edition.name], RANDOM], "") == RANDOM:
        if fields["characters"].is_absent:
            cast = [
                name
                for rank in range(1, MAX_RANK + (players > 2))
                for name in _random_characters(edition, players, rank)
            ]
        if fields["purple"].is_absent:
            purple = _random_purple(edition)
    return cast, purple


def _check_cast(edition: Edition, players: int, cast: list[str], error: type[RegaliaError]) -> None:
    ranks = [edition.characters[name].rank for name in cast]
    for rank in range(1, MAX_RANK + 1):
        if ranks.count(rank) != 1 and (rank < MAX_RANK or rank in ranks):
            message = f"the cast needs one character of rank {rank}, and has {ranks.count(rank)}"
            raise error("cast-rank", message, rank=rank)
    if MAX_RANK not in ranks and needs_rank_9(edition, players):
        message = f"{players} players need a character of rank 9"
        raise error("rank-9-needed", message, players=players, rank=MAX_RANK)
    if MAX_RANK in ranks and players == 2:
        raise error("rank-9-barred", "2 players play without rank 9", rank=MAX_RANK)
    if "emperor" in cast and players < _LEAST_PLAYERS["emperor"]:
        raise error("emperor-barred", "the emperor needs at least 3 players", rank=ROYAL_RANK)
    if "queen" in cast and players < _LEAST_PLAYERS["queen"]:
        raise error("queen-barred", "the queen needs at least 5 players", rank=MAX_RANK)


def _clash(card: str, cast: list[str], city_size: int) -> tuple[str, str] | None:
    """Why a purple district cannot be in this game, as an error's code and message."""
    if card == "graveyard" and "diplomat" in cast:
        return "graveyard-barred", "with the diplomat, the graveyard must be left out"
    if card == "bell-tower" and city_size <= SIZE_AFTER_BELL:
        return "bell-tower-barred", f"with cities of {city_size}, the bell-tower must be left out"
    return None


def make_setup(options: CitadelsOptions, revision: int = REVISION) -> Setup:
    cards = tuple(options["characters"]), tuple(options["purple"])
    rules = options["city_size"], options["gather_first"], options["spare_own_city"]
    return _shared_setup(options["edition"], *cards, *rules, revision)


@lru_cache(maxsize=256)
def _shared_setup(
    edition: str,
    cast: tuple[str, ...],
    purple: tuple[str, ...],
    city_size: int,
    gather_first: bool,
    spare_own_city: bool,
    revision: int,
) -> Setup:
    return Setup(
        EDITIONS[edition],
        list(cast),
        list(purple),
        city_size,
        gather_first,
        spare_own_city,
        revision,
    )


def write_options(setup: Setup) -> CitadelsOptions:
    return {
        "edition": setup.edition.name,
        "characters": list(setup.character_names),
        "purple": list(setup.purple_names),
        "city_size": setup.city_size,
        "gather_first": setup.gather_first,
        "spare_own_city": setup.spare_own_city,
    }
