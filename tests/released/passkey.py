"""A passkey in software. Its key is fixed, so a later test can sign in with the one stored."""

import json
from base64 import urlsafe_b64encode
from hashlib import sha256

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from webauthn.helpers import encode_cbor

_KEY = ec.derive_private_key(94994, ec.SECP256R1())
_ID = b"a sample passkey"
_SITE = "localhost"
# The authenticator's flags: the user is present and verified, and a new credential follows.
_VERIFIED, _HAS_CREDENTIAL = 0x05, 0x40


def _text(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def _authenticator_data(flags, signatures):
    return sha256(_SITE.encode()).digest() + bytes([flags]) + signatures.to_bytes(4)


def _ceremony(server, path, kind, respond, headers):
    """Asks for a challenge, and sends what `respond` makes of the client's data."""
    origin = f"http://{_SITE}:{server.port}"
    headers = headers | {"Host": f"{_SITE}:{server.port}", "Origin": origin}
    asked = server.http.post(f"/api{path}/options", headers=headers, json={}).raise_for_status()
    challenge = asked.json()["options"]["challenge"]
    client = json.dumps({"type": kind, "challenge": challenge, "origin": origin}).encode()
    parts = {"clientDataJSON": client} | respond(client)
    credential = {"id": _text(_ID), "rawId": _text(_ID), "type": "public-key"}
    credential["response"] = {name: _text(part) for name, part in parts.items()}
    answer = server.http.post(f"/api{path}", headers=headers, json={"credential": credential})
    return answer.raise_for_status().json()


def register(server, token):
    point = _KEY.public_key().public_numbers()
    cose_key = {1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)}
    data = _authenticator_data(_VERIFIED | _HAS_CREDENTIAL, 0)
    data += bytes(16) + len(_ID).to_bytes(2) + _ID + encode_cbor(cose_key)
    parts = {"attestationObject": encode_cbor({"fmt": "none", "attStmt": {}, "authData": data})}
    _ceremony(server, "/me/passkeys", "webauthn.create", lambda _: parts, {"Regalia-Guest": token})


def sign_in(server):
    """Returns the new device."""

    def respond(client):
        data = _authenticator_data(_VERIFIED, 1)
        signature = _KEY.sign(data + sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
        return {"authenticatorData": data, "signature": signature}

    return _ceremony(server, "/guests/passkey", "webauthn.get", respond, {})
