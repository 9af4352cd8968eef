from driver import BINARY, Journey


class Designing(Journey):
    def test_paint_try_crash_recover_and_save(self):
        window = self.desktop.open("edit")
        window.point(*window.cell(4, 1, cols=8))
        window.x("click", 1)
        window.click("Fish 1")
        window.drag(window.cell(1, 1, cols=8), window.cell(1, 5, cols=8))
        window.click("Rock")
        window.drag(window.cell(2, 0, cols=8), window.cell(2, 4, cols=8))
        window.see("Greedy seconds: 11")
        window.screenshot("design")
        window.keys("e")
        window.see("Greedy shark: 11 s")
        window.keys("Right")
        window.see("Seconds: 1")
        window.keys("e")
        window.see("unsaved")
        recovery = self.desktop.home / "recovery/draft-1.ron"
        window.until(lambda: "# # # # #" in recovery.read_text(), "the recovery file")
        window.kill()

        window = self.desktop.open(size=(800, 600))
        window.screenshot("recover")
        window.click("Recover")
        shown = window.see("Greedy seconds: 1")
        window.click("Save")
        window.see("level.ron")
        window.screenshot("save")
        window.keys("Return")
        window.see("Saved as")
        solved = self.desktop.run(BINARY, "solve", self.desktop.home / "levels/level.ron")
        self.assertEqual(shown, f"Greedy seconds: {solved.strip()}")
        window.until(lambda: not recovery.exists(), "the recovery file to go")
