"""A bot plays itself, a shard's games at once."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from regalia import registry
from regalia.arena.entrant import Entrant
from regalia.bots.bot import mover_for
from regalia.bots.movers import Mover
from regalia.bots.running import Episode
from regalia.bots.searching import Finding, SearchMover
from regalia.core import bits
from regalia.core.errors import BadOption
from regalia.core.referee import Referee
from regalia.core.result import win_shares
from regalia.core.rng import Rng, rng_from
from regalia.core.seeds import seed_from
from regalia.core.state import OVER
from regalia.datasets.shard import CHECKSUM, Example, PlayedGame, ShardWriter, describe

# The simulations a move for a bot that would otherwise search by the clock.
_USUAL_NODES = 200


@dataclass(frozen=True)
class SelfPlay:
    game: str
    players: int
    options: dict[str, Any]
    bot: Entrant
    # The bot strays from its best move at least this much.
    temperature: float
    shard_games: int
    seed: int = 0
    is_sparse: bool = False
    # The checksum of the bot's files.
    checksum: str = ""

    def __post_init__(self) -> None:
        if self.bot.command:
            message = "an outside program shows no search; give its network as master:evaluator=…"
            raise BadOption("bad-value", message, field="bot")
        if self.temperature and not isinstance(self.mover(), SearchMover):
            message = f"{self.bot.name} takes no temperature"
            raise BadOption("bad-value", message, field="temperature")

    def terms(self) -> dict[str, Any]:
        mover = self.mover()
        searching = mover if isinstance(mover, SearchMover) else None
        return describe(self.game, self.start(Rng(0)).state, self.is_sparse) | {
            "source": "selfplay",
            "options": self.options,
            "bot": self.bot.label,
            "network_sha256": self._checksum(),
            "nodes": searching and searching.nodes,
            "temperature": searching and max(searching.level.temperature, self.temperature),
            "seed": self.seed,
            "shard_games": self.shard_games,
            CHECKSUM: self.checksum,
        }

    def _checksum(self) -> str | None:
        """The SHA-256 of the bot's own network file, as `sha256sum` gives it, or None."""
        path = Path(self.bot.network or self.bot.evaluator or "")
        return sha256(path.read_bytes()).hexdigest() if path.is_file() else None

    def start(self, rng: Rng) -> Referee:
        definition = registry.find(self.game)
        options = definition.resolve_options(self.players, self.options, rng)
        return definition.start(self.players, options, definition.revision)

    def mover(self) -> Mover:
        mover = mover_for(self.bot.make(0), self.game, self.start(Rng(0)).state, _USUAL_NODES)
        if isinstance(mover, SearchMover):
            mover.least_temperature = self.temperature
        return mover


def _find_moves(run: SelfPlay, mover: Mover, episodes: list[Episode]) -> list[Finding]:
    if isinstance(mover, SearchMover):
        return mover.find(list(episodes))
    findings = []
    for episode in episodes:
        move = mover.move_at_once(episode)
        likely = episode.legal.to_list() if run.bot.name == "random" else [move]
        findings.append(Finding(move, dict.fromkeys(likely, 1 / len(likely)), None))
    return findings


def _deal(run: SelfPlay, number: int) -> Episode:
    rng = rng_from(seed_from(run.seed, number))
    origin = run.start(rng)
    return Episode(origin, registry.find(run.game).observer(origin.state), rng)


def play_shard(run: SelfPlay, numbers: range) -> tuple[range, bytes]:
    writer, mover = ShardWriter(run.game, run.start(Rng(0)).state, run.is_sparse), run.mover()
    examples: dict[Episode, list[Example]] = {_deal(run, number): [] for number in numbers}
    running = list(examples)
    while running:
        for episode, finding in zip(running, _find_moves(run, mover, running), strict=True):
            examples[episode].append(writer.example(episode.observer, episode.state, finding))
            episode.play(finding.move)
        running = [episode for episode in running if episode.state.actor() != OVER]
    games = [
        PlayedGame(
            number, game_examples, win_shares(bits.members(episode.state.winners()), run.players)
        )
        for number, (episode, game_examples) in zip(numbers, examples.items(), strict=True)
    ]
    facts = run.terms() | {"first_game": numbers.start, "games": len(numbers)}
    return numbers, writer.write(games, facts)
