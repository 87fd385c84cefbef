"""`reclab study` and the exports of its folder, used as a person or a script would use them."""
import csv
import itertools
import json
import signal
import subprocess
import time
import unittest

import h5py
import numpy as np

from command_line_test import RECLAB, Case, settings

STUDY = """
preset = "oscillator/adding"
title = "Pairs against a GRU"
task.length = 10
network.width = 4
train = { steps = 30, batch = 16 }

[study]
metric = "mse"
learning_rates = [0.003, 0.03]
arms = [{ name = "pairs" }, { name = "gru", network.cell = "gru" }]
axes = [{ key = "network.layers", values = [1, 2] }]

[[checks]]
name = "impossible"
metric = "gru/network.layers=1/mse"
at_most = -1
"""


class Studies(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "study.toml").write_text(STUDY)

    def test_its_statistics_follow_from_its_run_files_and_its_folder_exports_alone(self):
        printed = self.result("study", "study.toml", "--out", "first")
        primary = printed["comparisons"][0]
        self.assertEqual((primary["candidate"], primary["baseline"]), ("pairs", "gru"))
        for run, value in zip(printed["arms"][1]["runs"], primary["baseline_values"], strict=True):
            with h5py.File(run["file"]) as file:
                self.assertEqual((file.attrs["seed"], file["metrics"].attrs["mse"]), (run["seed"], value))
        gaps = np.subtract(primary["candidate_values"], primary["baseline_values"])
        flips = np.array(list(itertools.product((1, -1), repeat=8))) @ gaps
        self.assertEqual(primary["p"], np.mean(abs(flips) >= abs(gaps.sum()) - 1e-12))
        self.assertEqual(primary["wins"], np.sum(gaps < 0))
        half_width = 2.3646242516 * gaps.std(ddof=1) / 8 ** 0.5
        np.testing.assert_allclose(primary["interval"], gaps.mean() + half_width * np.array([-1, 1]))
        self.assertIs(printed["checks"][0]["holds"], False)

        (self.folder / "study.toml").unlink()
        (self.folder / "first").rename(self.folder / "moved")
        views = [view["name"] for view in self.result("export", "moved")]
        for view in views[views.index("differences"):]:
            self.reclab("export", "moved", view, "--out", "figure.svg")
            self.assertIn("study.toml", (self.folder / "figure.svg").read_text())
        for name in ("all.csv", "all.json", "all.md", "all.tex"):
            self.reclab("export", "moved", "results", "--out", name)
        exported = json.loads((self.folder / "all.json").read_text())
        self.assertEqual(exported["comparisons"], printed["comparisons"])
        self.assertIn(printed["verdict"], (self.folder / "all.md").read_text())
        with open(self.folder / "all.csv") as table:
            errors = [float(row["value"]) for row in csv.DictReader(table) if row["metric"] == "mse"]
        self.assertEqual((len(errors), errors[:8]), (32, primary["candidate_values"]))
        self.assertIn("from 8 to 9", self.reclab("study", "moved", "--set", "study.seeds=9").stdout)

    def test_a_stopped_or_killed_study_goes_on_to_the_same_result(self):
        words = ["study", "study.toml", *settings("train.steps=600", "study.seeds=3")]
        unbroken = self.result(*words, "--out", "unbroken", "--jobs", "1")

        def files():
            return set(self.folder.glob("reclab/studies/*/runs/*.h5"))

        for number, status in ((signal.SIGINT, 1), (signal.SIGKILL, -signal.SIGKILL)):
            before = files()
            with subprocess.Popen([RECLAB, *words, "--jobs", "2"], cwd=self.folder, env=self.environment,
                                  stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as study:
                while files() == before and study.poll() is None:
                    time.sleep(0.005)
                study.send_signal(signal.SIGSTOP)
                second = subprocess.run([RECLAB, *words], cwd=self.folder, env=self.environment,
                                        capture_output=True, text=True)
                study.send_signal(number)
                study.send_signal(signal.SIGCONT)
                errors = study.communicate()[1]
            self.assertEqual(study.returncode, status, errors)
            self.assertEqual(second.returncode, 2)
            self.assertIn("already running", second.stderr)
        self.assertEqual(self.result(*words)["comparisons"], unbroken["comparisons"])
        self.assertEqual(len(files()), 20)

    def test_a_run_is_compared_with_its_baselines(self):
        printed = self.result("study", "oscillator/adding",
                              *settings("task.length=8", "train.steps=3", "study.seeds=2"))
        self.assertGreaterEqual(len(printed["comparisons"]), 3)
        for arm in printed["arms"]:
            self.assertEqual((len(arm["tuning"]), len(arm["runs"])), (4, 2))
            self.assertGreater(min(arm["parameters"], arm["operations"]), 0)
        self.assertIn("too few seeds", printed["verdict"])

    def test_bad_input_is_refused_before_any_training(self):
        self.refuses(["run", "study.toml"], "reclab study")
        self.refuses(["study", "study.toml", "--set", "network.layers=3"], "the axis")
        self.refuses(["study", "study.toml", "--set", "study.metric=accuracy"], "do not measure")
        self.refuses(["study", "study.toml", "--jobs", "0"], "--jobs")
        self.refuses(["study", "study.toml", "--out", "."], "other files")
        self.refuses(["study", "oscillator/addin"], '"oscillator/adding"?')
        self.refuses(["export", "."], "not a study's folder")
        self.reclab("study", "study.toml", "--out", "done", *settings("train.steps=1", "study.seeds=1"))
        self.refuses(["export", "done", "result", "--out", "a.csv"], '"results"?')
        self.refuses(["export", "done", "arms", "--out", "a.pdf"], ".tex")
        self.refuses(["export", "done", "values", "--out", "a.pdf", "--condition", "2"], "network.layers=")


if __name__ == "__main__":
    unittest.main()
