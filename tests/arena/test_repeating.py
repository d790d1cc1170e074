"""Saved results name all that it takes to play them again."""

import json
import os
import random
import shutil
import sys

import pytest

import regalia
from regalia import registry
from regalia.arena import match, sources
from regalia.arena.entrant import read_entrant
from regalia.arena.reports.making import resolved_options
from regalia.arena.reports.reading import MAX_REPORT_SIZE, read_report
from regalia.arena.sources import bot_checksum
from regalia.citadels.rules.cards.editions import PRESETS
from regalia.cli import matches
from regalia.cli.stopping import was_cut_short
from tests.arena.commands import run, saved
from tests.bots.test_outside import save_onnx

MATCH = ("arena", "splendor", "easy", "greedy", "random", "--games", 7, "-o", "target=6")
LEAGUE = (*MATCH, "level-2", "--round-robin", "--neighbours", 2, "--nodes", 2, "--anchor", "easy")
MINE = """open("was-run", "w").close()
class Bot:
    def choose(self, game):
        return game.legal_moves()[0]
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    yield tmp_path / "results.json"
    match._outsider.cache_clear()
    was_cut_short.clear()


def rewrite(file, change):
    change(report := json.loads(file.read_text()))
    file.write_text(json.dumps(report))


def test_the_report_names_its_terms_and_each_seats_results(file, tmp_path):
    report = saved(file, *MATCH, "--name", "Ours", "--records", "games", "--seed", 5)
    assert report["version"] == regalia.__version__
    assert report["options"] == regalia.new("splendor", target=6).options
    games = [regalia.from_record(path.read_bytes()) for path in tmp_path.glob("games/*")]
    assert [row["name"] for row in report["bots"]] == ["Ours", "greedy", "random"]
    assert len({row["checksum"] for row in report["bots"]}) == 3
    for row in report["bots"]:
        for seat, score in enumerate(row["by_seat"]):
            winners = [game.winners for game in games if game.names[seat] == row["name"]]
            wins = sum((seat in won) / len(won) for won in winners)
            assert (score["games"], score["wins"]) == (len(winners), pytest.approx(wins))


@pytest.mark.parametrize("players", [2, 5, 8])
def test_resolved_options_set_the_same_tables_up(players):
    for edition, presets in PRESETS.items():
        for preset in (*presets, "random"):
            asked = {"edition": edition, "preset": preset}
            resolved = json.loads(json.dumps(resolved_options("citadels", players, asked)))
            assert ("purple" in resolved, "preset" in resolved) == (
                preset != "random",
                preset == "random",
            )
            first, again = (regalia.new("citadels", players, 3, **o) for o in (asked, resolved))
            assert first.record() == again.record()


@pytest.mark.parametrize(
    "command",
    [
        MATCH,
        LEAGUE,
        (*LEAGUE, "--players", 3, "--games", 2),
        ("arena", "splendor", "greedy", "random", "--stronger-by", 300, "--games", 1000),
        ("arena", "citadels", "easy", "random", "-o", "preset=random", "--games", 2),
    ],
)
def test_results_repeat(file, command):
    report = saved(file, *command, "--name", "Ours")
    again = run("repeat", file, "--json")
    assert json.loads(again.stdout) == report | {"is_same": True, "differences": []}
    assert (again.exit_code, again.stderr) == (0, "")


@pytest.mark.parametrize("command", [MATCH, LEAGUE])
def test_results_with_gaps_repeat(file, command, monkeypatch):
    class Stopped:
        def map(self, work, tasks):
            tasks = list(tasks)
            yield from ((index, work(tasks[index])) for index in (4, 0, 1))
            raise KeyboardInterrupt

        def close(self):
            pass

    with monkeypatch.context() as patch:
        patch.setattr("regalia.cli.common.open_pool", lambda *_: Stopped())
        assert saved(file, *command)["played"] == [[0, 2], [4, 5]]
    was_cut_short.clear()
    assert run("repeat", file).stdout.endswith("The result is the same.\n")


@pytest.mark.parametrize(
    ("change", "status", "line"),
    [
        (lambda r: r.update(version="0.1.9"), 0, "The version differs: it was 0.1.9, and this is"),
        (lambda r: r.update(rules=99), 0, "The rules differ: their revision was 99"),
        (lambda r: r["bots"][0].update(checksum="ab"), 0, "checksum of easy differs: it was ab,"),
        (lambda r: r.update(seed=2), 1, "The games' winners or scores differ."),
        (lambda r: r["bots"][2].update(wins=7), 1, "The wins of random were 7, and are 0."),
        (lambda r: r["bots"][2].update(rating=7), 1, "These figures of random differ: rating."),
    ],
)
def test_it_says_what_differs(file, change, status, line):
    saved(file, *MATCH, "--seed", 1)
    rewrite(file, change)
    result = run("repeat", file)
    assert (result.exit_code, line in result.stdout) == (status, True)
    assert ("The result differs." if status else "The result is the same.") in result.stdout


def test_it_warns_of_a_bot_that_goes_by_the_clock(file):
    saved(file, "arena", "splendor", "master:seconds=0.001", "hard", "--games", 1, "-o", "target=1")
    assert (
        run("repeat", file).stderr == "master:seconds=0.001 goes by the clock, so its games vary.\n"
    )


@pytest.mark.parametrize(
    "bot",
    [
        "py:mine.py:Bot",
        "py:mine:Bot",
        f"cmd:{sys.executable} mine.py",
        "master:evaluator=mine.py:Bot",
        "hard:nodes=1, Evaluator =mine:Bot",
        "master:ｅvaluator＝mine：Bot",
    ],
)
@pytest.mark.parametrize("command", [MATCH, LEAGUE])
def test_a_file_runs_no_code_that_the_user_has_not_named(file, command, bot, tmp_path):
    saved(file, *command, "--games", 1)
    file.write_text(file.read_text().replace('"greedy"', json.dumps(bot)))
    (tmp_path / "mine.py").write_text(MINE)
    for named in ((), ("--bot", "random")):
        with pytest.raises(regalia.BadOption, match="if you trust it, add --bot"):
            run("repeat", file, *named)
    assert run("report", file).exit_code == 0
    assert not (tmp_path / "was-run").exists()


def test_a_named_program_plays_and_so_does_a_copy_of_it(file, tmp_path):
    (mine := tmp_path / "mine.py").write_text(MINE)
    terms = ("greedy", "--round-robin", "--games", 1, "-o", "target=2")
    saved(file, "arena", "splendor", "py:mine.py:Bot", *terms)
    assert run("repeat", file, "--bot", "py:mine.py:Bot").stdout.endswith("is the same.\n")
    mine.rename("moved.py")
    assert run("repeat", file, "--bot", "py:moved.py:Bot").stdout.endswith("is the same.\n")
    with pytest.raises(regalia.BadOption, match="no bot of these results"):
        run("repeat", file, "--bot", "py:moved.py:Other")


def test_a_checksum_follows_what_plays_and_not_where_it_lies(file, tmp_path, monkeypatch):
    def checksums(*bots):
        return [bot_checksum(read_entrant(bot), "splendor") for bot in bots]

    shipped = registry.folder_of("splendor") / "bots/trained/splendor-2.safetensors"
    for name in ("a", "b"):
        shutil.copy(shipped, name)
    program = f"cmd:{sys.executable}"
    for bot in ("hard:network={}", program + " {}", program + " --model={}"):
        assert len(set(checksums(bot.format("a"), bot.format(tmp_path / "b")))) == 1
    scripts = ("random", "greedy", "easy", f"{program} a 1", f"{program} a 2", "hard:network=a")
    networks = ("medium", "hard", "hard:nodes=5", "master", "master:seconds=1")
    before = checksums(*scripts, *networks)
    assert len(set(before)) == len(before)
    monkeypatch.setattr(sources, "_shipped_networks", lambda _: [file])
    assert checksums(*scripts) == before[: len(scripts)]
    assert not set(checksums(*networks)) & set(before)


def test_a_network_that_changes_in_mid_match_gets_no_checksum(file, tmp_path, monkeypatch):
    save_onnx(network := tmp_path / "net.onnx")
    monkeypatch.setattr(matches, "save_record", lambda *_: network.write_text("other"))
    bots = ("master:evaluator=net.onnx,nodes=1", "greedy")
    result = run("arena", "splendor", *bots, "--games", 1, "-o", "target=1", "--json")
    assert [bool(row["checksum"]) for row in json.loads(result.stdout)["bots"]] == [False, True]
    assert "changed while it played" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_alike_however_it_is_saved(file, encoding):
    report = saved(file, *MATCH, "--name", "بازی\u200cکن ۲ “x”")
    text = json.dumps(report, indent=1, ensure_ascii=False).replace("\n}", ",\n}")
    assert read_report(text.replace("\n", "\r\n").encode(encoding)) == report


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("[]", "this is not what"),
        ('{"game": "splendor", "bots": []}', "name no version"),
        ('{"version": "1", "kind": "match", "bots": []}', "field 'game' is wrong"),
        ("x" * 5, "not JSON"),
    ],
)
def test_what_is_not_a_report_is_refused(text, cause):
    with pytest.raises(regalia.BadOption, match=cause):
        read_report(text.encode())


def test_a_huge_file_is_refused_unread(file):
    file.touch()
    os.truncate(file, 100 * MAX_REPORT_SIZE)
    with pytest.raises(regalia.BadOption, match="longer than"):
        run("report", file)


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.parametrize("command", [MATCH, LEAGUE])
def test_a_damaged_file_is_refused_in_words_or_works(file, command):
    text = json.dumps(saved(file, *command, "--games", 1, "--seed", 1, "-o", "extra_nobles=no"))
    rng, refused = random.Random(1), 0
    values = (None, -1, 0, 3, 10**400, float("nan"), "", "x\n", "\ud800", [], {}, [[0, 9]])
    for _ in range(40):
        holder, key = rng.choice(list(places(report := json.loads(text)))[:70])
        holder[key] = rng.choice(values)
        file.write_text(json.dumps(report))
        try:
            run("report", file, "--csv", "a.csv", "--latex", "a.tex")
            run("repeat", file)
        except regalia.BadOption:
            refused += 1
    assert 10 < refused < 40
