"""Whatever befalls a game on a device, the page says so and the game goes on from where it was."""

import shutil

from playwright.sync_api import expect

from tests.browser.device.site import (
    SITE,
    await_offline_copy,
    await_turn,
    button,
    go_to,
    make_move,
    play,
    start_game,
    until,
    visit,
)
from tests.browser.devices import shown_version
from tests.browser.hands import tap


def told(page, words):
    page.get_by_role("alert").filter(has_text=words).wait_for()


def worker_of(page, name):
    [worker] = [worker for worker in page.workers if f"{name}.worker" in worker.url]
    return worker


def test_crashes_a_full_store_two_tabs_an_update_and_a_closed_tab(host, devices, tmp_path):
    page = visit(devices)
    start_game(page, "splendor")
    state, address = play(page, 1), page.url
    await_offline_copy(page)

    for name in ("host", "thinker"):
        expect(page.get_by_role("alert")).to_have_count(0)
        worker_of(page, name).evaluate("setTimeout(() => self.close())")
        told(page, "Nothing was lost")
        assert await_turn(page)["view"] == state["view"]
        state = play(page, 1)
    assert state["rated"]

    # The store fails in the middle of a change, after it has taken the move's entry.
    worker = worker_of(page, "host")
    worker.evaluate("""() => {
        const put = (self.realPut = IDBObjectStore.prototype.put);
        IDBObjectStore.prototype.put = function (text, key) {
            put.call(this, text, key);
            throw new DOMException('full', 'QuotaExceededError');
        };
    }""")
    make_move(page, state)
    told(page, "Nothing is lost: free some space")
    shown_version(page, state["version"])
    worker.evaluate("() => void (IDBObjectStore.prototype.put = realPut)")
    tap(page.locator("aside").get_by_role("button", name="Close"))

    other = page.context.new_page()
    other.goto(address)
    assert await_turn(other)["view"] == state["view"]
    state = play(other, 1)
    assert await_turn(page)["view"] == state["view"]
    other.close()

    host.folder = shutil.copytree(SITE, tmp_path / "newer")
    with open(host.folder / "sw.js", "a") as worker_file:
        worker_file.write("\n// A newer version.\n")
    page.evaluate("dispatchEvent(new Event('online'))")
    told(page, "It will start once you leave this game")
    state = play(page, 1)
    assert page.evaluate("navigator.serviceWorker.ready.then(({waiting}) => waiting?.state)")
    # The notice shows for only a few seconds, and may be gone by the time that the page has loaded.
    with page.expect_navigation(url=f"{host.url}/", wait_until="commit"):
        go_to(page, "./")
    told(page, "has been updated")

    # The last position shows although the engine cannot start yet.
    context = page.context
    page.close()
    again = context.new_page()
    again.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
    again.goto(address)
    shown_version(again, state["version"])
    expect(again.locator(".dock")).to_contain_text("Starting")


def test_everything_moves_to_another_browser_in_one_file(devices, tmp_path):
    page = visit(devices)
    start_game(page, "splendor")
    state, address = play(page, 1), page.url
    page.evaluate("localStorage['regalia.games/regalia/solved.splendor'] = '[3]'")
    go_to(page, "device")
    with page.expect_download() as download:
        tap(button(page, "Export everything"))
    download.value.save_as(tmp_path / "export.json")
    page.close()

    other = visit(devices, "/?device")
    other.evaluate("localStorage['regalia.games/regalia/solved.splendor'] = '[5]'")
    (tmp_path / "wrong.json").write_text("{}")
    other.locator("input[type=file]").set_input_files(tmp_path / "wrong.json")
    told(other, "Nothing was changed")
    other.locator("input[type=file]").set_input_files(tmp_path / "export.json")
    told(other, "Imported")
    assert until(other, "() => localStorage['regalia.games/regalia/solved.splendor']") == "[5,3]"
    go_to(other, address.partition("?")[2])
    assert await_turn(other)["view"] == state["view"]
