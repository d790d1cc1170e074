"""What each seat knows and remembers, and that its samples keep to it."""

from itertools import islice

import pytest

import regalia
from tests.citadels.tables import BASE_CAST, Table, revised, seat, whole_deck
from tests.support.games import SETUPS, play, start, walk

CITADELS = [name for name in SETUPS if name.startswith("citadels")]


def worlds(game, viewer, count=60):
    return [game.sample(viewer, seed).position() for seed in range(count)]


def held(game, viewer, holder, key):
    """Everything that the holder has in any of the viewer's samples."""
    return {tuple(world["players"][holder][key]) for world in worlds(game, viewer)}


def drafted(players, *moves):
    game = regalia.new("citadels", players, chance="manual")
    while not game.legal_moves()[0].startswith("deal down"):
        game.play(game.legal_moves()[0])
    return play(game, *moves)


def suspects(game, viewer):
    return [player["suspects"] for player in game.view(viewer)["players"]]


def test_a_seat_remembers_the_pack_that_it_was_passed():
    game = drafted(
        5, "deal down thief", "deal up bishop", "pick king", "pick assassin", "pick magician"
    )
    later = ["merchant", "architect", "warlord"]
    assert suspects(game, 1)[:3] == [["thief", "king"], [], ["magician", *later]]
    assert held(game, 1, 0, "characters") == {("thief",), ("king",)}
    assert (game.view(3)["pack"], game.view(1)["pack"]) == (later, None)
    assert suspects(game, None)[0] == [name for name in BASE_CAST if name != "bishop"]


def test_with_two_players_one_of_each_missing_pair_is_the_rivals():
    moves = (
        "pick assassin",
        "pick magician",
        "discard king",
        "pick bishop",
        "discard merchant",
        "pick warlord",
    )
    game = drafted(2, "deal down thief", *moves)
    assert held(game, 0, 1, "characters") == {
        (a, b) for a in ("magician", "king") for b in ("architect", "warlord")
    }


def test_silence_rules_a_character_out_unless_it_was_killed():
    table = (
        Table(seat("assassin"), seat("king"), seat("merchant"), seat("warlord"))
        .play("kill king")
        .call("merchant")
    )
    assert suspects(table.game, 0)[1] == ["king", "architect", "warlord"]


def test_killed_and_unheld_look_alike():
    killed, unheld = (
        Table(seat("assassin"), seat(name), seat("merchant"), seat("warlord"))
        for name in ("king", "architect")
    )
    for table in (killed, unheld):
        table.play("kill king").call("merchant")
    for viewer in (0, 2, None):
        assert (killed.view(viewer), killed.game.events(viewer)) == (
            unheld.view(viewer),
            unheld.game.events(viewer),
        )


def test_a_hand_given_away_is_remembered_until_it_is_built():
    table = Table(seat("magician", hand="temple palace"), seat("king", hand="manor")).play("swap 1")
    assert (table.view(0)["players"][1]["hand"], table.view(2)["players"][1]["hand"]) == (
        ["palace", "temple"],
        [],
    )
    assert held(table.game, 1, 0, "hand") == {("manor",)}
    assert held(table.call("king").play("gather coins, build temple").game, 0, 1, "hand") == {
        ("palace",)
    }


def test_a_seen_hand_that_loses_an_unseen_card_is_one_of_what_could_be_left():
    table = Table(seat("wizard"), seat("king", hand="temple palace manor", city="laboratory"))
    table.play("look 1, take manor").call("king").play("use laboratory temple")
    assert held(table.game, 0, 1, "hand") == {("palace",), ("temple",)}


def test_everyone_knows_what_the_graveyard_took():
    table = Table(seat("warlord"), seat("king", city="graveyard palace temple")).call("warlord")
    table.play("gather coins, destroy 1 temple, use graveyard")
    assert held(table.game, None, 1, "hand") == {("temple",)}


def test_a_buried_card_is_known_to_its_burier_even_as_a_rival_draws_it():
    rest = whole_deck(but="temple palace")
    table = Table(seat("thief", hand=rest), seat("king")).play("gather cards, keep temple")
    assert {str(world["buried"]) for world in worlds(table.game, 0, 10)} == {"[['palace']]"}
    assert table.call("king").play("gather cards").view(0)["players"][1]["hand"] == ["palace"]


def test_the_lighthouse_shows_the_deck_and_so_what_is_not_in_it():
    table = Table(seat("king", 1, "lighthouse"), seat(hand="library"), in_deck="smithy")
    table.play("gather coins, build lighthouse, use lighthouse, keep temple")
    assert held(table.game, 0, 1, "hand") == {("library",)}
    assert len(held(table.game, 2, 1, "hand")) > 5


def test_everyone_learns_the_spys_count_and_only_the_spy_the_hand():
    table = revised(seat("spy"), seat(hand="temple church manor")).play("spy 1 blue")
    assert held(table.game, 0, 1, "hand") == {("manor", "temple", "church")}
    hands = held(table.game, 2, 1, "hand")
    assert len(hands) > 10
    assert {
        sum(card in ("temple", "church", "monastery", "cathedral") for card in hand)
        for hand in hands
    } == {2}


def test_the_seers_cards_are_known_to_giver_and_receiver_alone():
    table = revised(seat("seer", hand="docks"), seat(hand="temple"), seat(hand="manor")).play(
        "foresee, give docks, give manor"
    )
    assert [table.view(at)["players"][0]["hand"] for at in (0, 2, 3)] == [["temple"], [], []]
    assert {event["card"] for event in table.game.events(2) if "card" in event} == {None, "manor"}


def test_a_real_warrant_is_any_of_the_three_to_the_others():
    table = revised(seat("magistrate")).play(
        "warrant king, warrant thief, warrant bishop, sign king"
    )
    assert {world["warrants"]["real"] for world in worlds(table.game, 1)} == {
        "king",
        "thief",
        "bishop",
    }
    assert {world["warrants"]["real"] for world in worlds(table.game, 0)} == {"king"}


def test_undo_is_unfair_after_a_draw_a_pack_a_hand_or_a_call():
    def is_fair(moves):
        return (
            Table(seat("magician", 2, "temple", "laboratory"), seat(hand="manor"))
            .play(moves)
            .game.undo_is_fair
        )

    assert all(map(is_fair, ["gather coins", "use laboratory temple", "redraw temple"]))
    assert not any(map(is_fair, ["gather cards", "swap 1", "gather coins, end"]))
    game = regalia.new("citadels", seed=1)
    assert not play(game, game.legal_moves()[0]).undo_is_fair


def test_a_memory_of_what_is_not_so_is_refused():
    position = Table(seat("king", hand="temple"), seat(hand="manor")).game.position()
    position["memory"]["seats"][0]["cards"].append({"card": "palace", "in": [1]})
    with pytest.raises(regalia.BadPosition, match="remembers something that is not so"):
        regalia.from_position(position)


@pytest.mark.parametrize("setup", CITADELS)
def test_what_a_seat_is_told_of_a_move_depends_on_no_secret_that_it_did_not_learn(setup):
    """Two worlds that give a seat the same view before and after a move give it the same events."""
    compared = 0
    for step, game in enumerate(islice(walk(start(setup, 11), 11), 0, 900, 7)):
        viewer = step % game.players
        if game.is_over or viewer == game.to_move:
            continue
        told = {}
        for seed in range(3):
            world = game.sample(viewer, seed).copy(chance="manual")
            world.play(world.legal_moves()[0])
            events = world.events(viewer)
            public = str([event["type"] for event in events]), str(world.view(viewer))
            compared += public in told
            assert told.setdefault(public, events) == events
    assert compared
