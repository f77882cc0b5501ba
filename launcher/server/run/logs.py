"""The server's log, as lines for people or as JSON, with secrets taken out."""

import json
import logging
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from urllib.parse import unquote

from launcher.server.model.settings import ServerSettings
from launcher.system.text import escaped, printable

# Blanking a shorter one wherever it occurs would give it away, and spoil other words.
_SHORTEST_SECRET = 6
_URL_PASSWORD = r"(://[^/:@\s]*:)(\S+)(?=@)"
_NAMED_SECRET = r"(\b\w*(?:password|token|secret|invite_code)=)([^\s&]+)"
# Our own lines hold no secrets, but a library's error may quote what it was given.
_SECRET_SHAPES = [
    re.compile(pattern)
    for pattern in (
        _URL_PASSWORD,
        _NAMED_SECRET,
        r"(Bearer )([\w.~+/=-]{16,})",
        r"(\[parameters: |DETAIL: +|input_value=)(.+)",
    )
]


class _Lines(logging.Formatter):
    def __init__(self, secrets: Iterable[str], worker: int | None) -> None:
        named = "" if worker is None else f"[worker {worker}] "
        super().__init__(f"%(asctime)s %(levelname)s {named}%(message)s")
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]
        self._worker = worker

    def format(self, record: logging.LogRecord) -> str:
        # Games and players write some of what is logged, and it must not steer a terminal.
        return printable(self.hide(super().format(record)), escaped)

    def hide(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "***")
        for shape in _SECRET_SHAPES:
            text = shape.sub(r"\1***", text)
        return text


class _JsonLines(_Lines):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line: dict[str, object] = {
            "time": time,
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self.hide(record.getMessage()),
        }
        if self._worker is not None:
            line["worker"] = self._worker
        # `log.info("%(port)d", {"port": 80})` makes `port` a field.
        if isinstance(record.args, Mapping) and "%(" in str(record.msg):
            for name, value in record.args.items():
                plain = value if isinstance(value, int | float) else self.hide(str(value))
                line.setdefault(name, plain)
        if record.exc_info:
            line["error"] = self.hide(self.formatException(record.exc_info))
        return json.dumps(line)


def start_logging(settings: ServerSettings, worker: int | None = None) -> None:
    formatter = _JsonLines if settings.log_format == "json" else _Lines
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(_secrets_in(settings), worker))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("launcher").setLevel(logging.DEBUG if settings.verbose else logging.INFO)
    # Its warnings are about malformed requests, of which anyone can send any number.
    logging.getLogger("uvicorn").setLevel(logging.ERROR)


def without_secrets(text: str, settings: ServerSettings) -> str:
    return _Lines(_secrets_in(settings), None).hide(text)


def _secrets_in(settings: ServerSettings) -> list[str]:
    passwords = [
        found[2]
        for pattern in (_URL_PASSWORD, _NAMED_SECRET)
        for found in re.finditer(pattern, settings.database)
    ]
    return [
        *passwords,
        *map(unquote, passwords),
        settings.metrics_token,
        settings.oidc_client_secret,
    ]
