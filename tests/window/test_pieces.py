from driver import Journey

SHEPHERD = '(shepherd: 1, rows: ["1..S.1..1", "........1"])'
RIVAL = '(rows: ["1...R..1.S1"])'


class Pieces(Journey):
    def test_a_rival_is_outswum_and_a_rock_is_placed_with_the_mouse(self):
        window = self.desktop.open(size=(800, 600))
        window.paste(RIVAL)
        window.see("Eat 2 fish")
        window.screenshot("rival")
        window.keys("Left", "Left", "Right", "Right", "Right", "Left")
        window.see("1 more fish than Greedy")

        window.paste(SHEPHERD)
        window.see("4 fish in 14 s")
        window.point(*window.cell(0, 4, cols=9))
        window.x("click", 1)
        window.see("Rocks left: 0")
        window.screenshot("shepherd")
        window.click("Go, Greedy!")
        window.see("Perfect!")
        window.until(lambda: window.cpu_share(1) == 0, "the sparks to settle")
