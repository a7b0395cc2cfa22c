"""Exact values for every Yatzy and Yahtzee move, to train and judge bots.

>>> solver = Solver(game="yatzy")
>>> positions = solver.sample(1000, seed=1)
>>> solver.option_values(**positions).shape
(1000, 47)
"""

from importlib import metadata, util

from ._arrays import Positions
from ._solver import Answer, Evaluation, Policy, Solver

__all__ = ["Answer", "Evaluation", "Policy", "Positions", "Solver"]
__version__ = metadata.version("yatzy-advisor")

if util.find_spec("gymnasium"):
    import gymnasium

    gymnasium.register("Yatzy-v0", f"{__name__}.env:YatzyEnv", vector_entry_point=f"{__name__}.env:YatzyVectorEnv")
