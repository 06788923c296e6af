"""Encryption of a row's body: AES-256-GCM, bound to the row's id."""

import hashlib
import os

from careguard.errors import StoreError


class Cipher:
    """With no passphrase, bodies are stored as they are."""

    def __init__(self, passphrase: str | None, salt: bytes) -> None:
        self._aes = None
        if passphrase:
            from cryptography.hazmat.primitives.ciphers.aead import AESGCM

            self._aes = AESGCM(hashlib.scrypt(passphrase.encode(), salt=salt, n=2**14, r=8, p=1, dklen=32))

    def seal(self, row: str, body: bytes) -> bytes:
        if self._aes is None:
            return body
        nonce = os.urandom(12)
        return nonce + self._aes.encrypt(nonce, body, row.encode())

    def open(self, row: str, sealed: bytes) -> bytes:
        if self._aes is None:
            return sealed
        from cryptography.exceptions import InvalidTag

        try:
            return self._aes.decrypt(sealed[:12], sealed[12:], row.encode())
        except (InvalidTag, ValueError):
            raise StoreError("The encryption key does not open this store, or a row was altered.") from None
