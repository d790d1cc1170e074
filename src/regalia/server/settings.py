"""What the person who runs a server can set."""

import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.host.bots import USUAL_SECONDS
from regalia.host.limits import Expiry, Limits


def _read_numbers(given: dict[str, str], flag: str, kind: type, most: int) -> dict[str, int]:
    values = Field(given, flag, BadOption).keyed(*(setting.name for setting in fields(kind)))
    return {name: value.number(1, most) for name, value in values.items() if not value.is_absent}


def read_limits(given: dict[str, str]) -> Limits:
    return Limits(**_read_numbers(given, "limit", Limits, 10**9))


def read_expiry(given: dict[str, str]) -> Expiry:
    return Expiry(**_read_numbers(given, "expire", Expiry, 36_500))


def read_push_host(text: str) -> str:
    host = text.strip().lower().removeprefix("https://").rstrip("/")
    if not re.fullmatch(r"(\*\.)?[a-z0-9][a-z0-9.-]*(:[0-9]{1,5})?", host):
        reason = "must be like push.example.org, *.example.org or push.example.org:8443"
        raise Field(text, "--push-host", BadOption).refuse(reason)
    return host.removesuffix(":443")


def read_metrics_address(text: str) -> tuple[str, int]:
    """A port, on loopback unless a host comes before it."""
    host, _, port = text.rpartition(":")
    return host.strip("[]") or "127.0.0.1", Field(port, "--metrics", BadOption).number(1, 65535)


def read_public_url(text: str) -> str:
    url = text.rstrip("/")
    if not re.fullmatch(r"https?://[^/?#\s]+(?!/api\b|/assets\b)(/[\w~-][\w.~-]*)*", url, re.ASCII):
        reason = "must be like https://example.org or https://example.org/games"
        raise Field(text, "--public-url", BadOption).refuse(reason)
    return url


def data_folder() -> Path:
    return user_data_path("regalia", appauthor=False, ensure_exists=True)


def default_database() -> str:
    return str(data_folder() / "regalia.db")


@dataclass(frozen=True)
class Settings:
    database: str
    public_url: str | None = None
    limits: Limits = field(default_factory=Limits)
    # How long `master` takes over the first decision of a turn. The other bots take half of it.
    bot_seconds: float = USUAL_SECONDS
    bot_workers: int = 1
    # With one, the server is private.
    club_code: str | None = field(default=None, repr=False)
    # Push services beside the browsers' own.
    push_hosts: tuple[str, ...] = ()
    expiry: Expiry = field(default_factory=Expiry)
    metrics_address: tuple[str, int] | None = None
    # Whether browsers get the engine that `make site` has built, if it is there.
    offers_engine: bool = True

    @property
    def path_prefix(self) -> str:
        """Such as "/games", where the public address has a path."""
        return urlsplit(self.public_url or "").path
