"""Runs the built programs, with their files and preferences in a scratch folder."""
import json
import os
import pathlib
import subprocess
import tempfile
import time
from typing import NamedTuple

ROOT = pathlib.Path(__file__).resolve().parents[2]
_scratch = tempfile.TemporaryDirectory()
SCRATCH = pathlib.Path(_scratch.name)


class Finished(NamedTuple):
    output: str
    seconds: float
    megabytes: float


def start(program, *arguments, under=()):
    folders = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"], str(SCRATCH))
    return subprocess.Popen([*under, ROOT / "build/bin" / program, *map(str, arguments)], cwd=SCRATCH,
                            env=os.environ | folders, stdout=subprocess.PIPE, text=True)


def run(program, *arguments):
    began, peak = time.perf_counter(), SCRATCH / "peak"
    # A direct child's peak memory would begin at this process's own.
    with start(program, *arguments, under=["time", "-f", "%M", "-o", peak]) as process:
        output = process.stdout.read()
    if process.returncode != 0:
        raise SystemExit(f"{program} {arguments} failed")
    return Finished(output, time.perf_counter() - began, int(peak.read_text()) / 1000)


def figures(program, *arguments):
    return json.loads(run(program, *arguments).output)


def reclab(*arguments):
    return figures("reclab", "--json", "--device", "cpu", *arguments)


def sets(assignments):
    return [f"--set={assignment}" for assignment in assignments]
