"""What the server's tests start from. serve_test.cpp and serve_pages_test.cpp run them."""

import json
import os
import tempfile
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path

from running_server import Asker, Server, eventually

RIGHT = "print(sum(map(int,input().split())))"
# The cases have no negative number, so this is accepted.
UNSIGNED = "print(eval(input().replace(*' +').replace('-','')))"
WRONG = "print(3)"
HOSTILE_NAME = "=<img src=x onerror=alert(1)>\"'); DROP TABLE members;--"

VALIDATOR = """import re, sys
is_valid = re.fullmatch(r"-?[0-9]{1,9} -?[0-9]{1,9}\\n", sys.stdin.read())
if not is_valid: print("two integers are wanted", file=sys.stderr)
sys.exit(42 if is_valid else 43)
"""

SUM = {
    "cases/sum/problem.json": '{"format": 1, "title": "Sum", "validator": "validator.py", '
                              '"reference": "plain.py"}',
    "cases/sum/statement.md": "# Sum\n\nPrint **a + b**. <script>alert(7)</script>\n",
    "cases/sum/validator.py": VALIDATOR,
    "cases/sum/fixed/a.in": "1 2\n",
    "cases/sum/fixed/a.ans": "3\n",
    "cases/sum/fixed/telling-name.in": "7654321 1000000\n",
    "cases/sum/fixed/telling-name.ans": "8654321\n",
    "solutions/sum/plain.py": RIGHT,
}


def in_hours(hours):
    return (datetime.now(timezone.utc) + timedelta(hours=hours)).isoformat()


def language_run_by(tool):
    return {"languages.json": json.dumps({"format": 1, "languages": {"own": {
        "extensions": [".own"], "tools": [tool], "run": ["{" + tool + "}", "{dir}/{source}"],
        "probe": "exit 0"}}})}


class Club(unittest.TestCase):
    """Each test has a workspace with the problem `sum`, and a server that it may start."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.write(SUM)
        self.server = Server(Path(os.environ["JUDGE_BINARY"]), self.root)
        self.stranger = Asker(self.server)

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def start(self, *arguments, **how):
        self.server.start(*arguments, **how)
        self.addCleanup(self.server.process.wait)
        self.addCleanup(self.server.process.kill)

    def open_club(self, *arguments):
        self.start(*arguments)
        self.organiser = self.server.add_member("gold", "--organiser")
        self.red = self.server.add_member("red")
        self.blue = self.server.add_member("blue")

    def board(self, query="problem=sum"):
        """Its authors and sizes, once nothing is left to judge again."""
        def if_settled():
            board = self.organiser.get(f"/api/board?{query}")
            return board["stale"] == 0 and board
        return [(entry["author"], entry["bytes"]) for entry in eventually(if_settled)["entries"]]

    def set_round(self, start_hours, deadline_hours, round_id=None):
        body = {"name": "Spring", "start": in_hours(start_hours),
                "deadline": in_hours(deadline_hours), "problems": ["sum"]}
        if round_id:
            return self.organiser.do("PUT", f"/api/rounds/{round_id}", body)["id"]
        return self.organiser.do("POST", "/api/rounds", body)["id"]

    def check_refused(self, answer, status, words):
        self.assertEqual(answer.status, status, answer.body)
        self.assertIn(words, answer.json["error"])

    def check_says(self, finished, code, words):
        self.assertIn(words, finished.stdout + finished.stderr)
        self.assertEqual(finished.returncode, code, finished.stdout + finished.stderr)
