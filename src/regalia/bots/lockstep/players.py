"""Turns a `Bot` into one that moves in many games at once."""

from dataclasses import replace

from regalia.bots.bot import Bot
from regalia.bots.games import toolkit_for
from regalia.bots.lockstep.episode import Episode
from regalia.bots.lockstep.knowledge import CitadelsKnowledge, Knowledge, SplendorKnowledge
from regalia.bots.lockstep.movers import BatchMover, Mover, RandomMover, ScriptMover, SightMover
from regalia.bots.lockstep.searching import Searcher
from regalia.core.errors import BadOption
from regalia.core.state import State
from regalia.search.levels import MASTER, Level

# Without a limit, `master` would go by the clock, and games would not repeat.
MASTER_NODES = 2000
# A network takes memory for each row, and more rows than this save no time.
_MOST_ROWS = 256
SCRIPTED = ("random", "greedy")
KNOWLEDGE: dict[str, Knowledge] = {"splendor": SplendorKnowledge(), "citadels": CitadelsKnowledge()}


def level_of(player: Bot, game: str, master_nodes: int = MASTER_NODES) -> Level:
    if player._seconds is not None:
        message = "a bot that plays many games at once takes nodes, and not seconds"
        raise BadOption("bad-value", message, field="seconds")
    level = toolkit_for(game).levels.get(player.name, replace(MASTER, nodes=master_nodes))
    return replace(level, nodes=player._nodes or level.nodes)


def searcher_for(player: Bot, game: str, level: Level) -> Searcher:
    return Searcher(game, KNOWLEDGE[game], level, player._network, player._outside)


def script_mover(name: str, game: str, sample: State) -> Mover:
    """For a name in SCRIPTED."""
    if name == "random":
        return RandomMover()
    return ScriptMover(toolkit_for(game), KNOWLEDGE[game], sample)


def mover_for(player: Bot, game: str, sample: State) -> Mover:
    if player.name in SCRIPTED:
        return script_mover(player.name, game, sample)
    toolkit, level = toolkit_for(game), level_of(player, game)
    if level.nodes or level.oversight or player._outside:
        return BatchMover(searcher_for(player, game, level).choose)
    if level.is_scripted:
        return SightMover(toolkit, KNOWLEDGE[game], toolkit.script(sample), level)
    mover = SightMover(toolkit, KNOWLEDGE[game], toolkit.evaluator(sample, player._network), level)

    def choose_in_parts(episodes: list[Episode]) -> None:
        for start in range(0, len(episodes), _MOST_ROWS):
            mover.choose(episodes[start : start + _MOST_ROWS])

    return BatchMover(choose_in_parts)
