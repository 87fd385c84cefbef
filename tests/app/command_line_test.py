"""The built program, used as a person or a script would use it. RECLAB names it."""
import csv
import json
import os
import pty
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

import h5py
import numpy as np

RECLAB = os.environ["RECLAB"]
REPOSITORY = Path(__file__).resolve().parents[2]
MNIST = Path(os.environ.get("RECLAB_DATA", "/nonexistent"), "mnist").resolve()


def settings(*assignments):
    return [word for assignment in assignments for word in ("--set", assignment)]


SMALL = ["photonic/quickstart", *settings("train.steps=30", "photonic.channels=2", "photonic.reaches=2,5")]


def arrays_in(path):
    found = {}

    def keep(name, node):
        if isinstance(node, h5py.Dataset) and node.dtype.kind in "fic":
            found[name] = node[()].tobytes()

    with h5py.File(path) as run:
        run.visititems(keep)
    return found


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="reclab test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "RECLAB_DATA")
        self.environment = {key: value for key, value in os.environ.items() if key not in hidden}
        self.environment.update(XDG_DATA_HOME=scratch.name, XDG_CACHE_HOME=scratch.name)

    def reclab(self, *words, status=0):
        done = subprocess.run([RECLAB, *words], cwd=self.folder, env=self.environment, capture_output=True,
                              text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def result(self, *words, status=0):
        return json.loads(self.reclab(*words, "--json", status=status).stdout)

    def refuses(self, words, *phrases):
        before = sorted(self.folder.rglob("*.h5"))
        done = self.reclab(*words, status=2)
        self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1), done.stderr)
        for phrase in phrases:
            self.assertIn(phrase, done.stderr)
        self.assertEqual(sorted(self.folder.rglob("*.h5")), before)


class RunFile(Case):
    def test_h5py_reads_it_and_numpy_repeats_its_frames(self):
        printed = self.result("run", *SMALL, "--seed", "7", "--out", "run.h5")
        with h5py.File(self.folder / "run.h5") as run:
            expected = {"format_version": 1, "seed": 7, "status": "finished", "data_source": "drawn"}
            self.assertEqual({name: run.attrs[name] for name in expected}, expected)
            self.assertIn("reaches = [2,5]", run["config"].asstr()[()])
            self.assertEqual(run["history/loss"].shape, (30,))
            self.assertEqual(list(run["evaluation/recurrences"]), [1, 2, 3, 4, 8, 16, 32])
            right = run["evaluation/predictions"][:] == run["evaluation/labels"][:]
            self.assertEqual(list(right.mean(1)), list(printed["metrics"]["accuracy_by_recurrence"].values()))

            field = run["frames/field"][:]
            self.assertEqual((field.dtype, field.shape), (np.complex64, (16, 33, 2, 28, 28)))
            for k, (left, top, side) in enumerate(run["physical/detectors"]):
                light = (abs(field[..., top:top + side, left:left + side]) ** 2).sum((2, 3, 4))
                np.testing.assert_allclose(run["frames/detectors"][..., k], light, rtol=1e-4, atol=1e-7)

            # The equations of docs/physical_mapping.md, from the passive elements and their gains.
            state = field[:, 1] + field[:, 0]
            for d, reach in enumerate((2, 5)):
                padded = np.pad(state, [(0, 0), (0, 0), (reach, reach), (reach, reach)])
                spread = sum(run["physical/stencil"][d, :, j, i][:, None, None]
                             * padded[..., j * reach:j * reach + 28, i * reach:i * reach + 28]
                             for j in range(3) for i in range(3))
                coupler = run["physical/gain"][d] * run["physical/coupler"][d]
                coupled = np.einsum("oc,scyx->soyx", coupler, spread)
                pump = run["parameters/pump"][d]
                z = run["physical/mask"][d] * coupled + pump[:, 0] + 1j * pump[:, 1]
                state = z / (1 + abs(z) ** 2)
            np.testing.assert_allclose(state, field[:, 2], atol=1e-5)

    def test_threads_and_locale_change_no_bit(self):
        noisy = [*SMALL, *settings("photonic.noise=0.01", "corruption.severity=0.25")]
        self.reclab("run", *noisy, "--threads", "1", "--out", "one.h5")
        self.environment["LC_ALL"] = "de_DE.UTF-8"
        self.reclab("--threads", "2", "run", *noisy, "--out", "two.h5")
        self.assertTrue(arrays_in(self.folder / "one.h5") == arrays_in(self.folder / "two.h5"))

    def test_its_config_repeats_the_run(self):
        self.reclab("run", *SMALL, "--out", "first.h5")
        with h5py.File(self.folder / "first.h5") as run:
            (self.folder / "again.toml").write_text(run["config"].asstr()[()])
        self.reclab("run", "again.toml", "--out", "second.h5")
        self.assertTrue(arrays_in(self.folder / "first.h5") == arrays_in(self.folder / "second.h5"))


