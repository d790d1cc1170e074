"""Someone who types a game into the companion, with the abbreviations that its help teaches."""

from regalia import registry
from tests.analysis.real_table import Person

_LETTERS = {"white": "w", "blue": "b", "green": "g", "red": "r", "black": "k"}
_CATALOG = registry.find("splendor").catalog()


def box_of(page):
    return page.locator("[data-typing] textarea").first


def settle(page):
    page.locator('.screen[aria-busy=false] [data-typing="ready"]').wait_for()


def entered(page, game, site=""):
    key = "companion" if game == "splendor" else f"companion-{game}"
    return page.evaluate("(key) => JSON.parse(localStorage[`regalia.${key}`]).moves", site + key)


def short_splendor(move):
    """A fixed abbreviation, which needs no look at the screen."""
    verb, *rest = move.split()
    if verb == "take":
        return "".join(_LETTERS[gem] for gem in rest)
    if "noble" in move:
        return "".join(_LETTERS[gem] for gem in _CATALOG["nobles"][int(rest[-1]) - 1]["needs"])
    if rest and rest[0].isdecimal():
        card = _CATALOG["cards"][int(rest[0]) - 1]
        cost = "".join(f"{count}{_LETTERS[gem]}" for gem, count in card["cost"].items())
        return "re " * (verb == "reserve") + _LETTERS[card["bonus"]] + cost
    return _LETTERS.get(rest[0], rest[0]) if verb == "return" else move


def splendor_lines(game):
    lines = []
    for move in game.history:
        if move.startswith("keep"):
            lines[-1] += f", {move}"
        elif move != "pay":
            lines.append(short_splendor(move))
    return lines


def short_citadels(entry):
    """Abbreviations from short to long: two letters of each word but the verb, then three."""
    verb, *rest = entry.split()
    is_needless = verb in ("deal", "pack", "pick", "call", "gather", "build", "keep")
    words = [word.split("-")[0] for word in rest if word != "up"]
    for length in (2, 3, 5):
        yield " ".join(word[:length] for word in ([] if is_needless else [verb]) + words)
    yield entry


def type_citadels(page, game, seat):
    """Types each entry in its shortest form that the list marks. Returns the entries and the keys.

    A form that is not marked is lengthened, so only its letters count.
    """
    entries, box, keys = Person(game, seat).enter_all(), box_of(page), 0
    for entry in entries:
        for typed in short_citadels(entry):
            box.fill(typed)
            marked = page.locator("[data-choice][aria-selected=true]").evaluate_all(
                "(found) => found.map((one) => one.dataset.choice)"
            )
            if marked == [entry]:
                break
        box.press("Enter")
        settle(page)
        assert not box.input_value(), f"{entry} was not taken as {typed}"
        keys += len(typed) + 1
    return entries, keys
