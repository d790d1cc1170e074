"""A reason is a claim that holds on the lines that come with it, as often as it says."""

import json
import re
from collections import Counter
from importlib import import_module
from itertools import islice
from typing import get_args

import pytest

import regalia
from bench.claims import citadels as citadels_checks
from bench.claims import duel as duel_checks
from bench.claims import holds, replayed
from bench.claims import splendor as splendor_checks
from bench.reasons import blind_cases, counted_again, is_true_as_shown
from regalia import registry
from regalia.analysis import reasons, shipped
from regalia.analysis.games import analyst_for
from regalia.analysis.judgement import judge
from regalia.bots.games import toolkit_for
from regalia.citadels.study.claims import CLAIMS
from regalia.citadels.study.facts import facts
from regalia.citadels.study.reasons import explain
from regalia.citadels.study.stories import CitadelsStory
from regalia.core.game import referee_of
from regalia.core.rng import Rng
from regalia.parts.reasons import GENERAL, Theme
from regalia.search.comparing import Search
from tests.citadels import tables as positions
from tests.citadels.tables import Table, seat
from tests.splendor.tables import table
from tests.support.games import play, setups_of, start
from tests.support.offers import STUDIED
from tests.support.programs import ROOT

GAMES = ["splendor", "citadels"]
# Card 31 is a red bonus for 3 white, and card 64 costs 6 red.
MARKET = [[31, 2, 3, 17], [41, 42, 43, 44], [71, 72, 73, 74]]
RED_RIVAL = {"tokens": {"white": 3, "red": 4}, "cards": [25], "reserved": [64, 75, 79]}


def searched(game, *lines):
    numbers = [[game.move_number(move) for move in line.split(", ")] for line in lines]
    return Search(game, toolkit_for(game.name), Rng(1)), *numbers


def why_worse(game, worse, better):
    return reasons.why_worse(*searched(game, worse, better), {})


def all_claims(game, worse, better):
    comparison = reasons.compare(*searched(game, worse, better))
    return [comparison.reason(finding) for finding in comparison.findings()]


def test_a_bad_reserve_is_blamed_for_the_cheap_card_that_pays_for_the_rivals_reserved_one():
    why, kind = why_worse(table({}, RED_RIVAL, market=MARKET, round=8), "reserve 71", "reserve 31")
    assert (why["code"], kind) == ("rival-chain-reserved", "defence")
    assert why["details"] == {"rival": 1, "gem": "red", "card": 64}
    assert {"source": "card-31", "target": "card-64", "about": "played"} in why["arrows"]
    rivals_moves = [step["move"] for step in why["lines"]["played"] if step["seat"] == 1]
    assert rivals_moves.index("buy 31") < rivals_moves.index("buy 64")
    assert is_true_as_shown(why)


def test_a_card_is_not_said_to_be_kept_from_a_rival_who_can_still_buy_it_later():
    def kept(rival):
        game = table({}, rival, market=MARKET, round=8)
        claims = all_claims(game, "reserve 71", "reserve 31")
        return [why["details"]["card"] for why in claims if why["code"] == "lets-afford"]

    assert 64 in kept(RED_RIVAL)
    # With room to reserve, the rival gets gold in place of the bonus.
    assert 64 not in kept(RED_RIVAL | {"reserved": [64]})


def test_a_seventh_district_is_blamed_for_making_a_target_and_not_for_its_price():
    def story(turn, victim):
        """The builder takes the King next round, and the Assassin goes for it or for the Bishop."""
        builder = seat("warlord", 4, "fortress temple", "manor market docks prison church castle")
        at = Table(seat("king"), builder, seat("bishop"), seat("merchant"), crown=0)
        begun = at.call("warlord").play("gather coins").game
        at.game = begun.copy(chance="manual")
        at.play(turn).play("deal down thief, deal up magician, deal up architect")
        at.play("pick assassin, pick king, pick merchant, pick warlord")
        at.game = at.game.copy(chance="auto")
        at.play(f"kill {victim}").end_round()
        moves = [begun.move_number(move) for move in at.game.history[len(begun.history) :]]
        return CitadelsStory(referee_of(begun), moves, turn.split(", ")[0], 2)

    built, waited = story("build fortress, end", "king"), story("end", "bishop")
    faults = [fact for fact in facts(built, waited) if fact.code in CLAIMS.faults]
    weightiest = max(faults, key=lambda fact: fact.worth)
    assert (weightiest.code, weightiest.details) == ("obvious-target", {"size": 7})
    assert waited.rounds[0].end.seats[1].coins - built.rounds[0].end.seats[1].coins == 5
    assert "richer" not in [fact.code for fact in facts(waited, built)]


