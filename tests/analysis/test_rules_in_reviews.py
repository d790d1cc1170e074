"""Reviews, proofs and the bots' inputs follow the cards that change a limit or a price."""

import math

import pytest

from regalia.citadels.bots import worth
from regalia.citadels.bots.race import race_word
from regalia.citadels.bots.toolkit import TOOLKIT
from regalia.citadels.rules import outlook
from regalia.citadels.study import prover
from regalia.citadels.study.facts import keeping
from regalia.citadels.study.reasons import explain
from regalia.core.game import true_state
from regalia.core.rng import Rng
from regalia.search.comparing import Search
from tests.citadels.tables import SEVEN, Table, revised, seat
from tests.support.games import SETUPS, start, walk


def blame(table, kept, other):
    facts = keeping(true_state(table.game), 0, kept, other)
    return [(f.code, f.details.get("count")) for f in facts if f.worth and f.code != "keeps-colour"]


@pytest.mark.parametrize(
    ("edition", "character", "city", "hand", "is_blamed"),
    [
        ("2016", "king", "castle", "", True),
        ("2016", "king", "", "castle", True),
        ("2016", "king", "castle quarry", "castle", False),
        ("classic", "king", "castle quarry", "", False),
        ("classic", "king", "castle quarry", "castle", True),
        ("2016", "wizard", "castle", "", False),
        ("2016", "king", "castle temple", "", False),
    ],
)
def test_a_repeat_is_blamed_only_if_it_cannot_be_built(edition, character, city, hand, is_blamed):
    table = Table(seat(character, 9, hand, city), edition=edition).call(character)
    assert (blame(table, "castle", "temple") == [("keeps-repeat", None)]) == is_blamed


def test_a_kept_card_is_judged_by_its_price_and_its_points():
    def blamed(kept, other, coins, city=""):
        deck = "library dragon-gate secret-vault"
        return blame(
            revised(seat("king", coins, city=city), in_deck=deck).call("king"), kept, other
        )

    assert blamed("library", "temple", 5) == [("keeps-dear", 1)]
    assert blamed("library", "temple", 5, "factory") == []
    assert blamed("secret-vault", "temple", 5) == []
    assert blamed("library", "dragon-gate", 6) == [("keeps-less", 2)]


@pytest.mark.parametrize(("second", "code"), [("thief", "pick-safe"), ("spy", "best-chances")])
def test_a_pick_is_safe_from_theft_only_where_there_is_a_thief(second, code):
    for seed in range(20):
        game = revised(seat(coins=5), cast=second).game.sample(0, seed)
        if "pick assassin" in game.legal_moves():
            assert explain(game, "pick assassin")["code"] == code
            return
    pytest.fail("the assassin was never on offer")


def test_a_build_under_a_warrant_is_explained_by_the_score_that_it_brings():
    table = revised(seat("magistrate"), seat("king", 4, "castle"))
    table.play("warrant king, warrant thief, warrant magician, sign thief").call("king")
    table.play("gather coins")
    assert explain(table.game, "build castle")["details"] == {"points": 4}


def race(**holdings):
    """The dearest card within reach now, after one gathering and after two, and how many fit."""
    table = true_state(revised(seat("king", **holdings)).game)
    word = race_word(table, 0, worth.districts_to_go(table, 0))
    return [word >> 8 * byte & 0xFF for byte in range(3)], (word >> 24 & 0xFF) // 2


def test_the_race_counts_real_prices_gatherings_and_repeats():
    assert race(hand="manor library") == ([0, 0, 3], 0)
    assert race(hand="manor library", city="gold-mine") == ([0, 3, 6], 1)
    assert race(coins=5, hand="library", city="factory") == ([5, 5, 5], 1)
    assert race(coins=4, hand="manor manor", city="manor") == ([0, 0, 0], 0)
    assert race(coins=4, hand="manor manor", city="manor quarry") == ([3, 3, 3], 2)
    assert race(coins=4, hand="monument", city="manor castle temple church tavern")[1] == 0


def proofs(table):
    search = Search(table.game, TOOLKIT, Rng(1))
    found = prover.prove(search, search.moves, math.inf)
    return {table.game.move_text(move): proof for move, proof in found.items()}


def test_the_trader_can_be_proved_to_win_with_five_builds():
    trader = seat("trader", 20, "tavern market trading-post docks harbor", "castle palace")
    table = revised(trader, seat("king"), seat("bishop"), seat("magician"))
    table.call("trader").play("gather coins")
    assert outlook.may_end_game(true_state(table.game), 0)
    assert prover.proves_win(true_state(table.game), table.game.move_number("build docks"), 1, True)


@pytest.mark.parametrize(("victim", "proof"), [("bishop", "win"), ("king", "loss")])
def test_a_proof_counts_the_crown_that_a_killed_king_takes_at_the_end(victim, proof):
    # The mover ends on 21 points with the crown and the Statue, and on 16 without the crown.
    mover = seat("warlord", 1, "tavern", "statue temple church watchtower prison market")
    rival = seat(victim, city="palace cathedral castle docks")
    table = revised(mover, rival, seat("assassin"), seat("merchant"), crown=0)
    table.call("assassin").play(f"kill {victim}").call("warlord")
    assert proofs(table.play("gather coins, build tavern")).get("end") == proof


@pytest.mark.parametrize("setup", [name for name in SETUPS if name.startswith("citadels")])
def test_no_move_ends_a_game_that_was_thought_unable_to_end(setup):
    before = None
    for game in walk(start(setup, 4), 4):
        table = true_state(game)
        if table.completed:
            assert before
            break
        before = not game.is_over and outlook.may_end_game(table, game.to_move)


@pytest.mark.parametrize("size", [5, 6])
def test_a_win_is_proved_when_the_last_district_of_a_short_city_is_built(size):
    def table(city_size):
        mover = seat("warlord", 3, "palace", " ".join(SEVEN.split()[: size - 1]))
        options = {"city_size": city_size}
        return Table(mover, seat("king"), options=options).call("warlord").play("gather coins")

    assert proofs(table(size))["build palace"] == "win"
    assert proofs(table(size + 1)) == {}


def test_the_bell_tower_can_end_the_game_through_a_rivals_city():
    table = Table(seat("king", 5, "bell-tower"), seat("bishop", city=SEVEN)).call("king")
    assert outlook.may_end_game(true_state(table.game), 0)
    table = Table(seat("king", 5, "palace"), seat("bishop", city=SEVEN)).call("king")
    assert not outlook.may_end_game(true_state(table.game), 0)
