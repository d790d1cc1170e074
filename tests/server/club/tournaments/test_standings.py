"""Points, tie-breaks and the CSV."""

import csv
import io
from dataclasses import replace

from regalia.server.club.tournaments.reports import report, standings_csv
from regalia.server.club.tournaments.standings import standings
from tests.server.club.tournaments.paper import entrant, new, with_round


def test_points_and_tie_breaks_by_hand():
    a, b, c, d, e = (f"p00{number}" for number in range(5))
    cup = with_round(new(5, rounds=3), ([a, b], [1, 2]), ([c, d], [1, 1]), ([e], [1]))
    cup = with_round(cup, ([a, e], [2, 1]), ([b, c], [1, None]), ([d], [1]))
    cup = replace(cup, entrants=[*cup.entrants, entrant(5, 3)])
    keys = ("id", "rank", "points", "buchholz", "sonneborn_berger", "wins")
    assert [tuple(row[key] for key in keys) for row in standings(cup)] == [
        (e, 1, 2, 1, 1, 1),
        (d, 2, 1.5, 0.5, 0.25, 0),
        (a, 3, 1, 3, 1, 1),
        (b, 4, 1, 1.5, 0.5, 1),
        (c, 5, 0.5, 2.5, 0.75, 0),
        ("p005", 6, 0.5, 0, 0, 0),
    ]


def test_a_larger_table_scores_the_share_of_rivals_beaten_and_equals_share_a_rank():
    cup = with_round(new(4, size=4, rounds=1), ([f"p00{at}" for at in range(4)], [2, 1, 2, 4]))
    assert [(row["rank"], row["points"]) for row in standings(cup)] == [
        (1, 1),
        (2, 0.5),
        (2, 0.5),
        (4, 0),
    ]


def test_names_stay_text_in_the_csv():
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "007", "TRUE", 'a,"b";=c', "امید", None]
    entrants = [entrant(at)._replace(name=name) for at, name in enumerate(names)]
    text = standings_csv(report(replace(new(0, rounds=1), entrants=entrants), None))
    rows = csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig")))
    assert [row["name"] for row in rows] == [*(f"'{name}" for name in names[:6]), *names[6:8], ""]
