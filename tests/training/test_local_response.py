import json
import random
from collections import Counter

import pytest
from typer.testing import CliRunner

import regalia
from regalia import registry
from regalia.arena.entrant import read_entrant
from regalia.bots.running import WrappedGame
from regalia.citadels.learning.questioning import Questioning, replay_draft
from regalia.cli import app
from regalia.core import bits
from regalia.core.game import begin, live_referee, referee_of
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng, key_from
from regalia.training.local_response import responder
from tests.bots.test_inference import worlds
from tests.support.games import start


def exploit(*words):
    return CliRunner().invoke(app, ["exploit", *words], catch_exceptions=False)


def as_game(referee):
    return begin(registry.find("citadels"), referee.copy(), False, key_from(0), True)


@pytest.mark.parametrize(
    "setup", ["citadels-2", "citadels-3", "citadels-4", "citadels-7", "citadels-2016-3"]
)
def test_a_replayed_draft_is_the_worlds_own_and_its_choosers_remember_their_packs(setup):
    game, rng, openings = start(setup, 1), Rng(1), {}
    while (referee := live_referee(game)).table.rank < 3:
        opening = openings.setdefault(game.to_move, referee_of(game))
        world = referee.sample(game.to_move, rng).table
        trial, chosen_at = replay_draft(opening, world, rng)
        assert [own.ranks for own in trial.table.seats] == [own.ranks for own in world.seats]
        assert (trial.table.pack, trial.table.face_up) == (world.pack, world.face_up)
        for past in chosen_at:
            assert past.table.actor() != game.to_move
            assert past.sample(past.table.actor(), rng).table.pack == past.table.pack
        game.play(random.Random(len(game.history)).choice(game.legal_moves()))
    assert chosen_at


@pytest.mark.parametrize("favourite", ["bishop", "king"])
def test_the_answers_tell_which_of_two_missing_characters_the_bot_took(favourite):
    def ask(positions, rng):
        games = list(map(as_game, positions))
        wanted = f"pick {favourite}"
        return [
            game.move_number(wanted if wanted in game.legal_moves() else game.legal_moves()[0])
            for game in games
        ]

    game = regalia.new("citadels", 2, chance="manual")
    while not game.legal_moves()[0].startswith("deal down"):
        game.play(game.legal_moves()[-1])
    game.play("deal down king")
    game.play("pick bishop")
    referee = live_referee(game)
    toolkit = Questioning(ask, 16, None).learn(referee, Rng(1))
    belief = toolkit.infer(belief_of_mover(game), None, 400, 99, Rng(1))
    held = Counter(bits.lowest(world.seats[0].ranks) for world in worlds(belief, 200))
    assert held[{"king": 4, "bishop": 5}[favourite]] > 150


def test_the_response_reads_no_secret():
    def choice(game):
        running = WrappedGame(game)
        running.luck = Rng(7)
        entrant.mover("citadels", running.state).choose([running])
        return running.choice, running.luck.state

    entrant, game = responder("citadels", read_entrant("hard"), 20, 3), start("citadels-4", 2)
    for _ in range(3):
        game.play(game.legal_moves()[0])
        twins = [game.sample(game.to_move, seed) for seed in range(3)]
        assert len({twin.position_hash() for twin in twins}) == 3
        assert len(set(map(choice, twins))) == 1


@pytest.mark.parametrize("bot", ["hard", "py:bench.predictable:CreatureOfHabit"])
def test_the_command_reports_a_score(bot):
    flags = "--local --worlds 1 --games 2 --nodes 4 --workers 1 --json"
    report = json.loads(exploit("citadels", bot, *flags.split()).stdout)
    assert (report["bot"], report["games"], report["even"], report["worlds"]) == (bot, 2, 0.5, 1)


@pytest.mark.parametrize(
    ("words", "reason"),
    [("--local --watch 9", "--watch cannot go with --local"), ("--worlds 2", "needs --local")],
)
def test_an_option_of_the_other_kind_of_response_is_refused(words, reason):
    assert reason in exploit("citadels", "hard", *words.split()).stderr


def test_a_game_without_secret_choices_and_a_bot_that_will_not_answer_are_refused():
    with pytest.raises(regalia.BadOption, match="no secret choices"):
        exploit("splendor", "hard", "--local")
    with pytest.raises(regalia.BadOption, match="failed to answer a question"):
        exploit("citadels", "cmd:true", "--local", "--games", "1", "--workers", "1")
