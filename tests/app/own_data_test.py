"""The user's own series, images and response tables, through the command line."""
import csv
import gzip
import struct
import subprocess
import sys
import unittest
import zlib
from xml.etree import ElementTree

import h5py
import numpy as np

from command_line_test import MNIST, REPOSITORY, SMALL, Case, settings

SERIES = MNIST.parent / "series"
SYSTEMS = ("oscillator", "router", "stieltjes")


def wave(count, start=0):
    steps = np.arange(start, start + count)
    noise = 0.05 * np.random.default_rng(start).normal(size=count)
    return steps, 1000 + 0.01 * steps + 3 * np.sin(steps / 2) + noise


def png(pixels):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    head = struct.pack(">IIBBBBB", pixels.shape[1], pixels.shape[0], 8, 0, 0, 0, 0)
    lines = b"".join(b"\0" + line.astype(np.uint8).tobytes() for line in pixels)
    body = chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


def bar(upright, place, side=40):
    pixels = np.zeros((side, side))
    pixels[side // 5:-side // 5, place:place + side // 8] = 255
    return pixels if upright else pixels.T


class OwnData(Case):
    def table(self, name, count=400, start=0, header="day,level"):
        rows = "".join(f"{step},{value:.4f}\n" for step, value in zip(*wave(count, start)))
        (self.folder / name).write_text(header + "\n" + rows)

    def train(self, system, path, *more, out="run.h5"):
        return self.result("run", system + "/forecast", "--out", out, "--force",
                           *settings("data.source=file", f"data.path={path}", *more))

    def reproduces(self, script):
        done = subprocess.run([sys.executable, "-B", REPOSITORY / "tests/numpy" / (script + ".py"), "run.h5"],
                              cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def rows_of(self, name):
        with open(self.folder / name, newline="") as file:
            return list(csv.reader(file))


class Series(OwnData):
    def test_new_data_is_forecast_with_the_training_scale_and_exported_beside_its_times(self):
        self.table("old.csv")
        self.table("new.csv", 200, 5000)
        self.train("oscillator", "old.csv", "task.horizon=3")
        result = self.result("eval", "run.h5", *settings("data.path=new.csv"), "--predictions", "p.csv")
        self.assertLess(result["metrics"]["mse"], 0.05 * result["metrics"]["persistence_mse"])
        self.assertIn("not the data that the model was trained on", " ".join(result["remarks"]))
        header, *rows = self.rows_of("p.csv")
        self.assertEqual(header, ["day", "level", "level forecast", "level persistence", "level linear"])
        self.assertEqual([int(row[0]) for row in rows], list(range(5050, 5203)))
        self.assertEqual([row[1] for row in rows[-3:]], [""] * 3)
        known = np.array(rows[:-3], dtype=float)
        np.testing.assert_allclose(known[:, 1], wave(200, 5000)[1][50:], atol=1e-4)
        for column, name in ((2, "mse"), (3, "persistence_mse"), (4, "linear_mse")):
            self.assertAlmostEqual(np.mean((known[:, column] - known[:, 1]) ** 2), result["metrics"][name])

    def test_every_view_draws_from_the_excerpt_when_the_data_has_gone(self):
        for system in SYSTEMS:
            self.table("data.csv")
            self.assertIn("excerpt", " ".join(self.train(system, "data.csv", "train.steps=5")["remarks"]))
            (self.folder / "data.csv").unlink()
            for view in ("summary", "series", "forecast", "horizon", "free-run", "predictions", "spectrum"):
                self.reclab("export", "run.h5", view, "--out", "figure.json")
            self.refuses(["eval", "run.h5"], "data.csv", "only an excerpt")

    def test_a_run_without_its_excerpt_holds_no_value_of_the_data(self):
        self.table("data.csv")
        values = np.loadtxt(self.folder / "data.csv", delimiter=",", skiprows=1)[:, 1]

        def leaked(name):
            content = (self.folder / name).read_bytes()
            return sum(value.tobytes() in content for value in values)

        self.train("oscillator", "data.csv", "train.steps=5")
        self.train("oscillator", "data.csv", "train.steps=5", "store.excerpt=false", out="bare.h5")
        self.refuses(["export", "run.h5", "predictions", "--out", "data.csv"], "data.path")
        (self.folder / "data.csv").unlink()
        self.reclab("eval", "run.h5", *settings("store.excerpt=false"), "--out", "copy.h5")
        self.assertEqual([leaked(name) for name in ("run.h5", "copy.h5", "bare.h5")], [400, 0, 0])

    def test_a_folder_a_trial_column_and_a_dataset_give_the_same_run(self):
        trials = np.array([wave(70, 100 * trial)[1] for trial in range(12)]).round(4)
        (self.folder / "trials").mkdir()
        for trial, values in enumerate(trials):
            (self.folder / f"trials/{trial + 1}.csv").write_text("x\n" + "".join(f"{v}\n" for v in values))
        (self.folder / "long.csv").write_text(
            "trial,x\n" + "".join(f"{trial},{v}\n" for trial, values in enumerate(trials) for v in values))
        with h5py.File(self.folder / "block.h5", "w") as file:
            file["session/signal"] = trials[:, :, None]
            file["time"] = np.arange(70)
            file["alias"] = h5py.SoftLink("/session")
        metrics = [self.train("oscillator", path, "train.steps=20")["metrics"]
                   for path in ("trials", "long.csv", "block.h5")]
        self.assertEqual(metrics, [metrics[0]] * 3)
        self.assertEqual(metrics[0]["samples"], 2 * (70 - 48))

    def test_a_column_in_another_case_is_still_the_training_data(self):
        self.table("data.csv")
        trained = self.train("oscillator", "data.csv", "train.steps=5")
        again = self.result("eval", "run.h5", *settings("data.columns=LEVEL"))
        self.assertEqual(again["metrics"], trained["metrics"])

    def test_times_in_several_columns_or_past_midnight(self):
        for text, last in (("year,month,x\n" + "".join(f"2001,{m},1.5\n" for m in "Jan Feb Mar Apr".split()),
                            "2001-04-01T00:00:00"),
                           ("date,hour,x\n" + "".join(f"2020-01-02,{h},1.5\n" for h in range(12)),
                            "2020-01-02T11:00:00"),
                           ("clock,x\n23:58,1\n23:59,-999\n00:00,3\n00:01,2\n", "86460")):
            (self.folder / "t.csv").write_text(text)
            read = self.result("preview", "t.csv")
            self.assertEqual(read["times"][1], last)
            self.assertGreater(read["channels"][0]["least"], 0)

    def test_names_stay_text(self):
        name = "=SUM(A1)<b>&x"
        self.table("data.csv", header=f"@day,{name}")
        self.train("oscillator", "data.csv", "train.steps=2")
        self.reclab("export", "run.h5", "predictions", "--out", "p.csv")
        self.assertEqual(self.rows_of("p.csv")[0][:2], ["'@day", "'" + name])
        self.reclab("export", "run.h5", "forecast", "--out", "f.svg")
        self.assertIn(name, "".join(ElementTree.parse(self.folder / "f.svg").getroot().itertext()))

    def test_a_study_is_of_one_file_and_its_modes_can_be_analysed(self):
        self.table("data.csv")
        words = ["study", "oscillator/forecast",
                 *settings("data.path=data.csv", "train.steps=4", "study.seeds=2", "study.learning_rates=")]
        first = self.result(*words)
        self.table("data.csv", start=77)
        second = self.result(*words)
        self.assertNotEqual(*(one["comparisons"][0]["candidate_values"] for one in (first, second)))
        self.train("oscillator", "data.csv", "train.steps=5")
        self.assertEqual(self.result("modes", "run.h5")["size"], 32)

    def test_a_file_over_the_limit_is_refused_unread(self):
        with open(self.folder / "huge.csv", "wb") as file:
            file.truncate(10 ** 11)
        self.refuses(["run", "oscillator/forecast", *settings("data.path=huge.csv")], "limit is 512000000")


class Recordings(OwnData):
    def setUp(self):
        if not SERIES.is_dir():
            self.skipTest("RECLAB_DATA has no series/")
        super().setUp()

    def test_the_defaults_beat_persistence(self):
        for system, name in (("oscillator", "sunspots"), ("oscillator", "co2"), ("stieltjes", "co2")):
            metrics = self.train(system, SERIES / f"{name}.csv")["metrics"]
            self.assertLess(metrics["mse"], metrics["persistence_mse"], (system, name))

    def test_the_router_is_scored_on_a_column_of_labels(self):
        result = self.train("router", SERIES / "run_log.csv", "data.columns=Pace")
        self.assertEqual((result["data"]["time"], result["data"]["label"]), ("Time", "Stage"))
        self.assertGreater(result["metrics"]["regime_accuracy"], 0)


class Images(OwnData):
    def test_a_folder_of_classes_trains_and_a_picture_goes_round_in_either_polarity(self):
        for name, upright in (("<i>flat", False), ("upright", True)):
            (self.folder / "bars" / name).mkdir(parents=True)
            for place in range(6, 30):
                (self.folder / "bars" / name / f"{place}.PNG").write_bytes(png(255 - bar(upright, place)))
        result = self.result("run", "photonic/own-images", *settings("data.path=bars"), "--out", "run.h5")
        self.assertEqual((result["data"]["source"], result["metrics"]["samples"]), ("file", 8))
        self.assertGreaterEqual(result["metrics"]["accuracy"], 7 / 8)
        for view in self.result("export", "run.h5"):
            if view["name"] in ("confusion", "gallery", "tolerance", "summary"):
                self.reclab("export", "run.h5", view["name"], "--out", "figure.json")
        for pixels in (bar(True, 45, 100), 255 - bar(True, 45, 100)):
            (self.folder / "one.png").write_bytes(png(pixels))
            self.reclab("export", "run.h5", "detectors", "--picture", "one.png", "--out", "d.csv")
            self.assertEqual(self.rows_of("d.csv")[1][3], "Reads upright")

    def test_any_idx_pair_trains(self):
        images = np.array([bar(index % 2, 4 + index % 9, 20) for index in range(80)], dtype=np.uint8)
        head = struct.pack(">4I", 0x803, 80, 20, 20)
        (self.folder / "x.idx3.gz").write_bytes(gzip.compress(head + images.tobytes()))
        (self.folder / "y.idx1").write_bytes(struct.pack(">2I", 0x801, 80) + bytes([17, 30] * 40))
        result = self.result("run", "photonic/own-images", *settings("data.path=x.idx3.gz"))
        self.assertEqual(result["metrics"]["accuracy"], 1)
        (self.folder / "y.idx1").write_bytes(struct.pack(">2I", 0x801, 80) + bytes(range(80)))
        self.refuses(["run", "photonic/own-images", *settings("data.path=x.idx3.gz")], "80 different labels")


class NumPy(OwnData):
    def test_forecasts(self):
        times = np.cumsum(1 + (np.arange(400) % 11 == 0))
        rows = zip(times, wave(400)[1], np.cos(times))
        (self.folder / "two.csv").write_text("t,a,b\n" + "".join(f"{t},{a},{b}\n" for t, a, b in rows))
        for system in SYSTEMS:
            with self.subTest(system):
                self.train(system, "two.csv", "train.steps=100", "task.horizon=2", "data.targets=b")
                self.reproduces(system)

    def test_other_tasks(self):
        for script, preset, *more in (
                ("oscillator", "oscillator/pendulum", "oscillator.integrator=rk4",
                 "oscillator.learn_mu=true"),
                ("oscillator", "oscillator/adding", "network.cell=gru"),
                ("router", "router/four-regimes"),
                ("stieltjes", "stieltjes/event-stream", "stieltjes.tolerance=1e-5", "network.layers=2")):
            with self.subTest(preset):
                self.reclab("run", preset, *settings("train.steps=30", *more), "--out", "run.h5", "--force")
                self.reproduces(script)

    def test_the_photonic_machine_with_a_measured_response(self):
        rows = "".join(f"{i};{100 / (1 + i):.3f};{20 * i}\n".replace(".", ",") for i in np.arange(0, 8, 0.25))
        (self.folder / "glass.csv").write_text("Intensity;Transmission (%);Phase (deg)\n" + rows)
        for more in ((), ("photonic.response=measured", "response.table=glass.csv", "photonic.mask_pitch=3")):
            self.reclab("run", *SMALL, *settings(*more), "--out", "run.h5", "--force")
            self.reproduces("photonic")
        (self.folder / "glass.csv").unlink()
        self.reclab("eval", "run.h5", *settings("photonic.phase_bits=2"), "--out", "built.h5")
        self.reclab("export", "built.h5", "masks", "--out", "masks.csv")
        header, *rows = self.rows_of("masks.csv")
        quarters = 4 * np.array([row[header.index("optical_path_waves")] for row in rows], dtype=float)
        np.testing.assert_allclose(quarters, quarters.round(), atol=1e-4)


if __name__ == "__main__":
    unittest.main()
