"""What a run is charged for, and what it leaves. It needs cc and c++."""

import os
import signal
import subprocess
import time

from judging import BINARY, Judging, program

C = program("solution.c")
START = "int main(void) {"


def before_solving(statements):
    headers = "".join(f"#include <{name}.h>\n" for name in ["stdlib", "sys/wait", "time", "unistd"])
    return headers + C.replace(START, START + statements)


class Limits(Judging):
    def test_waiting_for_a_processor_is_not_charged(self):
        """Its 0.1 s of work takes several times the limit by the clock."""
        processors = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {min(processors)})
        self.addCleanup(os.sched_setaffinity, 0, processors)
        (self.folder / "slow.c").write_text(before_solving(
            'if (!access("busy", F_OK)) { while (clock() < CLOCKS_PER_SEC / 10); remove("busy"); }'
        ))
        subprocess.run(["cc", "-w", "-O2", "-o", "slow", "slow.c"], cwd=self.folder, check=True)
        (self.folder / "busy").touch()
        for _ in range(8):
            rival = self.enterContext(subprocess.Popen(["sh", "-c", "while [ -e busy ]; do :; done"], cwd=self.folder))
            self.addCleanup(rival.kill)
        report = self.report("--unconfined", "--time-limit", "0.25", "--", "./slow")
        self.assert_accepted(report)
        self.assertTrue(0.1 <= report["cpu_seconds"] < 0.2, report)

    def test_the_work_of_children_is_charged(self):
        source = before_solving("if (!fork()) { setsid(); for (;;); } wait(0);")
        report = self.check("a.c", source, "--time-limit", "0.2")
        self.assertEqual(report["verdict"], "time-limit")
        self.assertGreaterEqual(report["cpu_seconds"], 0.2)

    def test_a_sleeper_is_not_waited_for(self):
        report = self.check("a.py", "import time\ntime.sleep(600)", "--time-limit", "0.5")
        self.assertEqual(report["verdict"], "time-limit")

    def test_a_brief_peak_of_memory_counts(self):
        peak = "volatile char *p = malloc(99 << 20); for (int i = 0; i < 99 << 20; i += 4096) p[i] = 1; return 0;"
        self.assertEqual(self.check("a.c", before_solving(peak), "--memory-limit", "90")["verdict"], "memory-limit")

    def test_no_run_sees_the_files_of_another(self):
        self.assert_accepted(self.check("a.c", before_solving('if (!fopen("mark", "wx")) return 1;')))

    def test_a_command_may_open_its_standard_input_by_name(self):
        self.assert_accepted(self.report("--", "sh", "-c", 'cat /dev/stdin | "$0" solve', BINARY))

    def test_ctrl_c_in_mid_compile_leaves_nothing(self):
        (self.folder / "a.cpp").write_text("#include <bits/stdc++.h>\nint main() { std::regex pattern(\"a\"); }")
        process = self.start("a.cpp")
        while not list(self.temporary.rglob("*.s")):
            self.assertIsNone(process.poll())
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=30)
        self.assertEqual((process.returncode, list(self.temporary.iterdir())), (130, []))
