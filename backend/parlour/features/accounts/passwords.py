"""Argon2id hashes. Both functions are slow on purpose: run them on an executor."""

from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher

from parlour.kit.text import composed

ARGON2 = PasswordHash([Argon2Hasher()])


def hash_password(password: str) -> str:
    return ARGON2.hash(composed(password))


def password_matches(password: str, password_hash: str | None) -> bool:
    if password_hash is None:
        hash_password(password)  # The same work, so that the time does not tell who has an account.
        return False
    return ARGON2.verify(composed(password), password_hash)
