"""Lets a club use a release's server, and records what the API then answers."""

import contextlib
import json
import sqlite3
from datetime import datetime, timezone
from pathlib import Path

from running_server import Asker, Server, eventually

SUM = "print(sum(map(int,input().split())))"
# No case has a negative number, until a challenge brings one.
UNSIGNED = "print(eval(input().replace(*' +').replace('-','')))"
SLOW_TO_START = "a,b=map(int,input().split())\nif a==1:__import__('time').sleep(.3)\nprint(a+b)"

FILES = {
    "cases/sum/problem.json": json.dumps({"format": 1, "title": "Sum", "reference": "plain.py"}),
    "cases/sum/statement.md": "# Sum\n\nPrint **a + b**.\n",
    "cases/sum/validator.py": "exit(42 if len(input().split()) == 2 else 43)\n",
    "cases/sum/fixed/a.in": "1 2\n",
    "cases/sum/fixed/a.ans": "3\n",
    "cases/sum/fixed/b.in": "20 22\n",
    "cases/sum/fixed/b.ans": "42\n",
    "solutions/sum/plain.py": SUM,
    "cases/parts/problem.json": json.dumps({
        "format": 1, "title": "Parts", "reference": "plain.py",
        "generated": [{"group": "large", "count": 2, "sizes": [1, 1]}],
        "groups": {"small": {"points": 30}, "large": {"points": 70, "needs": ["small"]}}}),
    "cases/parts/small/1.in": "1 2\n",
    "cases/parts/small/1.ans": "3\n",
    "generators/parts.py": "import sys\nprint(int(sys.argv[1]) % 10**9, 100)\n",
    "solutions/parts/plain.py": SUM,
    "package/problem.yaml": "name: Packed\n",  # so its time limit is derived
    "package/data/sample/1.in": "1 2\n",
    "package/data/sample/1.ans": "3\n",
    "package/data/secret/2.in": "20 22\n",
    "package/data/secret/2.ans": "42\n",
    "package/submissions/accepted/sum.sh": "read a b; echo $((a + b))\n",
    "package/submissions/accepted/sum.py": SUM,
}
SERVED = ["sum", "parts", "package"]
ACCOUNT = {"name": "gold", "password": "correct horse"}

# Who asks for what. No answer here depends on the job that is left waiting.
QUESTIONS = """
gold me
gold members
gold submissions?everyone&before=11
gold submissions/3
gold challenges/2/input
red me
red problems
red rounds
red board
red board?round=1
red board?problem=sum&sort=chars
red board?problem=parts&sort=score
red board?problem=package
red problems/sum/records
red problems/sum/challenges
red submissions
red submissions/1
red submissions/2
red submissions/4/source
blue submissions
blue submissions/5
blue submissions/6
blue challenges/1
blue challenges/2
blue tries/1
"""


def play(server: Server) -> dict[str, Asker]:
    """A round with a challenge, and some practice. Returns the members by name."""
    session = Asker(server).do("POST", "/api/join", ACCOUNT | {"link": server.founding_link})
    gold = Asker(server, Asker(server, session["token"]).do("POST", "/api/me/token")["token"])
    red, blue, green, gone = map(server.add_member, ["red", "blue", "green", "gone"])
    spring = {"name": "Spring", "start": "2020-01-01T00:00Z", "problems": ["sum"]}
    gold.do("POST", "/api/rounds", spring | {"deadline": "2999-01-01T00:00Z"})
    gold.do("PUT", "/api/problems/parts/settings", {"shows_failures": False})

    broken = red.submit(UNSIGNED)["id"]
    red.submit(SUM + "#é")
    gone.submit(SUM)
    blue.submit("read a b;echo $((a+b))", file="b.sh")
    blue.submit("exit(1)")
    blue.submit("not C", file="b.c")
    red.submit("print(3)", "parts")
    blue.submit(SUM, "parts")
    red.submit("print(3)", "package")
    blue.submit(SUM, "package")
    blue.challenge(broken, "5 6")
    blue.challenge(broken, "-5 6")
    tried = blue.do("POST", "/api/problems/sum/tries",
                    {"file": "a.py", "source": SUM, "input": "4 5"})
    blue.outcome(f"/api/tries/{tried['id']}")
    eventually(lambda: not gold.get("/api/board")["stale"])

    gold.do("DELETE", f"/api/members/{gone.get('/api/me')['id']}")
    gold.do("PUT", "/api/rounds/1", spring | {"deadline": datetime.now(timezone.utc).isoformat()})
    return {"gold": gold, "red": red, "blue": blue, "green": green}


def record_answer(members: dict[str, Asker], line: str) -> dict[str, object]:
    name, path = line.split()
    answer = members[name].demand("GET", f"/api/{path}")
    record: dict[str, object] = {"member": name, "path": f"/api/{path}"}
    if path.endswith(("/source", "/input")):
        return record | {"text": answer.body.decode()}
    return record | {"json": answer.json}


def record_club(judge: Path, workspace: Path) -> dict[str, object]:
    for name, text in FILES.items():
        (workspace / name).parent.mkdir(parents=True, exist_ok=True)
        (workspace / name).write_text(text)
    server = Server(judge, workspace)
    server.start(*SERVED)
    try:
        members = play(server)
        answers = [record_answer(members, line) for line in QUESTIONS.strip().splitlines()]
        late = members["green"].send(SLOW_TO_START)
    finally:
        server.stop()
    (workspace / ".log").unlink()
    with contextlib.closing(sqlite3.connect(workspace / ".judge-server/store.sqlite")) as store:
        if store.execute("SELECT count(*) FROM jobs").fetchone() != (1,):
            raise RuntimeError("the last submission was judged before the server stopped")
    return {"served": SERVED, "account": ACCOUNT, "answers": answers,
            "tokens": {name: member.token for name, member in members.items()},
            "waiting": {"member": "green", "path": f"/api/submissions/{late}",
                        "json": {"author": "green", "verdict": "AC", "is_in_time": False,
                                 "is_ranked": False}}}
