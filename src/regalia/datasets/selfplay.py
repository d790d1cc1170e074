"""A bot plays itself, a shard's games at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from regalia import registry
from regalia.arena.entrant import Entrant
from regalia.arena.statistics import win_shares
from regalia.bots.lockstep.episode import Episode
from regalia.bots.lockstep.players import SCRIPTED, level_of, script_mover, searcher_for
from regalia.bots.lockstep.searching import Finding
from regalia.core import bits
from regalia.core.errors import BadOption
from regalia.core.referee import Referee
from regalia.core.rng import Rng, rng_from
from regalia.core.seeds import seed_from
from regalia.core.state import OVER
from regalia.datasets.shard import Example, PlayedGame, ShardWriter, describe
from regalia.search.levels import Level

# For a bot that would go by the clock.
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

    def __post_init__(self) -> None:
        if self.bot.command:
            message = "an outside program shows no search; give its network as master:evaluator=…"
            raise BadOption("bad-value", message, field="bot")
        if self.temperature and self.bot.name in SCRIPTED:
            message = f"{self.bot.name} takes no temperature"
            raise BadOption("bad-value", message, field="temperature")

    def terms(self) -> dict[str, Any]:
        level = self.level()
        return describe(self.game, self.start(Rng(0)).state) | {
            "source": "selfplay",
            "options": self.options,
            "bot": self.bot.label,
            "network_sha256": self._checksum(),
            "nodes": level and level.nodes,
            "temperature": level and level.temperature,
            "seed": self.seed,
            "shard_games": self.shard_games,
        }

    def _checksum(self) -> str | None:
        """Of the bot's own network, as `sha256sum` gives it."""
        path = Path(self.bot.network or self.bot.evaluator or "")
        return sha256(path.read_bytes()).hexdigest() if path.is_file() else None

    def start(self, rng: Rng) -> Referee:
        definition = registry.find(self.game)
        options = definition.resolve_options(self.players, self.options, rng)
        return definition.start(self.players, options, definition.revision)

    def level(self) -> Level | None:
        if self.bot.name in SCRIPTED:
            return None
        level = level_of(self.bot.make(0), self.game, _USUAL_NODES)
        return replace(level, temperature=max(level.temperature, self.temperature))


def _finder(run: SelfPlay) -> Callable[[list[Episode]], list[Finding]]:
    if level := run.level():
        return searcher_for(run.bot.make(0), run.game, level).find
    mover = script_mover(run.bot.name, run.game, run.start(Rng(0)).state)

    def follow_script(episode: Episode) -> Finding:
        move = mover.move_at_once(episode)
        likely = episode.legal.to_list() if run.bot.name == "random" else [move]
        return Finding(move, dict.fromkeys(likely, 1 / len(likely)), None)

    return lambda episodes: list(map(follow_script, episodes))


def _deal(run: SelfPlay, number: int) -> Episode:
    rng = rng_from(seed_from(run.seed, number))
    origin = run.start(rng)
    return Episode(origin, registry.find(run.game).observer(origin.state), rng)


def play_shard(run: SelfPlay, numbers: range) -> tuple[range, bytes]:
    writer, find_moves = ShardWriter(run.game, run.start(Rng(0)).state), _finder(run)
    examples: dict[Episode, list[Example]] = {_deal(run, number): [] for number in numbers}
    running = list(examples)
    while running:
        for episode, finding in zip(running, find_moves(running), strict=True):
            examples[episode].append(writer.example(episode.observer, episode.state, finding))
            episode.play(finding.move)
        running = [episode for episode in running if episode.state.actor() != OVER]
    games = [
        PlayedGame(number, own, win_shares(bits.members(episode.state.winners()), run.players))
        for number, (episode, own) in zip(numbers, examples.items(), strict=True)
    ]
    facts = run.terms() | {"first_game": numbers.start, "games": len(numbers)}
    return numbers, writer.write(games, facts)
