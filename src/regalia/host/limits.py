"""How much may be asked of a host, and how long it keeps things."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """The limits on requests. Those for one address allow for a whole party behind it."""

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
    seek_seconds: int = 10
    guesses_per_hour: int = 20
    invitations_per_hour: int = 120
    reports_per_hour: int = 10
    exports_per_hour: int = 10
    megabytes_per_day: int = 250
    free_megabytes: int = 200
    database_megabytes: int = 50_000


@dataclass(frozen=True)
class Expiry:
    """How many days each kind of data is kept. None keeps it for ever."""

    tables: int | None = None
    guests: int | None = None
    uploads: int | None = None
