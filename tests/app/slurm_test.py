"""`reclab study --slurm`, on a real Slurm of one node that the test starts on loopback."""
import os
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from command_line_test import Case

STUDY = """
preset = "oscillator/adding"
oscillator.mu = 0.1
task.length = 200
network.width = 16
train = { steps = 3000, batch = 16 }

[study]
metric = "mse"
seeds = 2
learning_rates = [0.003, 0.03]
arms = [{ name = "pairs" }, { name = "gru", network.cell = "gru" }]
axes = [{ key = "oscillator.mu", values = [0.1, 0.5], evaluation_only = true }]
"""

CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket={home}/munge.socket
SlurmUser=root
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
ProctrackType=proctrack/pgid
TaskPlugin=task/none
SlurmdParameters=config_overrides
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
MailProg=/bin/true
NodeName=n1 NodeHostname={host} NodeAddr=127.0.0.1 CPUs=4
PartitionName=lab Nodes=n1 Default=YES State=UP
"""


def free_ports():
    with socket.socket() as one, socket.socket() as other:
        for held in (one, other):
            held.bind(("127.0.0.1", 0))
        return one.getsockname()[1], other.getsockname()[1]


@unittest.skipUnless(os.geteuid() == 0 and all(map(shutil.which, ["slurmctld", "slurmd", "sbatch"])),
                     "it takes root, and the packages slurmctld, slurmd, slurm-client and munge")
class Slurm(Case):
    def setUp(self):
        super().setUp()
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (home / "munge.key").write_bytes(os.urandom(128))
        (home / "munge.key").chmod(0o600)
        host = socket.gethostname().split(".")[0]
        (home / "slurm.conf").write_text(CONFIGURATION.format(home=home, host=host, ports=free_ports()))
        self.environment["SLURM_CONF"] = str(home / "slurm.conf")
        files = [f"--{name}-file={home}/munge.{name}" for name in ("key", "pid", "seed")]
        self.start("munged", "--foreground", "--force", f"--socket={home}/munge.socket", *files)
        self.wait_until((home / "munge.socket").exists)
        self.start("slurmctld", "-D")
        self.start("slurmd", "-D", "-N", "n1")
        self.wait_until(lambda: self.slurm("sinfo", "--noheader", "--format=%t") == "idle")

    def start(self, *words):
        daemon = subprocess.Popen(words, env=self.environment, stderr=subprocess.DEVNULL)
        self.addCleanup(daemon.wait)
        self.addCleanup(daemon.kill)

    def slurm(self, *words):
        return subprocess.run(words, env=self.environment, capture_output=True, text=True).stdout.strip()

    def wait_until(self, condition, pause=0.2):
        deadline = time.monotonic() + 300
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(pause)

    def wait_for_the_queue(self):
        self.wait_until(lambda: not self.slurm("squeue", "--noheader"))

    def kill_while_it_trains(self, folder, job, task):
        def is_training():
            began = (folder / f"slurm/seeds-{job}_{task}.log").exists()
            return began and any(folder.glob("runs/.*.reclab-lock"))

        self.wait_until(is_training, pause=0.005)
        self.slurm("scancel", "--signal=KILL", "--full", f"{job}_{task}")

    def test_after_a_killed_task_only_that_is_run_again_and_the_numbers_are_the_local_ones(self):
        (self.folder / "study.toml").write_text(STUDY)
        folder = self.folder / "it's $HOME; `a` study"
        submit = ["study", "study.toml", "--out", folder, "--slurm", "--sbatch=--comment=mine"]
        tuning, seeds, report = self.result(*submit, "--sbatch=--hold")["jobs"]
        self.assertEqual([job["tasks"] for job in (tuning, seeds, report)], [4, 4, 1])
        self.assertEqual(self.slurm("squeue", "--noheader", "--format=%k").split(), ["mine"] * 3)
        self.refuses(submit, "scancel", seeds["id"])

        self.slurm("scontrol", "release", f"{tuning['id']},{seeds['id']}_2")
        self.kill_while_it_trains(folder, seeds["id"], 2)
        self.slurm("scontrol", "release", f"{seeds['id']},{report['id']}")
        self.wait_for_the_queue()
        self.assertRegex((folder / "report.md").read_text(), "1[01] of 12")

        logs = set(folder.glob("slurm/*.log"))
        again = self.result(*submit)["jobs"]
        self.assertEqual([(job["stage"], job["tasks"]) for job in again], [("seeds", 1), ("report", 1)])
        self.wait_for_the_queue()
        new_logs = {path.name for path in set(folder.glob("slurm/*.log")) - logs}
        self.assertEqual(new_logs, {f"seeds-{again[0]['id']}_2.log", f"report-{again[1]['id']}.log"})
        local = self.result("study", "study.toml", "--out", "local")
        self.assertIn(local["verdict"][:30], (folder / "report.md").read_text())
        self.assertEqual(len(list(folder.glob("runs/*.h5"))), 12)
        self.assertEqual(self.result("study", folder)["comparisons"], local["comparisons"])
        self.assertIn("partition", self.reclab(*submit, "--sbatch=--partition=none", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
