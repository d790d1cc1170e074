"""Whole games at a table, with no server."""

import pickle
from collections import Counter
from functools import partial

import pytest

import regalia
from regalia import registry
from regalia.host import bots, catalog, tokens
from regalia.host.limits import Expiry, Limits
from regalia.host.refusal import Refusal, status_of
from regalia.host.schemas import requests
from regalia.host.study import tasks
from regalia.host.table import chat, lists, playing, rematches, reports, verdict, waiting
from regalia.host.table.entries import Entry, Move
from regalia.host.table.joining import Claiming, Identity, Joining, SittingDown
from tests.host.carrier import DANA, Carrier
from tests.support.offers import STUDIED
from tests.support.offline import Offline

OMID = Identity("omid", "tablet")


def refusal(work, *arguments, **keywords):
    with pytest.raises(Refusal) as caught:
        work(*arguments, **keywords)
    return caught.value.code


def undo(allow_practice):
    return lambda table, seat: playing.undo(table, seat, table.version, allow_practice)


@pytest.mark.parametrize("game", STUDIED)
def test_a_whole_game_with_a_clock_a_hint_and_an_undo_is_rebuilt_from_its_log(carrier, game):
    seats = carrier.make(["human", "greedy"], game, clock={"seconds": 600, "increment": 2})
    _, inbox = carrier.follow(seats.id, seats.token(0), aids=True)
    seats.play(4)
    is_rated = bool(registry.find(game).ladder.named)
    assert seats.state(0)["rated"] == is_rated

    advice = tasks.hint(playing.view_for_hint(seats.table, 0))
    assert advice["move"] in seats.state(0)["legal_moves"]
    assert not seats.table.practice
    seats.do(0, playing.hint)
    assert seats.table.practice
    if is_rated:
        assert seats.state(0)["result"]["forfeits"] == ["help", None]

    before = seats.state(0)["view"]
    seats.play(1)
    seats.do(0, undo(allow_practice=True))
    assert seats.state(0)["view"] == before
    assert seats.state(0, carrier.rebuilt(seats.id)) == seats.state(0)

    seats.play()
    rebuilt = carrier.rebuilt(seats.id)
    for seat in (0, None):
        assert seats.state(seat, rebuilt) == seats.state(seat)
    replayed = regalia.from_record(reports.record(rebuilt))
    assert replayed.is_over
    assert replayed.names == ["P0", "greedy"]
    assert (inbox[-1]["status"], inbox[-1]["view"]) == ("over", replayed.view(0))
    assert all("aids" in message for message in inbox)
    summary = carrier.summary(seats.id, "dana")
    assert (summary["my_seats"], summary["result"]["places"]) == ([0], [2, 1])


def test_a_stand_in_plays_on_when_the_alarm_finds_the_time_is_up(carrier):
    seats = carrier.make(["human", "human"], clock={"seconds": 60})
    seats.play(2)
    mover, began = seats.table.to_move, carrier.now
    assert bots.due_turn(seats.table) is None
    seats.wait_for_alarm()
    assert carrier.now - began == 59_000
    assert (seats.state()["seats"][mover]["status"], seats.table.alarm_at) == ("timed-out", None)
    assert bots.due_turn(seats.table).bot == "medium"
    seats.let_bots_move()
    assert seats.table.to_move == 1 - mover
    seats.do(mover, playing.come_back)
    assert seats.state()["clock"]["remaining"][mover] == 30_000
    assert seats.state(table=carrier.rebuilt(seats.id)) == seats.state()


def test_a_bots_move_is_dropped_if_the_table_moved_on_while_it_thought(carrier):
    seats = carrier.make(["human", "greedy"], rated=False)
    seats.move("take white blue green")
    turn = bots.due_turn(seats.table)
    seats.do(0, undo(allow_practice=True))
    assert turn.play(bots.think(turn.bot, turn.view), seats.table) == []
    assert turn.after_failure().take_over(MemoryError(), seats.table) == []


