"""The referee's beliefs and samples are those that a seat's view gives."""

import pytest

import regalia
from regalia.citadels.formats.view import read_view as read_citadels
from regalia.core.errors import BadPosition
from regalia.core.fields import Field
from regalia.core.game import live_referee
from regalia.core.knowledge import belief_of, has_secrets
from regalia.core.rng import Rng
from regalia.core.state import Belief
from regalia.duel.formats.view import read_view as read_duel
from regalia.splendor.formats.view import read_view as read_splendor
from tests.support.games import SETUPS, history_as_seen, play, start, walk
from tests.support.twins import TWINS


def worlds_of(belief):
    world, found = belief.known.clone(), [belief.known.fingerprint()]
    for seed in range(3):
        belief.sample_into(world, Rng(seed))
        found.append(world.fingerprint())
    return found


def belief_from_view(game, seat):
    view = Field(game.view(seat), "view", BadPosition)
    if game.name == "citadels":
        return read_citadels(view)
    return Belief((read_splendor if game.name == "splendor" else read_duel)(view))


@pytest.mark.parametrize("setup", SETUPS)
def test_the_direct_belief_and_sample_are_those_of_the_view(setup):
    for step, game in enumerate(walk(start(setup, 2, chance="manual"), 2)):
        if game.is_over or (step % 17 == 0 and step < 600):
            index = step % (game.players + 1)
            seat = None if index == game.players else index
            assert worlds_of(belief_of(game, index)) == worlds_of(belief_from_view(game, seat))
            imagined = regalia.from_view(game.view(seat), seed=step, chance="manual")
            assert game.sample(seat, step).position() == imagined.position()


@pytest.mark.parametrize("setup", ["splendor-all", "citadels-2016-6"])
def test_a_belief_is_not_changed_by_later_moves(setup):
    kept = []
    for step, game in zip(range(200), walk(start(setup, 1), 1), strict=False):
        if step % 9 == 0:
            kept.append((belief_of(game, 0), worlds_of(belief_of(game, 0))))
    assert all(worlds_of(belief) == worlds for belief, worlds in kept)


@pytest.mark.parametrize("setup", ["splendor-all", "citadels-5", "citadels-2016-2"])
def test_a_cheap_sample_looks_the_same_to_its_seat(setup):
    for step, game in zip(range(150), walk(start(setup, 1), 1), strict=False):
        if not game.is_over:
            twin = game.copy()
            live_referee(game).sample_into(game.to_move, live_referee(twin).state, Rng(step))
            assert twin.view(game.to_move) == game.view(game.to_move)


@pytest.mark.parametrize("setup", SETUPS)
def test_a_move_is_shown_to_the_seats_that_its_event_tells(setup):
    secret_moves = 0
    for _, game in zip(range(400), walk(start(setup, 3, chance="manual"), 3), strict=False):
        for move in game.legal_numbers()[::4]:
            referee, text = live_referee(game), game.move_text(move)
            everyone = range(game.players + 1)
            seeing = {seat for seat in everyone if referee.state.shows_move(move, seat)}
            first, *_ = referee.copy().narrate(move) or [None]
            if text.startswith("deal down"):
                assert not seeing
            elif text.startswith(("swap", "done")):
                # The move is open, and only the cards that follow from it are secret.
                assert seeing == set(everyone)
            elif first and first.private and first.public["type"] != "see":
                assert seeing == set(first.private), text
                secret_moves += 1
            elif first and not text.startswith("keep"):
                assert seeing == set(everyone) or first.public["type"] == "theater", text
    assert secret_moves or game.name == "splendor"


def test_a_history_as_seen_hides_only_what_the_seat_did_not_see():
    game = regalia.from_position(TWINS["splendor"][0], chance="manual")
    assert (has_secrets(game, 0), has_secrets(game, 1)) == (False, True)
    play(game, "reserve deck 1", "deal 30")
    assert history_as_seen(game, 0) == ["reserve deck 1", "deal 30"]
    assert history_as_seen(game, 1) == ["reserve deck 1", "deal ?"]
