import json
import os
import signal
import subprocess
from pathlib import Path

from driver import Journey


class ScreenReader(Journey):
    def start(self, *command):
        process = subprocess.Popen(command, env=self.desktop.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                   stderr=subprocess.DEVNULL, text=True, start_new_session=True)
        self.addCleanup(process.communicate)
        # The bus starts AT-SPI's own services, in its group.
        self.addCleanup(os.killpg, process.pid, signal.SIGTERM)
        return process

    def setUp(self):
        super().setUp()
        bus = self.start("dbus-daemon", "--session", "--nofork", "--print-address")
        self.desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        for name in ("IsEnabled", "ScreenReaderEnabled"):
            self.desktop.run("dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                             "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", f"string:{name}",
                             "variant:boolean:true")
        self.reader = self.start("/usr/bin/python3", Path(__file__).with_name("screen_reader.py"))
        self.said = []

    def read(self, press=""):
        print(press, file=self.reader.stdin, flush=True)
        while "tree" not in (told := json.loads(self.reader.stdout.readline())):
            self.said.append(told["said"])
        return told["tree"]

    def test_a_level_is_heard_and_won_and_the_settings_are_worked(self):
        window = self.desktop.open("play", "first-bite")

        def find(*node):
            window.until(lambda: list(node) in self.read(), node)

        def hear(words):
            window.until(lambda: self.read() and any(words in said for said in self.said), words)

        find("label", "Seconds: 0", False)
        find("embedded", "Board", True)
        # The window is asleep by now, and a request has to wake it.
        window.until(lambda: window.cpu_share(1) < 0.1, "rest")
        self.read(press="Swim right")
        find("label", "Seconds: 1", False)
        window.keys("d", "d", "d", "s")
        hear("Ate a 1. Size 3.")
        hear("Perfect!")
        window.keys("ctrl+comma")
        find("dialog", "Settings", True)
        self.read(press="Light theme")
        settings = self.desktop.home / "settings.ron"
        window.until(lambda: settings.exists() and "light_theme: true" in settings.read_text(), "the setting")
