"""Who is calling: a backend with a key, a patient with a token or a browser, or a reviewer."""

import base64
import binascii
import hmac
import ipaddress
import re
import time
from dataclasses import dataclass, replace
from typing import Literal, Self
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import cookie_parser

from careguard import limits
from careguard.errors import SettingsError
from careguard.server.errors import RefusedError
from careguard.settings import Settings
from careguard.store.vault import Vault

COOKIE = "careguard_browser"
PAGE_HEADER = "x-careguard-page"
"""The cookie counts only beside this header, which no other site can make a browser send."""
SHORTEST_SECRET = 12
SHIFT_SECONDS = 8 * 3600
_LOCAL = "local"
_PATIENT, _REVIEWER = "cgp", "cgr"


@dataclass(frozen=True)
class Caller:
    kind: Literal["backend", "token", "browser"]
    realm: str
    """A keyed hash of the key, or of the browser's cookie."""
    patient: str | None = None
    """A keyed hash of the patient_id, so that a token does not show it."""
    address: str = ""

    @property
    def owner(self) -> str:
        return f"{self.realm}:{self.patient or ''}"

    @property
    def account(self) -> str:
        """Whose rate a request counts against. Anyone can get a new cookie, so a browser's is its address."""
        return {"backend": self.realm, "token": self.owner, "browser": self.address}[self.kind]

    def with_patient(self, patient: str | None) -> Self:
        return replace(self, patient=patient)


@dataclass(frozen=True)
class Reviewer:
    name: str
    blind: bool


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Access:
    def __init__(self, settings: Settings, vault: Vault) -> None:
        keys = [key.get_secret_value() for key in settings.api_keys]
        secrets = {name: secret.get_secret_value() for name, secret in settings.reviewers.items()}
        _check_credentials(keys, secrets)
        self._sign, self._blind = vault.key, settings.blind_review
        self.keyed = bool(keys)
        self.browsers = not keys or settings.public_page
        self._realms = [self._sign("key", key) for key in keys] or [_LOCAL]
        self._reviewers = {self._sign("reviewer", name, secret): name for name, secret in secrets.items()}

    def check_site(self, headers: Headers) -> None:
        """Keep other sites' pages, and names rebound to this address, away from what a browser may do."""
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self.keyed:
            name = re.sub(r":\d*$", "", host).removeprefix("[").removesuffix("]")
            if not is_loopback(name) or "x-forwarded-for" in headers or "forwarded" in headers:
                raise RefusedError(
                    403, "foreign_host", "Without CAREGUARD_API_KEYS, only this machine is served."
                )
        elif _credential(headers)[0] == "bearer":
            return  # A browser never adds one by itself.
        if origin is not None and _authority(origin) != host.lower():
            raise RefusedError(403, "foreign_origin", "Requests from another site's pages are refused.")

    def caller(self, headers: Headers, address: str) -> Caller:
        scheme, secret = _credential(headers)
        if secret.startswith(f"{_PATIENT}."):
            match self._opened(secret):
                case [realm, patient] if realm in self._realms:
                    return Caller("token", realm, patient)
            raise _unknown("The token has expired, or is not one of this server's.", "invalid_token")
        if not scheme and PAGE_HEADER in headers:
            cookie = cookie_parser(headers.get("cookie", "")).get(COOKIE, "")
            if self.browsers and is_cookie(cookie):
                return Caller("browser", self._sign("browser", cookie), address=address)
            raise _unknown("Open the page with cookies allowed, or from a patient's link.", "invalid_token")
        if not self.keyed:
            return Caller("backend", _LOCAL)
        if found := _among(self._sign("key", secret), self._realms):
            return Caller("backend", found)
        raise _unknown("Send a valid key, as `Authorization: Bearer KEY`.", "invalid_api_key")

    def acting_for(self, caller: Caller, patient_id: str | None) -> Caller:
        """The caller, as the owner of that patient's threads."""
        if patient_id is None:
            return caller
        patient_id = limits.checked_text("patient_id", patient_id, limits.IDENTIFIER)
        patient = self._sign("patient_id", caller.realm, patient_id)[:32]
        if caller.kind != "backend" and patient != caller.patient:
            raise RefusedError(
                403, "forbidden", "Only a backend can choose a patient_id.", param="patient_id"
            )
        return caller.with_patient(patient)

    def patient_token(self, caller: Caller, expires: int) -> str:
        return self._sealed(_PATIENT, expires, caller.realm, caller.patient or "")

    def sign_in(self, name: str, secret: str, *, blind: bool) -> str | None:
        found = _among(self._sign("reviewer", name, secret), list(self._reviewers))
        expires = int(time.time()) + SHIFT_SECONDS
        return found and self._sealed(_REVIEWER, expires, found, "blind" if blind else "open")

    def reviewer(self, headers: Headers) -> Reviewer:
        secret = _credential(headers)[1]
        match self._opened(secret) if secret.startswith(f"{_REVIEWER}.") else None:
            case [credential, mode] if credential in self._reviewers:
                return Reviewer(self._reviewers[credential], self._blind or mode == "blind")
        raise _unknown("Sign in as a reviewer.", "invalid_token")

    def _sealed(self, kind: str, expires: int, *parts: str) -> str:
        text = ".".join([kind, str(expires), *parts])
        return f"{text}.{self._sign('token', text)}"

    def _opened(self, token: str) -> list[str] | None:
        text, _, signature = token.rpartition(".")
        if not _among(signature, [self._sign("token", text)]):
            return None
        _, expires, *parts = text.split(".")
        return parts if time.time() < int(expires) else None


def is_cookie(value: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{64}", value))


def _check_credentials(keys: list[str], secrets: dict[str, str]) -> None:
    if not all(re.fullmatch(r"[!-~]+", key) and not key.startswith(f"{_PATIENT}.") for key in keys):
        raise SettingsError(
            f"An API key must be printable ASCII with no spaces, and not start with '{_PATIENT}.'."
        )
    for name, secret in secrets.items():
        if len(secret) < SHORTEST_SECRET:
            raise SettingsError(
                f"The reviewer {name} needs a secret of {SHORTEST_SECRET} characters or more."
            )
        if [*keys, *secrets.values()].count(secret) > 1:
            raise SettingsError(f"The reviewer {name} needs a secret that no key or other reviewer has.")


def _among(given: str, known: list[str]) -> str | None:
    """Compares with every entry, in constant time."""
    found = [entry for entry in known if hmac.compare_digest(given.encode(), entry.encode())]
    return found[0] if found else None


def _credential(headers: Headers) -> tuple[str, str]:
    scheme, _, value = headers.get("authorization", "").partition(" ")
    scheme, value = scheme.lower(), value.strip()
    if scheme == "basic":  # The only way in which LangServe's playground can send a key.
        try:
            return scheme, base64.b64decode(value).decode("latin-1").partition(":")[2]
        except (binascii.Error, ValueError):
            return scheme, ""
    return scheme, value if scheme == "bearer" else ""


def _authority(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None


def _unknown(message: str, code: str) -> RefusedError:
    return RefusedError(401, code, message, headers={"WWW-Authenticate": "Bearer"})