def test_each_character_is_picked_for_a_reason_of_its_own():
    rival = seat(coins=6, hand="temple church tavern", city="manor castle")
    game = Table(seat(coins=2, hand="docks prison", city="market"), rival, chance="manual").game
    play(game, "deal down bishop", "deal up architect", "deal up warlord")
    told = {move: explain(game, move) for move in game.legal_moves()}
    assert {move: (why["code"], why["details"]) for move, why in told.items()} == {
        "pick assassin": ("pick-stopper", {"size": 2}),
        "pick thief": ("pick-thief", {"count": 6}),
        "pick magician": ("pick-swap", {"cards": 2, "count": 3}),
        "pick king": ("pick-crown", {}),
        "pick merchant": ("pick-income", {"count": 1}),
    }


def test_a_district_of_one_gold_is_blamed_as_an_easy_target():
    builder = seat("king", 1, "temple", "castle market fortress cathedral palace harbor")
    rivals = [seat("warlord", city="manor"), seat("merchant"), seat("architect")]
    game = Table(builder, *rivals).call("king").play("gather coins").game
    why, _ = why_worse(game, "build temple, end", "end")
    assert (why["code"], why["details"]["district"]) == ("cheap-target", "temple")
    assert is_true_as_shown(why)


def test_a_kill_is_blamed_for_naming_a_character_that_nobody_holds():
    position = positions.position(seat("assassin"), seat("king"), seat("merchant"), seat("bishop"))
    game = regalia.from_position(position | {"face_up": ["thief", "warlord"]})
    claims = all_claims(game, "kill warlord", "kill king")
    miss = next(why for why in claims if why["code"] == "misses")
    assert (miss["held"]["played"], miss["marks"]) == (miss["held"]["of"], ["rank-warlord"])
    assert why_worse(game, "kill warlord", "kill king")[1] == "targeting"


def holding(counts, cards, reserved):
    tokens = dict(zip(["white", "blue", "green", "red", "black", "gold"], counts, strict=True))
    return {"tokens": tokens, "cards": cards, "reserved": reserved}


def test_a_move_in_a_lost_game_still_gets_a_claim():
    loser = holding([1, 1, 1, 1, 2, 0], [6, 8, 12, 26, 31, 34, 45, 46, 49], [85, 78, 70])
    winner = holding([1, 0, 0, 1, 1, 0], [1, 13, 23, 28, 30, 44, 54, 58, 61, 68, 88], [11, 90])
    market = [[27, 15, 9, 10], [56, 65, 48, 63], [74, 86, 77, 79]]
    game = table(loser, winner, market=market, nobles=[3, 4, 6], round=27)
    verdict = judge(game, "take white green black")
    assert (verdict.critique, verdict.best) == (None, "buy 79")
    assert is_true_as_shown(verdict.setback["why"])


def test_kept_gold_is_not_credited_with_the_card_that_the_other_move_buys_at_once():
    rival = holding([2, 2, 2, 1, 1, 1], [20, 22, 35, 54, 57, 67, 70, 84], [59, 76])
    mover = holding([2, 2, 2, 1, 1, 1], [7, 21, 28, 29, 33, 38, 42, 61, 64], [68, 45, 3])
    market = [[4, 2, 6, 32], [52, 53, 56, 63], [80, 81, 73, 75]]
    game = table(rival, mover, market=market, nobles=[5, 6, 7], round=26, to_move=1)
    claims = all_claims(game, "buy 68", "buy 45")
    assert ("gold-pays", {"card": 68}) not in [(why["code"], why["details"]) for why in claims]


