import subprocess

from driver import BINARY, Journey


class Watching(Journey):
    def test_from_home_to_the_end_of_example_4(self):
        window = self.desktop.open()
        window.see("Can you outwit him?")
        window.screenshot("home")
        window.click("The map")
        window.see("1. First bite")
        window.screenshot("levels")
        window.click("Home")
        window.click("Watch")
        window.see("Search wave")
        window.kill()

        window = self.desktop.open("watch", "example-4")
        window.see("Eaten: 2")
        window.keys("End")
        window.see("Seconds: 60")
        left, top, right, bottom = window.place("Timeline")
        window.drag((right - 60, (top + bottom) / 2), (left, (top + bottom) / 2))
        window.see("Seconds: 0")
        window.keys("shift+Right", "Right")
        window.see("Seconds: 3")
        window.point(*window.cell(5, 0, cols=6))
        window.see("(5, 0)  Fish of size 6: too large")

    def test_open_paste_and_bad_input(self):
        (self.desktop.folder / "mine.ron").write_text('(name: "Mine", rows: ["S.1"])')
        window = self.desktop.open("watch", "example-2", size=(800, 600))
        window.paste("2\n9 1\n0 x\n")
        window.see("`x` is not a cell")
        window.see("Example 2")
        window.screenshot("bad-input")
        window.paste("2\n9 0\n0 1\n")
        window.see("Over at 2 s")
        window.click("Open")
        window.click("mine.ron")
        window.until(lambda: window.see("mine.ron") == "mine.ron", "the file to be selected")
        window.screenshot("open")
        window.keys("Return")
        window.see("Mine")

    def test_it_falls_asleep_when_the_run_is_over(self):
        window = self.desktop.open("watch", "example-2")
        window.see("Over at 3 s")
        window.until(lambda: window.cpu_share(1) == 0, "a second with no work")

    def test_with_no_graphics_adapter_the_run_is_printed(self):
        no_driver = {**self.desktop.env, "VK_ICD_FILENAMES": "/none", "WGPU_BACKEND": "vulkan"}
        run = subprocess.run([BINARY], env=no_driver, capture_output=True, text=True, timeout=60)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertIn("no graphics adapter", run.stderr)
        self.assertIn("67 s in all", run.stdout)
