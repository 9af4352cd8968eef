from pathlib import Path

from driver import Journey

SOLUTION = (Path(__file__).parent.parent / "solutions/solution.py").read_text()


class Learning(Journey):
    def test_a_wrong_solution_is_named_and_leads_to_the_comparison(self):
        wrong = SOLUTION.replace("MISTAKE = None", 'MISTAKE = "direction-order"')
        (self.desktop.folder / "wrong.py").write_text(wrong)
        window = self.desktop.open("learn")
        for label in ("Check", "Choose a file", "wrong.py"):
            window.click(label)
        window.until(lambda: window.see("wrong.py") == "wrong.py", "the file to be selected")
        window.keys("Return")
        window.click("Run it")
        window.see("Wrong answer on this board")
        window.see("Takes the first fish it meets")
        window.see("Variables after line")
        window.click("See both sharks")
        window.see("They part at meal")
        window.screenshot("compare")
