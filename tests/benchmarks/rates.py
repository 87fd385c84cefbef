"""The tables of samples a second."""
import json
import statistics
import subprocess
import sys

from peers import photonic
from programs import ROOT, SCRATCH, figures, reclab, sets
from shapes import SHAPES, WORKLOADS, Shape


def rate(samples_per_s):
    return f"{samples_per_s:,.{0 if samples_per_s >= 100 else 1}f}"


def bench(shape, seconds, *flags):
    if "measured" in shape.changes.values():
        rows = zip(photonic.INTENSITIES, photonic.TRANSMISSIONS, photonic.PHASES)
        table = SCRATCH / "response.csv"
        table.write_text("intensity,transmission,phase\n" + "".join(f"{i},{t},{p}\n" for i, t, p in rows))
        flags += tuple(sets([f"response.table={table}", "response.transmission=amplitude"]))
    return reclab(*shape.arguments(), "--seconds", seconds, *flags)


def against_peers(options):
    yield ["workload", "variant", *options.peers, "reclab", "times the fastest"]
    for shape in SHAPES:
        if not options.wants(shape.name()):
            continue
        command = [sys.executable, "-B", ROOT / "tests/benchmarks/time_peers.py", shape.name(),
                   "--seconds", str(options.seconds), "--peers", *options.peers]
        peers = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        own = bench(shape, options.seconds)["samples_per_s"]
        yield [f"`{shape.workload}`", shape.variant(), *map(rate, [*peers.values(), own]),
               f"{own / max(peers.values()):.1f}"]


def cores_and_peak(options):
    yield ["kernel", "all cores over one", "share of the peak in inference", "in training"]
    machine = figures("peak_benchmark")
    yield [f"the dense product (the peak is {machine['peak'] / 1e9:.0f} G/s)", "",
           f"{machine['dense'] / machine['peak']:.0%}", ""]
    for workload in WORKLOADS:
        pairs = [[bench(Shape(workload), options.seconds / 2, *flags) for flags in ([], ["--threads", 1])]
                 for _ in range(3)]
        gain = statistics.median(every["samples_per_s"] / one["samples_per_s"] for every, one in pairs)
        training = statistics.median(every["samples_per_s"] for every, _ in pairs)
        inference = bench(Shape(workload, inference=True), options.seconds)
        share = inference["operations"] / machine["peak"]
        # The implicit adjoint sweeps as the forward pass does, and forms W's gradient only once.
        passes = 2 if workload == "stieltjes" else 3
        yield [f"`{workload}`", f"{gain:.2f}", f"{share * inference['samples_per_s']:.0%}",
               f"{passes * share * training:.0%}"]


def in_the_window(options):
    yield ["preset", "command line", "window", "share", "window, scrubbed", "frames a second",
           "longest stall (ms)"]
    for preset, *assignments in [
        ("photonic/quickstart", "train.epochs=100", "train.steps=400"),
        ("oscillator/adding", "task.length=1000", "train.steps=1000"),
        ("router/four-regimes", "train.steps=1000"),
        ("stieltjes/event-stream", "train.epochs=100", "train.steps=2000"),
        ("eigenmodes/flip-flop", "train.epochs=100", "train.steps=1500"),
    ]:
        if not options.wants(preset):
            continue
        rounds = [(reclab("run", preset, *sets(assignments))["train_seconds"],
                   figures("window_benchmark", "play", preset, *assignments)) for _ in range(3)]
        seconds, live = sorted(rounds, key=lambda pair: pair[0] / pair[1]["train_seconds"])[1]
        scrubbed = figures("window_benchmark", "scrub", preset, *assignments)
        stall = max(scrubbed["stall"], *(window["stall"] for _, window in rounds))
        yield [f"`{preset}`", rate(live["samples"] / seconds), rate(live["samples"] / live["train_seconds"]),
               f"{seconds / live['train_seconds']:.0%}", rate(live["samples"] / scrubbed["train_seconds"]),
               f"{scrubbed['frames_per_s']:.0f}", f"{1000 * stall:.0f}"]
