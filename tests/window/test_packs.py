import shutil

from driver import Journey

LEVELS = {"Short": "S 1", "Middle": "S . 1", "Long": "S . . 1"}


def copied(desktop, window):
    window.click("Copy the code")
    window.see("Copied")
    return desktop.run("xclip", "-out", "-selection", "clipboard")


class Packs(Journey):
    def test_make_a_pack_share_it_and_play_it_through_from_a_fresh_home(self):
        own = self.desktop.home / "levels"
        own.mkdir(parents=True)
        for name, row in LEVELS.items():
            (own / f"{name}.ron").write_text(f'(name: "{name}", rows: ["{row}"])')
        window = self.desktop.open(size=(800, 600))
        window.click("The map")
        window.click("Mine")
        window.click("New pack")
        window.see("In the pack")
        left, top, _, bottom = window.place("Name")
        window.point(left + 200, (top + bottom) / 2)
        window.x("click", 1, "sleep", 0.5, "type", "For Mina")
        for name in ("Short", "Long", "Middle"):
            window.click(f"Add “{name}”")
        window.click("Move “Middle” up")
        window.see("2. Middle")
        window.screenshot("pack-editor")
        window.click("Share the pack")
        window.see("For Mina, 3 levels")
        code = copied(self.desktop, window)
        window.screenshot("share")
        window.kill()

        shutil.rmtree(self.desktop.home)
        window = self.desktop.open(size=(800, 600))
        window.paste(f"Try my levels: {code} :)")
        for number in (1, 2, 3):
            window.see(f"For Mina · {number} of 3")
            window.keys(*["Right"] * number)
            window.see("Perfect!")
            if number < 3:
                window.keys("n")
        window.click("Share")
        window.see("to beat: 3 s")
        challenge = copied(self.desktop, window)
        window.keys("Escape", "ctrl+q")
        self.assertEqual(window.process.wait(30), 0)

        window = self.desktop.open("play", challenge)
        window.see("Beat 3 s.")
        window.screenshot("challenge")
        window.keys("l")
        window.click("Mine")
        window.see("3 of 3 won")
        window.screenshot("pack-chapter")
