"""A new card moves no released number, and the rest of the program takes it as it is."""

import os
import subprocess
import sys
from importlib import import_module

import regalia
from tests.citadels.tables import seat
from tests.support.games import finished
from tests.support.programs import ROOT


def all_that_was_released():
    game = finished("citadels-2016-7", 1)
    return list(game._texts), game.record(), game.position_hash(), game.view(0)


def add_the_mint_and_play():
    before = all_that_was_released()
    import_module("tests.citadels.made_up_district")
    assert all_that_was_released() == before

    options = {"edition": "2016", "purple": ["mint", "smithy"]}
    seats = [seat("king", coins=2, hand="mint")]
    seats += [seat(name) for name in ("bishop", "merchant", "architect")]
    game = regalia.from_position({"game": "citadels", "options": options, "players": seats})
    assert game._texts[: len(before[0])] == before[0]
    assert game.move_number("Build Mint") >= len(before[0])
    for move in ("gather coins", "build mint"):
        game.play(move)
    assert game.view(1)["players"][0]["city"] == ["mint"]
    assert regalia.bot("greedy", 1).choose(game, ["use mint", "end"]) == "use mint"
    game.play("use mint")
    assert game.view(1)["players"][0]["coins"] == 3
    assert "use mint" not in game.legal_moves()
    assert regalia.from_position(game.position()).position_hash() == game.position_hash()
    assert regalia.from_view(game.view(1)).view(1) == game.view(1)

    assert regalia.bot("master", 1, nodes=3).choose(game) in game.legal_moves()
    bots = [regalia.bot(name, 1) for name in ("greedy", "random", "greedy", "greedy")]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game))
    assert regalia.from_record(game.record()).scores == game.scores


def test_a_made_up_district_needs_only_its_own_file():
    # It runs in a process of its own, uncompiled, since a compiled class takes no new subclass.
    code = f"import {__name__} as tests; tests.add_the_mint_and_play()"
    environment = os.environ | {"REGALIA_UNCOMPILED": "1"}
    subprocess.run([sys.executable, "-c", code], env=environment, cwd=ROOT, check=True)
