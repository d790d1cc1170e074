"""What the host can set."""

import re
from dataclasses import dataclass, field, fields
from urllib.parse import urlsplit

from platformdirs import user_data_path

from regalia.core.errors import BadOption
from regalia.core.fields import Field


@dataclass(frozen=True)
class Limits:
    """Those for an address allow for a whole party behind it."""

    request_bytes: int = 16_384
    record_bytes: int = 262_144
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


def read_limits(given: dict[str, str]) -> Limits:
    values = Field(given, "limit", BadOption).keyed(*(limit.name for limit in fields(Limits)))
    return Limits(**{name: v.number(1, 10**9) for name, v in values.items() if not v.is_absent})


def read_public_url(text: str) -> str:
    url = text.rstrip("/")
    if not re.fullmatch(r"https?://[^/?#\s]+(?!/api\b|/assets\b)(/[\w~-][\w.~-]*)*", url, re.ASCII):
        reason = "must be like https://example.org or https://example.org/games"
        raise Field(text, "--public-url", BadOption).refuse(reason)
    return url


def default_database() -> str:
    folder = user_data_path("regalia", appauthor=False, ensure_exists=True)
    return str(folder / "regalia.db")


@dataclass(frozen=True)
class Settings:
    database: str
    public_url: str | None = None
    limits: Limits = field(default_factory=Limits)
    # How long `master` takes over a decision. The other bots take half of it.
    bot_seconds: float = 0.6
    bot_workers: int = 1

    @property
    def path_prefix(self) -> str:
        """Such as "/games", where the public address has a path."""
        return urlsplit(self.public_url or "").path
