"""The table and its events for a terminal, in Rich's markup."""

from typing import Any

from regalia.core.counting import counted
from regalia.jewels import gems
from regalia.jewels.chips import STYLES, bonus_chip, chips
from regalia.jewels.holder import MAX_TOKENS
from regalia.splendor.formats.schemas import (
    Bought,
    Purchase,
    SplendorEvent,
    SplendorPlayer,
    SplendorView,
)
from regalia.splendor.rules.expansions import cities, orient, trading_posts
from regalia.splendor.rules.pieces.cards import (
    BONUS_COLOUR,
    BONUSES,
    CARDS,
    COST,
    DISCARD,
    GOLD_CARD,
    KIND,
    NO_COLOUR,
    POINTS,
)
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS

_CELL = 17
# The text of each kind of Orient card, and below it of each trading post.
_EFFECTS = (
    *("", "spent as two gold", "copies a bonus", "two bonuses", "claims a noble"),
    *("copies a bonus, and a free level 1 card", "a free level 2 card", "paid by discarding"),
)
_POWERS = (
    *("a gem after buying", "a third gem with two alike"),
    *("gold counts double", "5 points", "a point a post"),
)
_QUESTIONS = {
    "city": "Choose a city.",
    "gem": "A trading post gives a gem.",
    "discard": "Choose what to discard.",
    "copy": "Choose the copy card's colour.",
    "claim": "Choose a noble to set aside.",
    "free": "Choose a free card.",
    "stronghold": "Move a stronghold: place 17, move 17 19 or remove 17.",
    "conquest": "Conquer the card with three strongholds, or decline.",
}
_STEPS = {
    "gem": "{seat} takes {tokens} from a trading post",
    "post": "{seat} gains trading post #{post}",
    "city": "{seat} takes city #{city}",
    "copy": "{seat} makes #{card} {gem}",
    "free": "{seat} takes #{card} for free",
    "claim": "{seat} sets noble #{noble} aside",
    "place": "{seat} places a stronghold on #{card}",
    "move": "{seat} moves a stronghold from #{origin} to #{card}",
    "remove": "{seat} removes a stronghold of {owner} from #{card}",
    "conquer": "{seat} conquers #{card}",
    "decline": "{seat} does not conquer",
}


def _bonus(card: int) -> str:
    """A card's bonus as markup, three characters wide."""
    if BONUS_COLOUR[card] == NO_COLOUR:
        return "[reverse] = [/]" if orient.is_copy(card) else f"[{STYLES['gold']}]* *[/]"
    return bonus_chip(BONUS_COLOUR[card], gems.total(BONUSES[card]))


def _card(card: int) -> str:
    return f"#{card:<2} {_bonus(card)} {POINTS[card]}pt"


def _cost(card: int) -> str:
    if KIND[card] == DISCARD:
        return f"{chips({gems.NAMES[orient.discard_colour(card)]: 2})} bonuses"
    return chips(gems.present(COST[card]))


def _card_and_cost(card: int) -> str:
    return f"{_card(card)} for {_cost(card)}" + f" ({_EFFECTS[KIND[card]]})" * (card > CARDS)


def _affordable(view: SplendorView) -> set[int]:
    return {
        price["card"] for price in view["prices"] if not price["short"] and "barred" not in price
    }


def _row(view: SplendorView, level: int) -> list[str]:
    top, bottom = f"Level {level + 1}   ", f"[dim]{view['decks'][level]:>2} left[/]   "
    for card in view["market"][level]:
        if card is None:
            top, bottom = top + " " * _CELL, bottom + " " * _CELL
            continue
        cost = gems.present(COST[card])
        top += _card(card) + (" [bold green]buy[/]  " if card in _affordable(view) else " " * 6)
        bottom += chips(cost) + " " * (_CELL - 3 * len(cost) + 1)
    lines = [top.rstrip(), bottom.rstrip()]
    if "orient" in view:
        labels = ["Orient    ", f"[dim]{view['orient_decks'][level]:>2} left[/]   "]
        for label, card in zip(labels, view["orient"][level], strict=True):
            mark = " [bold green]buy[/]" * (card in _affordable(view))
            lines.append((label + _card_and_cost(card) + mark) if card else label.rstrip())
    return [*lines, ""]


def _city(city: int) -> str:
    needs = [f"#{city} {cities.LEAST_POINTS[city]}pt"]
    needs += [chips(gems.present(cities.NEEDS[city]))] * (cities.NEEDS[city] != 0)
    alike = cities.ANY_ONE_COLOUR[city]
    return " ".join(needs + [f"+{alike} alike"] * (alike > 0))


def _post(post: int) -> str:
    noble = " and a noble" * trading_posts.NOBLES_NEEDED[post]
    return f"#{post} {chips(gems.present(trading_posts.NEEDS[post]))}{noble}: {_POWERS[post - 1]}"


