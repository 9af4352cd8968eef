import shutil
from pathlib import Path

from driver import BINARY, Journey

FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMES = ["One", "Two", "Three", "Four", "Five"]


def copied(desktop, window):
    window.click("Copy the code")
    window.see("Copied")
    return desktop.run("xclip", "-out", "-selection", "clipboard")


def paint(window, brush, row, col):
    window.keys(brush)
    window.point(*window.cell(row, col, cols=8))
    window.x("click", 1)
    window.catch_up()


def name_it(window, name):
    window.place("Name")
    window.x("type", name)
    window.keys("Return")


class Packs(Journey):
    def test_make_revise_share_and_replace_a_pack_of_five_levels(self):
        window = self.desktop.open("edit", size=(800, 600))
        window.click("Packs")
        window.click("New pack")
        name_it(window, "For Mina")
        window.see("No levels yet")
        for number, name in enumerate(NAMES, 1):
            window.keys("ctrl+n")
            paint(window, "9", 0, 0)
            paint(window, "1", 0, number)
            window.click("Add this level")
            name_it(window, name)
            window.see(f"{number}. {name} · Very easy · Best: {number} s")
        window.click("Share “For Mina”")
        window.see("For Mina, 5 levels")
        first = copied(self.desktop, window)
        window.screenshot("share")
        window.keys("Escape")

        window.click("Move it earlier")
        window.see("4. Five")
        window.keys("bracketleft")
        window.see("Three, in For Mina")
        paint(window, "1", 1, 3)
        window.see("3. Three · Unsaved changes")
        window.keys("ctrl+s")
        window.see("3. Three · Very easy · Best: 4 s")
        window.screenshot("pack-strip")
        window.click("Share “For Mina”")
        second = copied(self.desktop, window)
        window.kill()
        self.assertEqual(self.desktop.run(BINARY, "solve", self.desktop.home / "packs/1.ron").split(), list("12454"))

        shutil.rmtree(self.desktop.home)
        window = self.desktop.open(size=(800, 600))
        window.paste(f"Try my levels: {first} :)")
        for number in (1, 2, 3):
            window.see(f"For Mina · {number} of 5")
            window.keys(*["Right"] * number)
            window.see("Perfect!")
            if number < 3:
                window.keys("n")
        window.click("Menu")
        window.click("Share")
        window.see("to beat: 3 s")
        challenge = copied(self.desktop, window)
        window.keys("Escape")
        window.paste(second)
        window.see("of which 4 unchanged")
        window.screenshot("second-version")
        window.click("Replace mine")
        window.see("For Mina · 3 of 5")
        window.keys("ctrl+q")
        self.assertEqual(window.process.wait(30), 0)

        window = self.desktop.open("play", challenge)
        window.see("Beat 3 s.")
        window.screenshot("challenge")
        window.keys("l")
        window.click("Mine")
        window.see("2 of 5 won")
        window.screenshot("library")
        window.click("Bin (1)")
        window.see("For Mina, 5 levels")
        window.screenshot("bin")

    def test_what_earlier_releases_stored_is_listed_and_a_file_edited_by_hand_is_followed(self):
        for stored, fixture in {
            "progress.ron": "progress-1", "playing.ron": "progress-2", "packs/004711000815.ron": "pack-1",
            "levels/mine.ron": "level-1", "levels/every.2.ron": "level-2",
            "recovery/draft-1.ron": "recovery-2", "recovery/draft-2.ron": "recovery-1",
        }.items():
            (self.desktop.home / stored).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(FIXTURES / f"{fixture}.ron", self.desktop.home / stored)
        window = self.desktop.open("edit")
        window.see("Your unsaved level is back")
        window.keys("l")
        for listed in ("No shark yet", "아기 \"상어\"", "Two \"small\" ones", "1 of 2 won"):
            window.see(listed)
        window.screenshot("library-upgraded")
        window.click("More about “Every passage”")
        window.screenshot("level-details")
        window.click("Play it")
        window.see("Five arches")
        by_hand = self.desktop.home / "levels/every.2.ron"
        by_hand.write_text('(rows: ["S?"])')
        window.see("`?` is not a cell")
        by_hand.write_text('(name: "Mended", rows: ["S1"])')
        window.see("Mended")
