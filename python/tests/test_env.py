import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
import yatzy_advisor as ya
from gymnasium.utils.env_checker import check_env
from yatzy_advisor.env import YatzyVectorEnv

ID = "yatzy_advisor:Yatzy-v0"
SHEETS = [{}, {"game": "yahtzee", "save_rolls": True}, {"game": "maxi", "rolls": 1}, {"game": "generala"}]


@pytest.mark.parametrize("rules", SHEETS, ids=str)
def test_it_passes_gymnasiums_check(rules: dict[str, Any]) -> None:
    check_env(gymnasium.make(ID, **rules).unwrapped)


def test_the_rewards_are_the_sheets_total() -> None:
    solver, env = ya.Solver(bonus_threshold=30), gymnasium.make(ID, bonus_threshold=30)
    (position, info), ended, total, boxes = env.reset(seed=1), False, 0.0, []
    while not ended:
        (values,) = solver.option_values(**{name: value[None] for name, value in position.items()})
        np.testing.assert_array_equal(info["action_mask"], ~np.isnan(values))
        action = int(np.nanargmax(values))
        if action >= 32:
            options = solver.advise(position["dice"], rolls_left=0).options
            boxes += [f"{each.box}={each.points}" for each in options if each.box == solver.boxes[action - 32]]
        position, reward, ended, _, info = env.step(action)
        total += float(reward)
    assert position["upper"] >= 30 and total == solver.advise(filled=boxes).expected
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_illegal_action_changes_nothing() -> None:
    env = gymnasium.make(ID)
    before, _ = env.reset(seed=1)
    after, reward, ended, _, info = env.step(31)
    np.testing.assert_equal(after, before)
    assert (reward, ended, info["illegal"]) == (0, False, True)
    with pytest.raises(ValueError, match="there is no column 47"):
        env.step(47)


def play(envs: gymnasium.vector.VectorEnv[Any, Any, Any], masks: Any, steps: int) -> list[Any]:
    """Plays seeded legal moves, and returns all that the steps did."""
    random, seen = np.random.default_rng(1), []
    for _ in range(steps):
        seen.append(envs.step((masks * random.random(masks.shape)).argmax(axis=1)))
        assert seen[-1][0] in envs.observation_space and not seen[-1][4]["illegal"].any()
        masks = seen[-1][4]["action_mask"]
    return seen


@pytest.mark.parametrize("rules", SHEETS, ids=str)
def test_seeds_and_pickles_reproduce_games(rules: dict[str, Any]) -> None:
    envs = gymnasium.make_vec(ID, 20, **rules)
    assert isinstance(envs, YatzyVectorEnv)
    first = play(envs, envs.reset(seed=7)[1]["action_mask"], 100)
    assert np.sum([step[2] for step in first], axis=0).min() >= 2
    np.testing.assert_equal(play(envs, envs.reset(seed=7)[1]["action_mask"], 100), first)
    for _ in range(50):
        copy = pickle.loads(pickle.dumps(envs))
        np.testing.assert_equal(play(copy, copy.action_masks(), 3), play(envs, envs.action_masks(), 3))
    assert (envs.reset(seed=8)[0]["dice"] != envs.reset(seed=7)[0]["dice"]).any()


def test_a_finished_game_gives_way_to_one_with_new_dice() -> None:
    envs = gymnasium.make_vec(ID, 50)
    start, _ = envs.reset(seed=1)
    ends = [envs.step(np.full(50, 32 + box))[2].all() for box in range(15)]
    again, rewards, ended, _, _ = envs.step(np.full(50, 31))
    assert ends == [False] * 14 + [True] and not (rewards.any() or ended.any() or again["filled"].any())
    assert len(np.unique(np.vstack([start["dice"], again["dice"]]), axis=0)) > 60


def test_it_runs_in_worker_processes() -> None:
    seen = []
    for mode in ("sync", "async"):
        envs = gymnasium.make_vec(ID, 2, vectorization_mode=mode)
        seen.append(play(envs, envs.reset(seed=3)[1]["action_mask"], 60))
        envs.close()
    np.testing.assert_equal(seen[0], seen[1])
