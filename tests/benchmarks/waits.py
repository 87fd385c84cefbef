"""The tables of how long a user waits, and of memory."""
import pathlib
import statistics
import struct
import time

import numpy as np

from programs import SCRATCH, figures, reclab, run, sets, start


def made(name, make):
    """A file or folder in the scratch folder, made the first time that it is asked for."""
    path = SCRATCH / name
    if not path.exists():
        make(path)
    return path


def table(rows):
    values = np.column_stack([np.arange(rows), np.random.default_rng(0).standard_normal((rows, 2)).cumsum(0)])
    return made(f"{rows}.csv", lambda to: np.savetxt(to, values, "%.9g", ",", header="t,x,y", comments=""))


def images(count):
    def write(folder):
        folder.mkdir()
        pixels = np.random.default_rng(0).integers(256, size=count * 784, dtype=np.uint8).tobytes()
        (folder / "images-idx3-ubyte").write_bytes(struct.pack(">4i", 0x803, count, 28, 28) + pixels)
        labels = (np.arange(count) % 10).astype(np.uint8)
        (folder / "labels-idx1-ubyte").write_bytes(struct.pack(">2i", 0x801, count) + labels.tobytes())

    return made(f"{count}-images", write)


def trained(name, preset, *assignments):
    return made(f"{name}.h5", lambda path: reclab("run", preset, *sets(assignments), "--out", path))


def machine_on(count):
    return trained(f"{count}-images", "photonic/own-images", f"data.path={images(count)}", "train.steps=5",
                   "evaluation.recurrences=1", "evaluation.followed=0")


def machine_with(checkpoints):
    return trained(f"{checkpoints}-checkpoints", "photonic/quickstart", "train.steps=64",
                   f"store.checkpoints={checkpoints}", f"store.frames={checkpoints // 3}")


def network(length=100, width=64):
    return trained(f"{length}-by-{width}", "oscillator/adding", f"task.length={length}",
                   f"network.width={width}", "train.steps=20")


def router(length):
    return trained(f"router-{length}", "router/four-regimes", f"task.length={length}", "train.steps=20")


def untrained_network(length):
    text = f'system = "oscillator"\ntask.length = {length}\n'
    return made(f"{length}.toml", lambda path: path.write_text(text))


def study(runs):
    def fill(folder):
        definition = folder.with_suffix(".toml")
        definition.write_text(f"""preset = "oscillator/adding"
train.steps = 2
task.length = 4
network.width = 4
[study]
metric = "mse"
seeds = 10
[[study.arms]]
name = "oscillator"
[[study.arms]]
name = "gru"
network.cell = "gru"
[[study.axes]]
key = "train.batch"
values = {list(range(1, 1 + runs // 20))}
""")
        reclab("study", definition, "--out", folder)

    return made(f"{runs}-runs", fill)


# What is done, the usual size and its unit, the input of a size, the command, and the steps in the window.
# In the last two, @ stands for the input.
ACTIONS = [
    ("loading a table", 100_000, "rows", table, "preview @", "open=@"),
    ("loading images", 6_000, "images", images, "", "open=@"),
    ("corrupting inputs", 6_000, "images", machine_on,
     "eval @ --set=corruption.kind=blur --set=corruption.severity=0.6",
     "open=@ set=corruption.kind=blur set=corruption.severity=0.6"),
    ("evaluation", 100, "steps", untrained_network, "run @ --set=train.steps=1",
     "open=@ action=step action=stop"),
    ("mode analysis", 48, "units", lambda width: network(width=width), "modes @", "open=@ action=modes"),
    ("opening a run", 3, "checkpoints", machine_with, "export @", "open=@"),
    ("saving a run", 3, "checkpoints", machine_with,
     "eval @ --set=store.excerpt=false --out=copy.h5 --force", "open=@ save=copy.h5"),
    ("opening a study", 100, "runs", study, "export @ results --out=results.json", "open=@"),
    ("scrubbing", 100, "steps", router, "export @ scores --time=50 --out=scores.csv", "open=@ scrub"),
    ("redrawing a curve", 100_000, "points", str, "", "points=@"),
    ("export", 100, "steps", network, "export @ summary --out=summary.pdf", "open=@ action=export.summary"),
]


def milliseconds(seconds):
    return f"{1000 * seconds:,.0f}"


def actions(options):
    yield ["action", "usual size", "command (ms)", "its memory (MB)", "window (ms)", "longest stall (ms)"]
    for name, usual, unit, make, command, steps in ACTIONS:
        if not options.wants(name):
            continue
        columns = []
        for subject in (make(usual), make(10 * usual)):
            def words(line):
                return [word.replace("@", str(subject)) for word in line.split()]

            cells = ["", ""]
            if command:
                tries = [run("reclab", *words(command)) for _ in range(2)]
                quickest = min(tries, key=lambda one: one.seconds)
                cells = [milliseconds(quickest.seconds), f"{quickest.megabytes:.0f}"]
            window = figures("waiting_benchmark", *words(steps))
            columns.append([*cells, milliseconds(window["seconds"]), milliseconds(window["stall"])])
        yield [name, f"{usual:,} {unit}", *(" → ".join(pair) if pair[0] else "" for pair in zip(*columns))]


def start_up(_):
    def median(*command):
        return statistics.median(run(*command).seconds for _ in range(7))

    yield ["what", "ms"]
    yield ["`reclab presets`", milliseconds(median("reclab", "presets"))]
    yield ["`reclab info`, which loads LibTorch", milliseconds(median("reclab", "info"))]
    yield ["an empty window on the same libraries", milliseconds(median("first_frame_benchmark", "empty"))]
    yield ["the window's first frame", milliseconds(median("first_frame_benchmark"))]
    idle = figures("waiting_benchmark", "idle")["seconds"]
    yield ["processor time in three seconds, of a window left alone", milliseconds(idle)]


def long_run(options):
    minutes = [options.minutes * share / 30 for share in (1, 5, 10, 15, 20, 25, 30)]
    yield ["minute", *(f"{minute:g}" for minute in minutes)]
    assignments = ["train.steps=10000000", "train.epochs=1000", "train.batch=8"]
    with start("window_benchmark", "play", "oscillator/adding", *assignments) as window:
        began, sizes = time.monotonic(), []
        for minute in minutes:
            time.sleep(began + 60 * minute - time.monotonic())
            if window.poll() is not None:
                raise SystemExit("the long run ended early")
            pages = int(pathlib.Path(f"/proc/{window.pid}/statm").read_text().split()[1])
            sizes.append(f"{pages * 4096 / 1e6:.0f}")
        window.kill()
    yield ["resident (MB)", *sizes]