def test_a_blind_case_names_its_moves_by_letters_that_the_key_explains(tmp_path):
    note = "Move <played> loses a card that move <best> gets."
    case = {"played": "reserve 71", "best": "buy 31", "note": note, "table": "", "code": "x"}
    blind_cases({"splendor": [case] * 10}, tmp_path)
    key = json.loads((tmp_path / "key.json").read_text())
    _, *cases = (tmp_path / "blind/cases.md").read_text().split("## Case")
    assert Counter(answer["better"] for answer in key.values()) == {"A": 5, "B": 5}
    for text, answer in zip(cases, key.values(), strict=True):
        assert f"- Move {answer['better']}: buy 31" in text
        assert f"that move {answer['better']} gets" in text
        assert text.index("- Move A") < text.index("- Move B")


@pytest.mark.parametrize("setup", ["splendor-2", "citadels-4"])
def test_where_nothing_differs_only_the_verdict_is_given(setup):
    game = start(setup, 1)
    why, _ = why_worse(game, game.legal_moves()[0], game.legal_moves()[0])
    assert why == {"code": "just-better", "details": {}, "text": "The other move was better."}


def test_a_hint_says_what_its_move_does_that_the_next_best_does_not():
    game = table({}, RED_RIVAL, market=MARKET, round=8)
    why = reasons.why_best(game, ["reserve 31"], ["reserve 71"])
    assert (why["about"], why["details"]["card"]) == ("advised", 31)
    assert why["text"].startswith("It takes card 31")
    assert "lines" not in why


def comparisons(setup, every):
    """At every so many decisions of a seeded game, another move beside the bot's."""
    game, bot, rng = start(setup, 3), regalia.bot("hard", 3), Rng(3)
    decisions = 0
    while not game.is_over:
        best = bot.choose(game)
        others = [move for move in game.legal_moves() if move != best]
        decisions += bool(others)
        if others and decisions % every == 0:
            known = game.sample(game.to_move, 1)
            yield reasons.compare(*searched(known, others[rng.below(len(others))], best))
        game.play(best)


@pytest.mark.parametrize(
    ("setup", "every"),
    [("splendor-2", 4), ("splendor-3", 9), ("splendor-duel-2", 5), ("citadels-4", 9)],
)
def test_every_claim_is_true_by_an_independent_check(setup, every):
    codes = set()
    for comparison in comparisons(setup, every):
        for finding in comparison.findings():
            why = comparison.reason(finding)
            if why["code"] not in codes:
                lines = comparison.lines(finding.fact, finding.world)
                assert is_true_as_shown(why | {"lines": lines}), why["text"]
            codes.add(why["code"])
    assert len(codes) >= 10
    comparison = next(each for each in comparisons(setup, every) if each.findings())
    finding = comparison.findings()[0]
    counts = counted_again(comparison.reason(finding), comparison, range(comparison.worlds))
    assert counts == finding.counts


def test_the_independent_check_refuses_a_false_claim():
    why, _ = why_worse(table({}, RED_RIVAL, market=MARKET, round=8), "reserve 71", "reserve 31")
    lines = replayed(why["lines"], why["about"])
    for wrong in ({"gem": "blue"}, {"card": 75}, {"rival": 0}):
        assert not holds(why | {"details": why["details"] | wrong}, *lines)


@pytest.mark.parametrize("setup", setups_of(*STUDIED))
def test_the_lines_replay_at_every_kind_of_table(setup):
    tops = ((each, top) for each in comparisons(setup, 13) for top in each.findings()[:1])
    shown = [each.lines(top.fact, top.world) for each, top in islice(tops, 2)]
    assert shown
    for lines in shown:
        for side in ("played", "best"):
            game = regalia.from_position(lines["start"], chance="manual")
            for step in lines[side]:
                assert game.to_move == step["seat"]
                game.play(step["move"])


@pytest.mark.parametrize("name", GAMES)
def test_no_template_gives_over_a_third_of_the_puzzles_reasons(name):
    told = [each["explanation"] for each in shipped.puzzles(name).values() if "explanation" in each]
    codes = Counter(explanation["reason"]["code"] for explanation in told)
    assert max(codes.values()) <= len(told) / 3


