"""Random names for stored things. None of them tells anything about what it names."""

import secrets

# No I, L, O or U, and no 0 or 1: nothing to misread, and few words to spell.
_ALPHABET = "23456789abcdefghjkmnpqrstvwxyz"


def new_id(length: int = 16) -> str:
    """About 4.9 bits a character, so 78 by default: enough to serve as a secret link."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_code(length: int) -> str:
    """A code for people to read out and type."""
    return new_id(length).upper()


def typed_code(text: str) -> str:
    """A code as it was issued, whatever case, spaces or dashes it was typed with."""
    return "".join(char for char in text.upper() if char.isalnum())


def shown_code(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"
