import pytest

from regalia.core.errors import RegaliaError
from regalia.server.http import rate_limits
from regalia.server.http.rate_limits import Allowance


def test_each_client_gets_exactly_its_uses_and_a_refused_one_costs_nothing():
    allowance = Allowance(20, 86_400)
    allowance.use("a", 17)
    with pytest.raises(RegaliaError):
        allowance.use("a", 4)
    for _ in range(3):
        allowance.check("a")
        allowance.use("a")
    for attempt in (allowance.check, allowance.use):
        with pytest.raises(RegaliaError):
            attempt("a")
    allowance.use("b", 20)


def test_only_the_latest_clients_are_remembered(monkeypatch):
    monkeypatch.setattr(rate_limits, "_MAX_TRACKED", 3)
    allowance = Allowance(1, 86_400)
    for client in "abcd":
        allowance.use(client)
    allowance.check("a")
    with pytest.raises(RegaliaError):
        allowance.check("d")
