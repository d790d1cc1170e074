"""A rating protocol stays as it was released, so that papers' ratings can be compared.

If a change makes an opponent play otherwise, keep its old play, or put a new version of the
protocol in this one's place. `pytest --rewrite` adds a version's signature, and never renews one.
"""

import json
import random
from dataclasses import asdict, replace
from pathlib import Path

import pytest

import regalia
from regalia import registry
from regalia.arena.entrant import read_entrant
from regalia.arena.gauntlet import Gauntlet, find_protocol, seat_opponent
from regalia.arena.match import Match, play_game
from regalia.arena.reports.making import resolved_options
from regalia.arena.sources import bot_checksum
from regalia.bots.bot import take_seat
from regalia.bots.games import toolkit_for
from regalia.bots.running import WrappedGame
from regalia.citadels.bots import running as citadels_networks
from regalia.citadels.bots.hands import HAND_WORDS
from regalia.duel.bots.network import running as duel_networks
from regalia.search.evaluator import NO_MOVE
from regalia.search.networks.files import as_rows
from regalia.splendor.bots.network import running as splendor_networks
from tests.arena.commands import run, saved
from tests.test_signatures import SIGNATURES, CitadelsNoise, DuelNoise, SplendorNoise, digest, noise

PROTOCOLS = [(game, p.version) for game in registry.NAMES for p in toolkit_for(game).protocols]


class CitadelsNoiseWithHands(CitadelsNoise):
    def guess_hands(self, words, count):
        return noise(as_rows(words, count, HAND_WORDS), 1)


def positions(game, protocol):
    """Some decisions from every stage of a game between two of `greedy`."""
    played, greedy, found = (
        regalia.new(game, 2, 1, **protocol.options),
        regalia.bot("greedy", 1),
        [],
    )
    while not played.is_over:
        if len(played.legal_moves()) > 1:
            found.append(played.copy())
        played.play(greedy.choose(played))
    return [*random.Random(1).sample(found[:-4], 26), *found[-4:]]


def choices(entrant, games):
    moves = []
    for seed, game in enumerate(games):
        running = WrappedGame(game)
        take_seat(entrant.make(seed), running)
        mover = entrant.mover(game.name, running.state)
        if (move := mover.move_at_once(running)) == NO_MOVE:
            mover.choose([running])
            move = running.choice
        moves.append(move)
    return moves


@pytest.mark.parametrize(("game", "version"), PROTOCOLS)
def test_no_opponents_play_has_changed(game, version, monkeypatch, pytestconfig):
    """Networks round differently on each processor, so their play is signed in two ways.

    On a stand-in for the network it must be exactly the same, and on the real one nearly so.
    """
    protocol = find_protocol(game, version)
    seated = {opponent.name: seat_opponent(protocol, opponent) for opponent in protocol.opponents}
    games, options = positions(game, protocol), resolved_options(game, 2, protocol.options)
    real = {name: choices(bot, games) for name, bot in seated.items() if bot.network}
    monkeypatch.setattr(splendor_networks, "from_weights", lambda *_: SplendorNoise(2, False))
    monkeypatch.setattr(duel_networks, "from_weights", lambda *_: DuelNoise())
    monkeypatch.setattr(citadels_networks, "from_weights", lambda *_: CitadelsNoiseWithHands())
    schedule = Gauntlet(game, read_entrant("random"), protocol).fixtures()
    exact = {
        "terms": [protocol.games, protocol.nodes, protocol.network_sha256, options],
        "deals": digest([fixture.deal for fixture in schedule]),
    }
    for opponent in protocol.opponents:
        bot = seated[opponent.name]
        play = choices(bot, games)
        if not (bot.level and bot.level.nodes):
            match = Match(game, [bot, seated["greedy"]], options, 4, 1, keep_records=True)
            play += [regalia.from_record(play_game(match, n).record).history for n in range(4)]
        exact[opponent.name] = [opponent.rating, bot_checksum(bot, game), digest(play)]

    path = SIGNATURES / f"protocol-{version}-{game}.json"
    if pytestconfig.getoption("--rewrite") and not path.exists():
        path.write_text(json.dumps({"exact": exact, "real": real}) + "\n")
    signed = json.loads(path.read_text())
    assert exact == signed["exact"]
    for name, moves in real.items():
        same = sum(now == was for now, was in zip(moves, signed["real"][name], strict=True))
        assert same >= 0.7 * len(moves), name


@pytest.fixture
def protocol(monkeypatch):
    """Splendor's first protocol, made short."""
    toolkit = toolkit_for("splendor")
    whole = toolkit.protocols[0]
    short = replace(whole, games=6, nodes=2, opponents=whole.opponents[:4])
    monkeypatch.setattr(
        "regalia.arena.gauntlet.toolkit_for", lambda _: replace(toolkit, protocols=(short,))
    )
    return short


def test_a_rating_is_made_resumed_exported_and_repeated(protocol, tmp_path):
    command = ("rate", "splendor", "easy", "--name", "Ours", "--folder", tmp_path / "kept")
    report = saved(file := tmp_path / "results.json", *command)
    assert (report["protocol"], report["games"], report["is_complete"]) == (1, 24, True)
    (row,), opponents = report["bots"], report["opponents"]
    assert row["rating_interval"][0] < 1200 < row["rating_interval"][1]
    predicted = sum(6 / (1 + 10 ** ((o["rating"] - row["rating"]) / 400)) for o in opponents)
    assert sum(o["wins"] for o in opponents) == row["wins"] == pytest.approx(predicted, abs=0.02)
    assert opponents[3]["level"] == asdict(protocol.opponents[3].level)
    assert saved(tmp_path / "resumed.json", *command) == report
    assert len((tmp_path / "kept/results.jsonl").read_text().splitlines()) == 24
    assert run("repeat", file).stdout.endswith("by protocol 1.\nThe result is the same.\n")
    flags = (
        "--plot",
        tmp_path / "a.pdf",
        "--latex",
        tmp_path / "a.tex",
        "--csv",
        tmp_path / "a.csv",
    )
    assert f"Ours is rated {row['rating']} (" in run("report", file, *flags).stdout
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert f"Ours: {row['rating']} (" in (tmp_path / "a.tex").read_text()
    assert "against_greedy_share_low" in (tmp_path / "a.csv").read_text("utf-8")


def test_master_gets_the_protocols_nodes_and_a_bot_off_the_scale_is_told_so(protocol, tmp_path):
    assert saved(tmp_path / "a", "rate", "splendor", "master")["nodes"] == protocol.nodes
    assert "only the upper end" in run("rate", "splendor", "cmd:false").stdout


def test_an_unknown_protocol_or_another_network_is_refused(monkeypatch):
    with pytest.raises(regalia.BadOption, match="splendor has 1"):
        run("rate", "splendor", "easy", "--protocol", 99)
    monkeypatch.setattr(Path, "read_bytes", lambda _: b"retrained")
    with pytest.raises(regalia.BadOption, match="is not the protocol's network"):
        find_protocol("splendor", 1)


def test_a_mistyped_file_is_refused_and_not_rated_on_its_forfeits(tmp_path):
    with pytest.raises(regalia.BadOption, match=r"there is no file 'mistyped\.py'"):
        run("rate", "splendor", "py:mistyped.py:Bot", "--folder", tmp_path / "rating")
    assert not (tmp_path / "rating").exists()
