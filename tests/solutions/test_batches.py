"""Boards that share a start of Python or Java leave no mark on each other."""

from judging import Judging, program

PYTHON = program("solution.py")
JAVA = program("Shark.java")
JAVA_ANSWER = "System.out.println(seconds);"


class Batches(Judging):
    def test_python_starts_seldom(self):
        log = self.folder / "log"
        note = f"import sys\nprint('resource' in sys.modules, file=open({str(log)!r}, 'a'))\n"
        self.assertEqual(self.check("noting.py", note + PYTHON, "--unconfined")["verdict"], "accepted")
        shared = log.read_text().count("True")
        self.assertGreater(shared, 60)

    def test_a_mark_left_by_an_earlier_board_cannot_mend_a_python_program(self):
        # It is wrong on boards of side 8, unless it sees a trace of another run.
        marked = (
            "import builtins, os\n"
            "seen = hasattr(builtins, 'mark') or os.path.exists('mark') or 'MARK' in os.environ\n"
            "builtins.mark = os.environ['MARK'] = '1'\n"
            "open('mark', 'w').close()\n"
        )
        source = marked + PYTHON.replace("print(seconds +", "print((n == 8 and not seen) + seconds +")
        self.assertEqual(self.check("marking.py", source)["verdict"], "wrong-answer")

    def test_nor_a_java_one(self):
        marks = {
            "a field": ("runs++ > 0", "static int runs;"),
            "a property": ('System.setProperty("mark", "1") != null', ""),
        }
        for name, (is_marked, field) in marks.items():
            with self.subTest(name):
                answer = f"boolean marked = {is_marked}; System.out.println(seconds + (n == 8 && !marked ? 1 : 0));"
                source = JAVA.replace(JAVA_ANSWER, answer).replace("class Shark {", "class Shark {" + field)
                self.assertEqual(self.check("Shark.java", source)["verdict"], "wrong-answer")

    def test_output_that_java_never_flushes_is_lost_on_every_board(self):
        answer = f'if (n == 8) for (byte digit : ("" + seconds).getBytes()) System.out.write(digit); else {JAVA_ANSWER}'
        self.assertEqual(self.check("Shark.java", JAVA.replace(JAVA_ANSWER, answer))["verdict"], "wrong-answer")

    def test_a_java_program_that_exits_is_still_accepted(self):
        self.assert_accepted(self.check("Shark.java", JAVA.replace(JAVA_ANSWER, JAVA_ANSWER + " System.exit(0);")))
