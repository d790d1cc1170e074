"""Runs a piece of a player's work again and again, with each of its requests in turn going wrong.

    for trial in each_request_going_wrong():
        page = devices.open_as(player(server), "/account")
        page.get_by_label("Name").fill("Dana")
        with trial.watching(page):
            tap(page.get_by_role("button", name="Save"))
            trial.wait_for(page.get_by_text("Saved"))
        # The page has been reloaded. Check that nothing is lost, and that the work can be finished.

In the first trial nothing goes wrong, and the requests are noted. Inside `watching`, wait with
`trial.wait_for` for whatever needs the server. It leaves the block as soon as the fault has struck.
"""

import re
import time
from collections import Counter
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

# The request never reaches the server, and the page is told so.
FAILS = "fails"
# The server does the work, and the page is reloaded while it still waits for the answer.
LOSES_ANSWER = "loses its answer"
_PATIENCE_SECONDS = 30
_API = "**/api/**"


class _StruckError(Exception):
    pass


def _name_of(request):
    """Such as "PUT /api/boards/ID", which is the same in every trial."""
    path = re.sub(r"/(?=[\w-]{10})(?![a-z-]{10,11}(/|$))[\w-]+", "/ID", urlsplit(request.url).path)
    return f"{request.method} {path}"


class Trial:
    def __init__(self, target=None, fault=None):
        """`target` is a request's name, and how many of that name come before it."""
        self.target, self.fault = target, fault
        self.requests = []
        self.has_struck = False
        self.page = None

    def __repr__(self):
        return f"{self.target} {self.fault}" if self.target else "no fault"

    def _route(self, route):
        name = _name_of(route.request)
        self.requests.append((name, Counter(own for own, _ in self.requests)[name]))
        if self.requests[-1] != self.target:
            route.fallback()
            return
        (route.abort if self.fault == FAILS else route.fetch)()
        self.has_struck = True

    def wait_for(self, condition):
        """Waits until a locator is visible, or until a function gives something true."""
        is_met = condition if callable(condition) else condition.first.is_visible
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self.has_struck:
            if is_met() and not self.has_struck:
                return
            assert time.monotonic() < deadline, f"{condition} never came, with {self}"
            self.page.wait_for_timeout(25)
        raise _StruckError

    @contextmanager
    def watching(self, page):
        """Reloads the page when the fault has struck, or else at the end of the block."""
        self.page = page
        page.route(_API, self._route)
        with suppress(_StruckError):
            yield
            # A read may have come a little earlier or later than in the first trial. A write must.
            if self.target and not self.target[0].startswith("GET"):
                self.wait_for(lambda: False)
        if self.fault == FAILS:
            # This lets the page act on the failure.
            page.wait_for_timeout(50)
        self.target, requests = None, list(self.requests)
        page.reload()
        page.unroute_all(behavior="ignoreErrors")
        self.requests = requests


def each_request_going_wrong(only=""):
    """The trials for the requests whose names, such as "POST /api/tables", match the pattern."""
    first = Trial()
    yield from _run(first)
    targets = [request for request in first.requests if re.search(only, request[0])]
    assert targets, f"none of {first.requests} is to be tried"
    for target in targets:
        # To the page and the server, a read that loses its answer is the same as one that fails.
        for fault in (FAILS,) if target[0].startswith("GET") else (FAILS, LOSES_ANSWER):
            yield from _run(Trial(target, fault))


def _run(trial):
    # Pytest shows this if the test fails.
    print(f"trial: {trial}")
    yield trial
    trial.page.context.close()
