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
        window.see("Bronze: Eat 5 fish")
        window.keys("Right")
        window.see("Seconds: 1")
        window.keys("e")
        window.see("Not saved yet")
        recovery = self.desktop.home / "recovery/draft-1.ron"
        window.until(lambda: "# # # # #" in recovery.read_text(), "the recovery file")
        window.kill()

        window = self.desktop.open(size=(800, 600))
        window.see("Your unsaved level is back")
        window.screenshot("recover")
        window.click("Design")
        shown = window.see("Greedy seconds: 1")
        window.click("Save")
        window.place("Name this level")
        window.screenshot("save")
        window.keys("Return")
        window.see("Saved “My level 1” in My levels.")
        solved = self.desktop.run(BINARY, "solve", self.desktop.home / "levels/my-level-1.ron")
        self.assertEqual(shown, f"Greedy seconds: {solved.strip()}")
        window.until(lambda: "unchanged: true" in recovery.read_text(), "the draft to count as saved")
