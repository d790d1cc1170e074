"""Names, plots and tables."""

import csv
import re

import pytest

import regalia
from regalia.arena.reports.tables import as_latex, title_of
from tests.arena.commands import run, saved
from tests.support.programs import ROOT

NAMES = ("=1+1", r"[a] $\frac$ 5% & b_1 #{~^}", 'שלום, "x" --<y>')
MATCH = ("arena", "splendor", "easy", "greedy", "random", "--games", 6, "--seed", 1)
NAMED = (*MATCH, *(part for name in NAMES for part in ("--name", name)), "-o", "target=6")


@pytest.mark.parametrize("kind", [(), ("--round-robin", "--anchor", NAMES[0])])
def test_names_stay_text_in_tables_and_plots(kind, tmp_path):
    files = {"--csv": "a.csv", "--latex": "a.tex", "--plot": "a.svg"}

    def flags(folder):
        return [part for flag, name in files.items() for part in (flag, tmp_path / folder / name)]

    report = saved(tmp_path / "results.json", *NAMED, *kind, *flags("first"))
    with (tmp_path / "first/a.csv").open(encoding="utf-8-sig", newline="") as file:
        lines = {line["bot"]: line for line in csv.DictReader(file)}
    names = [lines[bot]["name"] for bot in ("easy", "greedy", "random")]
    assert names == ["'" + NAMES[0], "'" + NAMES[1], NAMES[2]]
    for row in report["bots"]:
        columns = ("wins", "share_low", "rating_high", "seat_1_wins")
        figures = [
            row["wins"],
            row["interval"][0],
            row["rating_interval"][1],
            row["by_seat"][1]["wins"],
        ]
        assert [float(lines[row["bot"]][column]) for column in columns] == figures
    latex = (tmp_path / "first/a.tex").read_text("utf-8")
    escaped = (
        r"{[}a{]} \$\textbackslash{}frac\$ 5\% \& b\_1 \#\{\textasciitilde{}\textasciicircum{}\} &"
    )
    assert escaped in latex
    assert r"\texttt{\char34}x\texttt{\char34} -{}-\textless{}y\textgreater{} &" in latex
    rows = [line for line in latex.splitlines() if line.endswith(r"\\")]
    assert [row.count(" & ") for row in rows] == [3 if kind else 5] * 4
    assert not any(re.search(r"(?<!\\)%", row) for row in rows)
    # As a formula, the second name could not be drawn.
    assert "<!-- =1+1 -->" in (tmp_path / "first/a.svg").read_text("utf-8")

    printed = run("report", tmp_path / "results.json", *flags("again")[:4]).stdout
    assert "[a]" in printed
    for name in ("a.csv", "a.tex"):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "first" / name).read_bytes()


def test_one_against_four_is_drawn_though_some_seats_have_no_games(tmp_path):
    bots = ("citadels", "greedy", *["random"] * 4, "-o", "preset=quick")
    run("arena", *bots, "--games", 2, "--plot", tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_a_new_name_changes_no_game_of_a_folder(tmp_path):
    league = (*MATCH, "--round-robin", "--games", 1, "--folder", tmp_path / "league")
    first = saved(tmp_path / "a", *league, "--name", "One")
    second = saved(tmp_path / "b", *league, "--name", "", "--name", "Two")
    assert first["results_checksum"] == second["results_checksum"]
    assert {row["name"] for row in second["bots"]} == {"easy", "Two", "random"}
    assert len((tmp_path / "league/results.jsonl").read_text().splitlines()) == 3


def test_bad_names_and_paths_are_refused_before_any_game(tmp_path):
    for flags, cause in [
        (("--name", "a") * 4, "4 names for 3 bots"),
        (("--name", "a\nb"), "one line"),
        (("--name", "a" * 101), "at most 100"),
        (("--name", "greedy", "--round-robin"), "given twice"),
        (("--plot", "a.doc"), "must end in"),
    ]:
        with pytest.raises(regalia.BadOption, match=cause):
            run(*MATCH, *flags)
    file = tmp_path / "a"
    for arguments in (
        (*MATCH, "--csv", tmp_path),
        (*MATCH, "--csv", file, "--latex", file),
        ("report", file, "--csv", file),
    ):
        assert "Invalid value" in run(*arguments).stderr


def test_the_citation_names_this_version():
    assert f"\nversion: {regalia.__version__}\n" in (ROOT / "CITATION.cff").read_text()


def test_a_missing_figure_is_an_empty_cell_and_not_empty_text(tmp_path):
    terms = ("--round-robin", "--games", 2, "--seed", 1, "--csv", tmp_path / "a.csv")
    run("arena", "splendor-duel", "greedy", "random", *terms)
    _, first, second = (tmp_path / "a.csv").read_text("utf-8").splitlines()
    assert (first.split(",")[-2:], second.split(",")[-2:]) == (["", "1.0"], ["0.0", ""])


def test_a_table_and_its_title_own_up_to_forfeits(tmp_path):
    report = saved(tmp_path / "results.json", "arena", "splendor", "greedy", "random", "--games", 2)
    assert "forfeit" not in as_latex(report)
    report["bots"][1]["forfeits"] = 2
    assert "2 games with 2 forfeits" in title_of(report)
    assert r"\multicolumn{6}{l}{With 2 forfeits}" in as_latex(report)
