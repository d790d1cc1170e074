"""Prometheus metrics. They have a port of their own, so that no proxy passes them on by mistake."""

import asyncio
import time
from collections.abc import Iterator

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from regalia.core.errors import BadOption
from regalia.server.club.club import Club

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)
_LAG_SECONDS = 0.25


class Metrics(Collector):
    def __init__(self, host: str, port: int) -> None:
        self._club: Club | None = None
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.answers = Counter(
            "regalia_http_answers", "HTTP answers", ["route", "status"], registry=registry
        )
        self.seconds = Histogram(
            "regalia_http_seconds", "Time to answer", ["route"], buckets=_SECONDS, registry=registry
        )
        self._lag = Histogram(
            "regalia_loop_lag_seconds", "How late a timer runs", buckets=_SECONDS, registry=registry
        )
        registry.register(self)
        try:
            start_http_server(port, host, registry)
        except OSError as error:
            reason = f"cannot serve metrics on {host} port {port}: {error.strerror}"
            raise BadOption("bad-value", reason, field="metrics") from None

    async def watch(self, club: Club) -> None:
        self._club = club
        while True:
            began = time.monotonic()
            await asyncio.sleep(_LAG_SECONDS)
            self._lag.observe(max(0, time.monotonic() - began - _LAG_SECONDS))

    def collect(self) -> Iterator[Metric]:
        """Yields the gauges. It runs in another thread, and so copies what it counts."""
        if (club := self._club) is None:
            return
        rooms, journal = list(club.rooms.rooms.values()), club.rooms.journal
        for name, about, value in (
            ("tables_in_memory", "Tables in memory", sum(room.is_loaded for room in rooms)),
            ("sockets", "Tables' sockets", sum(len(room.subscribers.connected) for room in rooms)),
            ("waiting_bots", "Bots' decisions under way", club.rooms.bot_workers.waiting),
            ("short_of_space", "1 while only moves are stored", club.is_short_of_space),
        ):
            yield GaugeMetricFamily(f"regalia_{name}", about, value)
        for name, about, count in (
            ("changes", "Moves and other changes written", journal.written),
            ("failed_changes", "Changes that the database did not take", journal.failed),
            ("write_seconds", "Time spent writing changes", journal.seconds),
        ):
            yield CounterMetricFamily(f"regalia_{name}", about, count)
        notices = CounterMetricFamily("regalia_notices", "Push messages", labels=["outcome"])
        for outcome, count in club.notifier.outcomes.copy().items():
            notices.add_metric([outcome], count)
        yield notices


class Measured:
    """Middleware that times requests. They are labelled by route pattern, never by an id."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.monotonic()

        async def send_measured(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "other")
                self._metrics.answers.labels(route, message["status"]).inc()
                self._metrics.seconds.labels(route).observe(time.monotonic() - began)
            await send(message)

        await self._app(scope, receive, send_measured if scope["type"] == "http" else send)
