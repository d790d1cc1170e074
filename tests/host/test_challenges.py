"""The daily deal and the solo challenges, at tables with no server."""

from datetime import UTC, datetime

import pytest

import regalia
from regalia.analysis import shipped
from regalia.analysis.solo import make_challenge
from regalia.core.errors import BadOption, RegaliaError
from regalia.datasets import records
from regalia.host import bots
from regalia.host.study import practice, tasks
from regalia.host.table import challenge_results, challenges, lists, playing, rematches, reports
from tests.host.carrier import Carrier

DAY = "2024-02-29"
SOLO = shipped.solo_challenges("splendor")


def refusal(call, *arguments, **keywords):
    with pytest.raises(RegaliaError) as caught:
        call(*arguments, **keywords)
    return caught.value.code


def start(game="splendor", **terms):
    return Carrier().make(["human"], game, **terms)


def challenge_at(seats):
    return seats.state()["challenge"]


def play(seats, bot, decisions=10_000):
    """The person plays as a seeded bot would."""
    for step in range(decisions):
        seats.let_bots_move()
        if seats.table.status != "playing":
            break
        seats.move(bots.think(bot, seats.table.game.view(seats.table.to_move), seed=step))
    return seats.table.game


def deck_orders(game):
    """By deck, the cards in the order in which they were dealt."""
    dealt = [
        move.split()[1]
        for move in game.history
        if move.startswith("deal ") and len(move.split()) == 2
    ]
    if game.name == "citadels":
        return [dealt]
    levels = (range(1, 41), range(41, 71), range(71, 91))
    return [[card for card in dealt if int(card) in level] for level in levels]


@pytest.mark.parametrize("name", ["splendor", "citadels"])
def test_the_same_play_of_a_daily_deal_meets_the_same_cards_and_answers(name):
    first, second = (start(name, daily=DAY) for _ in range(2))
    assert play(first, "greedy").history == play(second, "greedy").history
    game, state = first.table.game, first.state()
    seat = challenge_results.own_seat(first.table)
    assert (state["rated"], state["practice"]) == (False, False)
    assert state["challenge"]["outcome"]["score"] == game.scores[seat]
    assert state["challenge"]["outcome"]["place"] == state["result"]["places"][seat]
    assert first.state(table=first.carrier.rebuilt(first.id)) == state


@pytest.mark.parametrize("name", ["splendor", "citadels"])
def test_each_deck_keeps_its_order_whatever_is_played(name):
    one, other = (
        play(start(name, daily=DAY), bot, 14 if name == "splendor" else 24)
        for bot in ("greedy", "random")
    )
    another_day = start(name, daily="2024-03-01").table.game
    assert one.history != other.history
    assert sum(map(len, deck_orders(one))) >= sum(map(len, deck_orders(another_day))) + 4
    for first, second, third in zip(*map(deck_orders, (one, other, another_day)), strict=True):
        assert first[: len(second)] == second[: len(first)]
        assert first[:4] != third[:4]


def test_a_date_s_deal_is_the_same_in_every_build():
    deal = challenges.daily("splendor", DAY, now=2**41)
    assert (deal.terms["seed"], deal.game.view(None)["market"][2]) == (
        12206947850474,
        [87, 86, 81, 77],
    )


def test_an_ordinary_table_and_a_daily_deal_s_rematch_have_no_seed():
    daily = start(daily=DAY)
    assert "seed" not in str(daily.state())
    assert rematches.creation(daily.table).challenge is None
    tables = [Carrier().make(["human", "easy"]) for _ in range(2)]
    assert tables[0].table.game.history != tables[1].table.game.history
    assert "challenge" not in tables[0].state()
    refills = {
        playing.move(tables[0].table, 0, tables[0].table.version, "reserve deck 1", None)[0].moves[
            1
        ]
        for _ in range(20)
    }
    assert len(refills) > 1


def test_a_date_opens_in_the_first_time_zone_and_is_current_until_it_ends_in_the_last():
    def at(*moment):
        return int(datetime(*moment, tzinfo=UTC).timestamp() * 1000)

    assert refusal(challenges.daily, "splendor", DAY, at(2024, 2, 28, 9, 59)) == "day-to-come"
    moments = [at(2024, 2, 28, 10), at(2024, 3, 1, 11, 59), at(2024, 3, 1, 12)]
    current = [challenges.daily_deal("splendor", DAY, now)["is_current"] for now in moments]
    assert current == [True, True, False]


@pytest.mark.parametrize(
    "terms",
    [
        {"daily": "2023-02-29"},
        {"daily": "20240229"},
        {"daily": ""},
        {"daily": DAY, "solo": 1},
        {"daily": DAY, "options": {"target": 3}},
        {"daily": DAY, "clock": {"seconds": 60}},
        {"solo": 0},
        {"solo": 1, "game": "citadels"},
    ],
)
def test_a_challenge_is_refused_with_terms_that_it_does_not_have(terms):
    assert refusal(start, **terms) == "bad-request"


