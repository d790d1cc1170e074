"""The table and its events for a terminal, in Rich's markup."""

from regalia.citadels.formats.schemas import CitadelsView
from regalia.citadels.rules.cards.editions import EDITIONS
from regalia.citadels.rules.hidden.events import CitadelsEvent
from regalia.citadels.rules.pieces.names import COLOUR
from regalia.core.counting import counted

_STYLES = ("yellow", "dodger_blue1", "green3", "red1", "medium_orchid")
_LETTERS = "YBGRP"

# {who} is the event's seat and {whom} its target.
_LINES = {
    "round": "\n[bold]Round {count}[/]; {who} has the crown",
    "face-up": "The {character} is out, face up",
    "pick": "{who} picks {character}",
    "discard": "{who} discards {character}",
    "show": "[bold]{who} is the {character}[/]",
    "silence": "[dim]Nobody answers for the {character}[/]",
    "resume": "{who} plays on as the {character}",
    "victim": "{who} was the killed {character}",
    "crown": "{who} gets the crown",
    "gather-coins": "{who} gathers {count} gold",
    "gather-cards": "{who} gathers cards",
    "draw": "{who} draws {card}",
    "keep": "{who} keeps {card}",
    "income": "{who} takes {count} gold of income",
    "build": "{who} builds {card}",
    "complete": "[bold]{who} has completed a city[/]",
    "kill": "{who} kills the {character}",
    "rob": "{who} will rob the {character}",
    "theft": "{who} steals {count} gold from {whom}",
    "bewitch": "{who} bewitches the {character}",
    "warrant": "{who} lays a warrant on the {character}",
    "threaten": "{who} threatens the {character}",
    "sign": "{who} signs the marker on {character}",
    "confiscate": "{who} confiscates {card} from {whom}",
    "let-pass": "{who} lets {whom} be",
    "bribe": "{whom} pays {who} a bribe of {count}",
    "refuse": "{who} refuses to pay {whom}",
    "blackmail": "The threat is real: {who} takes {count} gold from {whom}",
    "bluff": "The threat of {who} was empty",
    "swap": "{who} trades hands with {whom}",
    "redraw": "{who} gives up {card}",
    "look": "{who} looks at the hand of {whom}",
    "spy": "{who} finds {count} {colour} in the hand of {whom}",
    "spy-coins": "{who} takes {count} gold from {whom}",
    "snatch": "{who} takes {card} from {whom}",
    "receive": "{whom} gives {who} {card}",
    "tribute": "{whom} pays {who} a coin for the crown",
    "tithe": "{who} takes a coin from {whom}",
    "borrow": "{who} takes {count} gold from {whom}",
    "tax": "{whom} pays {who} a coin of tax",
    "pot-tax": "{who} pays a coin of tax",
    "collect": "{who} collects {count} gold of taxes",
    "bonus-coins": "{who} gains {count} gold",
    "refund": "{who} gets {count} gold back",
    "queen": "{who} gains {count} gold beside rank 4",
    "beautify": "{who} beautifies {card}",
    "destroy": "{who} pays {count} to destroy {card} of {whom}",
    "armory": "{who} blows up the armory and {card} of {whom}",
    "seize": "{who} seizes {card} from {whom}",
    "exchange": "{who} takes {card} from {whom}",
    "cede": "{who} gives {whom} {card} for it",
    "compensation": "{whom} pays {who} {count} gold",
    "sacrifice": "{who} tears down {card} to build",
    "bury": "{who} buries {card}",
    "tuck": "{who} tucks {card} under the museum",
    "graveyard": "{who} buys {card} with the graveyard",
    "theater": "{who} swaps a character with {whom}",
    "recast": "{who} gets {character}",
    "bell-tower": "{who} rings the bell: cities are complete at 7",
    **{
        name: f"{{who}} uses the {name}"
        for name in ("smithy", "laboratory", "lighthouse", "park", "poor-house", "throne-room")
    },
}


def _number(name: str) -> int:
    name_lists = (edition.card_names for edition in EDITIONS.values())
    return next(names.index(name) for names in name_lists if name in names)


def _card(name: str, cost: str = "") -> str:
    colour = COLOUR[_number(name)]
    return f"[{_STYLES[colour]}]{name}[/]" + (f"[dim]({cost}{_LETTERS[colour]})[/]" if cost else "")


def _cards(view: CitadelsView, names: list[str], beautified: list[str]) -> str:
    edition = EDITIONS[view["options"]["edition"]]
    costs = {entry.card: entry.cost for entry in [*edition.basic, *edition.purple.values()]}
    shown = [
        _card(name, str(costs[_number(name)]))
        + "*" * (names[:at].count(name) < beautified.count(name))
        for at, name in enumerate(names)
    ]
    return " ".join(shown) or "-"


def _rank(view: CitadelsView, rank: int, name: str) -> str:
    named = {"killed": view["killed"], "robbed": view["robbed"], "bewitched": view["bewitched"]}
    markers = {"warrant": view["warrants"], "threat": view["threats"]}
    notes = [note for note, character in named.items() if character == name]
    notes += [note for note, laid in markers.items() if laid and name in laid["on"]]
    notes += ["face up"] * (name in view["face_up"])
    text = f"{rank} {name}" + (f" ({', '.join(notes)})" if notes else "")
    return f"[reverse]{text}[/]" if rank == view["called"] else text


def draw(view: CitadelsView, names: list[str]) -> str:
    pot = f", tax pot {view['tax_pot']}" if view["tax_pot"] else ""
    lines = [
        f"[bold]Round {view['round']}[/]. Cities are complete at {view['size_to_complete']}. "
        f"Deck {view['deck_size']}{pot}.",
        " | ".join(_rank(view, *entry) for entry in enumerate(view["options"]["characters"], 1)),
        "",
    ]
    for seat, player in enumerate(view["players"]):
        tags = ["crown"] * (seat == view["crown"]) + player["characters"]
        lines.append(
            f"{'>' if seat == view['to_move'] else ' '} {seat} [bold]{names[seat]}[/]: "
            + ", ".join([counted(player["score"], "point"), f"{player['coins']} gold", *tags])
            + f", {player['hand_size']} in hand"
        )
        lines.append(f"      city {_cards(view, player['city'], player['beautified'])}")
        if player["hand"]:
            lines.append(f"      hand {_cards(view, player['hand'], [])}")
    if view["aside"]:
        lines.append(f"Set aside: {_cards(view, view['aside'], [])}")
    return "\n".join(lines)


def tell(event: CitadelsEvent, names: list[str]) -> str:
    card = event.get("card")
    return _LINES.get(event["type"], "").format(
        who=names[event.get("seat", 0)],
        whom=names[event.get("target", 0)],
        card=_card(card) if card else "a card",
        character=event.get("character") or "a character",
        count=event.get("count"),
        colour=event.get("colour"),
    )
