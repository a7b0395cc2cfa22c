"""The solver of one sheet."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Positions, columns_of, moves_of, positions_from, whole_number
from ._native import Engine, Rules, Trial
from ._rules import FilePath, read_rules

Policy = Callable[[Positions], ArrayLike]
"""Is given many positions, and returns the column to play in each."""

MOST_THREADS = 1024


class Answer(SimpleNamespace):
    """An object of the command line's JSON, with its keys as attributes."""


@dataclass(frozen=True)
class Evaluation:
    """How well a policy plays. An error is one standard error."""

    games: int
    mean: float
    """The mean total of the games."""
    std_error: float
    adjusted: float
    """Par less the mean of a game's summed losses: the same expectation, with most of the luck taken out."""
    adjusted_error: float


class Solver:
    """Exact values under one set of rules, from the tables that the command line also uses.

    The keywords are a rules file's keys, such as `game="yahtzee"` or `bonus_threshold=42`, and override the file that
    `rules` names. `tables` is the folder of tables, and `threads` is all cores by default. A table is solved when it
    is first needed.

    In the arrays, bit `b` of `filled` is `boxes[b]`, `upper` is the upper sum so far, and `dice` has a row of faces
    for each position. `yatzy_held` says whether the Yatzy box holds points, and `saved` counts the saved rolls.
    A move is a column: `m` holds the dice whose bits are set in `m`, and `2**dice + b` writes box `b`.
    """

    def __init__(
        self,
        *,
        rules: FilePath | None = None,
        tables: FilePath | None = None,
        threads: int | None = None,
        **keys: object,
    ) -> None:
        folder = None if tables is None else os.path.abspath(tables)
        self.__setstate__((read_rules(rules, keys), folder, whole_number("threads", threads or 0, 0, MOST_THREADS)))

    def __getstate__(self) -> tuple[Rules, str | None, int]:
        return self._rules, self._tables, self._threads

    def __setstate__(self, state: tuple[Rules, str | None, int]) -> None:
        self._rules, self._tables, self._threads = state
        self._engine = Engine(*state)

    def __repr__(self) -> str:
        return f"<Solver: {self._rules}>"

    @property
    def par(self) -> float:
        """The expected total of a whole game under best play."""
        return self._engine.par()

    @property
    def boxes(self) -> list[str]:
        """The ids of the boxes, in sheet order."""
        return self._rules.boxes

    @property
    def dice(self) -> int:
        """The number of dice."""
        return self._rules.dice

    @property
    def columns(self) -> int:
        """The number of columns that the moves take: `2**dice + len(boxes)`."""
        return self._rules.columns

    def advise(self, dice: str | ArrayLike | None = None, **question: object) -> Answer:
        """Answers one question, given with the keys of a line of `yatzy-advise --batch`."""
        answer: Answer = json.loads(
            self._engine.answer(json.dumps({"dice": dice, **question}, default=_plain)),
            object_hook=lambda keys: Answer(**keys),
        )
        return answer

    def values(
        self,
        filled: ArrayLike,
        upper: ArrayLike,
        *,
        yatzy_held: ArrayLike | None = None,
        saved: ArrayLike | None = None,
    ) -> NDArray[np.float32]:
        """The expected points still to come on each sheet, before its next turn."""
        count, sheets = columns_of(self._rules, filled=filled, upper=upper, yatzy_held=yatzy_held, saved=saved)
        out = np.empty(count, np.float32)
        self._engine.values(sheets, out)
        return out

    def option_values(
        self,
        filled: ArrayLike,
        upper: ArrayLike,
        dice: ArrayLike,
        rolls_left: ArrayLike,
        *,
        yatzy_held: ArrayLike | None = None,
        saved: ArrayLike | None = None,
    ) -> NDArray[np.float32]:
        """The expected points still to come with each move, as `[N, columns]`. What is no legal move is NaN."""
        count, positions = columns_of(
            self._rules,
            filled=filled,
            upper=upper,
            dice=dice,
            rolls_left=rolls_left,
            yatzy_held=yatzy_held,
            saved=saved,
        )
        out = np.empty((count, self.columns), np.float32)
        self._engine.option_values(positions, out)
        return out

    def legal_moves(
        self,
        filled: ArrayLike,
        upper: ArrayLike,
        dice: ArrayLike,
        rolls_left: ArrayLike,
        *,
        yatzy_held: ArrayLike | None = None,
        saved: ArrayLike | None = None,
    ) -> NDArray[np.bool_]:
        """Which moves are legal, as `[N, columns]`. It needs no table."""
        count, positions = columns_of(
            self._rules,
            filled=filled,
            upper=upper,
            dice=dice,
            rolls_left=rolls_left,
            yatzy_held=yatzy_held,
            saved=saved,
        )
        out = np.empty((count, self.columns), np.bool_)
        self._rules.legal_moves(positions, out)
        return out

    def sample(self, count: int, seed: int = 0, explore: float = 0.0) -> Positions:
        """Positions as they arise in game after game. A move is the best, or with the chance `explore` any legal one."""
        fill = partial(self._engine.sample, whole_number("seed", seed), explore)
        return positions_from(self._rules, whole_number("count", count), fill)

    def evaluate(self, policy: Policy, games: int = 1000, seed: int = 0) -> Evaluation:
        """Lets a policy play so many games, and prices each of its moves. With one seed, all meet the same dice."""
        trial = Trial(self._engine, whole_number("games", games, least=1), whole_number("seed", seed))
        while (result := trial.evaluation()) is None:
            moves = policy(positions_from(self._rules, len(trial), trial.write_positions))
            trial.play(self._engine, moves_of("the policy's answer", moves, len(trial)))
        return Evaluation(*result)


def _plain(value: object) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"a question cannot hold {value!r}")
