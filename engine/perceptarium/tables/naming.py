"""Finding the column or sheet that a user has named."""

from perceptarium.errors import InvalidInputError


def position_of(wanted: str, names: list[str], field: str) -> int:
    """By exact name, else by name in any letter case, else by position counted from 1."""
    folded = [name.casefold() for name in names]
    positions = [str(index + 1) for index in range(len(names))]
    for key, choices in ((wanted, names), (wanted.strip().casefold(), folded), (wanted, positions)):
        if key in choices:
            return choices.index(key)
    known = ", ".join(names[:20]) + (", …" if len(names) > 20 else "")
    cause = f"there is none called {wanted}; choose from {known}, or 1 to {len(names)}"
    raise InvalidInputError(field, cause)
