"""All that is printed on Splendor's pieces can be read, on the smallest screens and fullest tables."""

from itertools import combinations, product

import pytest

import regalia
from tests.browser.devices import SIDEWAYS, SMALL_IPHONE, SMALL_PHONE, layout_faults
from tests.browser.gestures import piece
from tests.browser.hands import tap
from tests.splendor.expansions.tables import CATALOG, owns, position
from tests.support.games import EXPANSIONS
from tests.support.stored import plant
from tests.support.thorough import variation

LOW_SIDEWAYS = {"width": 740, "height": 330}
CARDS = {card["id"]: card for card in CATALOG["cards"] + CATALOG["orient"]}
# For each card that can be tapped: its figures by gem, the viewer's own prices, and its mark.
READ_CARDS = """() => Object.fromEntries([...document.querySelectorAll('button.piece[data-piece^=card]')].map((card) => {
    const number = (e) => Number(e.textContent.replace(/[۰-۹]/g, (digit) => digit.charCodeAt(0) - 0x6f0));
    const byGem = (figure) => Object.fromEntries([...card.querySelectorAll(`.cost ${figure}[data-fact]`)].map(
        (e) => [e.closest('.cost').querySelector('.gem').classList[1], number(e)]));
    return [card.dataset.piece.slice(5), [byGem('b'), byGem('i'), Boolean(card.querySelector('.shortfall[data-fact]'))]];
}))"""


def fullest(players, expansions):
    """The longest costs and needs, everywhere, and towers on the cards that have least room."""
    mine = owns(1, 9, 17, 25, 34, reserved=[20, 21, 83], blind=[83])
    rival = owns(reserved=[27, 30, 87])
    has_orient = "orient" in expansions
    if "strongholds" in expansions:
        mine["strongholds"] = [106 if has_orient else 71]
        rival["strongholds"] = [116 if has_orient else 75] * 3
    cards = [2, 3, 13, 14, 71, 75, 79, 91, 96, 106, 101, 111, 116]
    written = position(" ".join(expansions), mine, rival, open=cards)
    written["players"] += [owns(reserved=[36, 50, 51]), owns(reserved=[37, 52, 53])][: players - 2]
    if "cities" in expansions:
        return written | {"cities": [1, 7, 13]}
    nobles = [2, 4, 6, 7, 8][: players + 1]
    if has_orient:
        rival["claimed"] = [nobles.pop()]
    return written | {"nobles": nobles}


ALL_MIXES = [mix for count in range(5) for mix in combinations(EXPANSIONS, count)]
IN_CI = [
    (2, (), "en", False),
    (3, ("cities", "orient"), "fa", False),
    (4, ("trading-posts",), "he", False),
    (4, ("trading-posts", "orient", "strongholds"), "en", True),
]
CASES = [
    variation(players, mix, ["en", "fa", "he"][number % 3], number % 2 == 0)
    for number, (players, mix) in enumerate(product([2, 3, 4], ALL_MIXES))
]


@pytest.mark.parametrize(("players", "expansions", "locale", "my_prices"), IN_CI + CASES, ids=str)
def test_every_cost_and_shortfall_can_be_seen(
    server, devices, players, expansions, locale, my_prices
):
    game = regalia.from_position(fullest(players, expansions))
    stored = {"preferences": {"pace": "instant", "sound": False, "myPrices": my_prices}}
    page = devices.sit(plant(server, game, clock={"seconds": 600}), 0, locale=locale, stored=stored)
    expected = {}
    for price in game.view(0)["prices"]:
        cost, is_priced = CARDS[price["card"]]["cost"], "barred" not in price
        due = {gem: price["due"].get(gem, 0) for gem in cost if my_prices and is_priced}
        lowered = {gem: count for gem, count in due.items() if count < cost[gem]}
        expected[str(price["card"])] = [cost, lowered, is_priced]
    assert page.evaluate(READ_CARDS) == expected
    for size in (SIDEWAYS, LOW_SIDEWAYS, SMALL_IPHONE, SMALL_PHONE):
        page.set_viewport_size(size)
        assert not layout_faults(page), size
    # A chosen card's sums make the dock taller.
    tap(piece(page, "card:71"))
    assert not layout_faults(page)


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_each_stronghold_is_a_tower_that_stands_out_from_the_one_before(server, devices, size):
    written = position("orient strongholds", owns(strongholds=[1, 2, 2]), owns(strongholds=[3] * 3))
    page = devices.sit(plant(server, written), 0, size=size)
    for card in (1, 2, 3):
        towers = piece(page, f"card:{card}").locator(".tower").all()
        places = [(box := tower.bounding_box())["x"] + box["y"] for tower in towers]
        assert len(places) == card
        assert all(abs(one - other) >= 6 for one, other in combinations(places, 2))
    assert not layout_faults(page)
