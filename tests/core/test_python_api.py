"""What a newcomer tries first, and what they get wrong."""

import ast
import inspect
from importlib.metadata import version
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import regalia
from regalia import envs, registry
from regalia.core.counting import Count
from tests.splendor.tables import table

ODD_VALUES = [
    None,
    3,
    -1,
    2.5,
    float("nan"),
    True,
    "",
    "x",
    "\0",
    b"x",
    [],
    [3],
    [None],
    {},
    {3: 4},
]
ODD_VALUES += [10**30, object(), np.array([1, 2])]


def public_calls(name):
    """Each with arguments that work."""
    game = regalia.new(name, 2, 1)
    aec, single, batch = envs.aec(name), envs.single(name), envs.batch(name, 2)
    yield regalia.new, {"game": name, "players": 2, "seed": 1, "chance": "auto"}
    for read, source in [
        (regalia.from_position, {"position": game.position()}),
        (regalia.from_view, {"view": game.view(0)}),
        (regalia.from_record, {"record": game.record()}),
    ]:
        yield read, source | {"seed": 1, "chance": "auto"}
    terms = {"name": "hard", "seed": 1, "nodes": 1, "seconds": 0.01, "network": None}
    yield lambda **given: regalia.bot(**given).choose(game), terms
    yield regalia.bot("greedy").choose, {"game": game, "among": None}
    for method in (game.copy().play, game.move_number, game.move_text):
        yield method, {"move": 0}
    yield game.view, {"seat": 0}
    yield game.events, {"seat": 0, "since": 0}
    yield game.record, {"names": None, "stopped": None}
    yield game.copy, {"seed": 1, "chance": None}
    yield game.sample, {"seat": 0, "seed": 1}
    yield game.rollouts, {"games": 1, "seed": 1}
    shared = {"game": name, "players": 2, "illegal_penalty": None}
    yield envs.aec, shared | {"render_mode": None}
    yield envs.single, shared | {"opponents": "random", "seat": 0, "render_mode": None}
    yield envs.batch, shared | {"size": 1, "seed": 1}
    yield aec.observe, {"agent": "player_0"}
    yield batch.step, {"actions": None}
    yield batch.reset, {"seed": 1}
    for env in (aec, single):
        yield env.step, {"action": 0}
        yield env.reset, {"seed": 1, "options": None}
        yield env.to_action, {"move": ""}
        yield env.to_move_text, {"action": 0}


@pytest.mark.filterwarnings("ignore:reset ignores")
@pytest.mark.parametrize("name", registry.NAMES)
def test_any_odd_argument_works_or_gets_an_error_that_says_why(name):
    raw, refused = [], 0
    for call, arguments in public_calls(name):
        for key in arguments:
            for odd in ODD_VALUES:
                try:
                    call(**arguments | {key: odd})
                except (regalia.RegaliaError, gymnasium.error.Error):
                    refused += 1
                except Exception as error:
                    raw.append(f"{call.__qualname__}({key}={odd!r}): {error!r}"[:150])
    assert refused
    assert not raw, "\n".join(raw)


@pytest.mark.parametrize("make", [envs.aec, envs.single])
def test_a_reset_takes_the_games_options_for_one_episode(make):
    env = make("splendor", render_mode="ansi")
    env.reset(options={"target": 21})
    assert "to 21 points" in env.render()
    with pytest.warns(UserWarning, match="ignores the option 'taget'; it knows target"):
        env.reset(options={"taget": 21})
    assert "to 15 points" in env.render()
    with pytest.raises(regalia.BadOption, match="target"):
        env.reset(options={"target": 0})


def test_the_version_is_the_installed_one():
    assert regalia.__version__ == version("regalia")


@pytest.mark.parametrize("name", registry.NAMES)
def test_a_game_prints_its_table_and_a_notebook_draws_it(name):
    record = regalia.new(name, 2, 1).record(["<b>[bold]:dog:", None])
    game = regalia.from_record(record)
    assert str(game).startswith(("Round 1", "Turn 1"))
    assert "<b>[bold]:dog:" in str(game)
    assert "&lt;b&gt;[bold]:dog:" in game._repr_html_()


def test_help_has_each_docstring_compiled_too():
    source = Path(regalia.__file__).parent / "core/game.py"
    (written,) = [n for n in ast.parse(source.read_bytes()).body if getattr(n, "name", 0) == "Game"]
    assert inspect.getdoc(regalia.Game) == ast.get_docstring(written)
    for node in written.body[1:]:
        if not node.name.startswith("_"):
            assert ast.get_docstring(node)
            assert inspect.getdoc(getattr(regalia.Game, node.name)) == ast.get_docstring(node)


def test_white_and_gold_can_be_seen_in_a_picture():
    env = envs.aec("splendor", render_mode="rgb_array")
    colours = set(map(tuple, env.render().reshape(-1, 3).tolist()))
    assert {(238, 238, 238), (255, 215, 0)} <= colours


def test_one_of_a_thing_is_singular():
    assert f"{Count(1):token}, {Count(0):token}, {Count(2)}" == "1 token, 0 tokens, 2"
    assert "Seat 0: 1 point\n" in str(table({"cards": [8]}))
