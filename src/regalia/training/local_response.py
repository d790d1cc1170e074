"""A local best response: a rival that asks a bot what it would do, and replies to that.

It asks only about worlds that it cannot rule out, and never sees the bot's real secrets. The game
says which questions are worth asking, and how the answers change a search.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from regalia import registry
from regalia.arena.entrant import Entrant
from regalia.arena.outsider import Forfeit, Outsider
from regalia.bots.bot import take_seat
from regalia.bots.movers import Mover
from regalia.bots.running import RunningGame, WrappedGame
from regalia.bots.searching import SearchMover
from regalia.core.errors import BadOption
from regalia.core.game import Game, begin
from regalia.core.referee import Referee
from regalia.core.rng import Rng, key_from
from regalia.core.state import State
from regalia.parts.trainer import NewStudy, Study
from regalia.search.levels import MASTER
from regalia.training.games import trainer_for


@dataclass(frozen=True, kw_only=True)
class Responder(Entrant):
    """The local best response to `bot`, as the arena seats it."""

    bot: Entrant
    # How many worlds it asks about before each of its own guesses.
    worlds: int

    def mover(self, game: str, sample: State) -> Mover:
        return _ResponseMover(self, game, _Oracle(self.bot, game, sample))


def responder(game: str, bot: Entrant, nodes: int, worlds: int) -> Responder:
    """It searches with the bot's own network, so that only its questions give it an edge."""
    _study_for(game)
    return Responder("response", "master", nodes, None, bot.network, bot=bot, worlds=worlds)


def _study_for(game: str) -> NewStudy:
    study = trainer_for(game).study
    if study is None:
        message = f"{game} has no secret choices to ask a bot about; leave out --local"
        raise BadOption("bad-value", message, field="local")
    return study


@cache
def _outsider(bot: Entrant) -> Outsider:
    """A process for the questions, apart from those that play the real game."""
    return Outsider(bot.command, bot.seconds)


class _Oracle:
    """Puts imagined positions to a bot. Each is a new game to it, with new random numbers."""

    def __init__(self, bot: Entrant, game: str, sample: State) -> None:
        self._bot, self._definition = bot, registry.find(game)
        self._mover = bot.mover(game, sample)

    def ask(self, positions: list[Referee], rng: Rng) -> list[int]:
        games = [begin(self._definition, own.copy(), False, key_from(0), True) for own in positions]
        if self._bot.command:
            return [self._ask_outsider(game, rng.below(2**31)) for game in games]
        asked: list[RunningGame] = [WrappedGame(game) for game in games]
        for running in asked:
            take_seat(self._bot.make(rng.word()), running)
        self._mover.choose(asked)
        return [running.choice for running in asked]

    def _ask_outsider(self, game: Game, seed: int) -> int:
        try:
            return game.move_number(_outsider(self._bot).choose(game, 0, seed))
        except Forfeit as reason:
            message = f"the bot failed to answer a question: {reason}"
            raise BadOption("bad-value", message, field="bot") from None


class _ResponseMover(Mover):
    def __init__(self, entrant: Responder, game: str, oracle: _Oracle) -> None:
        self._entrant, self._new_study, self._oracle = entrant, _study_for(game), oracle
        self._network = Path(entrant.network) if entrant.network else None
        self._studies: dict[RunningGame, Study] = {}
        self._searches: dict[RunningGame, SearchMover] = {}

    def choose(self, games: list[RunningGame]) -> None:
        for game in games:
            if game not in self._studies:
                ask, worlds = self._oracle.ask, self._entrant.worlds
                self._studies[game] = self._new_study(ask, worlds, self._network)
            if toolkit := self._studies[game].learn(game.referee(), game.luck):
                self._searches[game] = SearchMover(toolkit, MASTER, self._entrant.nodes, None, None)
            self._searches[game].choose([game])