def _noble(noble: int) -> str:
    return f"#{noble} {chips(gems.present(NOBLE_NEEDS[noble]))}"


def _goals(view: SplendorView) -> list[str]:
    if "cities" in view:
        lines = ["Cities    " + "   ".join(map(_city, view["cities"]))]
    else:
        lines = ["Nobles    " + "   ".join(map(_noble, view["nobles"]))]
    if "posts" in view["players"][0]:
        lines += ["Posts     " + "   ".join(map(_post, (1, 2)))]
        lines += [" " * 10 + "   ".join(map(_post, (3, 4, 5)))]
    return lines


def _extras(player: SplendorPlayer) -> list[str]:
    """What the expansions have brought a player."""
    copies = player.get("copies", {})
    parts = {
        "city": [f"#{player.get('city')}"] * bool(player.get("city")),
        "posts": [f"#{post}" for post in player.get("posts", [])],
        "gold cards": [f"#{card}" for card in player["cards"] if KIND[card] == GOLD_CARD],
        "copies": [f"#{card} {gem}" for card, gem in copies.items()],
        "claimed": [_noble(noble) for noble in player.get("claimed", [])],
        "strongholds on": [f"#{card}" for card in player.get("strongholds", [])],
    }
    shown = [f"{name} {', '.join(items)}" for name, items in parts.items() if items]
    return ["    " + "   ".join(shown)] if shown else []


def _player(player: SplendorPlayer, name: str, to_move: bool) -> list[str]:
    held = sum(player["tokens"].values())
    lines = [
        f"{'>' if to_move else ' '} [bold]{name}[/]: {counted(player['points'], 'point')}",
        f"    bonuses {chips(player['bonuses'])}"
        f"   tokens {chips(player['tokens'])} ({held}/{MAX_TOKENS})",
        *_extras(player),
    ]
    for entry in player["reserved"]:
        unseen = f"{'Orient, ' * ('orient' in entry)}level {entry['level']}, unseen"
        shown = _card_and_cost(entry["card"]) if entry["card"] else unseen
        lines.append(f"    reserved {shown}")
    return lines


def _paid(purchase: Purchase | Bought) -> str:
    cards = [f"#{card}" for card in purchase.get("discarded", [])]
    return " ".join([chips(purchase["payment"])] * (bool(purchase["payment"]) or not cards) + cards)


def draw(view: SplendorView, names: list[str]) -> str:
    goal = "a city" if "cities" in view else counted(view["options"]["target"], "point")
    last = " (the last)" if view["last_round"] else ""
    lines = [
        f"[bold]Round {view['round']}{last}[/], to {goal}."
        "  [dim]W white, B blue, G green, R red, K black, * gold[/]",
        "",
        *_goals(view),
        "",
        *(line for level in (2, 1, 0) for line in _row(view, level)),
        f"Bank      {chips(view['bank'])}",
        "",
    ]
    for seat, player in enumerate(view["players"]):
        lines += _player(player, names[seat], seat == view["to_move"])
    if purchase := view["purchase"]:
        lines.append(f"Paying {_paid(purchase)} for card {purchase['card']}")
    if question := _QUESTIONS.get(view["phase"]):
        lines.append(question)
    return "\n".join(lines)


def tell(event: SplendorEvent, names: list[str]) -> str:
    if event["type"] == "refill":
        return f"New on the table: {_card_and_cost(event['card'])}"
    if event["type"] == "take" or event["type"] == "return":
        return f"{names[event['seat']]} {event['type']}s {gems.in_words(event['tokens'])}"
    if event["type"] == "reserve" or event["type"] == "reserve-deck":
        taken = (
            _card_and_cost(event["card"])
            if event["type"] == "reserve"
            else f"from {'Orient ' * ('orient' in event)}deck {event['level']}"
        )
        return f"{names[event['seat']]} reserves {taken}" + " and takes a gold" * event["gold"]
    if event["type"] == "draw" and event["card"]:
        return f"{names[event['seat']]} draws {_card_and_cost(event['card'])}"
    if event["type"] == "buy":
        paid = _paid(event)
        return f"{names[event['seat']]} buys {_card(event['card'])}, paying {paid}"
    if event["type"] == "noble":
        return f"Noble #{event['noble']} visits {names[event['seat']]}"
    if event["type"] == "pass":
        return f"{names[event['seat']]} passes"
    if event["type"] == "last-round":
        return f"{names[event['seat']]} has reached the goal: this round is the last"
    told = _STEPS.get(event["type"], "")
    facts: dict[str, Any] = dict(event)
    if "tokens" in facts:
        facts["tokens"] = gems.in_words(facts["tokens"])
    people = {key: names[facts[key]] for key in ("seat", "owner") if key in facts}
    return told.format(**facts | people)
