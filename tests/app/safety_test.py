"""Kills, second writers, other people's files and old files. RECLAB_KILLS sets how often each test kills."""
import os
import random
import resource
import shutil
import signal
import subprocess
import time
import unittest

import h5py

from command_line_test import RECLAB, REPOSITORY, Case, arrays_in, settings
from study_test import STUDY

KILLS = int(os.environ.get("RECLAB_KILLS", 8))
TINY = ["oscillator/adding", *settings("task.length=10", "network.width=4")]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.001)


class Kills(Case):
    def start(self, *words):
        process = subprocess.Popen([RECLAB, *words], cwd=self.folder, env=self.environment,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def timed(self, *words):
        began = time.monotonic()
        return self.result(*words), time.monotonic() - began

    def test_a_run_saves_itself_has_one_writer_and_goes_on_after_a_kill(self):
        run = self.folder / "run.h5"
        endless = settings("train.steps=10000000", "train.epochs=1000", "task.length=300", "train.batch=16")
        first = self.start("run", *TINY, *endless, "--threads", "1", "--out", run)
        wait_until(run.exists)
        self.refuses(["resume", "run.h5"], "Another process is writing")
        self.refuses(["run", *TINY, "--out", "run.h5", "--force"], "Another process is writing")
        first.kill()
        first.wait()
        saved = run.stat().st_mtime_ns
        with h5py.File(run) as file:
            step = file.attrs["step"]
        second = self.start("resume", run, "--threads", "1")
        wait_until(lambda: run.stat().st_mtime_ns != saved)
        second.send_signal(signal.SIGINT)
        second.wait()
        with h5py.File(run) as file:
            self.assertGreater(file.attrs["step"], step)
        self.assertTrue(self.result("replay", "run.h5")["identical"])
        self.assertEqual([path.name for path in self.folder.glob(".*")], [])

    def test_an_overwritten_run_is_the_old_or_the_new(self):
        large = [*TINY, *settings("network.width=128", "network.cell=gru", "task.length=2", "train.steps=32")]
        self.reclab("run", *large, "--seed", "1", "--out", "old.h5")
        _, seconds = self.timed("run", *large, "--out", "new.h5")
        versions = [arrays_in(self.folder / name) for name in ("old.h5", "new.h5")]
        chance = random.Random(0)

        def is_writing():
            try:
                return any(draft.stat().st_size for draft in self.folder.glob(".reclab-*.tmp"))
            except FileNotFoundError:
                return True

        for kill in range(KILLS):
            shutil.copy(self.folder / "old.h5", self.folder / "run.h5")
            for draft in self.folder.glob(".reclab-*.tmp"):
                draft.unlink()
            process = self.start("run", *large, "--out", "run.h5", "--force")
            if kill % 2:
                wait_until(lambda: is_writing() or process.poll() is not None)
            time.sleep(chance.uniform(0, 0.02 if kill % 2 else seconds))
            process.kill()
            process.wait()
            self.reclab("export", "run.h5")
            self.assertTrue(arrays_in(self.folder / "run.h5") in versions)

    def test_a_study_comes_to_the_same_numbers(self):
        (self.folder / "study.toml").write_text(STUDY)
        whole, seconds = self.timed("study", "study.toml", "--out", "whole")
        chance = random.Random(0)
        for kill in range(KILLS):
            folder = self.folder / f"broken-{kill // 4}"
            process = self.start("study", "study.toml", "--out", folder)
            time.sleep(chance.uniform(0, seconds / 2))
            process.kill()
            process.wait()
            if kill % 4 == 3:
                finished = self.result("study", "study.toml", "--out", folder)
                # A file that did not open would be among the caveats.
                for key in ("comparisons", "caveats"):
                    self.assertEqual(finished[key], whole[key])


class Limits(Case):
    def test_what_cannot_fit_is_refused_with_the_estimate(self):
        huge = settings("network.cell=gru", "network.width=512", "network.layers=4", "train.batch=4096")
        done = subprocess.run([RECLAB, "run", *TINY, *huge, "--device", "cpu", "--threads", "1"], text=True,
                              env=self.environment, capture_output=True,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9,) * 2))
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertRegex(done.stderr, r"about [34][.\d]* GB of memory, and there is room for 2\.\d GB.*batch")


class Strangers(Case):
    def setUp(self):
        super().setUp()
        self.data = self.folder / "log.csv"
        self.data.write_text("x\n" + "".join(f"{row % 7}\n" for row in range(400)))
        self.reclab("run", "oscillator/forecast", *settings("data.path=log.csv", "train.steps=2"), "--out",
                    "run.h5")

    def test_a_path_in_a_run_is_read_only_once_the_user_has_named_it(self):
        self.assertTrue(self.result("replay", "run.h5")["identical"])
        self.environment["XDG_DATA_HOME"] = str(self.folder / "colleague")
        whole = self.data.read_text()
        # Were it read, this would be the complaint.
        self.data.write_text("no table")
        self.reclab("export", "run.h5", "forecast", "--out", "forecast.csv")
        self.refuses(["replay", "run.h5"], "without your say", f"data.path={self.data}")
        self.data.write_text(whole)
        self.assertTrue(self.result("replay", "run.h5", "--set", "data.path=log.csv")["identical"])
        self.assertTrue(self.result("replay", "run.h5")["identical"])

    def test_an_altered_weight_is_refused_until_it_is_owned_up_to(self):
        with h5py.File(self.folder / "run.h5", "r+") as file:
            file["parameters/output/bias"][0] += 1
        self.refuses(["eval", "run.h5"], "/parameters/output/bias", "altered", "crc32")
        with h5py.File(self.folder / "run.h5", "r+") as file:
            del file["parameters/output/bias"].attrs["crc32"]
        self.reclab("eval", "run.h5")


class Fixtures(Case):
    """Every later version must open these whole, so they are never made again."""

    def setUp(self):
        super().setUp()
        shutil.copytree(REPOSITORY / "tests/fixtures/format-1", self.folder, dirs_exist_ok=True)

    def test_the_run_keeps_all_it_holds_and_gives_its_result_again(self):
        with h5py.File(self.folder / "run.h5") as file:
            self.assertEqual(file.attrs["format_version"], 1)
            mse = file["metrics"].attrs["mse"]
        self.assertAlmostEqual(self.result("eval", "run.h5")["metrics"]["mse"], mse, 4)
        self.reclab("eval", "run.h5", "--set", "store.excerpt=false", "--out", "copy.h5")
        old, new = (arrays_in(self.folder / name) for name in ("run.h5", "copy.h5"))
        self.assertTrue(all(new[name] == values for name, values in old.items() if "example" not in name))
        self.assertEqual(self.result("fork", "run.h5", "--step", "11")["settings"]["oscillator.mu"], 0.5)

    def test_the_study_is_complete_and_trains_nothing(self):
        before = {path: path.read_bytes() for path in self.folder.glob("study/runs/*")}
        printed = self.result("study", "study")
        self.assertEqual((printed["runs_done"], printed["runs_planned"]), (len(before),) * 2)
        self.assertTrue({path: path.read_bytes() for path in self.folder.glob("study/runs/*")} == before)


if __name__ == "__main__":
    unittest.main()
