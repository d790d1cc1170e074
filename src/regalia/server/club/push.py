"""Web Push: which addresses may be written to, and sending one message."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from email.utils import parsedate_to_datetime
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.server.settings import Settings
from regalia.server.store.people.notices import Subscription

# The libraries are imported where they are used, so that a server without notices is spared them.
if TYPE_CHECKING:
    import requests

# The push services of Chrome and its kin, Chromium, Firefox, Safari, and Edge on Windows.
KNOWN_HOSTS = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
# Only the plainest form of URL is accepted, so that every parser reads the same host in it.
_ENDPOINT = re.compile(r"https://([a-z0-9][a-z0-9.-]*(?::[0-9]{1,5})?)/[\w/:=?&%+.~-]*", re.ASCII)
_TIMEOUT_SECONDS = 5
_HOUR = 3600
_LONGEST_WAIT = _HOUR
# Microsoft's service throttles with 406, and the others with 429.
_THROTTLED = (406, 429)
_SITE_NAME = re.compile(r"(?:[a-z0-9-]+\.)+([a-z][a-z0-9-]*)")
# The endings of names that only one machine or network knows.
_PRIVATE_ENDINGS = (
    *("arpa", "corp", "example", "home", "internal", "invalid"),
    *("lan", "local", "localdomain", "localhost", "test"),
)


@dataclass(frozen=True)
class Outcome:
    kind: Literal["sent", "gone", "later", "failed"]
    # How long the service asks us to wait, in seconds, if it says.
    wait: int | None = None
    # Why the message was not taken, for the log.
    reason: str = ""


def is_allowed(endpoint: str, listed_hosts: tuple[str, ...]) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    host = found[1].removesuffix(":443") if found else ""
    return any(fnmatchcase(host, pattern) for pattern in (*KNOWN_HOSTS, *listed_hosts))


def check(subscription: Subscription, listed_hosts: tuple[str, ...]) -> None:
    from pywebpush import WebPusher, WebPushException

    if not is_allowed(subscription.endpoint, listed_hosts):
        raise Refusal("bad-push-service")
    try:
        WebPusher(_as_given(subscription)).encode(b"trial")
    except (WebPushException, ValueError, IndexError):
        raise Refusal("bad-request", field="keys", reason="these are no Web Push keys") from None


def _as_given(subscription: Subscription) -> dict[str, object]:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    return {"endpoint": subscription.endpoint, "keys": keys}


def new_key() -> str:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid, b64urlencode

    public = Vapid.from_pem(key.encode()).public_key
    return str(b64urlencode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def vapid_subject(public_url: str | None) -> str:
    """Whom a push service may contact. Apple refuses every message if this is no public name."""
    site = _SITE_NAME.fullmatch(urlsplit(public_url or "").hostname or "")
    if site and site[1] not in _PRIVATE_ENDINGS:
        return f"https://{site[0]}"
    return "https://example.org"


@lru_cache(64)
def _authorization(key: str, subject: str, service: str, hour: int) -> dict[str, str]:
    """The VAPID header for a push service, cached by the hour.

    Apple asks for a new token at most once an hour, and for one that lasts a day at most.
    """
    from py_vapid import Vapid

    claims = {"sub": subject, "aud": f"https://{service}", "exp": (hour + 12) * _HOUR}
    return dict(Vapid.from_pem(key.encode()).sign(claims))


def delivery_headers(service: str, topic: str) -> dict[str, str]:
    """The headers of one push message.

    A message that waits at the service is replaced by a later one on its topic.
    """
    # Apple is reported to refuse topics that the standard allows, and the message with them.
    if service.endswith(".push.apple.com"):
        return {"Urgency": "high"}
    return {"Urgency": "high", "Topic": tokens.hashed(topic)[:32]}


class Sender:
    def __init__(self, settings: Settings) -> None:
        self._listed_hosts = settings.push_hosts
        self._subject = vapid_subject(settings.public_url)

    @cached_property
    def _session(self) -> "requests.Session":
        import requests

        session = requests.Session()
        # A redirect could lead anywhere.
        session.max_redirects = 0
        return session

    def send(self, key: str, to: Subscription, message: str, topic: str, lifetime: int) -> Outcome:
        """Blocks until the service has answered."""
        import requests
        from pywebpush import WebPusher
        from urllib3.exceptions import MaxRetryError

        if not is_allowed(to.endpoint, self._listed_hosts):
            return Outcome("gone", reason="it is no longer among the allowed services")
        service = service_of(to.endpoint)
        signed = _authorization(key, self._subject, service, int(time.time()) // _HOUR)
        headers = signed | delivery_headers(service, topic)
        pusher = WebPusher(_as_given(to), requests_session=self._session)
        try:
            outcome = _outcome_of(pusher.send(message, headers, lifetime, timeout=_TIMEOUT_SECONDS))
        except requests.RequestException as error:
            # Only a message for which no connection was made is retried, so none arrives twice.
            is_unsent = any(isinstance(cause, MaxRetryError) for cause in error.args)
            outcome = Outcome("later" if is_unsent else "failed", reason=str(error))
        # The rest of the address names a player's browser, and does not belong in a log.
        mailbox = re.escape("/" + to.endpoint.split("/", 3)[3])
        reason = re.sub(mailbox, "/…", outcome.reason, flags=re.IGNORECASE)
        return replace(outcome, reason=" ".join(reason.split())[:300])


def service_of(endpoint: str) -> str:
    return urlsplit(endpoint).netloc.removesuffix(":443")


def _outcome_of(response: "requests.Response") -> Outcome:
    status = response.status_code
    if status in (200, 201, 202):
        return Outcome("sent")
    # Microsoft gives its reason in a header, and the others in the body.
    reason = f"{status} {response.headers.get('x-wns-error-description', '')} {response.text}"
    if status in _THROTTLED or status >= 500:
        return Outcome("later", _asked_wait(response.headers.get("retry-after", "")), reason)
    return Outcome("gone" if status in (404, 410) else "failed", reason=reason)


def _asked_wait(retry_after: str) -> int | None:
    """The seconds to wait, from a Retry-After header, which holds either seconds or a date."""
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            seconds = int(retry_after)
        else:
            seconds = round(parsedate_to_datetime(retry_after).timestamp() - time.time())
        return max(1, min(_LONGEST_WAIT, seconds))
    return None
