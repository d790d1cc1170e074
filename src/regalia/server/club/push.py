"""Web Push: which addresses may be written to, and sending one message."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit

from regalia.server.refusal import Refusal
from regalia.server.settings import Settings
from regalia.server.store.notices import Subscription

# The libraries are imported where they are used, so that a server without notices is spared them.
if TYPE_CHECKING:
    import requests

# Those of Chrome and its kin, Chromium, Firefox, Safari, and Edge on Windows.
KNOWN_HOSTS = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
# Only the plainest form of address, on whose host no two parsers can disagree.
_ENDPOINT = re.compile(r"https://([a-z0-9][a-z0-9.-]*(?::[0-9]{1,5})?)/[\w/:=?&%+.~-]*", re.ASCII)
_TIMEOUT_SECONDS = 5
_LONGEST_WAIT = 3600


@dataclass(frozen=True)
class Outcome:
    kind: Literal["sent", "gone", "later", "failed"]
    # How long the service asks us to wait, in seconds, if it says.
    wait: int | None = None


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


class Sender:
    def __init__(self, settings: Settings) -> None:
        self._listed_hosts = settings.push_hosts
        site = urlsplit(settings.public_url or "").hostname or ""
        # A push service wants to know whom to contact.
        self._contact = f"https://{site}" if "." in site else "https://localhost"

    @cached_property
    def _session(self) -> "requests.Session":
        import requests

        session = requests.Session()
        # A redirect could lead anywhere.
        session.max_redirects = 0
        return session

    def send(self, key: str, to: Subscription, message: str, topic: str, lifetime: int) -> Outcome:
        """Blocks. A message that waits at the service is replaced by a later one on its topic."""
        import requests
        from py_vapid import Vapid
        from pywebpush import WebPushException, webpush
        from urllib3.exceptions import MaxRetryError

        if not is_allowed(to.endpoint, self._listed_hosts):
            return Outcome("gone")
        try:
            webpush(
                _as_given(to),
                message,
                Vapid.from_pem(key.encode()),
                {"sub": self._contact},
                timeout=_TIMEOUT_SECONDS,
                ttl=lifetime,
                headers={"Urgency": "high", "Topic": topic},
                requests_session=self._session,
            )
        except WebPushException as error:
            return _outcome_of(error.response)
        except requests.RequestException as error:
            # Only if no connection was made is it certain that a second try is no second notice.
            is_unsent = any(isinstance(cause, MaxRetryError) for cause in error.args)
            return Outcome("later" if is_unsent else "failed")
        return Outcome("sent")


def _outcome_of(response: "requests.Response") -> Outcome:
    if response.status_code in (404, 410):
        return Outcome("gone")
    if response.status_code == 429 or response.status_code >= 500:
        asked = re.fullmatch("[0-9]{1,9}", response.headers.get("retry-after", ""))
        return Outcome("later", min(_LONGEST_WAIT, int(asked[0])) if asked else None)
    return Outcome("failed")
