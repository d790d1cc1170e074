"""Says why one move is better than another, by a claim that was counted over playouts of both."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from regalia.analysis.games import analyst_for
from regalia.bots.games import toolkit_for
from regalia.core.game import Game
from regalia.core.rng import Rng
from regalia.parts.claims import Fact, Story
from regalia.parts.reasons import Lines, MistakeKind, PlayedMove, Reason, general, in_words
from regalia.search.comparing import Search
from regalia.search.levels import Proof

Side = Literal["played", "best"]
_OTHER: dict[Side, Side] = {"played": "best", "best": "played"}
# What a claim calls the move that it is about, and the other one.
_SUBJECTS = {
    "played": ("This move", "the better move"),
    "best": ("The better move", "this move"),
    "advised": ("It", "the next best move"),
}
_HOW_OFTEN = "That happened in {own} of {of} trial games, and in {others} after {other}."
# This follows a claim that itself sets the two moves side by side.
_HOW_OFTEN_PAIRED = "That happened in {own} of {of} trial games, and the reverse in {others}."
# A claim must hold more often after one move than after the other: by this share of the worlds,
# and by so many standard errors, since it is chosen from among many.
_LEAST_GAP, _LEAST_ERRORS = 0.2, 2.4
_LEAST_WORTH = 0.15


class Finding(NamedTuple):
    """A fact that clearly follows one move more often than the other."""

    # What it is worth on average.
    worth: float
    side: Side
    # The fact as it is in the world that is shown, and that world's number.
    fact: Fact
    world: int
    # In how many worlds it holds after its own move, and after the other.
    counts: tuple[int, int]


class Comparison:
    """Two lines, played on in the same sampled worlds, with the facts of each playout."""

    def __init__(self, search: Search, played: list[int], best: list[int]) -> None:
        self.search, self._lines = search, (played, best)
        self._claims = analyst_for(search.game.name).claims
        self._templates = {"played": self._claims.faults, "best": self._claims.merits}
        self._batch = self._claims.worlds(search.game.move_text(played[0]))
        self.stories: dict[Side, list[Story]] = {"played": [], "best": []}
        # By side, by what is claimed, and by world.
        self._facts: dict[Side, dict[tuple[int | str, ...], dict[int, Fact]]] = {
            side: defaultdict(dict) for side in _OTHER
        }

    @property
    def worlds(self) -> int:
        return len(self.stories["best"])

    def play(self, batches: int = 1) -> None:
        """Adds more worlds."""
        worlds = range(self.worlds, self.worlds + batches * self._batch)
        played, best = self._claims.stories(self.search, *self._lines, worlds)
        for side, own, others in zip(_OTHER, (played, best), (best, played), strict=True):
            self.stories[side] += own
            for world, story, twin in zip(worlds, own, others, strict=True):
                for fact in self._claims.facts(story, twin):
                    self._facts[side][fact.code, *fact.details.values()][world] = fact

    def findings(self) -> list[Finding]:
        """What speaks for the better move or against the other, the weightiest first."""
        found = [*self._findings("played"), *self._findings("best")]
        return sorted(found, key=lambda finding: -finding.worth)

    def _findings(self, side: Side) -> Iterator[Finding]:
        for claim, own in self._facts[side].items():
            if claim[0] not in self._templates[side]:
                continue
            other = self._facts[_OTHER[side]].get(claim, {})
            gap, differing = len(own) - len(other), len(own.keys() ^ other.keys())
            if gap < max(_LEAST_GAP * self.worlds, _LEAST_ERRORS * math.sqrt(differing)):
                continue
            worth, against = (sum(fact.worth for fact in by.values()) for by in (own, other))
            mean = (worth - max(0, against)) / self.worlds
            if mean >= _LEAST_WORTH:
                shown = max(sorted(own.keys() - other.keys()), key=lambda at: own[at].worth)
                yield Finding(mean, side, own[shown], shown, (len(own), len(other)))

    def words(self, finding: Finding, move: str, other: str) -> str:
        """The finding in English, with these names for its own move and the other."""
        text, (own, others) = self._templates[finding.side][finding.fact.code].text, finding.counts
        often = _HOW_OFTEN_PAIRED if "{other}" in text else _HOW_OFTEN
        details = in_words(finding.fact.details, self._claims.wording)
        counts = {"own": own, "of": self.worlds, "others": others}
        return f"{move} {text}. {often}".format(other=other, **details, **counts)

    def reason(self, finding: Finding, is_advice: bool = False) -> Reason:
        """The finding in words and arrows."""
        _, side, fact, _, (own, others) = finding
        template = self._templates[side][fact.code]
        about: Literal["played", "best", "advised"] = "advised" if is_advice else side
        played, best = (own, others) if side == "played" else (others, own)
        drawn = self._drawn(template.drawing, {**fact.details, **fact.pieces})
        return {
            "code": fact.code,
            "details": fact.details,
            "text": self.words(finding, *_SUBJECTS[about]),
            "about": about,
            "theme": template.theme,
            "held": {"played": played, "best": best, "of": self.worlds},
            "arrows": [
                {"source": spots[0], "target": spots[1], "about": side}
                for spots in drawn
                if len(spots) == 2
            ],
            "marks": [spots[0] for spots in drawn if len(spots) == 1],
        }

    def _drawn(self, drawing: str, pieces: Mapping[str, int | str]) -> list[list[str]]:
        drawn = []
        for part in drawing.split():
            with suppress(KeyError):
                drawn.append(part.format(seat=self.search.seat, **pieces).split(">"))
        return drawn

    def lines(self, fact: Fact, world: int) -> Lines:
        """Both playouts of one world, as far as they bear on the fact."""
        search, start = self.search, self.stories["best"][world].start

        def told(side: Side) -> list[PlayedMove]:
            state, line = start.clone(), list[PlayedMove]()
            for move in self.stories[side][world].moves_for(fact):
                line.append({"seat": int(state.actor()), "move": search.game.move_text(move)})
                state.apply_unchecked(move)
            return line

        position = self._claims.position(search, start)
        return {
            "start": position,
            "seat": search.seat,
            "played": told("played"),
            "best": told("best"),
        }


def compare(search: Search, played: list[int], best: list[int]) -> Comparison:
    """Plays both lines on. If that shows no clear difference, it doubles the worlds once."""
    comparison = Comparison(search, played, best)
    comparison.play()
    if not comparison.findings():
        comparison.play()
    return comparison


def why_worse(
    search: Search, played: list[int], best: list[int], proofs: Mapping[int, Proof]
) -> tuple[Reason, MistakeKind]:
    """Why the first line is worse than the second, and what kind of mistake that is."""
    if proofs.get(best[0]) == "win":
        return {**general("better-wins"), "theme": "finishing"}, "finishing"
    comparison, is_lost = compare(search, played, best), proofs.get(played[0]) == "loss"
    if findings := comparison.findings():
        why = comparison.reason(findings[0])
        why["lines"] = comparison.lines(findings[0].fact, findings[0].world)
    else:
        why = {**general("allows-win"), "theme": "threats"} if is_lost else general("just-better")
    kind = analyst_for(search.game.name).claims.kind
    return why, "defence" if is_lost else kind(search.game.move_text(played[0]), why.get("theme"))


def why_best(game: Game, best: list[str], next_best: list[str]) -> Reason | None:
    """What speaks for the first line beside the second, if anything clearly does."""
    search = Search(game, toolkit_for(game.name), Rng(1))
    played, advised = ([game.move_number(move) for move in line] for line in (next_best, best))
    comparison = Comparison(search, played, advised)
    comparison.play()
    for finding in comparison.findings():
        if finding.side == "best":
            return comparison.reason(finding, is_advice=True)
    return None
