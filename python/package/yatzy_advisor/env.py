"""Gymnasium environments, registered as `Yatzy-v0`. They take a rules file's keys as `Solver` does, and need no table.

An observation is a position as `Solver.sample` gives it, an action is a column, and the rewards add up to the total.
An illegal action earns 0 and changes nothing, and `info["illegal"]` tells of it.
"""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arrays import Positions, columns_of, moves_of, positions_from, whole_number
from ._native import Games, Rules
from ._rules import FilePath, read_rules

__all__ = ["YatzyEnv", "YatzyVectorEnv"]

Info = dict[str, Any]


class _Session:
    """The games since a reset, in a form that can be pickled."""

    def __init__(self, rules: Rules, count: int, random: np.random.Generator) -> None:
        self.rules, self.count, self.seed = rules, count, int(random.integers(2**63))
        self.games = Games(rules, count, self.seed)

    def __getstate__(self) -> tuple[Rules, int, list[int], Positions]:
        return self.rules, self.seed, self.games.numbers(), self.positions()

    def __setstate__(self, state: tuple[Rules, int, list[int], Positions]) -> None:
        self.rules, self.seed, numbers, positions = state
        self.count, columns = columns_of(self.rules, **positions)
        self.games = Games.resume(self.rules, self.seed, numbers, columns)

    def positions(self) -> Positions:
        return positions_from(self.rules, self.count, self.games.write_positions)

    def masks(self) -> NDArray[np.int8]:
        return self.games.legal_moves().view(np.int8).reshape(self.count, -1)


def _started(session: _Session | None) -> _Session:
    if session is None:
        raise gymnasium.error.ResetNeeded("no game is being played: call reset first")
    return session


def _sheet(file: FilePath | None, render_mode: str | None, keys: Mapping[str, object]) -> Rules:
    if render_mode is not None:
        raise ValueError(f"render_mode is {render_mode!r}, but this environment draws nothing")
    return read_rules(file, keys)


def _observation_space(rules: Rules) -> spaces.Space[Any]:
    most = {"filled": 2 ** len(rules.boxes) - 1, "upper": 21 * rules.dice, "rolls_left": max(rules.rolls - 1, 1)}
    if rules.needs_yatzy_held:
        most["yatzy_held"] = 1
    if rules.saves_rolls:
        most["saved"] = max(len(rules.boxes) * (rules.rolls - 1), 1)
    numbers = {name: spaces.Box(0, high, (), np.int32) for name, high in most.items()}
    return spaces.Dict({"dice": spaces.Box(1, 6, (rules.dice,), np.int32), **numbers})


class YatzyEnv(gymnasium.Env[Positions, Any]):
    """One game for one player."""

    def __init__(self, *, rules: FilePath | None = None, render_mode: str | None = None, **keys: object) -> None:
        self._rules = _sheet(rules, render_mode, keys)
        self._session: _Session | None = None
        self.observation_space = _observation_space(self._rules)
        self.action_space = spaces.Discrete(self._rules.columns)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Positions, Info]:
        super().reset(seed=seed)
        self._session = _Session(self._rules, 1, self.np_random)
        return self._observation(), {"action_mask": self.action_masks(), "illegal": False}

    def step(self, action: ArrayLike) -> tuple[Positions, float, bool, bool, Info]:
        gains, ended, illegal = _started(self._session).games.step(moves_of("the action", np.ravel(action), 1))
        observation = self._observation()
        if ended[0]:
            self._session = None
        info = {"action_mask": self.action_masks(), "illegal": bool(illegal[0])}
        return observation, float(gains[0]), bool(ended[0]), False, info

    def action_masks(self) -> NDArray[np.int8]:
        """The same as the last `info["action_mask"]`: 1 for each legal action."""
        return np.zeros(self._rules.columns, np.int8) if self._session is None else self._session.masks()[0]

    def _observation(self) -> Positions:
        return {name: rows[0, ...] for name, rows in _started(self._session).positions().items()}


class YatzyVectorEnv(VectorEnv[Positions, Any, NDArray[Any]]):
    """Many games, stepped in one call. The step after a game's last ignores its action, and begins a new game."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self, num_envs: int = 1, *, rules: FilePath | None = None, render_mode: str | None = None, **keys: object
    ) -> None:
        self._rules = _sheet(rules, render_mode, keys)
        self._session: _Session | None = None
        self.num_envs = whole_number("num_envs", num_envs, least=1)
        self.single_observation_space = _observation_space(self._rules)
        self.single_action_space = spaces.Discrete(self._rules.columns)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Positions, Info]:
        if options:
            raise ValueError(f"reset takes no options, but was given {', '.join(options)}")
        super().reset(seed=seed)
        self._session = _Session(self._rules, self.num_envs, self.np_random)
        return self._session.positions(), self._info(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Positions, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        session = _started(self._session)
        gains, ended, illegal = session.games.step(moves_of("the actions", actions, self.num_envs))
        return session.positions(), gains, ended, np.zeros_like(ended), self._info(illegal)

    def action_masks(self) -> NDArray[np.int8]:
        """The same as the last `info["action_mask"]`. A game that has just ended accepts any action."""
        return _started(self._session).masks()

    def _info(self, illegal: NDArray[np.bool_]) -> Info:
        # Gymnasium pairs each key with one that says which environments have it.
        present = {"_action_mask": np.ones_like(illegal), "_illegal": np.ones_like(illegal)}
        return {"action_mask": self.action_masks(), "illegal": illegal, **present}
