import json
import subprocess
import sys
from importlib import import_module

import pytest

import regalia
from regalia.analysis import judgement, orders, review, timeline
from regalia.analysis.chances import chances
from regalia.citadels.study import reasons as citadels
from regalia.parts.reasons import GENERAL
from tests.citadels.tables import SEVEN, Table, revised, seat
from tests.splendor.tables import table
from tests.support.games import EXPANSIONS, play, start
from tests.support.offers import STUDIED
from tests.support.twins import TWINS


def played(name, moves, **options):
    game, bot = regalia.new(name, seed=1, **options), regalia.bot("greedy", 1)
    while moves and not game.is_over:
        game.play(bot.choose(game))
        moves -= 1
    return game


def blunder():
    """Seat 1 could win at once, and takes gems instead while the rival is about to win."""
    rival = {"cards": [86, 90, 76], "reserved": [24], "tokens": {"black": 4}}
    own = {"cards": [78, 82, 80], "reserved": [8], "tokens": {"green": 4}}
    return play(table(rival, own, to_move=1), "take white blue red")


@pytest.mark.parametrize("name", STUDIED)
def test_frames_are_the_views_of_the_game_as_it_went(name):
    game = played(name, 30)
    for viewer in (0, None):
        frames = list(timeline.frames(game, viewer))
        assert list(timeline.frames(game, viewer, 12)) == frames[12:]
        assert [own["view"] for own in frames] == [
            timeline.game_at(game, at).view(viewer) for at in range(31)
        ]


def test_everything_shown_shows_every_hand():
    game = played("citadels", 8)
    shown = list(timeline.frames(game, timeline.EVERYTHING))[-1]["view"]["players"]
    assert [own["hand"] for own in shown] == [own["hand"] for own in game.position()["players"]]


def test_a_thrown_win_is_flagged_with_the_better_move():
    (_, entry) = review.entries(blunder())
    assert (entry["best"], entry["reason"]["code"], entry["is_mistake"]) == (
        "buy 8",
        "forced-win",
        True,
    )
    assert entry["luck"] == [0, 0]


@pytest.mark.parametrize("name", STUDIED)
def test_a_move_is_judged_on_what_its_player_knew(name):
    one, other, moves = TWINS[name]
    assert judgement.judge(regalia.from_position(one), moves[0]) == judgement.judge(
        regalia.from_position(other), moves[0]
    )


def test_a_decided_game_is_exactly_decided():
    leader = {"cards": [78, 82, 86, 8]}
    game = play(table(leader, {"tokens": {"red": 3}}, {}, to_move=1), "buy 17", "reserve 71")
    for entry in review.entries(game):
        assert (entry["chances"], entry["luck"], entry.get("loss", 0)) == ([1, 0, 0], [0, 0, 0], 0)


def test_a_citadels_game_that_nobody_can_turn_is_exactly_decided():
    won = Table(seat("assassin", 2, "prison", SEVEN), seat("king", 3, "palace"))
    won.play("gather coins, build prison")
    start = len(timeline.decisions(won.game))
    for entry in review.entries(won.end_round().game, start):
        assert (entry["chances"], entry["loss"]) == ([1, 0, 0, 0], 0)


def test_orders_that_reach_the_same_state_are_worth_the_same():
    def reviewed(moves):
        rival = seat("king", 5, "palace", SEVEN)
        game = Table(seat("assassin", 3, "docks", SEVEN), rival, chance="manual").play(moves).game
        entries = list(review.entries(game))[1:]
        return (
            game.position_hash(),
            entries[-1]["chances"],
            {own["move"]: own["loss"] for own in entries},
        )

    draw = "gather cards, deal temple, deal manor, keep manor"
    early, late = (
        reviewed(f"kill king, {draw}, build docks"),
        reviewed(f"{draw}, build docks, kill king"),
    )
    assert early == late


def test_a_move_is_compared_with_those_that_it_rules_out():
    game = Table(seat("assassin", 3, "docks")).game
    assert orders.alternatives(game, "gather cards", []) == ["gather coins", "gather cards"]
    assert {move.split()[0] for move in orders.alternatives(game, "kill king", [])} == {"kill"}
    game = play(table({"tokens": {"red": 4, "black": 4, "gold": 1}}), "take white blue green")
    kept = orders.alternatives(game, "return red", ["return black"])
    assert set(game.legal_moves()) - set(kept) == {"return black"}


