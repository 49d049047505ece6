"""The life of a server's jobs, judgings, rounds and store."""

import csv
import shutil
import unittest

from club_test import RIGHT, UNSIGNED, Club, in_hours, language_run_by
from running_server import eventually

NEGATIVE = {"cases/sum/fixed/negative.in": "-1 5\n", "cases/sum/fixed/negative.ans": "4\n"}


class Jobs(Club):
    def test_a_broken_toolchain_holds_up_only_its_own_submissions(self):
        self.write(language_run_by("false") | {"a.own": "read a b;echo $((a+b))"})
        self.open_club()
        self.check_says(
            self.server.judge("submit", "sum", "a.own", "--to", self.server.url,
                              token=self.red.token), 3, "the organiser can see why")
        self.assertEqual(self.red.submit(RIGHT)["verdict"], "AC")
        self.assertIsNone(self.red.get("/api/submissions/1")["verdict"])
        self.assertIn("trivial program", self.organiser.get("/api/submissions/1")["set_aside"])
        eventually(lambda: "submission 1 is set aside" in self.server.log)

        self.write(language_run_by("sh"))
        judged = self.red.outcome("/api/submissions/1")
        self.assertEqual((judged["verdict"], judged["set_aside"]), ("AC", None))

    def test_a_failure_of_the_judge_replaces_no_verdict(self):
        self.write({"cases/sum/problem.json": '{"format": 1, "checker": "checker.sh"}',
                    "cases/sum/checker.sh": "exit 42"})
        self.open_club()
        self.red.submit(RIGHT)
        self.write({"cases/sum/checker.sh": "exit 7"})
        eventually(lambda: self.red.get("/api/submissions/1")["set_aside"])
        state = self.red.get("/api/submissions/1")
        self.assertEqual((state["verdict"], state["is_stale"]), ("AC", True))
        self.assertEqual(len(self.red.get("/api/board")["entries"]), 1)
        self.assertEqual(self.blue.submit(RIGHT)["verdict"], "JE")

        rows = list(csv.reader(
            self.organiser.ask("GET", "/api/standings.csv").body.decode().splitlines()))
        self.assertEqual([row[-1] for row in rows],
                         ["provisional: 1 submission still to be judged", "provisional"])

        self.write({"cases/sum/checker.sh": "exit 43"})
        eventually(lambda: self.board() == [])
        self.assertEqual([(past["verdict"], past["counts"])
                          for past in self.red.get("/api/submissions/1")["judgings"]],
                         [("AC", False), ("JE", False), ("WA", True)])
        self.assertEqual(self.blue.get("/api/submissions/2")["verdict"], "WA")
        self.assertNotIn(b"provisional", self.organiser.ask("GET", "/api/standings.csv").body)

    def test_a_challenge_asks_the_reference_as_it_is_now(self):
        self.write({"solutions/sum/plain.py": UNSIGNED})
        self.open_club()
        self.red.submit(RIGHT)
        self.assertEqual(self.blue.challenge(1, "1 5")["outcome"], "withstood")
        self.write({"solutions/sum/plain.py": RIGHT})
        self.assertEqual(self.blue.challenge(1, "-1 5")["outcome"], "withstood")

    def test_a_problem_that_is_slow_to_prepare_holds_up_no_other(self):
        self.write({"p/problem.yaml": "", "p/data/secret/1.in": "", "p/data/secret/1.ans": "",
                    "p/submissions/accepted/a.py": "import time; time.sleep(100)"})
        self.open_club("sum", "p")
        self.red.submit(RIGHT)
        for name in "abcd":
            self.server.add_member(name).send("", "p")
        self.assertEqual(self.red.submit(RIGHT)["verdict"], "AC")
        self.assertIsNone(self.organiser.get("/api/problems/p")["fault"])


class Rounds(Club):
    def play_a_round(self):
        self.open_club()
        spring = self.set_round(-2, 1)
        self.red.submit(UNSIGNED)
        self.set_round(-2, 0, spring)
        self.assertEqual(self.board(f"round={spring}"), [("red", len(UNSIGNED))])
        return spring

    def test_an_ended_round_keeps_its_result_whatever_is_served_later(self):
        spring = self.play_a_round()
        result = self.board(f"round={spring}")
        self.check_refused(self.organiser.ask("DELETE", f"/api/rounds/{spring}"), 409, "has ended")

        self.write(NEGATIVE)
        summer = self.set_round(0, 1)
        self.assertEqual(self.red.submit(UNSIGNED)["verdict"], "WA")
        self.blue.submit(RIGHT)
        self.assertEqual(self.board(), [("blue", len(RIGHT))])
        self.assertEqual(self.board(f"round={summer}"), [("blue", len(RIGHT))])
        self.assertEqual(self.board(f"round={spring}"), result)

        self.server.stop()
        shutil.copytree(self.root / "cases/sum/fixed", self.root / "loose")
        self.start("loose")
        self.assertEqual(self.board(f"round={spring}"), result)
        self.organiser.do("PUT", f"/api/rounds/{summer}", {
            "name": "Summer", "start": in_hours(1), "deadline": in_hours(2), "problems": ["loose"]})
        self.assertEqual(self.organiser.get("/api/rounds")["rounds"][1]["problems"],
                         ["loose", "sum"])

    def test_a_challenge_or_the_organiser_can_still_change_it(self):
        spring = self.play_a_round()
        challenge = self.blue.challenge(1, "-1 5")
        self.assertEqual(self.board(f"round={spring}"), [])
        self.organiser.do("DELETE", f"/api/challenges/{challenge['id']}")
        self.assertEqual(len(self.board(f"round={spring}")), 1)
        self.write(NEGATIVE)
        self.assertIn("has changed since", self.blue.challenge(1, "-2 5")["message"])
        self.set_round(1, 2)
        self.assertEqual(len(self.board(f"round={spring}")), 1)
        self.organiser.do("POST", f"/api/problems/sum/rejudge?round={spring}")
        self.assertEqual(self.board(f"round={spring}"), [])


class Stores(Club):
    def test_a_store_that_is_empty_or_missing_is_refused(self):
        self.start()
        self.assertIn("which is new", self.server.log)
        self.server.stop()
        file = self.root / ".judge-server/store.sqlite"
        file.write_bytes(b"")
        for command in [("serve", "--port", "0"), ("member", "add", "red"), ("backup", "copy")]:
            self.check_says(self.server.judge(*command), 2, "is empty")
        self.assertEqual(file.read_bytes(), b"")
        file.unlink()
        for command in [("serve", "--port", "0"), ("member", "add", "red")]:
            self.check_says(self.server.judge(*command), 2, "is missing")
        self.assertFalse(file.exists())

    def test_nothing_is_acknowledged_once_the_store_is_removed(self):
        self.open_club()
        shutil.rmtree(self.root / ".judge-server")
        self.check_refused(self.red.ask("POST", "/api/problems/sum/submissions",
                                        {"file": "a.py", "source": RIGHT}), 500, "its log")
        self.assertIn("has been removed", self.server.log)

    def test_adding_a_member_makes_no_store_by_chance(self):
        self.check_says(self.server.judge("member", "add", "red"), 0, "made a new store")
        shutil.rmtree(self.root / "cases")
        shutil.rmtree(self.root / ".judge-server")
        self.check_says(self.server.judge("member", "add", "red"), 2, "--data")
        self.assertFalse((self.root / ".judge-server").exists())


if __name__ == "__main__":
    unittest.main()
