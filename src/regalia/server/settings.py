"""What the host can set."""

import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from regalia.core.errors import BadOption
from regalia.core.fields import Field


@dataclass(frozen=True)
class Limits:
    """Those for an address allow for a whole party behind it."""

    request_bytes: int = 16_384
    # Room for the longest record, even if JSON takes twelve bytes for each of its characters.
    record_bytes: int = 12_582_912
    name_length: int = 24
    chat_length: int = 500
    requests_per_minute: int = 6_000
    tables_per_hour: int = 300
    guests_per_hour: int = 300
    sockets_per_address: int = 300
    chats_per_minute: int = 30
    waiting_bots: int = 200
    waiting_studies: int = 30
    log_entries: int = 20_000
    absence_seconds: int = 60
    stall_seconds: int = 600
    idle_seconds: int = 120
    guesses_per_hour: int = 20
    invitations_per_hour: int = 120
    reports_per_hour: int = 10
    exports_per_hour: int = 10
    megabytes_per_day: int = 250
    free_megabytes: int = 200
    database_megabytes: int = 50_000


@dataclass(frozen=True)
class Expiry:
    """After how many days each is given up. None keeps it for ever."""

    tables: int | None = None
    guests: int | None = None
    uploads: int | None = None


def _read_numbers(given: dict[str, str], flag: str, kind: type, most: int) -> dict[str, int]:
    values = Field(given, flag, BadOption).keyed(*(own.name for own in fields(kind)))
    return {name: own.number(1, most) for name, own in values.items() if not own.is_absent}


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
    # How long `master` takes over a decision. The other bots take half of it.
    bot_seconds: float = 0.6
    bot_workers: int = 1
    # With one, the server is private.
    club_code: str | None = field(default=None, repr=False)
    # Push services beside the browsers' own.
    push_hosts: tuple[str, ...] = ()
    expiry: Expiry = field(default_factory=Expiry)
    metrics_address: tuple[str, int] | None = None

    @property
    def path_prefix(self) -> str:
        """Such as "/games", where the public address has a path."""
        return urlsplit(self.public_url or "").path
