"""Phrases that messages and verdicts share."""

from collections.abc import Sequence


def printable(text: object, stand_in: str = "?") -> str:
    """Text from a file must not steer a terminal, and XML cannot hold control characters."""
    return "".join(letter if letter.isprintable() else stand_in for letter in str(text))


def count(number: int, noun: str, plural: str = "") -> str:
    """As in "1 move" and "1,200 moves"."""
    plural = plural or f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def capital(text: str) -> str:
    """For the start of a sentence. `str.capitalize` would also lower a label's letters."""
    return text[:1].upper() + text[1:]


def listing(items: Sequence[str]) -> str:
    """As in "red, green and blue"."""
    if len(items) <= 1:
        return "".join(items)
    return f"{', '.join(items[:-1])} and {items[-1]}"


def fewest(length: int, bound: int, noun: str) -> str:
    """An answer's length beside its proved lower bound."""
    if length == bound:
        return f"{count(length, noun)}, proved the fewest"
    return f"{count(length, noun)}; at least {bound:,} {'is' if bound == 1 else 'are'} needed"
