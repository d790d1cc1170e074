"""The part of a table that everyone sees, as data. Positions and views are built on it."""

from regalia.citadels.formats.schemas import LaidMarkers, PublicPlayer, PublicState, Task
from regalia.citadels.formats.vocabulary import vocabulary_of
from regalia.citadels.rules.cards import options
from regalia.citadels.rules.pieces.markers import Markers
from regalia.citadels.rules.pieces.names import BEAUTIFIED, NONE, card_of
from regalia.citadels.rules.play import cities
from regalia.citadels.rules.play.calling import MAX_ROUNDS
from regalia.citadels.rules.play.hooks import STEPS, step_of
from regalia.citadels.rules.play.player import Player
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import number_of, seat_of, target_of
from regalia.core import bits
from regalia.core.fields import Field
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS

MAX_COINS = 100_000
_MAX_TASKS = 40
_TURN_FLAGS = ("gathered", "took_income", "is_closed", "paid_for_build")
_TURN_COUNTS = {"builds": 9, "spent": MAX_COINS, "power_uses": 2}
_MARKED = ("killed", "robbed", "bewitched")
_SEAT_SETS = ("completed", "completed_first", "untaxed_builders")
KEYS = (
    *("game", "options", "round", "crown", "players", "is_over", "tax_pot", "bell_tower"),
    *("haunted_round", *_SEAT_SETS, "face_up", "called", "shown", *_MARKED),
    *("warrants", "threats", "site", "turn", "agenda"),
)
PLAYER_KEYS = ("coins", "city", "beautified")


def write_table(table: Citadels) -> PublicState:
    words = vocabulary_of(table.setup)
    return {
        "game": "citadels",
        "options": options.write_options(table.setup),
        "round": table.round,
        "crown": table.crown,
        "is_over": table.is_over,
        "tax_pot": table.tax_pot,
        "bell_tower": table.bell_rung,
        "haunted_round": table.haunted_round,
        "completed": bits.members(table.completed),
        "completed_first": bits.members(table.completed_first),
        "untaxed_builders": bits.members(table.untaxed_builders),
        "face_up": words.characters(table.face_up),
        "called": table.rank,
        "shown": words.characters(table.shown),
        "killed": words.character(table.killed),
        "robbed": words.character(table.robbed),
        "bewitched": words.character(table.bewitched),
        "site": None if table.site == NONE else words.card_names[table.site],
        "turn": {
            "seat": table.seat,
            "gathered": table.turn.gathered,
            "took_income": table.turn.took_income,
            "is_closed": table.turn.is_closed,
            "paid_for_build": table.turn.paid_for_build,
            "builds": table.turn.builds,
            "spent": table.turn.spent,
            "power_uses": table.turn.power_uses,
            "used": words.cards(bits.members(table.turn.used)),
        },
        "agenda": [_write_task(table, task) for task in reversed(table.agenda.to_list())],
    }


def write_player(table: Citadels, player: Player) -> PublicPlayer:
    words = vocabulary_of(table.setup)
    city, beautified = words.cards(player.city), words.cards(player.beautified)
    return {"coins": player.coins, "city": city, "beautified": beautified}


def write_markers(
    table: Citadels, markers: Markers, hides_real: bool = False
) -> LaidMarkers | None:
    words = vocabulary_of(table.setup)
    if not markers.ranks:
        return None
    return {
        "on": words.characters(markers.ranks),
        "is_signed": markers.real != 0 or hides_real,
        "real": words.character(markers.real),
        "is_shown": markers.is_public,
    }


def _write_task(table: Citadels, task: int) -> Task:
    step, number = step_of(task), number_of(task)
    written: Task = {"step": step.name, "seat": seat_of(task), "target": target_of(task)}
    if not step.names_piece:
        return {**written, "count": number}
    name = table.setup.edition.card_names[card_of(number)]
    return {**written, "card": name, "beautified": number >= BEAUTIFIED}


