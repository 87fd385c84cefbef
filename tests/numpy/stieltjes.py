"""python3 stieltjes.py RUN.h5 runs a Stieltjes layer on the example in the file.

It solves each step exactly, so the run agrees with it to about stieltjes.tolerance.
"""
import sys

import numpy as np

from run_file import Run, gru_step

EVENT, RESET = 1, 2


def solve(before, reach, matrix, drive):
    """Newton's method on z = before + reach·(tanh(matrix·z + drive) − z)."""
    z = before
    for _ in range(20):
        goal = np.tanh(matrix @ z + drive)
        jacobian = np.diag(1 + reach) - (reach * (1 - goal ** 2))[:, None] * matrix
        z = z - np.linalg.solve(jacobian, z - before - reach * (goal - z))
    return z


def outputs(run, inputs, clock):
    """`clock` has the mass δ and the kind of jump at each step."""
    run.require("stieltjes", method="implicit", timed=True)
    states = np.zeros((run.settings["network"]["layers"], run.settings["network"]["width"]))
    for signal, (mass, jump) in zip(inputs, clock):
        for layer, z in enumerate(states):
            name = f"layer{layer}"
            reach = mass * np.exp(run.weights(name + "/field/log_rate/bias"))
            drive = run.dense(name + "/field/input", signal)
            z = solve(z, reach, run.weights(name + "/field/state/matrix"), drive)
            z = z * (jump != RESET)
            if jump and run.settings["stieltjes"]["jumps"]:
                z = gru_step(z, run.dense(name + "/jump/input", signal), run.dense(name + "/jump/state", z))
            signal = states[layer] = z
    return run.dense("output", states[-1:])


if __name__ == "__main__":
    run = Run(sys.argv[1])
    if run.forecasts:
        clock = [(wait, EVENT) for wait in run.waits(run.example("times"))]
    else:
        clock = run.example("clock")
    run.compare(outputs(run, run.inputs(), clock))
