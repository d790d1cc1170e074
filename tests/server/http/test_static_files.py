import re

from tests.support.server import Server, eventually


def test_an_asset_comes_compressed_as_the_browser_allows_and_may_be_kept(server):
    path = "/" + re.search(r"assets/[\w.-]+\.js", server.http.get("/").text)[0]
    plain, zipped, best = (
        server.http.request(method, path, headers={"Accept-Encoding": accepted})
        for method, accepted in [("GET", "identity"), ("GET", "gzip"), ("HEAD", "gzip, br")]
    )
    encodings = [answer.headers.get("content-encoding") for answer in (plain, zipped, best)]
    assert encodings == [None, "gzip", "br"]
    assert zipped.content == plain.content
    assert zipped.headers["content-type"].startswith("text/javascript")
    assert zipped.headers["cache-control"] == "max-age=31536000, immutable"
    assert zipped.headers["vary"] == "Accept-Encoding"


def test_a_file_with_a_fixed_name_is_checked_each_time_and_sent_once(server):
    first = server.http.get("/manifest.webmanifest")
    assert first.headers["content-type"] == "application/manifest+json"
    assert first.headers["cache-control"] == "no-cache"
    again = server.http.get(first.url, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_an_unknown_asset_is_not_found(server):
    for name in ("old.js", "بازی.js", "%ff"):
        assert server.http.get(f"/assets/{name}").status_code == 404


def test_a_page_for_study_starts_the_workers_that_its_first_requests_use(tmp_path):
    browser = {"Accept": "text/html"}
    with Server(f"sqlite:///{tmp_path / 'regalia.db'}") as server:
        server.http.get("/", headers=browser).raise_for_status()
        server.http.get("/editor/splendor").raise_for_status()
        assert not server.workers()
        for _ in range(2):
            server.http.get("/editor/splendor", headers=browser).raise_for_status()
        eventually(lambda: len(server.workers()) == 2)
        started = set(server.workers())
        tree = server.post("/boards/start", game="splendor", players=2)
        server.call("POST", "/boards/file", tree=tree).raise_for_status()
        assert set(server.workers()) == started
