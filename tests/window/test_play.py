from driver import Journey


class Playing(Journey):
    def test_win_by_keyboard_quit_and_find_the_medal_again(self):
        window = self.desktop.open("play", size=(800, 600))
        window.see("First bite")
        window.keys("Right", "d", "Right", "Right", "s")
        window.see("Perfect!")
        window.screenshot("won")
        window.keys("ctrl+q")
        self.assertEqual(window.process.wait(30), 0)

        window = self.desktop.open("play")
        window.see("Second helping")
        window.point(*window.cell(0, 2, cols=5))
        window.see("Fish of size 1: food")
        window.x("click", 1)
        window.see("Eaten: 1")
        window.keys("l")
        window.see("Gold: 1")
        window.screenshot("map")
        window.click("3. The short side")
        window.see("Meet Greedy")

    def test_one_press_after_a_rest_is_one_step(self):
        window = self.desktop.open("play", "the-hotel", size=(640, 480))
        window.see("Bronze: ")
        window.until(lambda: window.cpu_share(1) == 0, "the sea to rest")
        window.x("keydown", "Left", "sleep", 0.12, "keyup", "Left", "sleep", 1)
        self.assertEqual(window.see("Seconds: "), "Seconds: 1")
