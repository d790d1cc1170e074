"""WebAuthn's two ceremonies. `origin` is the site that the player's browser has open.

The library is imported where it is used, since importing it slows the start and takes 30 MB.
"""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import orjson

from regalia.host.refusal import Refusal
from regalia.server.store.people.credentials import StoredPasskey
from regalia.server.store.people.players import Guest

Json = dict[str, Any]


def _bytes(text: str) -> bytes:
    return base64.urlsafe_b64decode(f"{text}==")


def _text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _site(origin: str) -> str:
    return urlsplit(origin).hostname or "localhost"


@contextmanager
def _judging() -> Iterator[None]:
    """Turns any error into `bad-passkey`, since the library raises many kinds for a malformed
    answer.
    """
    try:
        yield
    except Exception:
        raise Refusal("bad-passkey") from None


def creation_options(origin: str, guest: Guest, known_ids: list[str]) -> Json:
    import webauthn
    from webauthn.helpers import structs

    options = webauthn.generate_registration_options(
        rp_id=_site(origin),
        rp_name="Regalia",
        user_id=guest.id.encode(),
        user_name=f"{guest.name or ''}#{guest.id[:4]}",
        # The passkey must identify its player, who may have nothing else to sign in with.
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
        exclude_credentials=[
            structs.PublicKeyCredentialDescriptor(_bytes(known)) for known in known_ids
        ],
    )
    return dict(orjson.loads(webauthn.options_to_json(options)))


def request_options(origin: str) -> Json:
    import webauthn

    options = webauthn.generate_authentication_options(rp_id=_site(origin))
    return dict(orjson.loads(webauthn.options_to_json(options)))


def read_answer(credential: Json) -> tuple[str, str]:
    """The passkey's id, and the challenge that it claims to answer."""
    with _judging():
        signed = orjson.loads(_bytes(credential["response"]["clientDataJSON"]))
        passkey_id, challenge = map(_bytes, (credential["id"], signed["challenge"]))
        return _text(passkey_id), _text(challenge)


def check_creation(
    credential: Json, origin: str, maker: Guest, label: str, now: int
) -> StoredPasskey:
    import webauthn

    with _judging():
        made = webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=_bytes(read_answer(credential)[1]),
            expected_rp_id=_site(origin),
            expected_origin=origin,
        )
    if len(made.credential_id) > 1023:
        raise Refusal("bad-passkey")
    passkey_id, key = map(_text, (made.credential_id, made.credential_public_key))
    return StoredPasskey(
        passkey_id, maker.id, _site(origin), key, made.sign_count, label, now, maker.device
    )


def check_signature(credential: Json, origin: str, passkey: StoredPasskey) -> int:
    """Returns the passkey's new count of signatures."""
    import webauthn

    with _judging():
        return webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=_bytes(read_answer(credential)[1]),
            expected_rp_id=passkey.site,
            expected_origin=origin,
            credential_public_key=_bytes(passkey.public_key),
            credential_current_sign_count=passkey.sign_count,
        ).new_sign_count
