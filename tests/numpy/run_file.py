"""What the NumPy copies of the models share: the run file, a forecast's scaling, and the comparison."""
import sys
import tomllib

import h5py
import numpy as np


class Run:
    def __init__(self, path):
        self.file = h5py.File(path, "r")
        self.settings = tomllib.loads(self.file["evaluation/config"].asstr()[()])
        self.forecasts = self.settings.get("task", {}).get("kind") == "forecast"

    def weights(self, name):
        return self.file["parameters/" + name][()].astype(float)

    def dense(self, name, source):
        bias = self.weights(name + "/bias") if name + "/bias" in self.file["parameters"] else 0
        return source @ self.weights(name + "/matrix").T + bias

    def kept(self, name):
        return self.file.get("evaluation/data", self.file.get("data"))[name][()]

    def example(self, name):
        if "evaluation/example" not in self.file:
            sys.exit("This run was saved without its excerpt, so it has no example to compare with.")
        return self.file["evaluation/example/" + name][()]

    def require(self, section, **wanted):
        for key, value in wanted.items():
            if self.settings[section][key] != value:
                sys.exit(f"This script covers only {section}.{key} = {value}.")

    def waits(self, times):
        """In typical steps, before each row of a window and then after its last."""
        return np.append(1, np.clip(np.diff(times) / self.kept("scaling/step"), 1 / 64, 64))

    def features(self, rows, times):
        """`rows` is [window, channel] in the file's units. `times` also has that of the first forecast."""
        changes = np.diff(rows, axis=0, prepend=rows[:1]) * self.kept("scaling/change_gain")
        so_far = np.cumsum(rows, axis=0) / np.arange(1, len(rows) + 1)[:, None]
        excess = so_far[-1] - np.clip(so_far[-1], *self.kept("scaling/mean_range").T)
        base = np.where(self.kept("scaling/drifts"), so_far, self.kept("scaling/mean") + excess)
        stretches = np.log(self.waits(times))
        return np.column_stack([changes, (rows - base) * self.kept("scaling/level_gain"), stretches[:-1],
                                stretches[1:]])

    def forecast(self, rows, outputs):
        """[lead, target] in the file's units, from the model's outputs at the last row."""
        scale = self.kept("scaling/target_scale")
        return rows[-1, self.kept("scaling/targets")] + scale * outputs.reshape(scale.shape)

    def inputs(self):
        if self.forecasts:
            return self.features(self.example("rows"), self.example("times"))
        return self.example("inputs").astype(float)

    def compare(self, outputs):
        """`outputs` is [step, output]."""
        stored = self.example("outputs")
        errors = [np.abs(outputs[-len(stored):] - stored).max()]
        if self.forecasts:
            missed = self.forecast(self.example("rows"), outputs[-1]) - self.example("forecast")
            errors.append(np.abs(missed).max() / self.kept("scaling/target_scale").max())
        report(max(errors))


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def gru_step(state, drive, mixed):
    """`drive` and `mixed` each hold the reset gate, the update gate and the candidate."""
    (reset, update, candidate), (of_reset, of_update, recalled) = np.split(drive, 3), np.split(mixed, 3)
    candidate = np.tanh(candidate + sigmoid(reset + of_reset) * recalled)
    return candidate + sigmoid(update + of_update) * (state - candidate)


def report(error):
    print(f"largest difference from the stored outputs: {error:.2g}")
    sys.exit(0 if error <= 1e-4 else 1)
