"""The short secrets that people read out to one another."""

import secrets

CODE_PATTERN = r"[A-Z0-9]{4}-[A-Z0-9]{4}"
COOKIE_DAYS = 90
"""How long a browser is known after its last visit."""


def random_letters(count: int) -> str:
    """Each is worth 4.9 bits, and no two look alike."""
    return "".join(secrets.choice("ABCDEFGHJKMNPQRSTUVWXYZ2345679") for _ in range(count))


def new_code() -> str:
    return as_code(random_letters(8))


def as_code(typed: str) -> str:
    """A code as the server writes it, however it was typed."""
    letters = _bare(typed).upper()
    return f"{letters[:4]}-{letters[4:]}"


def same_secret(typed: str, secret: str) -> bool:
    return secrets.compare_digest(_bare(typed).encode(errors="replace"), _bare(secret).encode())


def _bare(secret: str) -> str:
    """Case, spaces and hyphens do not count."""
    return "".join(secret.replace("-", "").lower().split())
