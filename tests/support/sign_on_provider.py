"""An OpenID Connect provider on loopback: PKCE only, and each refresh token is good once."""

import base64
import hashlib
import json
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

import jwt
import requests
from cryptography.hazmat.primitives.asymmetric import rsa

from launcher.server.users.single_sign_on import CLOCK_LEEWAY_SECONDS

CLIENT_ID = "cavoke-launcher"


def new_key():
    return rsa.generate_private_key(65537, 2048)


class Provider(ThreadingHTTPServer):
    """Use as a context manager."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.settings = {"oidc_issuer": self.url, "oidc_client_id": CLIENT_ID, "oidc_name": "Club"}
        self.keys = [new_key()]
        # For how long a server accepts a token, its leeway included.
        self.token_seconds = 3600
        self.is_down = False
        # "standard", or "entra" or "keycloak" for a user whom those would hold back.
        self.kind = "standard"
        # When the browser last signed in here, if it is remembered.
        self.remembered_since = None
        self.requests = []
        self.refresh_tokens = {}
        self._asked = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def token(self, sub, key=None, algorithm="RS256", **claims):
        """A claim that is None is left out."""
        now = time.time()
        usual = {"iss": self.url, "aud": CLIENT_ID, "sub": sub, "jti": uuid.uuid4().hex}
        ends = now - CLOCK_LEEWAY_SECONDS + self.token_seconds
        # A short one looks shorter still, so that even a slow machine renews it in time.
        times = {"iat": min(now, ends - 1), "exp": ends, "auth_time": now}
        claims = {k: v for k, v in {**usual, **times, **claims}.items() if v is not None}
        return jwt.encode(claims, None if algorithm == "none" else key or self.keys[-1], algorithm)

    def answer(self, path, fields):
        """A status, and a body or the address to go on to."""
        self.requests.append(path)
        if self.is_down:
            return 503, "Out of order"
        if path == "/keys":
            public = jwt.algorithms.RSAAlgorithm.to_jwk
            return 200, {"keys": [public(key.public_key(), as_dict=True) for key in self.keys]}
        if path == "/authorize":
            self._asked[code := uuid.uuid4().hex] = fields
            outcome = {"code": code} if "sub" in fields else {"error": "access_denied"}
            if self.kind == "entra" and "consent" in fields.get("prompt", ""):
                outcome = {"error": "access_denied", "error_description": "Need admin approval"}
            if "login" in fields.get("prompt", ""):
                self.remembered_since = None
            return (
                302,
                f"{fields['redirect_uri']}?{urlencode({**outcome, 'state': fields['state']})}",
            )
        if path == "/token":
            return self._issue(fields)
        paths = {
            "jwks_uri": "keys",
            "authorization_endpoint": "authorize",
            "token_endpoint": "token",
        }
        endpoints = {name: f"{self.url}/{each}" for name, each in paths.items()}
        return 200, {"issuer": self.url, "scopes_supported": ["offline_access"], **endpoints}

    def _issue(self, form):
        if form["grant_type"] == "refresh_token":
            sub, nonce = self.refresh_tokens.pop(form["refresh_token"], None), None
            may_refresh = True
        else:
            asked = self._asked.pop(form["code"])
            digest = hashlib.sha256(form["code_verifier"].encode()).digest()
            proof = [base64.urlsafe_b64encode(digest).decode().rstrip("="), form["redirect_uri"]]
            is_proved = proof == [asked["code_challenge"], asked["redirect_uri"]]
            sub, nonce = is_proved and asked["sub"], asked["nonce"]
            is_offline = "offline_access" in asked["scope"]
            if self.kind == "keycloak" and is_offline:
                return 400, {
                    "error": "not_allowed",
                    "error_description": "Offline tokens not allowed",
                }
            may_refresh = self.kind != "standard" or (
                is_offline and "consent" in asked.get("prompt", "")
            )
        if not sub or form["client_id"] != CLIENT_ID:
            return 400, {"error": "invalid_grant"}
        refresh_token = uuid.uuid4().hex
        if may_refresh:
            self.refresh_tokens[refresh_token] = sub
        return 200, {
            "token_type": "Bearer",
            "access_token": "opaque",
            "refresh_token": refresh_token if may_refresh else None,
            "id_token": self.token(
                sub,
                nonce=nonce,
                auth_time=self.remembered_since or time.time(),
                name=sub.title(),
                email=f"{sub}@club.test",
            ),
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, _, query = self.path.partition("?")
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        status, body = self.server.answer(path, dict(parse_qsl(f"{query}&{form}")))
        self.send_response(status)
        if status == 302:
            self.send_header("Location", body)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_POST(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


def visit(link, **form):
    """Signs in as `sub`, or without one declines. Returns the page that the browser ends on."""
    with requests.Session() as browser:
        browser.trust_env = False
        while link:
            page = browser.post(link, data=form, timeout=60, allow_redirects=False)
            page = browser.get(page.headers["Location"], timeout=60, allow_redirects=False)
            link = page.headers.get("Location")
    assert "Cavoke" in page.text, page.text
    return page
