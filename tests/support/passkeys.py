"""A software authenticator, which makes and uses one passkey as a browser would."""

import json
import os
from hashlib import sha256

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from webauthn.helpers import bytes_to_base64url, encode_cbor

USER_PRESENT, HAS_CREDENTIAL = 0x01, 0x40


class Passkey:
    def __init__(self, device):
        """Adds itself to the device's player."""
        self._server, self._id = device.server, os.urandom(16)
        self._key = ec.generate_private_key(ec.SECP256R1())
        self.id = bytes_to_base64url(self._id)
        point = self._key.public_key().public_numbers()
        cose_key = {1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)}
        attested = bytes(16) + len(self._id).to_bytes(2) + self._id + encode_cbor(cose_key)
        data = self._authenticator_data(USER_PRESENT | HAS_CREDENTIAL) + attested
        answer = self._answer(
            clientDataJSON=self._client_data("create", device.post("/me/passkeys/options")),
            attestationObject=encode_cbor({"fmt": "none", "attStmt": {}, "authData": data}),
        )
        device.post("/me/passkeys", credential=answer)

    def sign_in(self):
        """The server's response, whether or not it took the passkey."""
        client = self._client_data("get", self._server.post("/guests/passkey/options"))
        data = self._authenticator_data(USER_PRESENT)
        signature = self._key.sign(data + sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
        answer = self._answer(clientDataJSON=client, authenticatorData=data, signature=signature)
        return self._server.call("POST", "/guests/passkey", credential=answer)

    def _authenticator_data(self, flags):
        return sha256(b"127.0.0.1").digest() + bytes([flags]) + bytes(4)

    def _client_data(self, ceremony, asked):
        signed = {"challenge": asked["options"]["challenge"], "origin": self._server.url}
        return json.dumps({"type": f"webauthn.{ceremony}", **signed}).encode()

    def _answer(self, **parts):
        response = {name: bytes_to_base64url(part) for name, part in parts.items()}
        return {"id": self.id, "rawId": self.id, "type": "public-key", "response": response}