class Commands(Case):
    def test_with_no_display_it_trains_the_quick_start_and_draws_it(self):
        printed = self.result()
        self.assertEqual((printed["preset"], printed["data"]["source"]), ("photonic/quickstart", "drawn"))
        self.assertGreater(printed["metrics"]["accuracy"], 0.95)
        self.assertTrue(h5py.is_hdf5(printed["file"]))
        self.assertEqual(Path(printed["figure"]).read_bytes()[1:4], b"PNG")

    def test_a_failed_prediction_is_a_result(self):
        done = self.reclab("run", *SMALL, "--set", "train.steps=0")
        self.assertIn("✗ failed: It reads at least", done.stdout)
        self.assertIn("The predictions were not made for train.steps = 0.", done.stdout)

    def test_eval_writes_only_when_asked(self):
        trained = self.result("run", *SMALL, "--out", "run.h5")
        original = (self.folder / "run.h5").read_bytes()
        same = self.result("eval", "run.h5", "--recurrences", "1,4")["metrics"]
        expected = trained["metrics"]["accuracy_by_recurrence"]
        self.assertEqual(same["accuracy_by_recurrence"], {t: expected[t] for t in ("1", "4")})
        noisy = self.result("eval", "run.h5", "--set", "corruption.severity=0.8", "--out", "noisy.h5")
        self.assertLess(noisy["metrics"]["accuracy"], trained["metrics"]["accuracy"])
        self.assertEqual((self.folder / "run.h5").read_bytes(), original)
        with h5py.File(self.folder / "noisy.h5") as run:
            self.assertEqual(run.attrs["parent"], trained["id"])
        self.refuses(["eval", "run.h5", "--set", "photonic.channels=3"], "photonic.channels cannot change")

    def test_modes_are_found_without_a_matrix_and_a_pruned_run_is_saved(self):
        self.reclab("run", *SMALL, "--out", "run.h5")
        patches = settings("modes.grouping=patches", "modes.horizon=8")
        found = self.result("modes", "run.h5", *patches)
        self.assertEqual((found["method"], len(found["modes"])), ("arnoldi", 6))
        self.assertLess(max(mode["left_residual"] for mode in found["modes"]), 1e-4)
        self.assertGreater(found["selections"]["searched"]["gain"], found["selections"]["random"]["gain"])
        refused = self.reclab("modes", "run.h5", *patches, "--set", "modes.k=500", status=2)
        self.assertIn("actuators to choose from", refused.stderr)
        self.reclab("modes", "run.h5", *patches, "--defend", "pruning", "--out", "pruned.h5")
        pruned = self.result("eval", "pruned.h5")["settings"]
        self.assertEqual((pruned["defence.damping"], len(pruned["defence.coordinates"])), (1, 4 * 32))

    def test_every_view_exports(self):
        trained = self.result("run", *SMALL, "--out", "run.h5")
        self.environment["LC_ALL"] = "de_DE.UTF-8"
        for view in self.result("export", "run.h5"):
            self.assertEqual(self.reclab("export", "run.h5", view["name"], "--out", "view.pdf").stderr, "")
            words = subprocess.check_output(["pdftotext", self.folder / "view.pdf", "-"], text=True)
            self.assertIn("drawn digits", words, view["name"])
        for ending, start in (("svg", b"<?xml"), ("png", b"\x89PNG"), ("json", b"{")):
            self.reclab("export", "run.h5", "summary", "--out", f"summary.{ending}")
            self.assertTrue((self.folder / f"summary.{ending}").read_bytes().startswith(start))
        self.reclab("export", "run.h5", "accuracy", "--out", "accuracy.csv")
        with open(self.folder / "accuracy.csv", encoding="utf-8-sig") as table:
            curve = {float(row["x"]): float(row["y"]) for row in csv.DictReader(table)
                     if row["series_name"].startswith("accuracy")}
        self.assertAlmostEqual(curve[8], 100 * trained["metrics"]["accuracy"], 4)

    def test_listings(self):
        clean = {"name": "photonic/clean", "title": "Clean MNIST", "kind": "run"}
        self.assertIn(clean, self.result("presets"))
        self.assertIsNone(self.result("info")["data"]["mnist"])
        timing = self.result("bench", "photonic", "--batch", "7", "--seconds", "0")
        self.assertEqual((timing["batch"], timing["steps"]), (7, 3))
        self.assertEqual(self.reclab("parameters").stdout, (REPOSITORY / "docs/parameters.md").read_text())

    def test_inference_is_timed_on_every_workload(self):
        timings = self.result("bench", "--inference", "--batch", "3", "--seconds", "0")
        self.assertEqual(len(timings), 5)
        self.assertTrue(all(timing["samples_per_s"] > 0 and timing["operations"] > 0 for timing in timings))

    def test_a_run_replays_on_the_vectors_that_it_names(self):
        self.assertEqual(self.result("run", *SMALL, "--vectors", "sse4", "--out", "run.h5")["kernel"], "SSE4")
        self.assertTrue(self.result("replay", "run.h5", "--vectors", "SSE4")["identical"])
        self.assertFalse(self.result("replay", "run.h5")["identical"])
        self.refuses(["run", *SMALL, "--vectors", "AVX9"], "SSE4", "AVX9")

    def test_an_untrained_run_replays_on_the_device_that_tested_it(self):
        self.reclab("run", "oscillator/adding", *settings("train.steps=0", "task.length=5"), "--out", "0.h5")
        self.assertTrue(self.result("replay", "0.h5")["identical"])

    def test_libtorch_is_loaded_only_for_what_needs_it(self):
        self.environment["LD_DEBUG"] = "files"
        self.assertNotIn("libtorch", self.reclab("run", *SMALL).stderr)
        self.assertIn("libtorch", self.reclab("info").stderr)


