from pathlib import Path

from driver import Journey

RIGHT = (Path(__file__).parents[2] / "assets/listings/rings.py").read_text()
# No known mistake: within a row, its choice depends on its size.
WRONG = RIGHT.replace("min(food)", "min(food, key=lambda fish: (fish[1], -fish[2] * size % 7))")


class Checking(Journey):
    def test_a_pasted_program_swims_beside_the_right_shark_and_a_mended_one_is_accepted(self):
        window = self.desktop.open("learn")
        window.place("Which fish comes next?")
        window.paste(WRONG)
        window.click("Run it")
        window.see("your program eats")
        window.see("It goes for")
        window.screenshot("their-shark")
        window.click("Check")
        window.see("Examples:")
        window.screenshot("verdict")
        window.paste(RIGHT)
        window.click("Run it")
        window.see("Accepted")
