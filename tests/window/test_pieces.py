from driver import Journey

SHEPHERD = '(shepherd: 1, rows: ["1..S.1..1", "........1"])'
RIVAL = '(rows: ["1...R..1.S1"])'


class Pieces(Journey):
    def test_a_rival_is_outswum_and_a_rock_is_placed_with_the_mouse(self):
        window = self.desktop.open(size=(800, 600))
        window.paste(RIVAL)
        window.see("Best possible: 2 fish, 5 s")
        window.screenshot("rival")
        window.keys("Left", "Left", "Right", "Right", "Right", "Left")
        window.see("1 more fish than the greedy shark")

        window.paste(SHEPHERD)
        window.see("Best possible: 4 fish, 14 s")
        window.point(*window.cell(0, 4, cols=9))
        window.x("click", 1)
        window.see("pick a rock to take it back")
        window.screenshot("shepherd")
        window.click("Let it swim")
        window.see("Perfect!")
        window.until(lambda: window.cpu_share(1) == 0, "the sparks to settle")