def test_reasons_ask_the_engine():
    drafting = Table(seat(city="school-of-magic manor"), seat()).game
    assert citadels.explain(drafting, "pick king")["details"] == {"count": 2}
    five = "manor castle temple church tavern"
    quarry = revised(seat("assassin", 0, "manor", f"quarry {five}")).game
    assert citadels.explain(quarry, "gather cards")["details"] == {"count": 1}


def test_luck_averages_out_over_the_deals_that_could_have_come():
    start, luck = table({"tokens": {"red": 3}}).copy(chance="manual"), []
    start.play("buy 17")
    for deal, _ in start.chance_outcomes():
        luck.append(chances(play(start.copy(), deal), 1)[0] - chances(start, 1)[0])
    assert min(luck) < 0 < max(luck)
    assert abs(sum(luck) / len(luck)) < 0.02


@pytest.mark.parametrize("setup", ["splendor-4", "splendor-all", "citadels-4"])
def test_every_legal_move_has_a_reason(setup):
    game = start(setup, 1)
    module = import_module(f"regalia.{game.name}.study.reasons")
    bot, codes = regalia.bot("greedy", 1), set()
    while not game.is_over:
        codes |= {module.explain(game, move)["code"] for move in game.legal_moves()[::-3]}
        game.play(bot.choose(game))
    assert len(codes) > 6
    assert codes <= {*module.TEXTS, *GENERAL}


def test_a_rivals_card_that_the_record_never_showed_does_not_stop_a_review():
    game = table({"tokens": {"green": 4}}).copy(chance="manual")
    play(game, "reserve deck 1", "deal ?", "take white blue red", "buy 8")
    assert [entry.get("move") for entry in review.entries(game)][-1] == "buy 8"


def test_a_game_with_expansions_is_reviewed_to_its_end():
    game = played("splendor", 999, expansions=EXPANSIONS[1:], target=3)
    entries = list(review.entries(game))
    assert {"place", "buy"} <= {entry["move"].split()[0] for entry in entries[1:]}
    assert entries[-1]["chances"] == [seat in game.winners for seat in range(2)]


def test_analyse_prints_an_entry_for_each_decision():
    command = [sys.executable, "-m", "regalia", "analyse", "-"]
    record = blunder().record().encode()
    report = json.loads(subprocess.check_output([*command, "--json"], input=record))
    assert [(own["seat"], own["move"], own["best"]) for own in report["moves"]] == [
        (1, "take white blue red", "buy 8")
    ]
    shared = play(blunder(), "buy 24", "buy 8").winners
    assert report["moves"][0]["loss"] == pytest.approx(1 - 1 / len(shared), abs=0.03)
    assert b"Better was buy 8" in subprocess.check_output(command, input=record)


def test_income_is_no_reason_where_another_pick_has_as_much():
    drafting = Table(seat(city="manor temple"), seat(), chance="manual").game
    play(drafting, "deal down thief", "deal up warlord", "deal up merchant")
    assert citadels.explain(drafting, "pick bishop")["code"] != "pick-income"


def test_the_public_review_is_what_the_command_prints_and_explains_its_mistakes():
    report = regalia.review(blunder())
    command = [sys.executable, "-m", "regalia", "analyse", "-", "--json"]
    assert report == json.loads(subprocess.check_output(command, input=blunder().record().encode()))
    critique = report["moves"][0]["critique"]
    assert (critique["why"]["code"], critique["kind"]) == ("better-wins", "finishing")
    assert (critique["line"][0], critique["best_line"][0]) == ("take white blue red", "buy 8")
    assert [own["moves"] for own in report["seats"]] == [0, 1]


@pytest.mark.parametrize("name", STUDIED)
def test_a_review_for_one_seat_is_the_same_whatever_the_others_hide(name):
    *twins, moves = TWINS[name]
    one, other = (play(regalia.from_position(own, 1), *moves[:2]) for own in twins)
    assert regalia.review(one, seat=0) == regalia.review(other, seat=0)
    assert regalia.review(one) != regalia.review(other)


def test_a_review_for_one_seat_names_no_pick_of_a_rival():
    moves = regalia.review(played("citadels", 3, players=4), seat=1)["moves"]
    assert ["pick" in json.dumps(own) for own in moves] == [False, True, False]


def test_a_hint_has_the_chances():
    advice = judgement.advise(played("splendor", 4))
    assert advice["moves"][0] == {"move": advice["move"], "chance": advice["chance"]}
    assert (len(advice["moves"]), advice["chances"][0]) == (3, advice["chance"])