def english_messages():
    """By id, the variables that each message uses."""
    text = "".join(file.read_text("utf-8") for file in (ROOT / "web/locales/en").glob("*.ftl"))
    found = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", text, re.MULTILINE)
    return {name: set(re.findall(r"\$(\w+)", body)) for name, body in found}


@pytest.mark.parametrize(
    ("name", "checks"),
    [("splendor", splendor_checks), ("splendor-duel", duel_checks), ("citadels", citadels_checks)],
)
def test_every_claim_has_a_check_and_a_message_with_the_same_details(name, checks):
    claims, messages = analyst_for(name).claims, english_messages()
    templates = {**claims.merits, **claims.faults}
    assert templates.keys() == checks.CHECKS.keys()
    for code, template in templates.items():
        details = set(re.findall(r"\{(\w+)", template.text.replace("{rival", "{name")))
        assert messages[f"claim-{code}"] == details | {"move"}, code
    plain = import_module(f"regalia.{registry.folder_of(name).name}.study.reasons").TEXTS
    assert {f"why-{code}" for code in {*plain, *GENERAL}} <= messages.keys()
    assert {f"practise-{theme}" for theme in get_args(Theme)} <= messages.keys()


def test_the_reasons_in_the_releases_stored_reviews_still_have_their_words():
    retired = """return-spare pick-power saves-gold misses-win no-one-cause rival-finishes
        slow-finish loses-card lets-buy misses-noble gives-noble delays-card fewer-points
        rival-points fewer-cards overflows spends-gold farther idle-reserve game-lost game-unwon
        gets-stopped gets-robbed misses-target round-points round-gold round-cards round-rival
        round-rival-gold loses-crown keeps-double keeps-cheaper keeps-dearer"""
    assert {f"why-{code}" for code in retired.split()} <= english_messages().keys()


def test_a_pick_is_said_to_be_bewitched_only_where_the_witch_plays():
    def fates(first, verb):
        at = Table(seat(first), seat("king"), seat("merchant"), seat("bishop"))
        begun = at.game.copy(chance="manual")
        if first == "witch":
            at.play("gather coins")
        at.play(f"{verb} king").end_round()
        moves = [begun.move_number(move) for move in at.game.history[len(begun.history) :]]
        story = CitadelsStory(referee_of(begun), moves, at.game.move_text(moves[0]), 1)
        story.seat = 1
        return {fact.code for fact in facts(story, story)} & {"killed", "bewitched"}

    assert fates("assassin", "kill") == {"killed"}
    assert fates("witch", "bewitch") == {"bewitched"}


def test_a_rivals_gain_is_put_down_to_the_last_gold():
    mover = holding([4, 1, 0, 1, 2, 2], [], [46, 30])
    rival = holding([0, 0, 2, 3, 1, 2], [6], [64])
    market = [[14, 18, 21, 11], [53, 44, 54, 51], [73, 86, 74, 83]]
    game = table(mover, rival, market=market, nobles=[6, 7, 8], round=7)
    why, _ = why_worse(game, "buy 46, pay", "reserve deck 2")
    assert (why["code"], why["details"]) == ("starves", {"rival": 1, "gem": "gold", "card": 64})
    assert is_true_as_shown(why)


def test_buying_a_card_is_not_praised_for_getting_it_sooner():
    mover = holding([3, 2, 2, 1, 1, 1], [6, 17], [30, 52])
    rival = holding([1, 2, 2, 2, 1, 2], [2, 25], [54, 68, 58])
    market = [[14, 18, 33, 11], [53, 44, 56, 51], [73, 86, 74, 83]]
    game = table(mover, rival, market=market, nobles=[6, 7, 8], round=13)
    comparison = reasons.compare(*searched(game, "reserve 14", "buy 30"))
    pairs = zip(comparison.stories["best"], comparison.stories["played"], strict=True)
    assert sum(own.gained[0][30] < other.gained[0].get(30, 0) for own, other in pairs) > 16
    assert "sooner" not in [finding.fact.code for finding in comparison.findings()]