def test_a_bot_that_fails_is_replaced_and_its_error_stays_secret(carrier):
    seats = carrier.make(["master", "human"])
    turn = bots.due_turn(seats.table)
    for name in ("greedy", "random"):
        turn = turn.after_failure()
        carrier.run(seats.id, partial(turn.take_over, KeyError("a secret card")))
        notice = seats.state()["events"][-1]
        assert (notice["bot"], notice["cause"], bots.due_turn(seats.table)) == (
            name,
            "KeyError",
            turn,
        )
    assert turn.after_failure() is None


def test_the_same_request_with_a_key_gives_the_same_table(carrier):
    terms = {"first": "random", "key": "k" * 16, "invitations": [{"seat": 2, "player": "omid"}]}
    make = partial(carrier.make, ["human", "easy", "human"], join=[{"seat": 0}], **terms)
    seats = make()
    log = [*carrier.logs[seats.id]]
    assert (make().made, carrier.logs) == (seats.made, {seats.id: log})
    statuses = [seats.table.seats[seat].status for seat in seats.made["seats"]]
    assert statuses == ["present", "present", "invited"]
    assert lists.listed_for(seats.table) == {"dana", "omid"}
    assert [carrier.summary(seats.id, who)["awaits_me"] for who in ("dana", "omid")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"join": [{"seat": 1}]}, "bad-seats"),
        ({"join": [{"seat": 0}, {"seat": 0}]}, "bad-seats"),
        ({"join": [{"seat": 0, "name": "x" * 25}]}, "text-too-long"),
        ({"first": 2}, "bad-request"),
    ],
)
def test_a_refused_request_leaves_no_table(carrier, terms, code):
    assert refusal(carrier.make, ["human", "easy"], **terms) == code
    assert not carrier.logs


def test_joining_needs_the_invite_and_can_be_repeated(carrier):
    seats = carrier.make(["human", "human"], join=[{"seat": 0}])

    def join(invite, key):
        joining = Joining(seats.id, requests.Join(invite=invite, key=key * 16), OMID)
        return joining.answer(carrier.run(seats.id, joining.steps))

    assert refusal(join, "guess", "a") == "bad-invite"
    seated = join(seats.made["invite"], "a")
    assert (seated["seat"], seats.table.status) == (1, "playing")
    assert join(seats.made["invite"], "a") == seated
    assert refusal(join, seats.made["invite"], "b") == "table-full"


def test_a_players_other_device_gets_tokens_of_its_own(carrier):
    seats = carrier.make(["human", "human"], join=[{"seat": 0}])
    sitting = SittingDown(DANA._replace(device="laptop"), "the laptop's token", "secret")
    answer = sitting.answer(carrier.run(seats.id, sitting.steps))
    (seated,) = answer["seats"]
    assert seated["token"] != seats.token(0)
    assert seats.table.seat_of(tokens.hashed(seated["token"])) == 0
    assert seats.table.is_host(tokens.hashed(answer["host_token"]))
    assert answer["invite"] == seats.made["invite"]


def test_each_viewer_gets_its_own_views_and_hears_once_that_a_seat_has_moved(carrier):
    seats = carrier.make(["human", "human"], "citadels")
    shared, both = carrier.follow(seats.id, seats.token(0), seats.token(1))
    _, spectator = carrier.follow(seats.id)
    mover, version = seats.table.to_move, seats.table.version
    text = seats.state(mover)["legal_moves"][0]
    asked = requests.SocketMove(type="move", version=version, move=text)
    for_rival = asked.model_copy(update={"seat": 1 - mover})
    assert refusal(shared.move, for_rival, seats.table) == "not-your-turn"
    carrier.run(seats.id, partial(shared.move, asked))
    assert [message["view"] for message in (*both[-2:], spectator[-1])] == [
        seats.table.game.view(seat) for seat in (0, 1, None)
    ]
    assert {event["version"] for event in spectator[-1]["events"]} == {version + 1}

    seats.do(1, lambda table, seat: playing.offer_transfer(table, seat, tokens.hashed("code")))
    both.clear()
    carrier.run(seats.id, Claiming(requests.Claim(code="code"), OMID).steps)
    seats.do(0, playing.resign)
    assert [message.get("code", message.get("seat")) for message in both] == ["seat-lost", 0, 0]


