import time

from driver import BINARY, Journey


class RoughUse(Journey):
    def test_shrunk_to_nothing_and_minimised(self):
        window = self.desktop.open("watch", "example-4")
        for mode in "3421":
            window.keys(f"ctrl+{mode}")
            window.resize(1, 1)
            window.resize(900, 40)
        window.x("windowunmap", window.id, "sleep", 1, "windowmap", "--sync", window.id, "windowfocus", window.id)
        window.resize(800, 600)
        window.keys("End")
        window.see("Seconds: 60")

    def test_losing_the_focus_lets_go_of_a_held_key(self):
        (self.desktop.folder / "long.ron").write_text('(rows: ["S%s1"])' % ("." * 200))
        window = self.desktop.open("play", "long.ron")
        window.x("keydown", "Right")
        window.until(lambda: int(window.see("Seconds: ").split()[1]) > 2, "the key to repeat")
        window.x("windowunmap", "--sync", window.id, "keyup", "Right", "windowmap", "--sync", window.id)
        window.until(lambda: window.cpu_share(1) == 0, "the shark to stop")
        self.assertLess(int(window.see("Seconds: ").split()[1]), 100)

    def test_switching_modes_in_mid_animation_and_mid_solve(self):
        self.desktop.run(BINARY, "generate", "--size", 40, "--seed", 1, "-o", "hard.ron")
        window = self.desktop.open("play", "hard.ron")
        window.see("Bronze: ")
        window.keys("h", *(f"ctrl+{mode}" for mode in "13204231"))
        window.keys("End")
        window.see("Over at")
        window.until(lambda: window.cpu_share(1) == 0, "every search to be called off")

    def test_a_home_folder_that_cannot_be_written(self):
        self.desktop.home.write_text("a file, not a folder")
        window = self.desktop.open("play")
        window.see("could not be saved")
        time.sleep(0.3)
        window.keys("Escape", "d", "d", "d", "d", "s")
        window.see("Perfect!")
