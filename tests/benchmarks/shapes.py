"""The shapes that are timed: each is a workload of `reclab bench`, and settings over it."""
from typing import NamedTuple

NETWORK = {"task.length": 500, "network.width": 64, "oscillator.integrator": "rk4",
           "oscillator.damping": "circular"}
# The peers read these, and reclab is given them, so that the two sides cannot drift apart.
WORKLOADS = {
    "photonic": {"photonic.channels": 4, "photonic.response": "saturable"},
    "oscillator": NETWORK | {"network.cell": "oscillator"},
    "gru": NETWORK | {"network.cell": "gru"},
    "router": {"task.length": 200, "network.width": 32, "router.routing": "hysteresis",
               "router.encoder": "none"},
    "stieltjes": {"task.events": 100, "network.width": 64, "stieltjes.method": "implicit",
                  "stieltjes.solver": "sweeps", "stieltjes.jumps": False},
}
SEQUENCES = [name for name in WORKLOADS if name != "photonic"]


class Shape(NamedTuple):
    workload: str
    changes: dict = {}
    inference: bool = False
    avx2: bool = False

    def settings(self):
        return {"train.batch": 64} | WORKLOADS[self.workload] | self.changes

    def variant(self):
        words = [f"{key.split('.')[1]} {str(value).lower()}" for key, value in self.changes.items()]
        return ", ".join(["inference"] * self.inference + ["AVX2"] * self.avx2 + words)

    def name(self):
        return f"{self.workload} {self.variant()}".strip()

    def arguments(self):
        flags = ["--inference"] * self.inference + ["--vectors", "AVX2"] * self.avx2
        sets = [f"--set={key}={str(value).lower()}" for key, value in self.settings().items()]
        return ["bench", self.workload, *flags, *sets]


def varied(workloads, key, *values, also={}):
    return [Shape(workload, {key: value} | also) for workload in workloads for value in values]


SHAPES = sorted([
    *(Shape(workload) for workload in WORKLOADS),
    *(Shape(workload, avx2=True) for workload in WORKLOADS),
    *varied(WORKLOADS, "train.batch", 1, 7, 256),
    *varied(SEQUENCES, "network.width", 10, 48, 256),
    *varied(["oscillator", "gru", "router"], "task.length", 100, 10_000),
    *varied(["stieltjes"], "task.events", 10_000),
    *varied(["photonic"], "photonic.channels", 1, 8),
    *varied(["photonic"], "photonic.response", "kerr", "linear", "measured"),
    *varied(["oscillator"], "oscillator.integrator", "euler", "rk2", "symplectic"),
    *varied(["oscillator"], "oscillator.damping", "textbook"),
    *varied(["oscillator"], "network.cell", "state-space"),
    *varied(["gru"], "network.cell", "rnn", "orthogonal"),
    *varied(["router"], "router.routing", "hard", "soft", "gru"),
    *varied(["router"], "router.encoder", "transformer"),
    *varied(["stieltjes"], "stieltjes.jumps", True),
    *varied(["stieltjes"], "stieltjes.solver", "newton"),
    *varied(["stieltjes"], "stieltjes.method", "euler", "adaptive"),
    *varied(["stieltjes"], "stieltjes.method", "windows", "gru", also={"stieltjes.jumps": True}),
    *(Shape(workload, inference=True) for workload in WORKLOADS),
    *(Shape(workload, {"train.batch": 1}, inference=True) for workload in WORKLOADS),
], key=lambda shape: list(WORKLOADS).index(shape.workload))
