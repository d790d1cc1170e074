"""The tables, at their smallest and largest, early and late, on every screen and in every language."""

from functools import cache
from itertools import product

import pytest

import regalia
from tests.browser.devices import SCREENS, check_accessible, layout_faults
from tests.browser.hands import tap
from tests.support.stored import plant
from tests.support.thorough import variation

NAMES = ["Dana", "Omid Shojaei Tehrani 2!", "אלכסנדרה בן־אברהם", "محمدرضا شجاعی‌نژاد"] * 2
TABLES = {
    "splendor-2": ("splendor", 2, {}),
    "splendor-4": ("splendor", 4, {}),
    "splendor-expansions": (
        "splendor",
        4,
        {"expansions": ["trading-posts", "orient", "strongholds"]},
    ),
    "duel": ("splendor-duel", 2, {}),
    "citadels-2": ("citadels", 2, {}),
    "citadels-8": ("citadels", 8, {"edition": "2016", "preset": "cunning-agents", "city_size": 8}),
}


@cache
def stage_of(table, stage):
    """The first decision, or one in the game's last rounds. A hoarder fills the reserved cards."""
    name, players, options = TABLES[table]
    game, bot = regalia.new(name, players, 1, **options), regalia.bot("greedy", 1)
    while stage == "late" and not game.is_over:
        blind = [move for move in game.legal_moves() if move.startswith("reserve")]
        game.play(
            blind[-game.players] if blind and game.view(None)["round"] < 4 else bot.choose(game)
        )
    for _ in range(3 * players if stage == "late" else 0):
        game.undo()
    return game


FULLEST = [
    ("splendor-expansions", "late", "fa"),
    ("duel", "late", "fa"),
    ("citadels-8", "late", "he"),
]
CASES = product(TABLES, ["early", "late"], ["en", "fa", "he"])


@pytest.mark.parametrize(
    ("table", "stage", "locale"), [case if case in FULLEST else variation(*case) for case in CASES]
)
def test_the_table_fits_and_is_accessible(server, devices, table, stage, locale):
    game = stage_of(table, stage)
    planted = plant(server, game, names=NAMES, clock={"seconds": 600})
    page = devices.sit(planted, game.to_move, locale=locale)
    # Colours do not depend on the language, so each gives axe half of the screens in each theme.
    first_dark = ["en", "fa", "he"].index(locale)
    for number, (screen, size) in enumerate(SCREENS.items()):
        page.set_viewport_size(size)
        for theme in ("light", "dark") if (number + first_dark) % 2 else ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            assert not layout_faults(page), (screen, theme)
        check_accessible(page)


@pytest.mark.parametrize("locale", [variation("en"), "he"])
@pytest.mark.parametrize("table", ["splendor-4", "duel", "citadels-8"])
def test_a_player_the_log_and_the_score_fit_a_phone(server, devices, table, locale):
    game = stage_of(table, "late").copy()
    while not game.is_over:
        game.play(regalia.bot("greedy", 1).choose(game))
    page = devices.sit(plant(server, game, names=NAMES), 0, locale=locale, theme="dark")
    for opener in ["dialog td button", '[data-mat="1"] .open', "header button:has(.log)"]:
        tap(page.locator(opener).first)
        page.locator("dialog[open]").wait_for()
        assert not layout_faults(page), opener
        check_accessible(page)
        page.keyboard.press("Escape")


SPOILERS = {
    ".words { font-size: 11px }": "text of 11 px",
    ".words { width: 20px; overflow-wrap: anywhere }": "broken word",
    ".words { height: 4px; overflow: hidden }": "clipped",
    ".dock { translate: 0 -60px }": "overlap",
    ".screen { height: 120dvh !important }": "the page scrolls",
    ".costs { display: none !important }": "fact hidden",
    ".costs { clip-path: inset(0 0 100%) }": "fact cut off",
    ".picture { z-index: 9 !important }": "fact covered",
}


def test_the_audit_notices_each_kind_of_fault(server, devices):
    page = devices.sit(server.table(), 0)
    for style, fault in SPOILERS.items():
        assert not layout_faults(page)
        page.evaluate("(rule) => document.styleSheets[0].insertRule(rule)", style)
        assert any(found.startswith(fault) for found in layout_faults(page)), style
        page.evaluate("document.styleSheets[0].deleteRule(0)")
