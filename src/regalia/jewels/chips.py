"""Tokens for a terminal, in Rich's markup."""

from regalia.jewels import gems

# Letters tell the kinds apart where colour does not.
LETTERS = dict(zip(gems.KINDS, "WBGRK*P", strict=True))
STYLES = {
    "white": "black on grey93",
    "blue": "grey100 on dodger_blue3",
    "green": "grey100 on dark_green",
    "red": "grey100 on red3",
    "black": "grey100 on grey23",
    "gold": "black on gold1",
    "pearl": "black on pink1",
}


def chips(counts: dict[str, int]) -> str:
    shown = [f"[{STYLES[kind]}]{n}{LETTERS[kind]}[/]" for kind, n in counts.items() if n]
    return " ".join(shown) or "-"


def bonus_chip(colour: int, count: int) -> str:
    """One or two bonuses of a colour, three characters wide."""
    name = gems.NAMES[colour]
    return f"[{STYLES[name]}]{' '.join(LETTERS[name] * count):^3}[/]"
