"""A push service on loopback, over HTTPS, which decrypts what it is sent as a browser would."""

import base64
import datetime
import ipaddress
import json
import os
import ssl
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid import Vapid


def _text(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def _write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=push"), datetime.timedelta(1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(address, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + private)


class Mailbox:
    """One browser's subscription."""

    def __init__(self, endpoint, statuses):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self.key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _text(public), "auth": _text(self.auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        # The answers to its first messages. The rest get 201.
        self.statuses = list(statuses)
        self.messages, self.headers = [], []
        self.may_answer = threading.Event()
        self.may_answer.set()

    def kinds(self):
        return [message["kind"] for message in self.messages]


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        _write_certificate(certificate := folder / "push.pem")
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.env = {"REQUESTS_CA_BUNDLE": str(certificate), "no_proxy": "127.0.0.1"}
        self.mailboxes, self.visits = {}, defaultdict(int)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def new_mailbox(self, *statuses):
        path = f"/push/{len(self.mailboxes)}"
        self.mailboxes[path] = mailbox = Mailbox(f"https://{self.host}{path}", statuses)
        return mailbox

    def subscribe(self, device, *statuses):
        mailbox = self.new_mailbox(*statuses)
        device.do("PUT", "/me/push", **mailbox.subscription)
        return mailbox

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.visits[self.path] += 1
        mailbox = self.server.mailboxes[self.path]
        assert Vapid.verify(self.headers["authorization"])
        sealed = self.rfile.read(int(self.headers["content-length"]))
        text = http_ece.decrypt(sealed, private_key=mailbox.key, auth_secret=mailbox.auth)
        mailbox.headers.append(self.headers)
        mailbox.messages.append(json.loads(text))
        mailbox.may_answer.wait(20)
        status = mailbox.statuses.pop(0) if mailbox.statuses else 201
        reason = (
            b"" if status == 201 else f'{{"reason": "Why{status}", "at": "{self.path}"}}'.encode()
        )
        self.send_response(status)
        self.send_header("retry-after", "1")
        self.send_header("location", "/elsewhere")
        self.send_header("content-length", str(len(reason)))
        self.end_headers()
        self.wfile.write(reason)

    def log_message(self, *_):
        pass
