"""The table and its events for a terminal, in Rich's markup."""

from regalia.core.counting import counted
from regalia.splendor.formats.schemas import SplendorEvent, SplendorPlayer, SplendorView
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import BONUS_COLOUR, COST, POINTS
from regalia.splendor.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.play.player import MAX_TOKENS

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
    bonus = gems.NAMES[BONUS_COLOUR[card]]
    return f"#{card:<2} [{_STYLES[bonus]}] {_LETTERS[bonus]} [/] {POINTS[card]}pt"


def _card_and_cost(card: int) -> str:
    return f"{_card(card)} for {_chips(gems.present(COST[card]))}"


def _row(view: SplendorView, level: int) -> list[str]:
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


def _player(player: SplendorPlayer, name: str, to_move: bool) -> list[str]:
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


def draw(view: SplendorView, names: list[str]) -> str:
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


def tell(event: SplendorEvent, names: list[str]) -> str:
    if event["type"] == "refill":
        return f"New on the table: {_card_and_cost(event['card'])}"
    if event["type"] == "take" or event["type"] == "return":
        return f"{names[event['seat']]} {event['type']}s {gems.in_words(event['tokens'])}"
    if event["type"] == "reserve" or event["type"] == "reserve-deck":
        taken = (
            _card_and_cost(event["card"])
            if event["type"] == "reserve"
            else f"from deck {event['level']}"
        )
        return f"{names[event['seat']]} reserves {taken}" + " and takes a gold" * event["gold"]
    if event["type"] == "draw" and event["card"]:
        return f"{names[event['seat']]} draws {_card_and_cost(event['card'])}"
    if event["type"] == "buy":
        paid = _chips(event["payment"])
        return f"{names[event['seat']]} buys {_card(event['card'])}, paying {paid}"
    if event["type"] == "noble":
        return f"Noble #{event['noble']} visits {names[event['seat']]}"
    if event["type"] == "pass":
        return f"{names[event['seat']]} passes"
    if event["type"] == "last-round":
        return f"{names[event['seat']]} has reached the target: this round is the last"
    return ""