def read_table(
    fields: dict[str, Field], players: list[dict[str, Field]], revision: int
) -> Citadels:
    """Reads the public part of a table.

    The deck is left holding every card that is not in a city or on the site.
    """
    fields["game"].name(["citadels"])
    table = Citadels(
        len(players),
        options.make_setup(options.resolve(len(players), fields["options"], Rng(0)), revision),
    )
    words, last_seat = vocabulary_of(table.setup), table.players - 1
    table.deck.copy_from(table.setup.deck)
    for player, given in zip(table.seats, players, strict=True):
        _read_player(table, player, given)
    table.round = fields["round"].number(1, MAX_ROUNDS, 1)
    table.crown = fields["crown"].number(0, last_seat, 0)
    table.is_over = fields["is_over"].flag()
    table.tax_pot = fields["tax_pot"].number(0, MAX_COINS, 0)
    table.bell_rung = fields["bell_tower"].flag()
    table.haunted_round = fields["haunted_round"].number(0, table.round, 0)
    table.completed, table.completed_first, table.untaxed_builders = (
        bits.set_of([seat.number(0, last_seat) for seat in fields[key].items(MAX_PLAYERS)])
        for key in _SEAT_SETS
    )
    table.completed |= table.completed_first
    cities.note_completions(table)
    table.face_up = words.read_ranks(fields["face_up"])
    table.rank = fields["called"].number(0, table.setup.last_rank, 0)
    table.shown = words.read_ranks(fields["shown"])
    table.killed, table.robbed, table.bewitched = (words.read_rank(fields[key]) for key in _MARKED)
    if not fields["site"].is_absent:
        (table.site,) = take_from_deck(table, [words.read_card(fields["site"])], fields["site"])
    _read_turn(table, fields["turn"])
    for task in reversed(fields["agenda"].items(_MAX_TASKS)):
        _read_task(table, task)
    return table


def take_from_deck(table: Citadels, cards: list[int], field: Field) -> list[int]:
    for card in cards:
        if not table.deck.has(card):
            name, copies = table.setup.edition.card_names[card], table.setup.deck.count(card)
            reason = f"has one {name} too many: the game has {copies}"
            raise field.refuse(reason, why="copies", card=name, count=copies)
        table.deck.remove(card)
    return cards


def _read_player(table: Citadels, player: Player, fields: dict[str, Field]) -> None:
    words = vocabulary_of(table.setup)
    player.coins = fields["coins"].number(0, MAX_COINS, 0)
    for card in take_from_deck(table, words.read_cards(fields["city"]), fields["city"]):
        if not table.setup.cost[card]:
            name = words.card_names[card]
            reason = f"holds the {name}, which is never built"
            raise fields["city"].refuse(reason, why="never-built", card=name)
        player.city.add(card)
    for card in words.read_cards(fields["beautified"]):
        if not player.has_plain(card):
            name = words.card_names[card]
            reason = f"names a {name} not in the city"
            raise fields["beautified"].refuse(reason, why="beautified", card=name)
        player.beautified.add(card)


def read_markers(table: Citadels, markers: Markers, field: Field) -> bool:
    """Returns whether a real marker exists that the data does not name."""
    words, fields = vocabulary_of(table.setup), field.keyed("on", "is_signed", "real", "is_shown")
    markers.ranks = words.read_ranks(fields["on"])
    markers.real = words.read_rank(fields["real"])
    markers.is_public = fields["is_shown"].flag()
    if markers.real and not bits.has(markers.ranks, markers.real):
        raise fields["real"].refuse("is not among the marked characters")
    if markers.is_public and not markers.real:
        raise fields["real"].refuse("is missing, though it has been shown")
    return fields["is_signed"].flag() and markers.ranks != 0 and not markers.real


def _read_turn(table: Citadels, turn: Field) -> None:
    fields = turn.keyed("seat", *_TURN_FLAGS, *_TURN_COUNTS, "used")
    table.seat = fields["seat"].number(0, table.players - 1, 0)
    done = table.turn
    done.gathered, done.took_income, done.is_closed, done.paid_for_build = (
        fields[key].flag() for key in _TURN_FLAGS
    )
    done.builds, done.spent, done.power_uses = (
        fields[key].number(0, most, 0) for key, most in _TURN_COUNTS.items()
    )
    table.turn.used = bits.set_of(vocabulary_of(table.setup).read_cards(fields["used"]))


def _read_task(table: Citadels, task: Field) -> None:
    fields = task.keyed("step", "seat", "target", "count", "card", "beautified")
    steps = {step.name: step for step in STEPS}
    step = steps[fields["step"].name(steps)]
    seat, target = (fields[key].number(0, table.players - 1, 0) for key in ("seat", "target"))
    if step.names_piece:
        number = (
            vocabulary_of(table.setup).read_card(fields["card"])
            + BEAUTIFIED * fields["beautified"].flag()
        )
    else:
        number = fields["count"].number(0, 255, 0)
    table.push(step, seat, target, number)