class Instrument(Case):
    def setUp(self):
        super().setUp()
        self.reclab("run", *SMALL, "--out", "run.h5")

    def test_a_fork_is_its_parent_until_it_is_changed(self):
        self.reclab("fork", "run.h5", "--step", "0", "--out", "same.h5")
        self.reclab("fork", "run.h5", "--step", "20", "--set", "photonic.alpha=3", "--out", "other.h5")
        with h5py.File(self.folder / "run.h5") as parent, h5py.File(self.folder / "same.h5") as same, \
                h5py.File(self.folder / "other.h5") as other:
            loss = parent["history/loss"][:]
            np.testing.assert_array_equal(same["history/loss"], loss)
            np.testing.assert_array_equal(other["history/loss"][:20], loss[:20])
            self.assertNotEqual(other["history/loss"][20], loss[20])
        self.assertEqual(self.result("replay", "other.h5")["identical"], True)
        self.refuses(["fork", "run.h5", "--step", "999"], "no checkpoint at step 999")

    def test_a_replay_notices_another_seed(self):
        self.assertIn("Identical: 30 steps", self.reclab("replay", "run.h5").stdout)
        with h5py.File(self.folder / "run.h5", "r+") as run:
            run.attrs.modify("seed", 1)
        again = self.result("replay", "run.h5")
        self.assertEqual((again["identical"], again["first_different_step"]), (False, 0))

    def test_a_figure_is_drawn_from_its_recipe(self):
        recipe = self.folder / "figure.toml"
        recipe.write_text('[page]\nwidth = 180\n[[panels]]\nview = "loss"\nruns = "run.h5"\nnumber = 1\n'
                          'y_label = "L_{train}"\ny_limits = [0.5, 3]\n'
                          '[[panels]]\nview = "field"\nruns = "run.h5"\nstep = 0\ntime = 3\n')
        self.reclab("export", "figure.toml", "--set", "page.width=85", "--out", "figure.svg")
        drawing = (self.folder / "figure.svg").read_text()
        for words in ('width="85mm"', ">train</text>", ">(b)", "S₃", "step 0"):
            self.assertIn(words, drawing)
        recipe.write_text(recipe.read_text().replace("y_limits", "y_limit"))
        self.refuses(["export", "figure.toml", "--out", "other.svg"], "line 8", "y_limits")

    def test_frames_share_their_axes_and_a_low_page_is_refused(self):
        self.reclab("export", "run.h5", "detectors", "--set", "page.frames=3", "--out", "sheet.svg")
        ticks = re.findall(r">([\d.]+)</text>", (self.folder / "sheet.svg").read_text())
        self.assertEqual(ticks, 3 * ticks[:len(ticks) // 3])
        self.refuses(["export", "run.h5", "loss", *settings("page.width=85", "page.height=30"),
                      "--out", "low.pdf"], "do not fit")


class BadInput(Case):
    def test_settings(self):
        self.refuses(["run", "photonic/claen"], '"photonic/clean"')
        self.refuses(["run", *SMALL, "--set", "train.epoch=2"], '"train.epochs"')
        self.refuses(["run", *SMALL, "--set", "photonic.recurrences=0"], "from 1 to 32")
        self.refuses(["run", *SMALL, "--set", "photonic.alpha=nan"], "photonic.alpha")
        self.refuses(["run", *SMALL, "--seed", "-1"], "--seed")
        self.refuses(["run", *SMALL, "--threads", "0"], "--threads")
        self.refuses(["bench", "photnic"], '"photonic"')
        self.refuses(["rnu", "photonic/clean"], 'Did you mean "run"')
        self.refuses(["run", *SMALL, "--set", "lr=0.1"], '"train.learning_rate"')
        (self.folder / "broken.toml").write_text('system = "photonic"\n\n[train\nepochs = 2\n')
        self.refuses(["run", "broken.toml"], "broken.toml, line 3")

    def test_files(self):
        self.refuses(["run", "photonic/clean"], "MNIST", "reclab data mnist")
        self.refuses(["run", *SMALL, "--out", "no/such/folder/run.h5"], "Cannot write")
        (self.folder / "notes.h5").write_text("not a run")
        for command in ("resume", "eval", "export"):
            self.refuses([command, "notes.h5"], "notes.h5")
        self.refuses(["run", *SMALL, "--out", "notes.h5"], "--force")
        self.assertEqual((self.folder / "notes.h5").read_text(), "not a run")
        self.reclab("run", *SMALL, "--out", "notes.h5", "--force")
        self.refuses(["export", "notes.h5", "acuracy", "--out", "a.pdf"], '"accuracy"')
        self.refuses(["export", "notes.h5", "accuracy", "--out", "notes.h5"], ".pdf")

    def test_a_diverged_run_says_so_and_can_go_on(self):
        wild = settings("photonic.response=linear", "train.learning_rate=100",
                        "photonic.vary_recurrences=false")
        done = self.reclab("run", *SMALL, *wild, "--out", "run.h5", "--json", status=1)
        self.assertIn("diverged", done.stderr)
        self.assertEqual(json.loads(done.stdout)["status"], "diverged")
        self.assertEqual(self.result("resume", "run.h5", "--set", "train.learning_rate=0.001")["steps"], 30)


class Interruption(Case):
    def interrupt(self, number, *words):
        """Sends the signal once the progress bar, which needs a terminal, shows a rate."""
        screen, terminal = pty.openpty()
        with subprocess.Popen([RECLAB, *words, "--json"], cwd=self.folder, env=self.environment,
                              stdout=subprocess.PIPE, stderr=terminal) as process:
            os.close(terminal)
            shown = b""
            while b"samples/s" not in shown:
                shown += os.read(screen, 4096)
            process.send_signal(number)
            printed = json.loads(process.communicate()[0])
        os.close(screen)
        self.assertEqual((process.returncode, printed["status"]), (1, "unfinished"))
        return printed["steps"]

    def test_a_stopped_run_resumes_to_the_same_bits(self):
        longer = ["photonic/quickstart", *settings("train.steps=400", "evaluation.recurrences=1,8")]
        first = self.interrupt(signal.SIGINT, "run", *longer, "--out", "broken.h5")
        self.assertGreater(first, 0)
        self.assertGreater(self.interrupt(signal.SIGTERM, "resume", "broken.h5"), first)
        self.assertEqual(self.result("resume", "broken.h5", "--threads", "1")["status"], "finished")
        self.reclab("run", *longer, "--out", "whole.h5")
        self.assertTrue(arrays_in(self.folder / "broken.h5") == arrays_in(self.folder / "whole.h5"))


@unittest.skipUnless(MNIST.is_dir(), "RECLAB_DATA does not name a folder that holds mnist/")
class Mnist(Case):
    def test_imported_then_trained_then_truncated(self):
        home = Path(self.result("data", "mnist", "--from", str(MNIST))["folder"])
        printed = self.result("run", "photonic/clean", "--set", "train.steps=200", "--out", "run.h5")
        self.assertEqual((printed["data"]["source"], printed["metrics"]["samples"]), ("mnist", 10000))
        self.assertGreater(printed["metrics"]["accuracy"], 0.9)
        os.truncate(next(home.glob("train-images*")), 100000)
        self.refuses(["run", "photonic/clean"], "train-images")
        self.reclab("export", "run.h5", "summary", "--out", "from-the-file-alone.png")


if __name__ == "__main__":
    unittest.main()
