"""Keeps the latest report of each tournament in use, and pushes its changes to those who follow it.

Each process reads a followed tournament once a second, however many follow it. So a change
arrives whoever made it: this process, another, or a command on the server's machine.
"""

import asyncio
import hashlib
import re
import time
from dataclasses import dataclass, field
from functools import partial

import orjson
from sqlalchemy import Connection

from regalia.host.refusal import Refusal
from regalia.host.schemas.requests import ID_PATTERN
from regalia.host.wall_clock import now
from regalia.server.club.tournaments import reports
from regalia.server.live.outbox import Outbox
from regalia.server.schemas.tournaments import PublicTournament, StoredTournament
from regalia.server.store.club import tournaments
from regalia.server.store.database import Database
from regalia.server.store.people import players
from regalia.server.store.play.changes import to_json

_IDLE_SECONDS = 60


class Edition:
    """A tournament at one moment, worked out and encoded once for all its readers."""

    def __init__(self, stored: StoredTournament, report: PublicTournament) -> None:
        self.stored = stored
        self.report = report
        self._json = orjson.dumps(report)
        self.checksum = hashlib.blake2b(self._json, digest_size=12).hexdigest()

    def as_json(self, invite: str | None) -> bytes:
        """The whole `Tournament`, for one reader."""
        return b"%b,%b" % (self._json[:-1], orjson.dumps({"now": now(), "invite": invite})[1:])


def _read(id: str, last: Edition | None, connection: Connection) -> Edition:
    stored = tournaments.load(connection, id, known=last.stored if last else None)
    organiser = players.named(connection, [stored.organiser])[stored.organiser]
    if last and (stored, organiser) == (last.stored, last.report["organiser"]):
        return last
    return Edition(stored, reports.report(stored, organiser))


@dataclass
class _Feed:
    edition: Edition | None = None
    # The edition that each follower has.
    followers: dict[Outbox, Edition] = field(default_factory=dict)
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The reads are numbered as they begin.
    last_begun: int = 0
    last_done: int = 0
    used_at: float = 0


class Feeds:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._feeds: dict[str, _Feed] = {}

    def _feed(self, id: str) -> _Feed:
        if id not in self._feeds:
            self._feeds[id] = _Feed()
        self._feeds[id].used_at = time.monotonic()
        return self._feeds[id]

    async def latest(self, id: str) -> Edition:
        """The tournament, with all that was stored before this call.

        Callers that wait together share one read.
        """
        if not re.fullmatch(ID_PATTERN, id):
            raise Refusal("tournament-not-found")
        feed = self._feed(id)
        too_early = feed.last_begun
        async with feed.reading:
            if feed.edition is None or feed.last_done <= too_early:
                feed.last_begun += 1
                feed.edition = await self._database.read(partial(_read, id, feed.edition))
                feed.last_done = feed.last_begun
            return feed.edition

    def admit(self, follower: Outbox, edition: Edition, invite: str | None) -> None:
        follower.tell(f'{{"type":"tournament","tournament":{edition.as_json(invite).decode()}}}')
        self._feed(edition.stored.id).followers[follower] = edition

    def dismiss(self, follower: Outbox, id: str) -> None:
        del self._feeds[id].followers[follower]

    async def push(self) -> None:
        for id, feed in list(self._feeds.items()):
            if feed.followers:
                _bring_up_to_date(feed.followers, await self.latest(id))
            elif time.monotonic() - feed.used_at > _IDLE_SECONDS:
                del self._feeds[id]


def _bring_up_to_date(followers: dict[Outbox, Edition], latest: Edition) -> None:
    messages: dict[Edition, str] = {}
    for follower, known in followers.items():
        if known.checksum != latest.checksum:
            if known not in messages:
                changes = reports.changes(known.report, latest.report, now())
                messages[known] = to_json({"type": "changes", **changes})
            follower.tell(messages[known])
        followers[follower] = latest
