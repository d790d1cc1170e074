"""Makes a move at a table as a player would."""

import re

import regalia
from tests.browser.hands import tap

AREAS = {
    "hand": "build,borrow,use framework,use laboratory,use museum,redraw,give,spend",
    "city": "destroy,seize,exchange,use armory,beautify,cede,use necropolis",
    "role": "pick,discard,kill,rob,bewitch,warrant,threaten,sign,offer",
    "offer": "keep,take",
    "seat": "swap,look,spy,crown,tithe,use theater",
    "bar": "income cards",
}


def greedy(state):
    return regalia.bot("greedy", seed=1).choose(regalia.from_view(state["view"], seed=1))


def said(text):
    """Text as a reader sees it, without the marks that isolate its variables."""
    return re.compile("[\u2068\u2069\u200f]*".join(map(re.escape, text)))


def words(page):
    """What the dock says."""
    return page.locator(".dock .words")


def button(page, move):
    return page.locator(f'.dock [data-move="{move}"]')


def piece(page, name):
    return page.locator(f'main button[data-piece="{name}"]').first


def splendor(page, state, move, use=tap):
    page.locator(".dock.isActive").wait_for()
    match move.split():
        case ["take", one, other] if one == other:
            use(piece(page, f"token:{one}"))
        case ["take", *gems]:
            for gem in gems:
                use(piece(page, f"token:{gem}"))
        case ["reserve", "deck", level]:
            use(piece(page, f"deck:{level}"))
        case ["reserve", "orient", level]:
            use(piece(page, f"deck:{level}:orient"))
        case ["reserve" | "buy" | "free" | "place" | "remove", card]:
            use(piece(page, f"card:{card}"))
        case ["noble", noble] | ["claim", "noble", noble]:
            use(piece(page, f"noble:{noble}"))
        case ["city", city]:
            use(piece(page, f"city:{city}"))
        case ["gem", gem]:
            use(piece(page, f"token:{gem}"))
        case ["copy", gem]:
            use(page.locator(f'[data-pick="bonus:{gem}"]'))
        case ["discard", card]:
            use(page.locator(f'[data-pick="card:{card}"]'))
        case ["move", origin, goal]:
            use(piece(page, f"card:{goal}"))
            if button(page, "move here").count():
                use(button(page, "move here"))
                use(piece(page, f"card:{origin}"))
        case ["keep", gem]:
            return use(page.locator(f"[data-token={gem}]"))
        case ["return", _]:
            game = regalia.from_view(state["view"], seed=1)
            while game.to_move == state["seat"] and game.legal_moves()[0].startswith("return"):
                game.play(move)
                use(page.locator(f"[data-token={move.split()[1]}]"))
                move = game.legal_moves()[0] if game.legal_moves() else None
            move = "return"
    return use(button(page, move))


def duel(page, state, move, use=tap):
    page.locator(".dock.isActive").wait_for()
    match move.split():
        case ["take", *cells]:
            for cell in sorted({cells[0], cells[-1]}):
                use(piece(page, f"cell:{cell}"))
        case ["privilege" | "gold" | "gem", cell]:
            use(piece(page, f"cell:{cell}"))
        case ["replenish"]:
            use(button(page, "aim bag"))
        case ["steal", token]:
            use(page.locator(f'[data-pick="token:{token}"]'))
        case ["royal", royal]:
            use(page.locator(f'[data-pick="royal:{royal}"]'))
        case _:
            return splendor(page, state, move, use)
    return use(button(page, move))


def locate(move, viewer):
    """The move's verb, and the place of the piece that stands for it."""
    for area, verbs in AREAS.items():
        for verb in verbs.split(","):
            if move.startswith(f"{verb} ") and move.split()[1] not in ("coin", "card"):
                rest = move.removeprefix(verb).split()
                owner = rest.pop(0) if rest[0].isdigit() else viewer
                name = " ".join(rest)
                where = {"city": f"{owner}:{name}", "seat": owner}.get(area, name)
                return verb, None if area == "bar" else f"{area}:{where}"
    places = {"use thieves-den": "hand:thieves-den", "use smithy": f"city:{viewer}:smithy"}
    return move, places.get(move)


def choose(page, place, use=tap):
    """A city that is drawn too small to tap is opened first."""
    found = page.locator(f'button[data-place="{place}"]')
    if place.startswith("city") and not found.count():
        use(page.locator(f'[data-place="seat:{place.split(":")[1]}"]'))
        found = page.locator(f'dialog [data-place="{place}"]')
    use(found.first)


def citadels(page, state, move, use=tap):
    verb, place = locate(move, state["seat"])
    page.locator(".dock.isActive").wait_for()
    aim, several = button(page, f"aim {verb}"), button(page, f"several {verb}")
    if state["view"]["agenda"][0]["step"] == "build-at-once" and verb != "use necropolis":
        place = None
    if verb in ("use armory", "use necropolis") and not aim.count():
        choose(page, f"city:{state['seat']}:armory" if "armory" in verb else "hand:necropolis", use)
    if verb == "borrow":
        if place:
            choose(page, place, use)
        place = f"seat:{move.split()[1]}"
    if aim.count():
        use(aim)
    if place:
        choose(page, place, use)
    if verb == "done":
        several = page.locator('[data-move^="several"]')
    if several.count():
        while several.get_attribute("aria-disabled") == "true":
            use(page.locator("button.target[aria-pressed=false]").first)
        return use(several)
    use(button(page, move))
    if button(page, f"{move} anyway").count():
        use(button(page, f"{move} anyway"))
    return None


GESTURES = {"splendor": splendor, "splendor-duel": duel, "citadels": citadels}
