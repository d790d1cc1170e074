import pytest

import regalia
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, play_match
from regalia.arena.reports.making import standings
from regalia.bots.levels import NAMES
from regalia.parallel.pool import LocalPool
from regalia.splendor.bots.finishing import FinishingCost
from tests.splendor.tables import bonuses, holding, table, two_nobles_in_reach
from tests.support.games import play
from tests.support.thorough import variation

THINKERS = ["greedy", "master"]


def choice(name, game, **keywords):
    return regalia.bot(name, seed=1, nodes=1000).choose(game, **keywords)


@pytest.mark.parametrize("name", NAMES)
def test_every_bot_keeps_to_the_moves_it_is_offered(name):
    among = ["Reserve 41", "take red red"]
    assert choice(name, table(), among=among) in ("reserve 41", "take red red")
    assert regalia.bot(name, seconds=0.01).choose(table()) in table().legal_moves()


@pytest.mark.parametrize(
    ("among", "cause"), [([], "among is empty"), (["buy 17"], "needs 3 more red")]
)
def test_an_offer_of_nothing_legal_is_refused(among, cause):
    with pytest.raises(regalia.RegaliaError, match=cause):
        choice("greedy", table(), among=among)


@pytest.mark.parametrize(
    "keywords", [{"nodes": 0}, {"seconds": 0}, {"seconds": float("nan")}, {"seconds": "1"}]
)
def test_a_bad_budget_is_refused(keywords):
    with pytest.raises(regalia.BadOption, match=next(iter(keywords))):
        regalia.bot("master", **keywords)


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_takes_a_win(name):
    player = {"cards": [78, 82, 76], "reserved": [8], "tokens": {"green": 4, "red": 3}}
    assert choice(name, table({}, player, to_move=1)) == "buy 8"


@pytest.mark.parametrize("name", ["easy", "medium", "hard", "expert"])
def test_no_level_puts_off_a_sure_win(name):
    player = {"cards": [78, 82, 76], "reserved": [8], "tokens": {"green": 4, "red": 3}}
    game = table({}, player, to_move=1)
    assert {regalia.bot(name, seed).choose(game) for seed in range(20)} == {"buy 8"}


def rounds_to_win(name, nodes=None):
    rounds = 0
    for seed in range(40):
        game = table({"cards": [78, 82, *bonuses(white=2, blue=2, green=2)]}, seed=seed)
        bots = [regalia.bot(name, seed, nodes=nodes), regalia.bot("random", seed)]
        while not game.is_over:
            game.play(bots[game.to_move].choose(game))
        assert game.winners == [0]
        rounds += game.view(None)["round"]
    return rounds


@pytest.mark.parametrize(("name", "nodes"), [("medium", None), ("master", 200)])
def test_a_bot_far_ahead_wins_sooner_than_the_script(name, nodes):
    assert rounds_to_win(name, nodes) < 0.9 * rounds_to_win("greedy")


def test_a_turn_spent_on_gems_that_must_go_back_delays_the_finish():
    game = table({"cards": [78, 82], "tokens": {"white": 2, "blue": 2, "green": 2, "red": 4}})
    root = game._referee.state.clone()
    finishing = FinishingCost(root)
    before = finishing.cost(root, root)
    game.play("take white blue green")
    assert game.view(0)["phase"] == "return"
    assert finishing.cost(root, game._referee.state) == pytest.approx(before + 0.015)


def test_the_search_stops_a_rivals_win():
    rival = {"cards": [78, 82, 52], "tokens": {"red": 4, "gold": 1}}
    own = {"cards": [86, 90, 76], "reserved": [8], "tokens": {"green": 2}}
    assert choice("master", table(own, rival)) == "reserve 43"


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_does_not_return_what_its_reserved_card_needs(name):
    player = holding(white=3, blue=3, green=3, red=1) | {"reserved": [56], "cards": bonuses(blue=1)}
    game = play(table(player, market=[[], [], [72, 74, 88, 90]]), "take blue red black")
    while game.to_move == 0:
        game.play(choice(name, game))
    assert not {"return blue", "return green"} & set(game.history)


@pytest.mark.parametrize("name", THINKERS)
def test_of_two_nobles_a_bot_takes_the_one_a_rival_is_near(name):
    position = two_nobles_in_reach()
    position["players"][1] = {
        "cards": [13, 14, 15, 16, 21, 22, 23],
        "reserved": [24],
        "tokens": {"black": 4},
    }
    assert choice(name, play(regalia.from_position(position, seed=1), "buy 17")) == "noble 5"


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [
        ("greedy", "random"),
        ("easy", "random"),
        variation("medium", "easy"),
        variation("hard", "medium"),
        variation("expert", "hard"),
        variation("master:nodes=8", "greedy"),
    ],
)
def test_a_stronger_bot_wins_more(stronger, weaker):
    match = Match("splendor", [read_entrant(stronger), read_entrant(weaker)], {}, 80, seed=1)
    assert standings(match, list(play_match(match, LocalPool(1))))[0]["interval"][0] > 0.5