def test_a_hint_or_a_practice_undo_keeps_a_game_out_of_the_results():
    def undo(table, seat):
        return playing.undo(table, seat, table.version, allow_practice=True)

    for aid in (playing.hint, undo):
        seats = start(daily=DAY)
        play(seats, "greedy", 2)
        seats.let_bots_move()
        seats.do(seats.table.to_move, aid)
        play(seats, "greedy")
        assert challenge_at(seats)["is_helped"]
        assert challenge_at(seats)["outcome"]
        assert challenge_results.counted_outcome(seats.table) is None


def test_results_go_by_place_then_lead_then_rounds_and_may_tie():
    keys = ("place", "score", "rival_score", "rounds")
    given = {"lost": (2, 16, 16, 20), "slow": (1, 17, 12, 30), "close": (1, 19, 18, 20)}
    given |= {"quick": (1, 15, 10, 25), "twin": (1, 16, 11, 25)}
    outcomes = {player: dict(zip(keys, figures, strict=True)) for player, figures in given.items()}
    ranks = [(row["player"]["id"], row["rank"]) for row in challenge_results.in_order(outcomes, {})]
    assert ranks == [("quick", 1), ("twin", 1), ("slow", 3), ("close", 4), ("lost", 5)]


def test_a_duels_lead_counts_the_way_to_any_victory():
    outcomes = {}
    for day in ("2024-02-25", "2024-02-26", "2024-02-27", "2024-02-28", DAY):
        seats = start("splendor-duel", daily=day)
        play(seats, "greedy")
        outcome = outcomes[day] = challenge_results.describe(seats.table)["outcome"]
        lead = outcome.get("lead", outcome["score"] - outcome["rival_score"])
        assert (lead > 0) == (outcome["place"] == 1)
    assert any("lead" in outcome for outcome in outcomes.values())
    by_crowns = {"place": 1, "score": 12, "rival_score": 13, "rounds": 30, "lead": 7}
    by_points = {"place": 1, "score": 20, "rival_score": 18, "rounds": 25}
    order = challenge_results.in_order({"points": by_points, "crowns": by_crowns}, {})
    assert [row["player"]["id"] for row in order] == ["crowns", "points"]


@pytest.mark.parametrize("number", SOLO)
def test_each_par_s_line_earns_three_stars_at_a_table(number):
    seats, shipped_one = start(solo=number), SOLO[number]
    for move in shipped_one["line"]:
        seats.move(move)
    challenge = challenge_at(seats)
    assert (challenge["stars"], challenge["outcome"]["rounds"]) == (3, shipped_one["par"])
    assert challenge["outcome"]["score"] >= shipped_one["target"]
    assert regalia.from_record(reports.record(seats.table)).history == seats.table.game.history


def test_stars_fall_with_the_turns_over_par_and_resigning_earns_none():
    stars = [challenge_results.stars_for(turns, par=10) for turns in (9, 10, 11, 13, 14, 40)]
    assert stars == [3, 3, 2, 2, 1, 1]
    seats = start(solo=1)
    seats.do(0, playing.resign)
    assert (seats.table.status, challenge_at(seats)["stars"]) == ("over", 0)


def test_a_solo_table_has_the_bank_for_two_and_no_bot_ever_plays_at_it():
    seats = start(solo=1)
    assert seats.state(0)["view"]["bank"] == regalia.new("splendor", 2).view(0)["bank"]
    assert refusal(seats.do, 0, playing.hint) == "solo-table"
    assert (
        refusal(playing.stand_in, seats.table, 0, False, 2**41, seats.carrier.limits)
        == "solo-table"
    )
    assert refusal(seats.do, 0, playing.leave) == "solo-table"
    seats.do(0, playing.resign)
    assert refusal(seats.do, 0, rematches.offer) == "solo-table"


def test_a_solo_game_replays_but_starts_nowhere_else_and_is_not_reviewed():
    seats = start(solo=1)
    for move in SOLO[1]["line"]:
        seats.move(move)
    record = reports.record(seats.table)
    facts, frames, total = tasks.frames(record, None, 0)
    assert (facts["is_over"], len(frames)) == (True, total)
    with pytest.raises(BadOption, match="solo"):
        tasks.review_part(record, 0, "all")
    assert refusal(regalia.new, "splendor", 1) == "bad-value"
    assert refusal(Carrier().make, ["human"]) == "bad-value"


def test_a_solo_game_is_left_out_of_progress_and_of_a_dataset(tmp_path):
    solo, daily = start(solo=1), start(daily=DAY)
    for move in SOLO[1]["line"]:
        solo.move(move)
    play(daily, "greedy")
    summaries = [lists.stored_summary(seats.table) for seats in (solo, daily)]
    assert [game["study"] for game in practice.finished_games("dana", summaries, {})] == [daily.id]
    for name, seats in (("a", solo), ("b", daily)):
        (tmp_path / name).write_text(reports.record(seats.table))
    assert records.plan(tmp_path, ["a", "b"], None, None).players == 2


def test_a_narrow_search_finds_a_line_that_is_no_shorter_than_par():
    made = make_challenge(("splendor", 1, SOLO[1]["target"], 20))
    assert SOLO[1]["par"] <= made["par"] <= SOLO[1]["par"] + 3
