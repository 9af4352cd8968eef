"""Drives the real window on a private Xvfb, with real key presses and clicks.

The program logs its widgets' names and places (RUST_LOG=screen=trace), and this reads the screen
from that log. BABY_SHARK names the binary; SCREENSHOTS, if set, names a folder for pictures.
"""

import json
import os
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

BINARY = os.path.abspath(os.environ.get("BABY_SHARK", "target/debug/baby-shark"))
PATIENCE = int(os.environ.get("PATIENCE", 60))
# The frame that was under way, the one that reads the input, and two in which a new sheet finds its place.
FRAMES_TO_CATCH_UP = 4


class Desktop:
    """A display, and a folder that is both the working folder and the product's home."""

    def __init__(self):
        self.xvfb = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.home = self.folder / "home"
        self.env = {
            "PATH": os.environ["PATH"], "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder),
            "DISPLAY": ":" + self.xvfb.stdout.readline().strip(), "LANG": "C.UTF-8",
            "BABY_SHARK_HOME": str(self.home), "RUST_LOG": "error,screen=trace,frames=trace", "NO_COLOR": "1",
        }
        self.windows = []

    def run(self, *command, **options):
        return subprocess.run([str(part) for part in command], env=self.env, cwd=self.folder,
                              check=True, capture_output=True, text=True, timeout=PATIENCE, **options).stdout

    def open(self, *arguments, size=(1280, 720)):
        window = Window(self, arguments)
        self.windows.append(window)
        window.attach(size)
        return window

    def close(self):
        for window in self.windows:
            window.kill()
        self.xvfb.terminate()
        self.xvfb.communicate()
        self.scratch.cleanup()


class Window:
    def __init__(self, desktop, arguments):
        self.desktop, self.widgets, self.log = desktop, [], []
        self.process = subprocess.Popen([BINARY, *map(str, arguments)], env=desktop.env, cwd=desktop.folder,
                                        stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        for line in self.process.stderr:
            _, found, screen = line.partition(" screen: ")
            if found:
                self.widgets = json.loads(screen)
            else:
                self.log.append(line)

    def attach(self, size):
        self.until(lambda: self.widgets, "a first frame")
        self.first_frame = time.monotonic()
        self.id = self.x("search", "--all", "--pid", self.process.pid, "--onlyvisible", "--name", ".").split()[0]
        self.x("windowmove", self.id, 0, 0, "windowfocus", self.id)
        self.resize(*size)

    def x(self, *arguments):
        return self.desktop.run("xdotool", *arguments)

    def resize(self, width, height):
        self.x("windowsize", self.id, width, height)
        time.sleep(0.7)
        self.catch_up()

    def frames_drawn(self) -> int:
        return sum(" frames: " in line for line in self.log)

    def catch_up(self) -> None:
        """Waits until the screen shows all input so far. A frame that compiles shaders can take seconds."""
        enough = self.frames_drawn() + FRAMES_TO_CATCH_UP
        self.until(lambda: self.frames_drawn() >= enough or self.cpu_share(0.3) == 0, "the window to catch up")

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if time.monotonic() > deadline or self.process.poll() is not None:
                shown = [name for name, _ in self.widgets]
                errors = "".join(line for line in self.log if " frames: " not in line)
                raise AssertionError(f"waited in vain for {what}; saw {shown}\n{errors}")
            time.sleep(0.02)
        return result

    def find(self, text):
        """The widget with that name, or else one whose name holds that text."""
        found = [widget for widget in self.widgets if text in widget[0]]
        return min(found, key=lambda widget: len(widget[0]), default=None)

    def see(self, text):
        return self.until(lambda: self.find(text), repr(text))[0]

    def place(self, text):
        """Waits until the widget has stopped moving."""
        while True:
            widget = self.until(lambda: self.find(text), repr(text))
            self.catch_up()
            if widget == self.find(text):
                return widget[1]

    def keys(self, *keys):
        self.x("key", "--delay", 90, *keys)

    def point(self, x, y):
        self.x("mousemove", int(x), int(y))
        time.sleep(0.15)

    def click(self, text):
        left, top, right, bottom = self.place(text)
        self.point((left + right) / 2, (top + bottom) / 2)
        self.x("click", 1)
        self.catch_up()

    def cell(self, row, col, cols):
        left, top, right, _ = self.place("Board")
        side = (right - left) / cols
        return left + (col + 0.5) * side, top + (row + 0.5) * side

    def drag(self, start, end):
        self.point(*start)
        self.x("mousedown", 1, "sleep", 0.2)
        self.point(*end)
        self.x("sleep", 0.2, "mouseup", 1, "sleep", 0.4)

    def paste(self, text):
        # With -quiet it stays in the foreground, where it can be ended.
        with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], env=self.desktop.env,
                              stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xclip:
            xclip.stdin.write(text)
            xclip.stdin.close()
            time.sleep(0.3)
            self.x("keydown", "ctrl", "sleep", 0.2, "key", "v", "sleep", 0.5, "keyup", "ctrl")
            xclip.terminate()

    def cpu_share(self, seconds):
        def ticks():
            fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
            return int(fields[11]) + int(fields[12])
        before = ticks()
        time.sleep(seconds)
        return (ticks() - before) / os.sysconf("SC_CLK_TCK") / seconds

    def screenshot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            time.sleep(0.6)
            self.desktop.run("import", "-window", self.id, Path(folder).resolve() / f"{name}.png")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()
        self.process.stderr.close()


class Journey(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)

    def tearDown(self):
        for window in self.desktop.windows:
            self.assertNotIn("panicked", "".join(window.log))
