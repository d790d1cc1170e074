"""Several players do ordinary things in a seeded order, and the club stays one sound whole."""

import pytest

from tests.server.model.acts import ACTS, DAY
from tests.server.model.checks import check_all
from tests.server.model.world import World
from tests.support.server import Server
from tests.support.shifted import Shift

# These change a player and not a table, so every table is checked again after them.
_ABOUT_PLAYERS = {"rename", "rename_as_admin", "erase", "ban", "unban", "annul", "restart"}
_ESSENTIAL = {"join", "move", "undo", "hint", "resign", "let_time_pass", "link_device", "rename"}
_ESSENTIAL |= {"block", "erase", "ban", "close", "annul", "restart", "start_tournament"}
# What makes an essential act possible.
_LEADS_TO = {"hint": "play_against_a_bot", "undo": "move", "start_tournament": "make_tournament"}


def take_step(world, favoured):
    """Does one act that is possible now. The favoured ones are ten times as likely."""
    offered = {name: found for name, (_, choices, _) in ACTS.items() if (found := choices(world))}
    weights = [ACTS[name][0] * (10 if name in favoured else 1) for name in offered]
    (name,) = world.rng.choices(list(offered), weights)
    world.story.append(name)
    if ACTS[name][2](world, world.rng.choice(offered[name])) not in (None, False, []):
        world.done[name] += 1
    check_all(world, is_thorough=name in _ABOUT_PLAYERS)


def wind_down(world):
    """Once nobody comes any more, every tournament ends and no rating stays at stake."""
    for _ in range(20):
        is_on = any(cup.state["status"] == "running" for cup in world.cups)
        if not is_on and not any(table.state["at_stake"] for table in world.tables.values()):
            return check_all(world, is_thorough=True)
        world.shift.by(8 * DAY)
        check_all(world, is_thorough=False)
    pytest.fail("something waits for ever")


def live_through(database, folder, seed, steps):
    shift = Shift(folder)
    with Server(database, command=shift.command) as server:
        world = World(server, shift, seed)
        for _ in range(5):
            world.add_person()
        try:
            for _ in range(steps):
                take_step(world, favoured=())
            while missing := _ESSENTIAL - set(world.done):
                assert len(world.story) < 20 * steps, f"{missing} never came about"
                take_step(world, favoured=missing | {_LEADS_TO.get(name) for name in missing})
            wind_down(world)
        finally:
            print(*world.story, sep="\n")


def test_any_order_of_ordinary_acts_leaves_every_page_in_agreement(tmp_path):
    live_through(tmp_path / "regalia.db", tmp_path, seed=1, steps=80)


@pytest.mark.thorough
@pytest.mark.timeout(1200)
@pytest.mark.parametrize("seed", [2, 3, 4])
def test_longer_lives_on_both_databases(new_database, tmp_path, seed):
    live_through(new_database(), tmp_path, seed, steps=250)
