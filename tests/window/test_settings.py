from driver import Journey, Window


class Settings(Journey):
    def test_korean_is_switched_on_and_remembered_with_the_window_size(self):
        window = self.desktop.open("watch", "example-4", size=(900, 640))
        window.click("Settings")
        window.click("한국어")
        window.see("예제 4")
        window.screenshot("settings")
        window.keys("Escape")
        stored = self.desktop.home / "settings.ron"
        window.until(lambda: "Korean" in stored.read_text(), "the setting to be stored")
        self.assertIn("(900, 640)", stored.read_text())
        window.kill()
        self.desktop.open().see("관전")

    def test_the_first_window_fits_a_1080p_laptop_at_150_percent(self):
        self.desktop.env["WINIT_X11_SCALE_FACTOR"] = "1.5"
        window = Window(self.desktop, ["watch", "example-4"])
        self.desktop.windows.append(window)
        window.place("Board")
        shown = window.x("search", "--all", "--pid", window.process.pid, "--onlyvisible", "--name", ".",
                         "getwindowgeometry", "--shell")
        place = {name: int(value) for name, value in (line.split("=") for line in shown.split())}
        title_and_task_bar = 1.5 * (31 + 48)
        self.assertLessEqual(place["X"] + place["WIDTH"], 1920)
        self.assertTrue(800 < place["Y"] + place["HEIGHT"] <= 1080 - title_and_task_bar, place)

    def test_a_gif_is_exported_by_keyboard(self):
        window = self.desktop.open("watch", "example-2")
        window.keys("ctrl+e")
        window.place("Save as")
        window.screenshot("export")
        window.keys("shift+Tab")
        window.place("Save as")
        window.keys("Return")
        window.place("example-2.gif")
        window.keys("Return")
        window.see("Saved as")
        self.assertEqual((self.desktop.folder / "example-2.gif").read_bytes()[:6], b"GIF89a")
