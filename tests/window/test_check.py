from pathlib import Path

from driver import Journey

RIGHT = (Path(__file__).parents[2] / "assets/listings/rings.py").read_text()
# No known mistake: within a row, its choice depends on its size.
WRONG = RIGHT.replace("min(food)", "min(food, key=lambda fish: (fish[1], -fish[2] * size % 7))")
PLAIN = (Path(__file__).parents[1] / "solutions/followed/plain.py").read_text()


def line_of(text):
    return PLAIN[: PLAIN.index(text)].count("\n") + 1


class Checking(Journey):
    def check(self, code):
        window = self.desktop.open("learn")
        window.place("Now you try")
        window.paste(code)
        window.click("Run it")
        return window

    def test_a_pasted_program_swims_beside_the_right_shark_and_a_mended_one_is_accepted(self):
        window = self.check(WRONG)
        window.see("Variables after line")
        window.click("See both sharks")
        window.see("your program eats")
        window.see("It goes for")
        window.screenshot("their-shark")
        window.paste(RIGHT)
        window.click("Run it")
        window.see("Accepted")

    def test_a_stack_is_seen_at_its_line_and_its_mend_can_be_made_and_undone(self):
        line = line_of("popleft")
        window = self.check(PLAIN.replace("popleft", "pop"))
        window.see("as from a stack")
        window.see(f"Variables after line {line}")
        window.see(f"Changing line {line} makes it pass")
        self.assertIsNone(window.find("popleft"))
        window.screenshot("stack")
        window.keys("Left")
        window.see(f"Variables after line {line - 1}")
        window.click("Show the change")
        window.click("Change it and check")
        window.see("Accepted")
        window.click("Your code")
        window.keys("ctrl+z", "ctrl+Return")
        window.see("as from a stack")

    def test_a_shark_that_grows_too_soon_is_told_its_own_size(self):
        window = self.check(PLAIN.replace("meals += 1", "meals += sea[row][col]"))
        window.see("“size” is 4. By the rules the shark has size 3.")
        window.see(f"Variables after line {line_of('meals += 1')}")
        window.see(f"Changing line {line_of('meals += 1')} makes it pass")