def test_a_rematch_turns_the_seats_and_can_be_called_off_and_offered_again(carrier):
    seats = carrier.make(["human", "human"])
    assert refusal(seats.do, 0, rematches.offer) == "game-running"
    seats.do(1, playing.resign)

    def ask(seat):
        old = seats.do(seat, rematches.offer)
        if old.rematch not in carrier.logs:
            carrier.create(old.rematch, rematches.creation(old))
        accept = partial(rematches.accept, old.seats[seat], tokens.hashed(seats.token(seat)))
        return carrier.run(old.rematch, accept)

    first = ask(0)
    carrier.run(first.id, lambda table: rematches.decline(table, 0))
    assert (first.status, seats.table.rematch) == ("closed", None)
    assert ask(0).status == "waiting"
    second = ask(1)
    assert (second.status, second.chat_id) == ("playing", seats.id)
    assert [seat["name"] for seat in seats.state(table=second)["seats"]] == ["P1", "P0"]


def test_a_full_log_still_takes_moves():
    seats = Carrier(Limits(log_entries=4)).make(["human", "human"])
    seats.play(2)
    assert refusal(seats.do, 0, playing.leave) == "table-log-full"
    assert len(seats.table.decisions) == 2


def test_a_listed_table_is_open_only_while_a_seat_is_free(carrier):
    seats = carrier.make(["human", "human"], join=[{"seat": 0}], listed=True)
    assert lists.open_since(seats.table) == carrier.now
    carrier.run(seats.id, lambda table: waiting.reserve(table, None, "omid"))
    assert lists.open_since(seats.table) is None


def test_chat_sends_new_lines_and_is_replaced_when_an_old_one_changes(carrier):
    table = carrier.make(["human", "human"]).table
    lines = []
    for seat, text, key in ((0, "Hello", "a"), (0, "Hello", "a"), (1, "Hi", "b")):
        line = chat.next_line(lines, table.seats[seat], text, key, 0, Limits())
        lines += [line] if line else []
    told = chat.shown(lines, table.sitters, table.names)
    assert [(line["name"], line["text"]) for line in told] == [("P0", "Hello"), ("P1", "Hi")]
    assert chat.news(told[:1], told) == (told[1:], False)
    assert chat.news(told, told[1:]) == (told[1:], True)


def test_every_game_of_the_catalog_makes_a_table_at_each_of_its_sizes(carrier):
    games = catalog.describe(Limits(), Expiry(), None)["games"]
    assert [game["name"] for game in games] == [*registry.NAMES]
    for game in games:
        for players in range(game["min_players"], game["max_players"] + 1):
            checked = catalog.check_options(game["name"], requests.OptionsQuery(players=players))
            table = carrier.make(["human"] * players, game["name"]).table
            assert (table.status, table.options) == ("playing", checked["options"])


def test_a_refusal_survives_the_way_back_from_a_worker():
    copy = pickle.loads(pickle.dumps(Refusal("stale-version", version=3)))
    assert (status_of(copy), copy.details) == (409, {"version": 3})


@pytest.mark.parametrize(
    ("others", "is_learning"),
    [
        (["level-1", "level-3"], True),
        (["level-4"], False),
        (["level-1", "level-4"], False),
        (["level-1", "human"], False),
    ],
)
def test_only_one_person_against_the_first_rivals_is_a_learner(carrier, others, is_learning):
    learner = verdict.learner_at(carrier.make(["human", *others]).table)
    assert learner == (verdict.Learner(DANA.player, "splendor") if is_learning else None)


def test_the_paces_of_a_round_against_four_masters_add_up_to_under_eight_seconds():
    table, waits = Offline(["human", *["master"] * 4], game="citadels").table, Counter()
    while table.game.view(None)["round"] <= 5:
        if turn := bots.due_turn(table):
            assert turn.continues == (table.game.last_mover == table.to_move)
            pace = bots.pace_of(turn.bot, "citadels", bots.USUAL_SECONDS, False, turn.continues)
            waits[turn.view["round"]] += pace.seconds
        move = bots.think("greedy", table.game.view(table.to_move), seed=1)
        seeded = table.game.copy(table.version, "auto")
        seeded.play(move)
        table.apply(Entry(0, Move(table.to_move, seeded.history[table.history_length :])))
    assert 4 < min(waits.values()) <= max(waits.values()) < 8
