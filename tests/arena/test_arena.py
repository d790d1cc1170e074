import json
import re
import shlex
import subprocess
import sys

import pytest

import regalia
from regalia.arena import outsider
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, play_game, play_match
from regalia.arena.reports.making import standings
from regalia.arena.statistics import elo, sequential_verdict, share_at
from regalia.parallel.pool import LocalPool
from tests.support.programs import ROOT

FIRST_MOVE = "print(json.dumps({'move': ask['legal_moves'][0]}), flush=True)"


def outside(tmp_path, body):
    script = tmp_path / "bot.py"
    script.write_text(
        f"import json, sys, time\nfor line in sys.stdin:\n ask = json.loads(line); {body}"
    )
    return f"cmd:{shlex.quote(sys.executable)} -S {script}"


def rows(game, *bots, games=2):
    match = Match(game, [read_entrant(bot, seconds=0.1) for bot in bots], {}, games, seed=1)
    return standings(match, list(play_match(match, LocalPool(1))))


def test_an_outside_bot_plays_and_is_told_only_its_own_view(tmp_path):
    seen = tmp_path / "seen"
    bot = outside(tmp_path, f"open({str(seen)!r}, 'a').write(line); {FIRST_MOVE}")
    assert rows("citadels", bot, "greedy", games=1)[0]["forfeits"] == 0
    first = json.loads(seen.read_text().splitlines()[0])
    assert first["is_new_game"]
    assert [len(player["hand"]) for player in first["view"]["players"]] == [4, 0]
    assert {bool(e["card"]) for e in first["events"] if e["type"] == "draw" and e["seat"] == 1} == {
        False
    }


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("time.sleep(60)", "no answer in"),
        ("sys.exit(3)", "ended without answering"),
        ("print('hello', flush=True)", "answered 'hello'"),
        ("print('[1]', flush=True)", "answered '[1]'"),
        ("print('x' * 10**6, flush=True)", "longer than"),
        ("""print('{"move": "pass"}', flush=True)""", "its move is illegal"),
    ],
)
def test_a_broken_bot_forfeits_with_a_reason_and_the_match_goes_on(
    tmp_path, monkeypatch, body, reason
):
    if "sleep" in body:
        monkeypatch.setattr(outsider, "_START_SECONDS", 0.2)
    broken, rival = rows("splendor", outside(tmp_path, body), "random")
    assert (broken["forfeits"], rival["wins"]) == (2, 2)
    assert reason in broken["forfeit_reasons"][0]


@pytest.mark.parametrize("rivals", [["random"], ["random", "random"], ["cmd:false"]])
def test_the_record_of_a_forfeited_game_says_what_the_match_counted(rivals):
    entrants = [read_entrant(bot) for bot in ("cmd:true", *rivals)]
    for number in range(len(entrants)):
        outcome = play_game(Match("splendor", entrants, {}, 3, 1, keep_records=True), number)
        game = regalia.from_record(outcome.record)
        by_seat = [(seat + number) % game.players for seat in range(game.players)]
        result = game.result
        assert result["winners"] == [at for at, own in enumerate(by_seat) if outcome.shares[own]]
        assert result["forfeits"] == [outcome.forfeits[own] and "stand-in" for own in by_seat]
        if "random" in rivals:
            # Its stand-in has the most points.
            assert (game.winners, outcome.shares[0]) == ([by_seat.index(0)], 0)


def test_ratings_and_the_sequential_test():
    assert (elo(0.76, 2), elo(0.2, 5), elo(share_at(120, 4), 4)) == (200, 0, 120)
    verdicts = [sequential_verdict(wins, 200, 2, lead=50) for wins in (125, 107, 95)]
    assert verdicts == [True, None, False]


def test_the_tutorial_goes_from_a_class_to_a_rated_bot(tmp_path):
    text = (ROOT / "docs/tutorial.md").read_text()
    (tmp_path / "mine.py").write_text(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1])
    commands = re.findall(r"^\$ regalia (arena splendor py:mine.*)$", text, re.MULTILINE)
    assert len(commands) == 2
    for command in commands:
        arguments = [sys.executable, "-m", "regalia", *command.split(), "--json", "--workers=1"]
        report = json.loads(subprocess.check_output(arguments, cwd=tmp_path))
        assert report["bots"][0]["rating_interval"][0] > 0
    assert report["is_stronger"]
    assert report["games"] < 100


def test_a_long_match_reports_its_first_games_before_it_plays_many_at_once():
    class Listing:
        def map(self, work, tasks):
            self.tasks = list(tasks)
            return []

    pool, entrants = Listing(), [read_entrant("expert")] * 5
    list(play_match(Match("citadels", entrants, {}, 2001, seed=1), pool))
    assert [number for task in pool.tasks for number in task] == list(range(2001))
    assert all(len(task) <= max(1, task[0] / 4) for task in pool.tasks)
    assert max(map(len, pool.tasks)) == 64
