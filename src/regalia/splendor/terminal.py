"""The table and its events for a terminal, in Rich's markup."""

from regalia.core.counting import counted
from regalia.core.rules import Json
from regalia.splendor import gems
from regalia.splendor.cards import BONUS, COST, NOBLE_NEEDS, POINTS
from regalia.splendor.player import MAX_TOKENS

# Letters tell the gems apart where colour does not.
_LETTERS = dict(zip(gems.NAMES, "WBGRK*", strict=True))
_STYLES = {
    "white": "black on grey93",
    "blue": "grey100 on dodger_blue3",
    "green": "grey100 on dark_green",
    "red": "grey100 on red3",
    "black": "grey100 on grey23",
    "gold": "black on gold1",
}
_CELL = 17


def _chips(counts: dict[str, int]) -> str:
    chips = [f"[{_STYLES[gem]}]{n}{_LETTERS[gem]}[/]" for gem, n in counts.items() if n]
    return " ".join(chips) or "-"


def _card(card: int) -> str:
    bonus = gems.NAMES[BONUS[card]]
    return f"#{card:<2} [{_STYLES[bonus]}] {_LETTERS[bonus]} [/] {POINTS[card]}pt"


def _card_and_cost(card: int) -> str:
    return f"{_card(card)} for {_chips(gems.present(COST[card]))}"


def _row(view: Json, level: int) -> list[str]:
    affordable = {price["card"] for price in view["prices"] if not price["short"]}
    top, bottom = f"Level {level + 1}   ", f"[dim]{view['decks'][level]:>2} left[/]   "
    for card in view["market"][level]:
        if card is None:
            top, bottom = top + " " * _CELL, bottom + " " * _CELL
            continue
        cost = gems.present(COST[card])
        top += _card(card) + (" [bold green]buy[/]  " if card in affordable else " " * 6)
        bottom += _chips(cost) + " " * (_CELL - 3 * len(cost) + 1)
    return [top.rstrip(), bottom.rstrip(), ""]


def _player(player: Json, name: str, to_move: bool) -> list[str]:
    held = sum(player["tokens"].values())
    lines = [
        f"{'>' if to_move else ' '} [bold]{name}[/]: {counted(player['points'], 'point')}",
        f"    bonuses {_chips(player['bonuses'])}"
        f"   tokens {_chips(player['tokens'])} ({held}/{MAX_TOKENS})",
    ]
    for entry in player["reserved"]:
        shown = (
            _card_and_cost(entry["card"]) if entry["card"] else f"level {entry['level']}, unseen"
        )
        lines.append(f"    reserved {shown}")
    return lines


def draw(view: Json, names: list[str]) -> str:
    nobles = [f"#{noble} {_chips(gems.present(NOBLE_NEEDS[noble]))}" for noble in view["nobles"]]
    last = " (the last)" if view["last_round"] else ""
    lines = [
        f"[bold]Round {view['round']}{last}[/], to {counted(view['options']['target'], 'point')}."
        "  [dim]W white, B blue, G green, R red, K black, * gold[/]",
        "",
        "Nobles    " + "   ".join(nobles),
        "",
        *(line for level in (2, 1, 0) for line in _row(view, level)),
        f"Bank      {_chips(view['bank'])}",
        "",
    ]
    for seat, player in enumerate(view["players"]):
        lines += _player(player, names[seat], seat == view["to_move"])
    if purchase := view["purchase"]:
        lines.append(f"Paying {_chips(purchase['payment'])} for card {purchase['card']}")
    return "\n".join(lines)


def tell(event: Json, names: list[str]) -> str:
    who = names[event["seat"]] if "seat" in event else ""
    gold = " and takes a gold" if event.get("gold") else ""
    match event["type"]:
        case "take" | "return" as verb:
            return f"{who} {verb}s {gems.in_words(event['tokens'])}"
        case "reserve":
            return f"{who} reserves {_card_and_cost(event['card'])}{gold}"
        case "reserve-deck":
            return f"{who} reserves from deck {event['level']}{gold}"
        case "draw" if event["card"]:
            return f"{who} draws {_card_and_cost(event['card'])}"
        case "buy":
            return f"{who} buys {_card(event['card'])}, paying {_chips(event['payment'])}"
        case "refill":
            return f"New on the table: {_card_and_cost(event['card'])}"
        case "noble":
            return f"Noble #{event['noble']} visits {who}"
        case "pass":
            return f"{who} passes"
        case "last-round":
            return f"{who} has reached the target: this round is the last"
    return ""
