"""python3 photonic.py RUN.h5 sends the file's first stored frame round the machine eight times."""
import sys

import numpy as np

from run_file import Run, report


def respond(run, z):
    machine = run.settings["photonic"]
    intensity = machine["alpha"] * np.abs(z) ** 2
    if machine["response"] == "measured":
        knee, slope, offset = run.kept("response/map")
        x = np.clip(slope / (1 + intensity / knee) + offset, -1, 1)
        return z * np.polynomial.chebyshev.chebval(x, run.kept("response/terms"))
    factors = {"saturable": 1 / (1 + intensity), "kerr": np.exp(1j * intensity), "linear": 1}
    return z * factors[machine["response"]]


def one_slice(run, index, reach, field):
    physical, machine = run.file["physical"], run.settings["photonic"]
    padded = np.pad(field, [(0, 0), (reach, reach), (reach, reach)])
    taps = physical["stencil"][index]
    spread = sum(taps[:, j, i, None, None] * padded[:, j * reach:j * reach + 28, i * reach:i * reach + 28]
                 for j in range(3) for i in range(3))
    coupled = physical["gain"][index] * np.einsum("oi,iyx->oyx", physical["coupler"][index], spread)
    pump = run.weights("pump")[index].repeat(machine["mask_pitch"], 2).repeat(machine["mask_pitch"], 3)
    return respond(run, physical["mask"][index] * coupled + (pump[:, 0] + 1j * pump[:, 1])[:, :28, :28])


def detected(run, question, passes):
    """`question` is the frame S₀, as [channel, y, x]."""
    run.require("photonic", noise=0, photons=0)
    machine = run.settings["photonic"]
    field = np.zeros_like(question, dtype=complex)
    for turn in range(passes):
        field = field + question * (turn == 0 or machine["reinject"])
        for index, reach in enumerate(machine["reaches"], turn % machine["copies"] * len(machine["reaches"])):
            field = one_slice(run, index, reach, field)
        light = (np.abs(field) ** 2).sum(axis=0)
        yield [light[y:y + side, x:x + side].sum() for x, y, side in run.file["physical/detectors"]]


if __name__ == "__main__":
    run = Run(sys.argv[1])
    ours = np.array(list(detected(run, run.file["frames/field"][0, 0], 8)))
    report(np.abs(ours - run.file["frames/detectors"][0, 1:9]).max())
