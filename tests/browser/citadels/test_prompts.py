"""Every question that a character or a district of Citadels asks, on a phone."""

import random
from functools import cache

import pytest

import regalia
from regalia.server.store.play.queries import log_after
from tests.browser.devices import layout_faults
from tests.browser.gestures import citadels, locate
from tests.browser.hands import tap
from tests.citadels.tables import Table, seat
from tests.support.stored import plant, writing
from tests.support.thorough import variation


@cache
def kinds_of_decision(edition):
    """A game for each verb at each step, and for each character's use of it, with that move."""
    found, choose = {}, random.Random(1).choice
    for seed in range(140):
        game = regalia.new("citadels", 2 + seed % 7, seed, edition=edition, preset="random")
        last = None
        while not game.is_over:
            legal = game.legal_moves()
            verbs = {locate(move, 0)[0]: move for move in legal}
            # Views are slow to make, so they are made only for a new mix of verbs.
            if (mix := (*verbs, last)) not in found:
                found[mix] = None
                view = game.view(None)
                step, cast = view["agenda"][0]["step"], ["", *view["options"]["characters"]]
                for verb, move in verbs.items():
                    who = cast[view["called"]] if verb.startswith("bonus") else ""
                    found.setdefault(f"{step}: {verb} {who}".strip(), (game.position(), move))
            game.play(move := choose(legal))
            last = locate(move, 0)[0]
    return {kind: case for kind, case in found.items() if case}


SHARED_VERBS = """pick,discard,keep,build,income,kill,rob,bewitch,swap,redraw,done,look,take,crown
    ,tithe,bonus coins,bonus cards,destroy,exchange,cede,beautify,use smithy,use laboratory
    ,use museum,use armory,use park,give,"""
VERBS = {
    "classic": SHARED_VERBS + "give coin,use graveyard,use lighthouse,use bell-tower",
    "2016": SHARED_VERBS
    + """warrant,threaten,sign,confiscate,bribe,refuse,expose,spy,foresee,take coin,take card
    ,income cards,borrow,study,seize,collect,use framework,use necropolis,use thieves-den,spend
    ,use theater,offer""",
}


@pytest.mark.parametrize(
    ("edition", "locale"), [variation("classic", "fa"), variation("2016", "en"), ("2016", "he")]
)
@pytest.mark.thorough
def test_every_prompt_is_reached_fits_and_plays_its_move(server, devices, edition, locale):
    # Random play never empties a hand beside the Park.
    strolling = Table(seat("king", city="park"), edition=edition).call("king")
    park = strolling.play("gather coins, end").game.position(), "use park"
    cases = kinds_of_decision(edition) | {"park": park}
    verbs = {locate(move, 0)[0] for _, move in cases.values()}
    assert verbs >= {verb.strip() for verb in VERBS[edition].split(",")}
    page, faults = devices.open(locale=locale), {}

    def look_and_tap(locator):
        locator.wait_for()
        if found := layout_faults(page):
            faults[kind] = found
        tap(locator)

    for kind, (position, move) in cases.items():
        game = regalia.from_position(position, chance="manual")
        table, mover = plant(server, game), game.to_move
        devices.move_to(page, table, mover)
        state = table.state(mover)
        citadels(page, state, move, look_and_tap)
        page.locator(
            f'.screen[aria-busy=false]:not([data-version="{state["version"]}"])'
        ).wait_for()
        assert move in played_moves(server, table), kind
    assert not faults


def played_moves(server, table):
    with writing(server) as connection:
        entries = log_after(connection, table.id, 0)
    return [move for entry in entries for move in getattr(entry.step, "moves", [])]
