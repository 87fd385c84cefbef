"""python3 oscillator.py RUN.h5 runs a Van der Pol network, or its GRU, on the example in the file."""
import sys

import numpy as np

from run_file import Run, gru_step


def pairs(run, name, drives, forced):
    cell = run.settings["oscillator"]
    count, h = drives.shape[1] // 2, cell["step"]

    def factor(weight):
        return np.exp(run.weights(f"{name}/log_{weight}")) if cell["learn_" + weight] else 1

    scale = cell["omega"] * cell["spread"] ** -np.linspace(0, 1, count)
    omega = scale * factor("omega") / (1 + scale * (factor("omega") - 1) / (2 * cell["omega"]))
    mu = cell["mu"] * factor("mu")
    loss = mu / (cell["radius"] * factor("radius")) ** 2

    def damping(x, y):
        return loss * (x * x + (y * y if cell["damping"] == "circular" else 0))

    def velocity(z, u):
        return np.array([omega * z[1], -omega * z[0] + (mu - damping(*z)) * z[1]]) + u

    z = np.array([np.full(count, cell["start"]), np.zeros(count)])
    for step, drive in enumerate(drives):
        u = drive.reshape(2, count).copy()
        u[1] += forced * cell["drive"] * np.sin((step + 0.5) * h * cell["drive_frequency"])
        k1 = velocity(z, u)
        k2 = velocity(z + h / 2 * k1, u)
        if cell["integrator"] == "symplectic":
            y = (z[1] + h * (u[1] - omega * z[0] + mu * z[1])) / (1 + h * damping(*z))
            z = np.array([z[0] + h * (omega * y + u[0]), y])
        elif cell["integrator"] == "rk4":
            k3 = velocity(z + h / 2 * k2, u)
            z = z + h / 6 * (k1 + 2 * k2 + 2 * k3 + velocity(z + h * k3, u))
        else:
            z = z + h * (k1 if cell["integrator"] == "euler" else k2)
        yield z.ravel()


def gru(run, name, drives):
    state = np.zeros(drives.shape[1] // 3)
    bias = np.concatenate([state, state, run.weights(name + "/recurrent_bias")])
    for drive in drives:
        state = gru_step(state, drive, run.weights(name + "/recurrent") @ state + bias)
        yield state


def outputs(run, signal):
    network = run.settings["network"]
    if network["cell"] != "gru":
        run.require("network", cell="oscillator")
    if network["encoder"]:
        signal = np.maximum(0, run.dense("encoder", signal))
    for layer in range(network["layers"]):
        name = f"layer{layer}"
        if layer:
            signal = np.maximum(0, run.dense(name + "/mix", signal))
        drives = run.dense(name + "/drive", signal)
        states = gru(run, name, drives) if network["cell"] == "gru" else pairs(run, name, drives, layer == 0)
        signal = np.array(list(states))
    if network["readout"]:
        signal = np.maximum(0, run.dense("readout", signal))
    return run.dense("output", signal)


if __name__ == "__main__":
    run = Run(sys.argv[1])
    run.compare(outputs(run, run.inputs()))
