"""A member's and the organiser's jobs on a server's pages, in headless Chromium."""

import io
import unittest
import zipfile

from browser_test import shared_browser
from club_test import HOSTILE_NAME, RIGHT, UNSIGNED, WRONG, Club, language_run_by
from running_server import eventually
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

PASSWORD = "correct horse"


class Visit(Club):
    """Each page that is left must have run nothing of a member's, and must fit a phone."""

    @classmethod
    def setUpClass(cls):
        cls.browser = shared_browser()

    def setUp(self):
        super().setUp()
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.root)})
        self.set_height(900)

    def set_height(self, height):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 390, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def tearDown(self):
        self.check_page()
        self.browser.execute_script("localStorage.clear(); sessionStorage.clear()")
        self.browser.get("about:blank")
        self.assertEqual([entry for entry in self.browser.get_log("browser")
                          if entry["source"] not in ("network", "recommendation")], [])

    def check_page(self):
        self.assertLessEqual(self.evaluate("document.documentElement.scrollWidth"), 390)
        self.assertEqual(self.evaluate(
            "document.querySelector('main :is(script, [onerror], img:not([src^=data]))')"), None)

    def evaluate(self, expression):
        return self.browser.execute_script("return " + expression)

    def visit(self, page, member=None):
        self.check_page()
        if member:
            self.browser.get(self.server.url + "club/app.js")
            self.browser.execute_script("localStorage.token = arguments[0]", member.token)
        else:
            self.browser.get("about:blank")  # or else a change of the hash alone loads nothing
        self.browser.get(page if page.startswith("http") else self.server.url + page)

    def find(self, path):
        return eventually(lambda: self.browser.find_elements(By.XPATH, path), 60)[0]

    def click(self, title, within=""):
        self.check_page()
        self.find(f'{within}//*[self::a or self::button or self::summary]'
                  f'[starts-with(normalize-space(), "{title}")]').click()

    def field(self, label):
        return self.find(f'//label[starts-with(normalize-space(), "{label}")]'
                         '//*[self::input or self::textarea or self::select]')

    def enter(self, label, text):
        self.field(label).clear()
        self.field(label).send_keys(text)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def tab_to(self, selector):
        for _ in range(20):
            self.press(Keys.TAB)
            if self.evaluate(f"document.activeElement.matches('{selector}')"):
                return
        self.fail(f"Tab never reaches {selector}")

    def text(self, selector="main"):
        return self.evaluate(f"document.querySelector('{selector}')?.innerText ?? ''")

    def see(self, words, selector="main"):
        try:
            eventually(lambda: words in self.text(selector), 60)
        except TimeoutError:
            self.fail(f"{words!r} is not in {self.text()!r}")

    def check_in_view(self, selector):
        box = self.evaluate(f"document.querySelector('{selector}').getBoundingClientRect()")
        self.assertTrue(0 <= box["top"] and box["bottom"] <= self.evaluate("innerHeight"), box)

    def source(self):
        self.find('//div[@class="editor"]')
        return self.evaluate("document.querySelector('.CodeMirror').CodeMirror.getValue()")

    def lose_answers(self, method, count):
        """The requests do reach the server."""
        self.browser.execute_script("""
            let [method, count] = arguments;
            const real = fetch;
            fetch = async (path, request) => {
              const response = await real(path, request);
              if (request.method === method && count-- > 0) throw new TypeError();
              return response;
            };""", method, count)

    def names_in(self, table):
        return self.evaluate(f"""[...document.querySelectorAll(
            '[aria-label="{table}"] tbody tr')].map(row => row.querySelector('.name').innerText)""")

    def write_source(self, text, language="python"):
        Select(self.field("Language")).select_by_value(language)
        self.find('//div[@class="editor"]').click()
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("a").key_up(
            Keys.CONTROL).send_keys(text).perform()

    def confirm(self, title, within=""):
        self.click(title, within)
        self.browser.switch_to.alert.accept()

    def downloaded(self, name):
        return eventually(lambda: (self.root / name).exists() and (self.root / name).read_bytes())

    def join(self, link, name):
        self.visit(link)
        self.enter("Name", name)
        self.enter("Password", PASSWORD + Keys.ENTER)
        self.see("Open at any time")

    def sign_in(self, name, password):
        self.enter("Name", name)
        self.enter("Password", password + Keys.ENTER)

    def secret(self):
        return self.find('//*[@class="outlet"]//pre').text


