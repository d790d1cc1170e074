"""Listens, says where, and runs the server until it is stopped."""

import gc
import ipaddress
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace

import ifaddr
import segno
import uvicorn

from regalia.core.errors import BadOption
from regalia.server.http.app import make_app
from regalia.server.settings import Settings

DEFAULT_PORT = 8421
_DRAIN_SECONDS = 5
# Caddy keeps an idle connection for two minutes. If we closed it first, a request that was just
# setting out on it would get a 502.
_KEEP_ALIVE_SECONDS = 130


def _listen(host: str, port: int | None) -> socket.socket:
    """Opens the listening socket.

    If no port was asked for, it takes the first free one from the default on.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # "::" means every address, and so IPv4 too.
    is_dual = host == "::" and socket.has_dualstack_ipv6()
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else [port]:
        try:
            return socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=is_dual
            )
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0]
    raise BadOption("bad-value", f"cannot listen on {host} port {candidate}: {cause}", field="port")


def _network_address() -> str | None:
    """This machine's likeliest address on a home network."""
    texts = [entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips]
    addresses = [ipaddress.ip_address(text) for text in texts if isinstance(text, str)]
    usable = [str(a) for a in addresses if not a.is_loopback and not a.is_link_local]
    # Routers hand out 192.168.x.x, while containers and tunnels mostly take 172.x and 10.x.
    return min(usable, key=lambda a: (a[:8] != "192.168.", a[:4] == "172."), default=None)


def _urls(listener: socket.socket) -> tuple[str, str | None]:
    """The address for this machine's browser, and the one for other devices."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    is_ipv6 = address.version == 6
    if (
        address.is_unspecified
        and is_ipv6
        and listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
    ):
        return f"http://[::1]:{port}", None
    if address.is_unspecified:
        shared = _network_address()
        return f"http://localhost:{port}", shared and f"http://{shared}:{port}"
    url = f"http://[{host}]:{port}" if is_ipv6 else f"http://{host}:{port}"
    return url, None if address.is_loopback else url


def trusted_proxies() -> list[str]:
    """The trusted proxies, in IPv4-mapped form too.

    A socket on "::" sees an IPv4 proxy as ::ffff:a.b.c.d, which uvicorn takes for another address.
    """
    listed = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").replace(" ", "").split(",")
    mapped = []
    for proxy in listed:
        with suppress(ValueError):
            network = ipaddress.IPv4Network(proxy)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return listed + mapped


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for open requests before it tells the app, and then cuts them off.
        rooms = self.config.app.state.rooms  # type: ignore[union-attr]
        rooms.stop_work()
        # It also closes sockets at once, so moves that are being written are confirmed first.
        await rooms.journal.drain()
        await super().shutdown(sockets)


def launch(settings: Settings, host: str, port: int | None, open_browser: bool) -> None:
    listener = _listen(host, port)
    own_url, shared_url = _urls(listener)
    settings = replace(settings, public_url=settings.public_url or shared_url)
    config = uvicorn.Config(
        make_app(settings),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=settings.limits.request_bytes,
        ws_per_message_deflate=False,
        forwarded_allow_ips=trusted_proxies(),
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
    )
    print(f"Regalia is at {own_url}{settings.path_prefix}", flush=True)
    if settings.public_url:
        print(f"Other devices can open {settings.public_url}")
        if (sys.stdout.encoding or "").lower().startswith("utf"):
            segno.make_qr(settings.public_url).terminal(compact=True, border=2)
    if settings.club_code:
        print("It is private: nothing opens without the club's code.")
    print("Press Ctrl-C to stop.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()
    # The database's thread needs the interpreter back quickly after each call to the driver.
    sys.setswitchinterval(0.0005)
    # Full collections would pause every table to scan what start-up has loaded.
    gc.freeze()
    # The collector scans young objects often, so that no pause is long, and old ones seldom.
    gc.set_threshold(2_000, 0, 1_000)
    _Server(config).run([listener])
