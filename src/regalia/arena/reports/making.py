"""Makes the report of a match, a round robin or a rating from its games."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from hashlib import sha256
from itertools import permutations
from typing import Any, NamedTuple

from regalia import registry
from regalia._version import __version__
from regalia.arena.gauntlet import SEATS, Gauntlet
from regalia.arena.match import Fixture, Match, Outcome
from regalia.arena.ratings import fit_ratings
from regalia.arena.reports.schema import (
    MatchReport,
    Meeting,
    OpponentRow,
    RatingReport,
    RoundRobinReport,
    Row,
    Terms,
)
from regalia.arena.reports.scores import Appearance, by_deal, deals_of, row_of, score, score_of
from regalia.arena.round_robin import RoundRobin
from regalia.arena.statistics import (
    elo,
    paired_interval,
    performance,
    sequential_verdict,
    total_of,
    variance_ratio,
)
from regalia.core.rng import Rng

# The games that were played, by their places in the schedule.
Played = Mapping[int, tuple[Fixture, Outcome]]
# An option that comes out the same in so many deals is not a random one.
_DEALS_TO_COMPARE = 16


class Setting(NamedTuple):
    """What a report says of its bots, beside their games."""

    nodes: int | None
    seconds: float | None
    # By the bot's label.
    checksums: Mapping[str, str | None]


def resolved_options(game: str, players: int, given: Mapping[str, Any]) -> dict[str, Any]:
    """Every option with its value. What each deal draws at random stays as it was asked for."""
    resolve = registry.find(game).resolve_options
    first, *others = (resolve(players, given, Rng(seed)) for seed in range(_DEALS_TO_COMPARE))
    fixed = {key: value for key, value in first.items() if all(o[key] == value for o in others)}
    return fixed if len(fixed) == len(first) else {**given, **fixed}


def _ranges(places: Iterable[int]) -> list[list[int]]:
    ranges: list[list[int]] = []
    for place in sorted(places):
        if ranges and ranges[-1][1] == place:
            ranges[-1][1] += 1
        else:
            ranges.append([place, place + 1])
    return ranges


def _terms(sample: Match, seed: int, setting: Setting, played: Played, rows: list[Row]) -> Terms:
    """`sample` is any one of the matches that were planned."""
    game, players, results = sample.game, len(sample.entrants), sha256()
    for place in sorted(played):
        outcome = played[place][1]
        results.update(json.dumps([place, outcome.shares, outcome.scores]).encode())
    return {
        "version": __version__,
        "game": game,
        "rules": registry.find(game).revision,
        "players": players,
        "options": resolved_options(game, players, sample.options),
        "seed": seed,
        "nodes": setting.nodes,
        "seconds": setting.seconds,
        "planned_games": sample.games,
        "games": len(played),
        "played": _ranges(played),
        "results_checksum": results.hexdigest(),
        "bots": rows,
    }


def _in_order(played: Played) -> list[tuple[Fixture, Outcome]]:
    """The games in the schedule's order, so that no figure depends on which ended first."""
    return [played[place] for place in sorted(played)]


def standings(
    match: Match, outcomes: Iterable[Outcome], checksums: Mapping[str, str | None] | None = None
) -> list[Row]:
    """A row for each entrant. A rating is in Elo above the average of the other entrants."""
    ordered = sorted(outcomes, key=lambda outcome: outcome.number)
    games = [(Fixture(match, outcome.number), outcome) for outcome in ordered]
    rows, players = [], len(match.entrants)
    for place, entrant in enumerate(match.entrants if games else []):
        seen = [Appearance(*game, place) for game in games]
        shares = (sum(one.share for one in seen) / len(seen), *paired_interval(deals_of(seen)))
        rating = [elo(share, players) for share in shares]
        rows.append(row_of(entrant, (checksums or {}).get(entrant.label), seen, players, rating))
    return rows


