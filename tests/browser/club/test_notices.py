"""The service worker in a real browser, with a push service of our own on loopback."""

import json

import pytest

from tests.browser.devices import NO_PUSH_SERVICE
from tests.support import programs
from tests.support.club import finished, player, table_of
from tests.support.push import PushService
from tests.support.server import Server, eventually

# A page cannot tap a notice, nor make the browser renew a subscription, so the worker is sent these
# events. It may focus or open a window only after a real tap, so those two calls are noted instead.
TAP = """async (address) => {
    let done, outcome;
    WindowClient.prototype.focus = function () { outcome = ['focus', new URL(this.url).search]; };
    clients.openWindow = (opened) => { outcome = ['open', opened]; };
    const notification = { data: address, close() {} };
    const waitUntil = (work) => (done = work);
    dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil }));
    await done;
    return outcome;
}"""
RENEW = """async (subscription) => {
    let done;
    PushManager.prototype.subscribe = async () => subscription;
    const waitUntil = (work) => (done = work);
    dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil }));
    await done;
}"""
# Tests list the notices only after this, since a listing may race with one that is being shown.
NOTE_SHOWING = """() => {
    self.hasShown = false;
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    registration.showNotification = (...given) => show(...given).then(() => (self.hasShown = true));
}"""
SHOWN = """registration.getNotifications()
    .then((all) => all.map(({ title, body, data }) => [title, body, data]))"""


class Phone:
    """A player's browser in Persian, with notices on and no page of the site open."""

    def __init__(self, context, server, service):
        self.context, self.server, self.service = context, server, service
        self.player, self.mailbox = player(server), service.new_mailbox()
        guest = json.dumps({"id": self.player.id, "token": self.player.token, "name": "Dana"})
        context.add_init_script(f"""{NO_PUSH_SERVICE};
            localStorage['regalia.guest'] = {json.dumps(guest)};
            window.subscription = {json.dumps(self.mailbox.subscription)};""")
        self.page, self._registrations = context.new_page(), []
        self._tools = context.new_cdp_session(self.page)
        self._tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: self._registrations.extend(news["registrations"]),
        )
        self._tools.send("ServiceWorker.enable")
        self.page.goto(f"{server.url}/account")
        self.page.get_by_role("checkbox").check()
        self.page.get_by_text("اعلان می‌گیرد").wait_for()
        self.page.goto(f"{server.url}/icon.svg")
        (self.worker,) = context.service_workers

    def receive(self, table_id):
        """Hands the browser the message that the service got about this table."""
        (message,) = eventually(
            lambda: [m for m in self.mailbox.messages if m["table"] == table_id]
        )
        to = {"origin": self.server.url, "registrationId": self._registrations[0]["registrationId"]}
        self.worker.evaluate(NOTE_SHOWING)
        self._tools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
        eventually(lambda: self.worker.evaluate("hasShown"))

    def await_shown(self, *notices):
        expected = [[title, game, f"{self.server.url}/t/{id}"] for title, game, id in notices]
        eventually(lambda: self.worker.evaluate(SHOWN) == expected)


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    with (
        PushService(folder) as service,
        Server(folder / "regalia.db", f"--push-host={service.host}", env=service.env) as server,
        # A browser's private contexts allow no notifications, so this one has a profile.
        browser.browser_type.launch_persistent_context(
            folder / "profile",
            executable_path=programs.chromium(),
            locale="fa",
            permissions=["notifications"],
        ) as context,
    ):
        yield Phone(context, server, service)


def test_a_notice_is_shown_in_the_players_language_for_as_long_as_it_is_true(phone):
    rival = player(phone.server)
    over = finished(rival, phone.player)
    rematch = over.do("rematch", 0)["id"]
    phone.receive(rematch)
    phone.await_shown(("میزی منتظر شماست", "کهربا", rematch))

    # With no page open, the next push closes it.
    phone.server.post(f"/tables/{rematch}/decline", over.tokens[0])
    table = table_of(phone.player, rival, game="citadels")
    phone.receive(table.id)
    phone.await_shown(("نوبت شماست", "دژ", table.id))

    table.do("resign", 0)
    phone.page.goto(f"{phone.server.url}/leaderboard")
    phone.await_shown()


def test_a_tapped_notice_goes_to_the_tab_that_shows_its_table_now(phone):
    table = phone.server.table()
    address = f"{phone.server.url}/t/{table.id}"
    with phone.context.new_page() as left, phone.context.new_page() as arrived:
        left.goto(f"{address}?left")
        arrived.goto(f"{phone.server.url}/leaderboard?arrived")
        left.locator(".screen").wait_for()
        arrived.locator("main").wait_for()
        left.evaluate("history.pushState(null, '', '/games')")
        assert phone.worker.evaluate(TAP, address) == ["open", address]
        arrived.evaluate("(address) => history.pushState(null, '', address + '?arrived')", address)
        eventually(lambda: phone.worker.evaluate(TAP, address) == ["focus", "?arrived"])


def test_notices_follow_a_subscription_that_the_browser_has_replaced(phone):
    phone.page.goto(f"{phone.server.url}/icon.svg")
    phone.mailbox = phone.service.new_mailbox()
    phone.worker.evaluate(RENEW, phone.mailbox.subscription)
    table = table_of(phone.player, player(phone.server))
    eventually(lambda: table.id in str(phone.mailbox.messages))
