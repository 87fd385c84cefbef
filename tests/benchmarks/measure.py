#!/usr/bin/env python3
"""Times the product beside its peers, and writes the tables of docs/performance.md.

It needs a Python with PyTorch and JAX, a display, and an idle machine.
"""
import argparse
import importlib.metadata
import os
import pathlib
import platform
import re
import subprocess

import rates
import waits
from programs import ROOT, reclab
from time_peers import PEERS

PAGE = ROOT / "docs/performance.md"


def machine(_):
    processor = dict(re.findall(r"(.*?)\s*: (.*)", pathlib.Path("/proc/cpuinfo").read_text()))
    version = importlib.metadata.version
    yield ["processor", "cores", "vectors", "system", "PyTorch", "JAX"]
    yield [f"{processor['model name']}, family {processor['cpu family']}", str(len(os.sched_getaffinity(0))),
           reclab("bench", "gru", "--seconds", 0)["kernel"], platform.freedesktop_os_release()["PRETTY_NAME"],
           version("torch"), version("jax")]


# Each is the first table under its heading.
TABLES = {
    "machine": ("# Performance", machine),
    "peers": ("## Against PyTorch and JAX", rates.against_peers),
    "cores": ("## Cores and the peak", rates.cores_and_peak),
    "window": ("## Training in the window", rates.in_the_window),
    "actions": ("## What else a user waits for", waits.actions),
    "start": ("## Start-up", waits.start_up),
    "memory": ("## A long run", waits.long_run),
}


def write(heading, lines):
    above, _, below = PAGE.read_text().partition(heading + "\n")
    table = "".join([lines[0], "|---" * (lines[0].count("|") - 1) + "|\n", *lines[1:]])
    PAGE.write_text(above + heading + "\n" + re.sub(r"(?m)(^\|.*\n)+", lambda _: table, below, count=1))


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    cli.add_argument("--only", help="print the rows that match this pattern, and write nothing")
    cli.add_argument("--peers", nargs="+", choices=PEERS, default=PEERS)
    cli.add_argument("--seconds", type=float, default=1, help="for each rate")
    cli.add_argument("--minutes", type=float, default=30, help="of the long run")
    options = cli.parse_args()
    options.peers = [peer for peer in PEERS if peer in options.peers]
    options.wants = lambda name: re.search(options.only or "", name)
    subprocess.run(["cmake", "--build", ROOT / "build", "--target", "reclab", "benchmarks"], check=True)
    for name in options.tables:
        heading, measure = TABLES[name]
        lines = []
        for cells in measure(options):
            lines.append(f"| {' | '.join(cells)} |\n")
            print(lines[-1], end="", flush=True)
        if options.only is None:
            write(heading, lines)


if __name__ == "__main__":
    main()
