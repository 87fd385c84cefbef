#!/usr/bin/env python3
"""Times one shape in PyTorch, torch.compile and JAX, and prints their samples a second as JSON.

A training step is forward, loss, backward and Adam, in float32, on every core. Compile time is left out.
"""
import argparse
import json
import math
import os
import statistics
import time

from peers import cells, photonic, router, stieltjes
from peers.frameworks import Jax, Torch
from shapes import SHAPES

MODELS = {"photonic": [photonic.shifted, photonic.convolved], "oscillator": [cells.network],
          "gru": [cells.network], "router": [router.router], "stieltjes": [stieltjes.layer]}
PEERS = ["JAX", "PyTorch", "torch.compile"]
AVX2 = {"ATEN_CPU_CAPABILITY": "avx2", "MKL_ENABLE_INSTRUCTIONS": "AVX2", "ONEDNN_MAX_CPU_ISA": "AVX2",
        "XLA_FLAGS": "--xla_cpu_max_isa=AVX2"}


def median_step(step, seconds, fastest):
    """A step that takes a second, and three times as long as another peer's, is timed only once."""
    def timed():
        start = time.perf_counter()
        if not math.isfinite(step()):
            raise SystemExit("a peer's loss is not finite")
        return time.perf_counter() - start

    timed()
    times = [timed()]
    while (sum(times) < seconds or len(times) < 3) and min(times) < max(1, 3 * fastest):
        times.append(timed())
    return statistics.median(times)


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("shape", choices=[shape.name() for shape in SHAPES], metavar="SHAPE")
    cli.add_argument("--peers", nargs="+", choices=PEERS, default=PEERS)
    cli.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    cli.add_argument("--seconds", type=float, default=1)
    args = cli.parse_args()
    shape = next(shape for shape in SHAPES if shape.name() == args.shape)
    # Settings that tie OpenBLAS to an older kernel would slow the peers.
    for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
        os.environ.pop(name, None)
    os.environ.update(AVX2 if shape.avx2 else {}, JAX_PLATFORMS=args.device)

    steps = {}
    for peer in args.peers:
        for model in MODELS[shape.workload]:
            framework = Jax() if peer == "JAX" else Torch(peer == "torch.compile", args.device)
            make = framework.predictor if shape.inference else framework.trainer
            fastest = min(steps.values(), default=math.inf)
            step = median_step(make(*model(framework, shape.settings())), args.seconds, fastest)
            steps[peer] = min(step, steps.get(peer, math.inf))
    print(json.dumps({peer: shape.settings()["train.batch"] / step for peer, step in steps.items()}))


if __name__ == "__main__":
    main()
