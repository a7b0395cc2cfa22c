"""The shapes and types of arrays. What the numbers in them mean is checked by the library."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Rules

Positions = dict[str, NDArray[np.int32]]
"""`filled`, `upper`, `dice` and `rolls_left`, with `yatzy_held` and `saved` on the sheets that need them."""

Columns = dict[str, NDArray[Any] | None]

FIELDS = ("filled", "upper", "dice", "rolls_left", "yatzy_held", "saved")


def whole_number(name: str, value: int, least: int = 0, most: int = 2**64 - 1) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} is {number}, but must be from {least} to {most}")
    return number


def integers(name: str, given: ArrayLike) -> NDArray[Any]:
    """An array that the library can read where it lies. Only a misaligned or byte-swapped one is copied."""
    array = np.asarray(given)
    if array.size == 0:
        return np.empty(array.shape, np.int64)
    if array.dtype.kind == "b":
        return array.view(np.uint8)
    if array.dtype.kind not in "iu":
        raise ValueError(f"{name} must hold integers, not {array.dtype}")
    return array if array.dtype.isnative and array.flags.aligned else array.astype(array.dtype.newbyteorder("="))


def columns_of(rules: Rules, **given: ArrayLike | None) -> tuple[int, Columns]:
    """The number of rows, and each array with two dimensions. A single number stands for all rows."""
    arrays = {name: integers(name, value) for name, value in given.items() if value is not None}
    missing = [name for name in FIELDS[:4] if name in given and name not in arrays]
    if missing:
        raise ValueError(f"{missing[0]} must hold integers, not None")
    if "dice" in arrays and arrays["dice"].shape == (0,):
        arrays["dice"] = arrays["dice"].reshape(0, rules.dice)
    for name, array in arrays.items():
        if name == "dice" and array.shape[1:] != (rules.dice,):
            raise ValueError(f"dice must have the shape (N, {rules.dice}), not {array.shape}")
        if name != "dice" and array.ndim > 1:
            raise ValueError(f"{name} must have the shape (N,), not {array.shape}")

    lengths = {name: len(array) for name, array in arrays.items() if array.ndim > 0}
    if len(set(lengths.values())) > 1:
        raise ValueError("the arrays differ in length: " + ", ".join(f"{name} has {n}" for name, n in lengths.items()))
    count = next(iter(lengths.values()), 1)
    columns: Columns = dict.fromkeys(FIELDS)
    for name, array in arrays.items():
        if array.ndim == 0:
            array = np.broadcast_to(array, count)
        columns[name] = array if array.ndim == 2 else array[:, np.newaxis]
    return count, columns


def moves_of(name: str, given: ArrayLike, count: int) -> NDArray[np.int64]:
    moves = integers(name, given)
    if moves.shape != (count,):
        raise ValueError(f"{name} must be one column for each row, with the shape ({count},), not {moves.shape}")
    return moves.astype(np.int64)


def positions_from(rules: Rules, count: int, fill: Callable[[Positions], None]) -> Positions:
    """New arrays of so many rows, as `fill` writes them."""
    widths = (1, 1, rules.dice, 1, int(rules.needs_yatzy_held), int(rules.saves_rolls))
    blanks = {name: np.empty((count, width), np.int32) for name, width in zip(FIELDS, widths, strict=True)}
    fill(blanks)
    return {name: array if name == "dice" else array[:, 0] for name, array in blanks.items() if array.shape[1]}
