"""Problems of each kind and format on a server."""

import json
import shutil
import unittest
import zipfile

from club_test import RIGHT, Club
from running_server import eventually

THIRDS = {
    "p/problem.yaml": "name: Thirds\nlimits:\n  time_multiplier: 1\n",
    "p/data/sample/1.in": "3\n",
    "p/data/sample/1.ans": "1.0\n",
    "p/data/secret/a/testdata.yaml": "output_validator_flags: float_tolerance 1e-4\n",
    "p/data/secret/a/1.in": "2\n",
    "p/data/secret/a/1.ans": "0.6666666666666666\n",
    "p/input_validators/any.py": "exit(42)",
    "p/submissions/accepted/a.py": "n = int(input())\nwhile n == 9: pass\nprint(n / 3)",
}
ROUNDED = "print(round(int(input()) / 3, 6))"


class Kinds(Club):
    def test_an_interactive_problem_and_a_hole_with_no_input(self):
        self.write({"out.txt": "Fizz\n"})
        self.server.judge("new", "guess", "--kind", "interactive", "--language", "python")
        self.server.judge("new", "fizz", "--kind", "fixed-output", "--answer", "out.txt")
        self.open_club()
        right = (self.root / "solutions/guess/plain.py").read_text()
        self.assertEqual(self.red.submit(right, "guess")["verdict"], "AC")
        self.assertIn("> 0", self.red.submit("print(0)", "guess")["evidence"]["dialogue"])
        self.assertEqual(self.red.get("/api/problems/guess")["examples"], [])
        self.assertEqual(self.red.submit("print('Fizz')", "fizz")["verdict"], "AC")

    def test_a_function_ranks_apart_and_is_exported_as_one(self):
        self.write({
            "cases/sum/problem.json":
                '{"format": 1, "functions": {"python": {"name": "add", "driver": "driver.py"}}}',
            "cases/sum/driver.py":
                "from solution import add\n"
                "print(add(*map(int, input().split())), file=open(3, 'w'), flush=True)"})
        self.open_club()
        self.assertEqual(self.red.submit("add=lambda a,b:a+b")["style"], "function")
        self.red.submit(RIGHT)
        self.assertEqual(
            [entry["stored_as"] for entry in self.organiser.do("POST", "/api/export")["solutions"]],
            ["solutions/sum/club-2-red.py", "solutions/sum/club-2-red.fn.py"])

    def test_test_files_go_by_their_judge_json(self):
        self.write({"a/judge.json": '{"time-limit": 3, "tolerance": 0.01}',
                    "a/sample-1.in": "1\n", "a/sample-1.out": "0.5\n"})
        self.open_club("a")
        result = self.red.submit("print(0.501)", "a")["report"]["results"][0]
        self.assertEqual((result["verdict"], result["limits"]["time_s"]), ("AC", 3))
        self.assertEqual(len(self.red.get("/api/problems/a")["examples"]), 1)
        self.write({"a/judge.json": "{}"})
        eventually(lambda: self.board("problem=a") == [])

    def test_one_broken_problem_does_not_keep_the_server_from_starting(self):
        self.write({"cases/two/problem.json": "{", "cases/two/fixed/a.in": "",
                    "cases/two/fixed/a.ans": "2\n"})
        self.check_says(self.server.judge("serve", "two"), 2, "not valid JSON")
        self.open_club()
        self.assertEqual(self.red.submit(RIGHT)["verdict"], "AC")
        self.assertIn("not valid JSON", self.organiser.get("/api/problems/two")["fault"])
        self.write({"cases/two/problem.json": '{"format": 1}'})
        eventually(lambda: not self.red.get("/api/problems/two")["fault"])
        self.assertEqual(self.red.submit("print(2)", "two")["verdict"], "AC")

    def test_a_challenge_is_judged_as_the_secret_cases_are(self):
        self.write(THIRDS)
        self.open_club("p")
        target = self.red.submit(ROUNDED, "p")["id"]
        self.assertEqual(self.blue.challenge(target, "2")["outcome"], "withstood")
        self.assertIn("within the time limit", self.blue.challenge(target, "9")["message"])

        self.write({"p/data/secret/b/1.in": "6\n", "p/data/secret/b/1.ans": "2.0\n"})
        eventually(lambda: not self.red.get("/api/problems/p")["takes_challenges"])

    def test_a_derived_limit_is_kept_until_what_it_follows_from_changes(self):
        self.write(THIRDS)
        self.open_club("p")

        def limit_s():
            return self.red.get("/api/submissions/1")["report"]["problems"][0]["limits"]["time_s"]

        self.red.submit(ROUNDED, "p")
        first = limit_s()
        self.write({"p/problem.yaml": "name: Thirds\nlimits:\n  time_multiplier: 1000\n"})
        eventually(lambda: limit_s() > first)
        self.server.stop()
        self.start("p")
        self.assertEqual(self.red.submit(ROUNDED, "p")["report"]["problems"][0]["limits"]["time_s"],
                         limit_s())

    def test_only_the_problems_own_files_change_a_derived_limit(self):
        slow_on_5 = "import time\nn = int(input())\nwhile n == 5 and time.process_time() < .3: pass"
        self.write(THIRDS | {"p/problem.yaml": "limits:\n  time_multiplier: 5\n",
                             "p/submissions/accepted/a.py": slow_on_5 + "\nprint(n / 3)"})
        self.open_club("p")
        target = self.red.submit("n = int(input())\nprint(n % 5 / 3)", "p")
        limits = target["report"]["problems"][0]["limits"]
        self.assertEqual(self.blue.challenge(target["id"], "5")["outcome"], "upheld")
        self.organiser.do("POST", "/api/problems/p/rejudge")
        self.assertEqual(self.board("problem=p"), [])
        self.assertEqual(self.red.get("/api/submissions/1")["report"]["problems"][0]["limits"],
                         limits)

    def test_a_derived_limit_follows_the_code_that_a_package_includes(self):
        self.write(THIRDS | {"p/include/python3/lib.py": "",
                             "p/submissions/accepted/a.py": "import lib\n" + ROUNDED})
        self.open_club("p")
        self.red.submit(ROUNDED, "p", "main.py")
        self.write({"p/include/python3/lib.py": "import time\nwhile time.process_time() < 1: pass"})
        self.assertEqual(self.red.submit("import lib\n" + ROUNDED, "p", "main.py")["verdict"], "AC")

    def test_a_packages_python_is_the_one_that_judge_run_takes(self):
        source = "import sys\nprint(int(input()) / 3 if sys.implementation.name == 'pypy' else 0)"
        self.write(THIRDS | {"a.py": source})
        here = json.loads(self.server.judge("run", "p", "a.py", "--json", "-").stdout)
        self.assertEqual(here["results"][0]["verdict"], "AC" if shutil.which("pypy3") else "WA")
        self.open_club("p")
        self.assertEqual(self.red.submit(source, "p")["verdict"], here["results"][0]["verdict"])

    def test_a_new_time_limit_file_and_a_new_judge_json_above_are_followed(self):
        self.write({"round/" + name: text for name, text in THIRDS.items()})
        self.open_club("round/p")
        self.red.submit(ROUNDED, "p")

        def limit_s():
            return self.red.get("/api/submissions/1")["report"]["problems"][0]["limits"]["time_s"]

        self.write({"round/p/.timelimit": "7.5"})
        eventually(lambda: limit_s() == 7.5)
        self.write({"round/judge.json": '{"time-limit": 8.5}'})
        eventually(lambda: limit_s() == 8.5)

    def test_a_zip_is_followed_even_if_it_starts_out_damaged(self):
        def pack(answer):
            with zipfile.ZipFile(self.root / "draft", "w") as archive:
                for name, text in (THIRDS | {"p/data/sample/1.ans": answer}).items():
                    archive.writestr(name, text)
            (self.root / "draft").rename(self.root / "p.zip")

        self.write({"p.zip": "PK\3\4 cut off"})
        self.check_says(self.server.judge("serve", "p.zip"), 2, "cannot be unzipped")
        self.open_club("sum", "p.zip")
        self.assertIn("cannot be unzipped", self.organiser.get("/api/problems/p")["fault"])
        self.assertIsNone(self.red.get("/api/problems/sum")["fault"])
        pack("1.0\n")
        eventually(lambda: not self.red.get("/api/problems/p")["fault"])
        self.assertEqual(self.red.submit(ROUNDED, "p")["verdict"], "AC")
        pack("2.0\n")
        self.write({"judge.json": '{"time-limit": 5}'})
        eventually(lambda: self.board("problem=p") == [])

    def test_a_change_to_an_included_file_is_judged_again(self):
        self.write(THIRDS | {"p/.timelimit": "5", "p/include/python3/lib.py": "THREE = 3"})
        self.open_club("p")
        self.red.submit("import lib\nprint(int(input()) / lib.THREE)", "p", "main.py")
        self.assertEqual(len(self.board("problem=p")), 1)
        self.write({"p/include/python3/lib.py": "THREE = 4"})
        eventually(lambda: self.board("problem=p") == [])


if __name__ == "__main__":
    unittest.main()
