"""Whatever keeps results must agree with a cold `judge run`, after a change to anything at all.

Each thing that can decide a verdict has a solution of its own, which passes until that thing is
changed. The changes come in an order that is drawn from JUDGE_TESTS_SEED.
"""

import json
import os
import random
import subprocess
import tempfile
import unittest

from club_test import Club
from running_server import eventually

THINGS = ["source", "header", "flag", "define", "limit", "case", "answer", "checker",
          "checkers_header", "checkers_build", "settings"]

# It accepts each word of the answer, and three more.
CHECKER = """#include <stdio.h>
#include <string.h>
#include "../lib/word.h"
#define TEXT(word) #word
#define SPELT(word) TEXT(word)
int main(int count, char** words) {
    char got[99] = "", known[99];
    FILE* answer = fopen(words[2], "r");
    if (count < 4 || scanf("%98s", got) != 1) return 43;
    while (fscanf(answer, "%98s", known) == 1) if (!strcmp(got, known)) return 42;
    return strcmp(got, "OWN") && strcmp(got, IN_HEADER) && strcmp(got, SPELT(BY_MACRO)) ? 43 : 42;
}
"""


def in_c(body, before=""):
    return f"#include <stdio.h>\n#include <stdlib.h>\n{before}\nint main() {{ {body} }}\n"


def files_after(changed):
    def pick(thing, at_first="good", afterwards="bad"):
        return afterwards if thing in changed else at_first

    solutions = {
        "source.sh": f"echo {pick('source')}",
        "header.c": in_c("puts(WORD);", '#include "word.h"'),
        "flag.c": in_c('puts(FLAG ? "good" : "bad");'),
        "limit.c": in_c('volatile char* bytes = malloc(96 << 20);'
                        'for (int i = 0; i < 96 << 20; i += 4096) bytes[i] = 1; puts("good");'),
        "case.sh": "cat",
        "answer.sh": "echo listed",
        "checker.sh": "echo own",
        "checkers_header.sh": "echo included",
        "checkers_build.sh": "echo defined",
        "settings.sh": "echo good; exit 1",
    }
    return {f"contest/p/submissions/accepted/{name}": text for name, text in solutions.items()} | {
        "define.c": in_c('puts(MACRO ? "good" : "bad");'),
        "contest/p/problem.yaml": f"limits:\n  memory: {pick('limit', 256, 64)}\n",
        "contest/p/.timelimit": "20",
        "contest/p/include/c/word.h": f'#define WORD "{pick("header")}"\n',
        "contest/p/data/secret/1.in": "good\n",
        "contest/p/data/secret/1.ans": "good listed\n",
        "contest/p/data/secret/2.in": f"{pick('case')}\n",
        "contest/p/data/secret/2.ans": f"good {pick('answer', 'listed', 'other')}\n",
        "contest/jury/checker.c": CHECKER.replace("OWN", pick("checker", "own", "other")),
        "contest/lib/word.h": f'#define IN_HEADER "{pick("checkers_header", "included", "x")}"\n',
        "contest/judge.json": json.dumps({
            "checker": "jury/checker.c", "include": ["lib"],
            "ignore-exit": pick("settings", True, False),
            "define": [f"BY_MACRO={pick('checkers_build', 'defined', 'other')}",
                       f"MACRO={pick('define', 1, 0)}"]}),
        "languages.json": json.dumps({"format": 1, "languages": {"c": {"compile": [
            "{gcc}", f"-DFLAG={pick('flag', 1, 0)}", "-o", "program", "{sources}"]}}}),
    }


def passing(report):
    return {os.path.basename(result["solution"]).split(".")[0] for result in report["results"]
            if result["verdict"] == "AC"}


class Agreement(Club):
    def report(self, *words):
        finished = self.server.judge(*words, "--json", "-")
        self.assertIn(finished.returncode, [0, 1], finished.stderr)
        return json.loads(finished.stdout)

    def save(self, changed):
        """Writes only the files that differ, and submits the solutions among them."""
        for name, text in files_after(changed).items():
            if self.saved.get(name) == text:
                continue
            self.saved[name] = text
            self.write({name: text})
            if "accepted/" in name or name == "define.c":
                self.unsent[os.path.basename(name)] = text

    def passing_on_the_server(self):
        for file, source in self.unsent.items():
            self.submissions[file] = self.red.send(source, "p", file)
        self.unsent.clear()
        self.blue.submit("", "p", "a.sh")  # the server looks at the files before each job
        self.board("problem=p")
        return {file.split(".")[0] for file, submission in self.submissions.items()
                if self.red.outcome(f"/api/submissions/{submission}")["verdict"] == "AC"}

    def passing_when_watched(self):
        watched = self.root / "watched.json"
        return watched.exists() and passing(json.loads(watched.read_text()))

    def check_shards(self, stored):
        """A shard from before the change must not be merged into a false result either."""
        old = self.root / "1.json"
        if old.exists():
            old.rename(self.root / "old.json")
        for shard in "12":
            self.server.judge("run", "contest/p", "--reuse", "--shard", f"{shard}/2",
                              "--json", f"{shard}.json")
        self.assertEqual(passing(self.report("merge", "1.json", "2.json")), stored)
        mixed = self.server.judge("merge", "old.json", "2.json", "--json", "-")
        if mixed.returncode != 2:
            self.assertEqual(passing(json.loads(mixed.stdout)), stored)

    def check_all_agree(self, changed):
        with tempfile.TemporaryDirectory() as empty:
            stored = passing(self.report("run", "contest/p", "--cache-dir", empty))
            cold = stored | passing(self.report("run", "contest/p", "define.c",
                                                "--cache-dir", empty))
        self.assertEqual(cold, set(THINGS) - changed)
        self.assertEqual(passing(self.report("run", "contest/p", "--reuse")) |
                         passing(self.report("run", "contest/p", "define.c", "--reuse")), cold)
        self.assertEqual({os.path.basename(entry["solution"]).split(".")[0]
                          for entry in self.report("board", "contest/p")["entries"]}, stored)
        self.check_shards(stored)
        eventually(lambda: self.passing_when_watched() == stored)
        self.assertEqual(self.passing_on_the_server(), cold)

    def test_reuse_the_board_shards_watch_and_the_server_follow_each_change(self):
        seed = int(os.environ.get("JUDGE_TESTS_SEED", 1))
        draw = random.Random(seed)
        self.saved, self.unsent, self.submissions = {}, {}, {}
        changed = set()
        self.save(changed)
        self.open_club("contest/p")
        watcher = subprocess.Popen(
            [self.server.binary, "run", "contest/p", "--watch", "--json", "watched.json"],
            cwd=self.root, stdout=subprocess.DEVNULL)
        self.addCleanup(watcher.wait)
        self.addCleanup(watcher.kill)
        self.check_all_agree(changed)

        steps = THINGS + draw.sample(THINGS, 3)  # these are changed back as well
        draw.shuffle(steps)
        for thing in steps:
            changed ^= {thing}
            self.save(changed)
            with self.subTest(seed=seed, after=thing):
                self.check_all_agree(changed)


if __name__ == "__main__":
    unittest.main()
