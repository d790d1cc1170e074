"""The facts that a table shows beside a view: true, complete, and no seat's secret."""

from itertools import islice

import pytest

import regalia
from regalia.analysis import lessons, shipped
from regalia.core.game import aids_of
from tests.citadels.tables import Table, revised, seat
from tests.splendor.tables import bonuses, holding, table, tokens
from tests.support.games import SETUPS, setups_of, start, walk

SPLENDOR = setups_of("splendor")
CITADELS = setups_of("citadels")


def moments(setup, every):
    return (game for game in islice(walk(start(setup, 4), 4), 0, 600, every) if not game.is_over)


def own_aids(game):
    return aids_of(game, game.to_move, True)


def after(game, move):
    (later := game.copy()).play(move)
    return later


@pytest.mark.parametrize("setup", SETUPS)
def test_aids_depend_on_nothing_that_the_seat_has_not_seen(setup):
    for step, game in enumerate(moments(setup, 3)):
        for viewer in (game.to_move, step % game.players, None):
            may_move, twin = viewer == game.to_move, game.sample(viewer, seed=step)
            assert aids_of(twin, viewer, may_move) == aids_of(game, viewer, may_move)


@pytest.mark.parametrize("setup", SETUPS)
def test_each_refusal_is_the_one_that_the_move_would_meet(setup):
    met = set()
    for game in moments(setup, 7):
        for move, cause in own_aids(game)["refusals"].items():
            with pytest.raises(regalia.IllegalMove) as caught:
                game.play(move)
            assert caught.value.cause() == cause
            met.add(cause["code"])
    assert len(met) > 1


@pytest.mark.parametrize("setup", SPLENDOR)
def test_a_card_is_short_of_nothing_exactly_when_it_can_be_bought(setup):
    for game in moments(setup, 1):
        if game.view(None)["phase"] == "act":
            prices = own_aids(game)["prices"][game.to_move]
            affordable = {
                f"buy {card}"
                for card, price in prices.items()
                if not price["short"] and "barred" not in price
            }
            assert affordable == {move for move in game.legal_moves() if move.startswith("buy")}


@pytest.mark.parametrize("setup", SPLENDOR)
def test_an_outcome_is_what_the_move_then_does(setup):
    for game in moments(setup, 2):
        mover = game.to_move
        for move, outcome in own_aids(game)["outcomes"].items():
            later = after(game, move)
            assert outcome["asks_how_to_pay"] == ("pay" in later.legal_moves())
            if outcome["asks_how_to_pay"]:
                later.play("pay")
            was, now = tokens(game, mover), tokens(later, mover)
            gem_to_come = later.view(None)["phase"] == "gem"
            assert outcome["returns"] == max(0, sum(now.values()) + gem_to_come - 10)
            paid = {gem: count - now.get(gem, 0) for gem, count in was.items()}
            assert outcome["pays"] == {gem: count for gem, count in paid.items() if count > 0}


def test_a_price_counts_bonuses_then_tokens_then_gold():
    game = table(holding(red=1, gold=1) | {"cards": bonuses(red=2)}, holding(red=3))
    own, rival = (prices["43"] for prices in own_aids(game)["prices"])
    assert own == {"due": {"red": 3}, "lacking": {"red": 2}, "short": 1}
    assert rival == {"due": {"red": 5}, "lacking": {"red": 2}, "short": 2}


@pytest.mark.parametrize("setup", CITADELS)
def test_districts_add_up_and_yields_come_true(setup):
    for game in moments(setup, 2):
        aids, mover = own_aids(game), game.to_move
        players = game.view(mover)["players"]
        for city, player in zip(aids["cities"], players, strict=True):
            assert sorted(own["card"] for own in city["districts"]) == sorted(player["city"])
        assert aids["impossible"] is None
        assert min(aids["prices"].values(), default=0) >= 0
        for move in {"income", "collect"} & set(aids["yields"]):
            now, promised = after(game, move).view(mover)["players"][mover], aids["yields"][move]
            assert now["coins"] - players[mover]["coins"] == promised["coins"]
            assert now["hand_size"] - players[mover]["hand_size"] == promised["kept"]


def test_ending_a_turn_names_the_free_cards_and_the_build_that_it_gives_up():
    architect = revised(seat("architect", 1, "temple")).call("architect").play("gather coins")
    aids = own_aids(architect.game)
    assert {*aids["forfeits"]["end"], *aids["gains"]} == set(architect.legal()) - {"end"}


def test_only_the_classic_warlords_attack_is_a_last_act():
    seats = seat("warlord", 2, "manor"), seat("king", city="temple")
    classic, modern = (own(*seats).call("warlord").play("gather coins") for own in (Table, revised))
    assert own_aids(classic.game)["forfeits"]["destroy 1 temple"] == ["build manor"]
    assert "destroy 1 temple" not in own_aids(modern.game)["forfeits"]


@pytest.mark.parametrize("name", [*shipped.lessons("splendor"), *shipped.lessons("citadels")])
def test_a_lesson_is_a_whole_game_that_the_learner_wins(name):
    frames = lessons.frames(name)
    assert all(frame["move"] in frame["legal_moves"] for frame in frames if frame["legal_moves"])
    assert frames[0]["tips"]
    assert frames[-1]["tips"]
    assert frames[-1]["places"][lessons.LEARNER] == min(frames[-1]["places"])