def match_report(
    match: Match, setting: Setting, outcomes: list[Outcome], lead: float | None
) -> MatchReport:
    played = {outcome.number: (Fixture(match, outcome.number), outcome) for outcome in outcomes}
    rows, verdict = standings(match, outcomes, setting.checksums), None
    if lead and rows:
        verdict = sequential_verdict(rows[0]["wins"], len(outcomes), len(rows), lead)
    terms = _terms(match, match.seed, setting, played, rows)
    return {"kind": "match", **terms, "stronger_by": lead, "is_stronger": verdict}


def round_robin_report(
    league: RoundRobin, setting: Setting, played: Played, anchor: str | None
) -> RoundRobinReport:
    """A rating is in Elo above the anchor, or else above the average."""
    labels = [entrant.label for entrant in league.entrants]
    places = {label: place for place, label in enumerate(labels)}
    appearances: dict[str, list[Appearance]] = {label: [] for label in labels}
    # For each table of bots, the appearances there of each one.
    tables: dict[tuple[int, ...], dict[int, list[Appearance]]] = {}
    for fixture, outcome in _in_order(played):
        table = tuple(sorted(places[label] for label in fixture.labels))
        at_table = tables.setdefault(table, {place: [] for place in table})
        for index, label in enumerate(fixture.labels):
            appearances[label].append(seen := Appearance(fixture, outcome, index))
            at_table[places[label]].append(seen)
    deals = {table: list(map(deals_of, bots.values())) for table, bots in tables.items()}
    ratings = fit_ratings(
        len(labels),
        {table: [total_of(bot).wins for bot in bots] for table, bots in deals.items()},
        None if anchor is None else places[anchor],
        {table: max(map(variance_ratio, bots)) for table, bots in deals.items()},
    )
    rows = [
        row_of(bot, setting.checksums[bot.label], appearances[bot.label], league.players, rating)
        for bot, rating in sorted(
            zip(league.entrants, ratings, strict=True), key=lambda pair: -pair[1].elo
        )
    ]
    return {
        "kind": "round-robin",
        **_terms(next(league.fixtures()).match, league.seed, setting, played, rows),
        "order": labels,
        "neighbours": league.neighbours,
        "anchor": anchor,
        "cross_table": _cross_table(labels, played),
    }


def _cross_table(labels: list[str], played: Played) -> dict[str, dict[str, Meeting]]:
    """The results of each pair that has met, by bot and then by rival."""
    met: dict[tuple[str, str], list[tuple[Fixture, float, float]]] = defaultdict(list)
    for fixture, outcome in _in_order(played):
        seated = zip(fixture.labels, outcome.shares, strict=True)
        for (label, wins), (rival, losses) in permutations(seated, 2):
            met[label, rival].append((fixture, wins, wins + losses))
    table: dict[str, dict[str, Meeting]] = {label: {} for label in labels}
    for label, rival in permutations(labels, 2):
        if games := met.get((label, rival)):
            lost = round(sum(wins for _, wins, _ in met[rival, label]), 6)
            table[label][rival] = {**score(by_deal(games), len(games)), "losses": lost}
    return table


def rating_report(gauntlet: Gauntlet, setting: Setting, played: Played) -> RatingReport:
    protocol, (bot, *seated) = gauntlet.protocol, gauntlet.entrants
    appearances = [Appearance(*game, 0) for game in _in_order(played)]
    opponents: list[OpponentRow] = []
    met = []
    for opponent, entrant in zip(protocol.opponents, seated, strict=True):
        against = [seen for seen in appearances if seen.fixture.labels[1] == entrant.label]
        if against:
            met.append((opponent.rating, deals_of(against)))
        opponents.append(
            {
                "name": opponent.name,
                "rating": opponent.rating,
                "level": asdict(opponent.level) if opponent.level else None,
                "network_sha256": protocol.network_sha256 if entrant.network else None,
                "checksum": setting.checksums[entrant.label],
                **score_of(against),
            }
        )
    checksum = setting.checksums[bot.label]
    rows = [row_of(bot, checksum, appearances, SEATS, performance(met))] if met else []
    return {
        "kind": "rating",
        **_terms(next(gauntlet.fixtures()).match, protocol.seed, setting, played, rows),
        "protocol": protocol.version,
        "is_complete": len(played) == gauntlet.total,
        "opponents": opponents,
    }
