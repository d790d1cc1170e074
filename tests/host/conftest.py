import secrets

import pytest

from regalia import factory
from tests.host.carrier import Carrier


@pytest.fixture
def carrier(monkeypatch):
    """Its deals depend only on the moves so far."""
    new = factory.new
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)
    monkeypatch.setattr(
        factory, "new", lambda game, players=None, seed=1, **more: new(game, players, seed, **more)
    )
    return Carrier()
