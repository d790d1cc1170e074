"""The levels that search, and what their searches find."""

import math
from pathlib import Path
from typing import NamedTuple

from regalia.bots.games import toolkit_for
from regalia.bots.lockstep.episode import Episode
from regalia.bots.lockstep.forest import Search, search_together
from regalia.bots.lockstep.knowledge import Knowledge
from regalia.bots.outside.games import evaluator_at
from regalia.bots.outside.network import OutsideNetwork
from regalia.core.state import Belief
from regalia.search.choosing import as_int_list, pick_by_visits
from regalia.search.evaluator import NO_MOVE, Evaluator
from regalia.search.levels import Level
from regalia.search.networks.threads import one_thread
from regalia.search.tree import Tree

# Each tree takes memory, and more of them would not make a batch any quicker.
_TREES_AT_ONCE = 64


class Finding(NamedTuple):
    move: int
    # Each move's share of the visits, or without a search its prior.
    policy: dict[int, float]
    # By seat, the share of the win. None if the bot has no view of it.
    values: list[float] | None


class Searcher:
    def __init__(
        self,
        game: str,
        knowledge: Knowledge,
        level: Level,
        network: Path | None,
        outside: OutsideNetwork | None,
    ) -> None:
        self._game, self._toolkit, self._knowledge = game, toolkit_for(game), knowledge
        self._level, self._network, self._outside = level, network, outside

    def choose(self, episodes: list[Episode]) -> None:
        for episode, finding in zip(episodes, self.find(episodes), strict=True):
            episode.choice = finding.move

    def find(self, episodes: list[Episode]) -> list[Finding]:
        findings: list[Finding] = []
        while (done := len(findings)) < len(episodes):
            evaluator = self._evaluator(episodes[done])
            # An evaluator whose answers can be cached depends on no root, so trees can share it.
            group = episodes[done : done + (_TREES_AT_ONCE if evaluator.cache_name else 1)]
            findings += self._find_together(group, evaluator)
        return findings

    def _evaluator(self, episode: Episode) -> Evaluator:
        if self._outside:
            return evaluator_at(self._outside, self._game, episode.observer, episode.state)
        known = self._knowledge.belief(episode).known
        if self._level.is_scripted:
            return self._toolkit.script(known)
        return self._toolkit.evaluator(known, self._network)

    def _find_together(self, episodes: list[Episode], evaluator: Evaluator) -> list[Finding]:
        proven: dict[Episode, Finding] = {}
        searches: dict[Episode, Search] = {}
        for episode in episodes:
            belief = self._knowledge.belief(episode)
            known, foresight = belief.known, self._level.foresight
            sure = self._toolkit.winning_move(known, episode.legal, foresight, math.inf)
            if sure == NO_MOVE:
                searches[episode] = self._search(episode, belief, evaluator)
            else:
                values = [float(seat == known.actor()) for seat in range(known.players)]
                proven[episode] = Finding(sure, {sure: 1.0}, values)
        if searches:
            with one_thread():
                search_together(list(searches.values()))
        return [proven.get(own) or self._conclude(own, searches[own]) for own in episodes]

    def _search(self, episode: Episode, belief: Belief, evaluator: Evaluator) -> Search:
        level, moves, luck = self._level, episode.legal, episode.luck
        nodes = level.nodes if moves.count > 1 else 0
        if level.oversight and not level.nodes:
            belief, seen = self._toolkit.overlook(belief, moves.to_list(), level.oversight, luck)
            moves = as_int_list(seen)
        elif nodes and not level.is_scripted and not self._outside:
            belief = self._toolkit.infer(belief, self._network, nodes, math.inf, luck)
        return Search(Tree(belief, moves, evaluator, luck), nodes)

    def _conclude(self, episode: Episode, search: Search) -> Finding:
        least = self._toolkit.least_temperature(search.tree.belief.known, self._level.is_scripted)
        temperature, choices = max(least, self._level.temperature), search.tree.choices()
        best = pick_by_visits(search.tree, temperature, episode.luck)
        nodes = search.simulations
        policy = {move: visits / nodes if nodes else prior for move, visits, _, prior in choices}
        totals = [max(0.0, total) for total in search.totals()]
        whole = sum(totals)
        return Finding(best, policy, [total / whole for total in totals] if whole else None)
