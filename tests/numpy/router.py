"""python3 router.py RUN.h5 runs a hysteretic router on the example in the file."""
import sys

import numpy as np

from run_file import Run, sigmoid


def outputs(run, inputs, revealed):
    """`revealed[t]` is as much of step t's target as is known at the next step."""
    run.require("router", routing="hysteresis", encoder="none")
    router, width = run.settings["router"], run.settings["network"]["width"]
    experts = router["experts"]
    state, context = np.zeros(width), np.zeros(width)
    scores, errors, active = np.full(experts, 1 / experts), np.zeros(experts), 0
    for step, given in enumerate(inputs):
        if step % router["interval"] == 0:
            gate, goal = np.split(run.dense("context/input", given) + run.dense("context/state", context), 2)
            context += router["interval"] / router["tau_r"] * sigmoid(gate) * (np.tanh(goal) - context)
        logits = run.dense("scores/context", context) + run.dense("scores/state", state)
        logits -= router["evidence"] * errors
        evidence = np.exp(logits - logits.max())
        scores += (evidence / evidence.sum() - scores) / router["tau_h"]
        if scores[active] <= router["off"] and scores.max() >= router["on"]:
            active = scores.argmax()
        goals = np.tanh(run.dense("experts/input", given) + run.dense("experts/state", state))
        proposals = state + (goals.reshape(experts, width) - state) / router["tau_x"]
        predictions = run.dense("output", proposals)
        state = proposals[active]
        yield predictions[active]
        if step < len(revealed):
            errors = ((predictions[:, :revealed.shape[1]] - revealed[step]) ** 2).sum(axis=1)


def revealed_by(run, rows):
    scale = run.kept("scaling/target_scale")[0]
    return np.diff(rows[:, run.kept("scaling/targets")], axis=0) / np.where(scale > 0, scale, np.inf)


if __name__ == "__main__":
    run = Run(sys.argv[1])
    revealed = revealed_by(run, run.example("rows")) if run.forecasts else run.example("targets")
    run.compare(np.array(list(outputs(run, run.inputs(), revealed))))
