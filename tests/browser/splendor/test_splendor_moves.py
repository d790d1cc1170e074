"""Every legal move of Splendor can be made from what the page points to, and no other."""

import random
from functools import cache

import pytest

import regalia
from tests.browser.devices import SMALL_PHONE, check_fits
from tests.browser.gestures import splendor
from tests.splendor.expansions.tables import owns, position
from tests.splendor.tables import two_nobles_in_reach
from tests.support.games import EXPANSIONS
from tests.support.stored import plant
from tests.support.thorough import variation

# Taps through every gesture short of confirming it, and lists the moves that were offered.
# Outside a turn's action, only the pieces that the page lights up are tried.
OFFERED_MOVES = """async (phase) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const offered = new Set();
    const tap = async (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
            throw new Error(`out of a finger's reach: ${element.outerHTML.slice(0, 120)}`);
        element.click();
        await null;
    };
    const look = () => {
        for (const button of all('.dock [data-move][aria-disabled=false]')) offered.add(button.dataset.move);
    };
    const cancel = () => tap(document.querySelector('.dock .cancel button'));
    const lit = () => all('main .piece:is(.target, .offered), .dock [data-pick]');
    look();
    for (const token of all('.dock [data-token]'))
        offered.add(`${phase === 'return' ? 'return' : 'keep'} ${token.dataset.token}`);
    if (phase === 'conquest') return [...offered];
    for (const piece of phase === 'act' ? all('main button:is([data-piece^=card], [data-piece^=deck])') : lit()) {
        await tap(piece);
        look();
        const [whichOne] = all('.dock [data-move="move here"]');
        if (whichOne) {
            await tap(whichOne);
            for (const origin of lit()) await tap(origin), look(), await cancel();
        }
        await cancel();
    }
    const piles = phase === 'act' ? all('[data-piece^=token]').slice(0, 5) : [];
    for (let chosen = 1; chosen < 2 ** piles.length; chosen++) {
        const taken = piles.filter((_, index) => chosen >> index & 1);
        if (taken.length > 3) continue;
        for (const pile of taken) await tap(pile), look();
        if (all('.dock .cancel').length) await cancel();
    }
    return [...offered];
}"""
# Buttons that only lead on to a move.
STEPS = {"spend gold", "move here"}
OF_THE_BASE_GAME = "take reserve buy keep pay return noble pass"
VERBS = {
    "": OF_THE_BASE_GAME,
    "cities": "city",
    "trading-posts": "gem",
    "orient": "reserve-orient spend discard copy free claim",
    "strongholds": "place move remove conquer decline",
}
STUCK = owns(red=4, blue=4, gold=2, reserved=[72, 80, 88]), owns(white=4, green=4, gold=2)
# What random games seldom reach: a position, and the moves that lead on from it.
RARE = {
    "": [
        (two_nobles_in_reach(), ["buy 17"]),
        (position("", *STUCK, only=True, options={"strict_limit": True}), []),
    ],
    "strongholds": [
        (
            position("strongholds", owns(red=2, strongholds=[17] * 3), open=[17]),
            ["take white blue red"],
        )
    ],
    "cities": [
        (
            position(
                "cities", owns(17, 33, 34, 35, 80, 81, 82, blue=4), open=[40], cities=[9, 11, 13]
            ),
            ["buy 40"],
        )
    ],
}


def verb_of(move):
    return "reserve-orient" if move.startswith("reserve orient") else move.split()[0]


@cache
def decisions(expansions):
    """Those of three seeded games, played half by a bot and half at random."""
    found = []
    for seed in range(3):
        game = regalia.new("splendor", 2 + seed, seed, expansions=list(expansions))
        bot, rng = regalia.bot("greedy", seed), random.Random(seed)
        while not game.is_over:
            found.append(game.copy())
            game.play(rng.choice(game.legal_moves()) if rng.random() < 0.4 else bot.choose(game))
    return found


def examples(module, expansions, count):
    """For each of the module's kinds of move, the decisions that offer the most choice."""
    games = list(decisions(expansions))
    for written, moves in RARE.get(module, []):
        games.append(game := regalia.from_position(written, seed=1))
        for move in moves:
            game.play(move)
    for verb in VERBS[module].split():
        allowing = [game for game in games if verb in map(verb_of, game.legal_moves())]
        assert allowing, f"no decision allows {verb}"
        allowing.sort(key=lambda game: -len(game.legal_moves()))
        for game in allowing[:: -(-len(allowing) // count)]:
            yield game, next(move for move in game.legal_moves() if verb_of(move) == verb)


def alike(moves):
    """Gold cards are all alike once owned, so the page offers one of them."""
    return {"spend" if verb_of(move) == "spend" else move for move in set(moves) - STEPS}


@pytest.mark.parametrize(
    ("module", "expansions", "count"),
    [(module, tuple(module.split()), 1) for module in VERBS]
    + [variation(module, tuple(module.split()), 8) for module in VERBS]
    + [variation(module, tuple(EXPANSIONS[1:]), 8) for module in VERBS],
    ids=str,
)
def test_the_page_offers_exactly_the_legal_moves(server, devices, module, expansions, count):
    page = None
    for game, move in examples(module, expansions, count):
        table = plant(server, regalia.from_position(game.position()))
        if page:
            devices.move_to(page, table, game.to_move)
            page.wait_for_function("!document.querySelector('[data-left]')")
        else:
            page = devices.sit(table, game.to_move, size=SMALL_PHONE)
        page.locator(".dock.isActive").wait_for()
        check_fits(page)
        state = table.state(game.to_move)
        offered = page.evaluate(OFFERED_MOVES, state["view"]["phase"])
        assert alike(offered) == alike(game.legal_moves()), game.position()
        splendor(page, state, move)
        assert table.state(since=state["version"], wait=20)["version"] > state["version"]
        page.locator(".screen").evaluate("(screen) => screen.setAttribute('data-left', '')")
