from driver import Journey


class Algorithm(Journey):
    def test_a_search_is_stepped_through_beside_another_and_exported(self):
        window = self.desktop.open("watch", "example-3")
        window.keys("Home", "a")
        window.click("Marked on pop")
        window.keys("shift+Down")
        window.see("and only now mark it")
        window.see("visited[r][c] = True")
        window.click("Second search")
        window.click("Beside: Priority queue")
        window.see("Heap, least first")
        window.see("Priority queue, whole run: 14 s")
        window.screenshot("algorithm")
        window.keys("ctrl+e")
        window.click("480")
        window.screenshot("export")
        window.click("Save as")
        window.place("example-3.gif")
        window.keys("Return")
        picture = self.desktop.folder / "example-3.gif"
        window.until(picture.exists, "the picture")
        self.assertEqual(int.from_bytes(picture.read_bytes()[6:8], "little"), 480)
