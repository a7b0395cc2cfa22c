"""Keyword arguments as the keys of a rules file."""

from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path

from ._native import Rules

FilePath = str | PathLike[str]


def read_rules(file: FilePath | None, keys: Mapping[str, object]) -> Rules:
    """The rules of a file, if there is one, with `keys` overriding it."""
    return Rules(list(_flattened(keys)), None if file is None else (file, Path(file).read_bytes()))


def _flattened(keys: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in keys.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, list | tuple):
            yield f"{prefix}{key}", (" or " if key.endswith("needs") else ", ").join(map(str, value))
        elif value is not None:
            yield f"{prefix}{key}", str(value)
