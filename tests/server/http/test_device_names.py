import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from regalia.server.http import caller
from regalia.server.http.app import make_app
from regalia.server.http.devices import device_label
from regalia.server.settings import Settings

IPHONE = "(iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = "(iPad; CPU OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
BLINK = "AppleWebKit/537.36 (KHTML, like Gecko)"
CHROME = f"{BLINK} Chrome/124.0.0.0"
LABELS = {
    "Safari · iPhone": f"{IPHONE} Version/17.4 Mobile/15E148 Safari/604.1",
    "Chrome · iPad": f"{IPAD} CriOS/124.0.6367.88 Mobile/15E148 Safari/604.1",
    "Firefox · iPhone": f"{IPHONE} FxiOS/125.0 Mobile/15E148 Safari/605.1.15",
    "Safari · Mac": f"{MAC} Version/17.4 Safari/605.1.15",
    "Firefox · Android": "(Android 14; Mobile; rv:125.0) Gecko/125.0 Firefox/125.0",
    "Chrome · Android": f"(Linux; Android 10; K) {CHROME} Mobile Safari/537.36",
    "Samsung Internet · Android": f"(Linux; Android 10; K) {BLINK} SamsungBrowser/24.0 Mobile",
    "Edge · Windows": f"(Windows NT 10.0; Win64; x64) {CHROME} Safari/537.36 Edg/124.0.0.0",
    "Opera · Linux": f"(X11; Linux x86_64) {CHROME} Safari/537.36 OPR/110.0.0.0",
}


@pytest.mark.parametrize("label", LABELS)
def test_a_browser_is_named_with_its_device(label):
    assert device_label(f"Mozilla/5.0 {LABELS[label]}") == label


@pytest.mark.parametrize("header", ["", "curl/8.5.0", "python-httpx/0.28.1"])
def test_a_program_has_no_label(header):
    assert device_label(header) == ""


def test_a_table_is_stored_while_a_device_is_being_named(tmp_path, monkeypatch):
    is_naming, may_finish = threading.Event(), threading.Event()

    def slow_label(_header):
        is_naming.set()
        return "In time" if may_finish.wait(20) else "It held up the server"

    monkeypatch.setattr(caller, "device_label", slow_label)
    app = make_app(Settings(str(tmp_path / "regalia.db")))

    async def sign_in_while_a_table_is_made():
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
        async with app.router.lifespan_context(app), client:
            signing_in = asyncio.create_task(client.post("/api/guests", json={"name": "Dana"}))
            assert await asyncio.to_thread(is_naming.wait, 20)
            table = {"game": "splendor", "seats": ["human", "human"]}
            (await client.post("/api/tables", json=table)).raise_for_status()
            may_finish.set()
            token = (await signing_in).json()["token"]
            return (await client.get("/api/me/account", headers={"Regalia-Guest": token})).json()

    # Playwright may be running an event loop in this thread.
    with ThreadPoolExecutor(1) as thread:
        account = thread.submit(asyncio.run, sign_in_while_a_table_is_made()).result()
    assert [device["label"] for device in account["devices"]] == ["In time"]
