"""What `cmake --install` leaves needs neither the checkout nor the build folder."""
import re
import subprocess
import unittest
from pathlib import Path

from command_line_test import RECLAB, REPOSITORY, SMALL, Case


class Installed(Case):
    def test_it_runs_from_any_folder_and_its_manual_page_has_every_command(self):
        prefix, build = self.folder / "installed", Path(RECLAB).parents[1]
        subprocess.run(["cmake", "--install", build, "--prefix", prefix], check=True, capture_output=True)

        def installed(*words):
            return subprocess.run([prefix / "bin/reclab", *words], cwd="/", check=True, capture_output=True,
                                  text=True, env=self.environment | {"LD_DEBUG": "libs"})

        self.assertIn("accuracy", installed("run", *SMALL).stdout)
        loaded = "\n".join(re.findall(r"calling init: (.*)", installed("info").stderr))
        for library in ("libreclab_tensors.so", "libstdc++.so.6"):
            self.assertIn(f"{prefix}/bin/../lib/reclab/{library}", loaded)
        self.assertNotIn(str(REPOSITORY), loaded)

        page = (prefix / "share/man/man1/reclab.1").read_text()
        commands = re.findall(r"(?m)^  (\w+) ", installed("--help").stdout.split("Subcommands:")[1])
        self.assertIn("study", commands)
        for command in commands:
            self.assertRegex(page, rf"(?m)^\.BR? .*\b{command}\b")
        icon = re.search(r"Icon=(.*)", (prefix / "share/applications/reclab.desktop").read_text())[1]
        self.assertTrue((prefix / f"share/icons/hicolor/scalable/apps/{icon}.svg").exists())


if __name__ == "__main__":
    unittest.main()