class Jobs(Visit):
    def test_from_an_invitation_to_the_board_by_keyboard_alone(self):
        self.open_club()
        self.visit("#join/" + self.organiser.do("POST", "/api/invitations", {"uses": 1})["link"])
        self.see("Join")
        self.press(Keys.TAB, HOSTILE_NAME, Keys.TAB, PASSWORD, Keys.ENTER)
        self.see("no record yet")
        self.tab_to('a[href="#problem/sum"]')
        self.press(Keys.ENTER)
        self.see("Print a + b. <script>alert(7)</script>")
        self.assertEqual(self.text(".statement strong"), "a + b")
        self.see("1 2", ".sample")

        self.tab_to("select")
        self.press("Python")
        self.tab_to(".editor textarea")
        self.press(RIGHT, "#", Keys.TAB, "é")
        self.see("40 bytes, 39 chars")
        ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(
            Keys.SHIFT).perform()
        self.assertEqual(self.evaluate("document.activeElement.type"), "file")
        self.press(Keys.TAB)
        self.press(Keys.ESCAPE, Keys.ENTER)
        self.see("2 of 2 cases passed")
        self.tab_to('.outlet a[href^="#board"]')
        self.press(Keys.ENTER)
        self.see("How the record fell")
        self.assertEqual(self.names_in("Board"), [HOSTILE_NAME])

    def test_a_typeset_statement_in_two_languages_with_its_samples(self):
        self.write({"cases/sum/problem.json": '{"samples": ["fixed"]}',
                    "cases/sum/statement.md": 'Print $\\frac{a+b}{1}$. `<b style="x">` <!-- no -->',
                    "cases/sum/statement.sv.md": "Skriv summan.",
                    "cases/sum/fixed/b.in": "\n0 0 \n", "cases/sum/fixed/b.ans": "0\n",
                    "cases/sum/validator.py": "exit(42)"})
        self.open_club()
        self.visit("#problem/sum", self.red)
        self.see("Sample input 3")
        self.assertEqual(self.text(".statement code"), '<b style="x">')
        self.assertNotEqual(self.evaluate("document.querySelector('.vlist').style.height"), "")
        eventually(lambda: self.evaluate("[...document.fonts].some(f => f.status == 'loaded')"))

        self.evaluate("navigator.clipboard.writeText = async text => window.copied = text")
        self.click("Copy", '//h3[starts-with(., "Sample input 2")]')
        self.assertEqual(eventually(lambda: self.evaluate("window.copied")), "\n0 0 \n")
        self.click("Download the samples")
        samples = zipfile.ZipFile(io.BytesIO(self.downloaded("sum-samples.zip")))
        self.assertEqual(len(samples.namelist()), 6)
        self.assertEqual(samples.read("3.ans"), b"8654321\n")

        Select(self.field("Statement in")).select_by_value("sv")
        self.see("Skriv summan.")
        self.see("Exempel på indata 1")

    def test_a_draft_a_try_and_a_failure_with_its_picture(self):
        self.write({"cases/sum/problem.json": '{"format": 1, "visualizer": "draw.py"}',
                    "cases/sum/draw.py": """print('<svg xmlns="http://www.w3.org/2000/svg" '
                                         'width="70" height="30" onload="alert(5)"/>')"""})
        self.open_club()
        self.visit("#problem/sum", self.red)
        source = "import time;time.sleep(.5);print('<img src=x onerror=alert(3)>',input())"
        self.write_source(source)
        self.visit("#problem/sum")
        self.see(f"{len(source)} bytes")
        self.find('//span[contains(@class, "cm-keyword") and .="import"]')

        self.enter("Your own input", "40 2")
        self.click("Try it")
        self.see("<img src=x onerror=alert(3)> 40 2", '[aria-label="Output"]')
        self.click("Submit")
        self.see("case 1 of 2")
        self.see("fixed/a: wrong answer")
        self.assertEqual(self.text('[aria-label="Output"] mark'), "<img")
        eventually(lambda: self.evaluate("document.querySelector('.picture img').naturalWidth"))

        self.organiser.do("PUT", "/api/problems/sum/settings", {"shows_failures": False})
        self.write_source(WRONG)
        self.click("Submit")
        self.see("this case is hidden")
        self.assertNotIn("654321", self.text())

    def test_no_tab_language_or_upload_overwrites_a_draft(self):
        self.open_club()
        self.visit("#problem/sum", self.red)
        self.write_source("first")
        first_tab = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.browser.get(self.server.url + "#problem/sum")
        self.assertEqual(self.source(), "first")
        self.write_source("second")
        self.browser.close()
        self.browser.switch_to.window(first_tab)
        self.browser.refresh()
        self.assertEqual(self.source(), "first")

        self.write_source("third", "bash")
        Select(self.field("Language")).select_by_value("python")
        self.assertEqual(self.source(), "first")
        self.write({"up.py": "fourth"})
        self.field("Or upload").send_keys(str(self.root / "up.py"))
        self.click("3 other drafts")
        self.assertEqual(self.names_in("Other drafts"), ["third", "first", "second"])
        self.click("Open", '//tr[td="third"]')
        self.assertEqual((self.source(), self.field("Language").get_property("value")),
                         ("third", "bash"))
        self.confirm("Discard", '//tr[td="second"]')
        self.assertEqual(self.names_in("Other drafts"), ["fourth", "first"])

    def test_one_submission_comes_of_a_double_click_or_a_lost_answer(self):
        self.write(language_run_by("false"))
        self.open_club()
        self.set_height(300)
        self.visit("#problem/sum", self.red)
        self.write_source("echo 3", "bash")
        ActionChains(self.browser).double_click(self.find('//button[.="Submit"]')).perform()
        self.see("wrong answer")
        self.check_in_view(".job h3")

        self.lose_answers("POST", 1000)
        self.click("Submit")
        self.see("No answer from the server")
        self.check_in_view(".job .reason")
        self.browser.refresh()
        self.source()
        self.lose_answers("POST", 1)
        self.lose_answers("GET", 1)
        self.click("Submit")
        self.see("wrong answer")
        self.assertEqual(len(self.red.get("/api/submissions")["submissions"]), 2)

        Select(self.field("Language")).select_by_value("own")
        self.click("Submit")
        self.see("It is kept, but cannot be judged now")
        self.check_in_view(".job .reason")

    def test_an_upload_goes_byte_for_byte_and_is_among_the_attempts(self):
        self.open_club()
        saved = b"#coding:latin1\r\n" + RIGHT.encode() + b"#\xff\xe2\x82\xac\xe2\x82\r\n"
        self.write({"saved/golf.py": saved})
        self.visit("#problem/sum", self.red)
        self.field("Or upload").send_keys(str(self.root / "saved/golf.py"))
        self.see("61 bytes, 59 chars")
        self.visit("#problem/sum")
        self.click("Submit")
        self.see("61 bytes · 59 chars")
        self.click("My submissions")
        self.click("1: golf.py")
        self.see("2 of 2 cases passed")
        self.click("Download")
        self.assertEqual(self.downloaded("golf.py"), saved)

    def test_the_boards_and_a_challenge(self):
        self.open_club()
        self.blue.submit(RIGHT + "#" + "é" * 12)
        self.red.submit(UNSIGNED)
        self.organiser.submit("for ((i = 0; i < 200000; ++i)); do :; done; read a b; echo $((a+b))",
                              file="b.sh")
        self.visit("#board/sum", self.blue)
        self.see("51 bytes, by 10 bytes")
        self.assertEqual(self.names_in("Board"), ["red", "blue", "gold"])
        self.assertEqual(self.names_in("Records"), ["red", "blue"])
        for label, value, names in [("By", "chars", ["blue", "red", "gold"]),
                                    ("Language", "python", ["blue", "red"]),
                                    ("Language", "bash", ["gold"])]:
            Select(self.field(label)).select_by_value(value)
            eventually(lambda: self.names_in("Board") == names)
        self.assertEqual(self.text('[data-label="Points"]'), str(round(49_000 / 67)))
        self.visit("#board/sum?sort=time")
        self.assertEqual(eventually(lambda: self.names_in("Board"))[-1], "gold")

        self.click("Challenge", '//tr[td="red"]')
        self.see("Challenge red's mine.py")
        for text, outcome in [("x", "two integers are wanted"), ("1 1", "The solution stands"),
                              ("-1 1", "Upheld")]:
            self.enter("Input", text)
            self.click("Challenge", "//form")
            self.see(outcome)
        self.board()
        self.write({"cases/sum/fixed/b.in": "1 1\n"})  # with no answer, it holds up the judging
        self.organiser.do("POST", "/api/problems/sum/rejudge")
        eventually(lambda: self.blue.get("/api/problems/sum")["fault"])
        self.click("Board")
        self.see("must be judged again")
        (self.root / "cases/sum/fixed/b.in").unlink()
        eventually(lambda: "Warning" not in self.text())
        self.see("red's submission 2")
        self.assertEqual(self.names_in("Board"), ["blue", "gold"])
        self.click("Standings")
        self.see("1,000", '[aria-label="Standings"]')
        self.assertEqual(self.text('[data-label="Challenges"]'), "1")

        self.visit("#standings", self.red)
        self.see("Your submission 2, mine.py to sum, no longer counts. blue's challenge")
        self.click("Dismiss")
        eventually(lambda: not self.text(".notices"))
        self.assertEqual(self.red.get("/api/notices")["notices"], [])

    def test_others_code_appears_after_the_deadline(self):
        self.open_club()
        spring = self.set_round(-1, 1)
        self.red.submit(RIGHT + "#<b>")
        self.visit("#board/sum", self.blue)
        self.see("red")
        self.assertNotIn("Code", self.text())
        self.set_round(-1, 0, spring)
        self.visit("#board/sum")
        self.click("Code")
        self.see(RIGHT + "#<b>")

    def test_founding_inviting_resetting_and_removing(self):
        self.start()
        self.join("#join/" + self.server.founding_link, "gold")
        self.click("Organise")
        self.click("Make a link")
        self.join(self.secret(), "red")
        self.assertNotIn("Organise", self.text("nav"))
        self.click("Account")
        self.click("Make a token")
        token = self.secret().split("=")[1].split()[0]
        self.check_says(self.server.judge("submit", "sum", "solutions/sum/plain.py", "--to",
                                          self.server.url, token=token), 0, "by red")
        self.click("Sign out")
        self.sign_in("gold", "a wrong one")
        self.see("The name or the password is wrong")
        self.sign_in("gold", PASSWORD)

        self.click("Organise")
        self.see("Reset password")
        self.set_height(120)  # as if the list were long
        self.confirm("Reset password")
        link = self.secret()
        self.check_in_view(".outlet pre")
        self.set_height(900)
        self.confirm("Remove")
        self.see("red is removed")
        self.click("Readmit")
        newer_link = self.secret()
        for address, outcome in [(link, "used up"), (newer_link, "rank 1")]:
            self.visit(address)
            self.enter("Password", "a new password" + Keys.ENTER)
            self.see(outcome)

    def test_a_round_the_failing_cases_and_the_exports(self):
        self.open_club()
        self.visit("#organise", self.organiser)
        self.click("A new round")
        self.enter("Name of the round", HOSTILE_NAME)
        self.field("sum").click()
        self.click("Save the round")
        self.see("is saved")
        [saved] = self.red.get("/api/rounds")["rounds"]
        self.assertEqual((saved["name"], saved["state"], saved["problems"]),
                         (HOSTILE_NAME, "running", ["sum"]))

        ActionChains(self.browser).double_click(self.field("Show failing cases")).perform()
        self.see("only the samples of sum")
        self.assertFalse(self.field("Show failing cases").is_selected())
        self.browser.execute_script("fetch = () => Promise.reject()")
        self.field("Show failing cases").click()
        self.see("No answer came")
        self.assertFalse(self.field("Show failing cases").is_selected())
        self.browser.refresh()
        self.assertFalse(self.field("Show failing cases").is_selected())
        self.assertIsNone(self.red.submit(WRONG)["evidence"])
        self.red.submit(RIGHT)
        self.click("Download the standings")
        self.assertIn(b'1,"red",1000', self.downloaded("standings.csv"))
        self.click("Store the best")
        self.see("solutions/sum/club-2-red.py")
        self.assertEqual((self.root / "solutions/sum/club-2-red.py").read_text(), RIGHT)
        self.click("Judge again")
        self.see("have been judged again")
        self.click("Everyone")
        self.click("1: mine.py")
        self.see("7654321 1000000")


if __name__ == "__main__":
    unittest.main()
