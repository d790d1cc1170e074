"""What a server and a device must both do with a review."""

from tests.analysis.test_verdicts import lost_game
from tests.support.games import play


def check_refining(client):
    record = play(lost_game(), "reserve deck 1").record()
    study = f"/studies/{client.post('/studies', record=record)['id']}"
    assert client.refusal("GET", f"{study}/summary") in ("review-first", (409, "review-first"))
    start, first_look = client.get(f"{study}/review")["entries"]
    assert (first_look["is_provisional"], "setback" in first_look) == (True, False)
    assert client.get(f"{study}/summary")["summaries"][0]["focus"] is None

    final = client.get(f"{study}/review/1")
    assert ("is_provisional" in final, final["setback"]["amount"]) == (False, 4)
    assert client.get(f"{study}/review")["entries"] == [start, final]
    assert client.get(f"{study}/summary")["summaries"][0]["focus"]["frames"] == [1]
    lines = client.get(f"{study}/review/1/lines")
    assert [lines[side][1]["move"] for side in ("played", "best")] == ["reserve deck 1", "buy 80"]
    # An entry is worked out even if no review is stored for that viewer.
    assert client.get(f"{study}/review/1", seat=0)["chances"] == [1, 0]
    assert client.refusal("GET", f"{study}/review/2") in ("bad-value", (422, "bad-value"))
