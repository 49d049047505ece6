"""A member's and the organiser's jobs on a server's pages, in headless Chromium."""

import unittest

from browser_test import shared_browser
from club_test import HOSTILE_NAME, RIGHT, UNSIGNED, WRONG, Club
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
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 390, "height": 900, "deviceScaleFactor": 1, "mobile": False})

    def tearDown(self):
        self.check_page()
        self.browser.execute_script("localStorage.clear()")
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

    def names_in(self, table):
        return self.evaluate(f"""[...document.querySelectorAll(
            '[aria-label="{table}"] tbody tr')].map(row => row.querySelector('.name').innerText)""")

    def write_source(self, text):
        Select(self.field("Language")).select_by_value("python")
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
        self.see("1 2", '[aria-label="Example input"]')

        self.tab_to("select")
        self.press("Python")
        self.tab_to(".editor textarea")
        self.press(RIGHT, "#", Keys.TAB, "é")
        self.see("40 bytes, 39 chars")
        self.press(Keys.ESCAPE, Keys.ENTER)
        self.see("2 of 2 cases passed")
        self.tab_to('.outlet a[href^="#board"]')
        self.press(Keys.ENTER)
        self.see("How the record fell")
        self.assertEqual(self.names_in("Board"), [HOSTILE_NAME])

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
        self.visit("#board/sum?sort=time")
        self.assertEqual(eventually(lambda: self.names_in("Board"))[-1], "gold")

        self.click("Challenge", '//tr[td="red"]')
        for text, outcome in [("x", "two integers are wanted"), ("1 1", "The solution stands"),
                              ("-1 1", "Upheld")]:
            self.enter("Input", text)
            self.click("Challenge", "//form")
            self.see(outcome)
        self.board()
        self.click("Board")
        self.see("red's submission 2")
        self.assertEqual(self.names_in("Board"), ["blue", "gold"])
        self.click("Standings")
        self.see("1,000", '[aria-label="Standings"]')
        self.assertEqual(self.text('[data-label="Challenges"]'), "1")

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
        self.confirm("Reset password")
        link = self.secret()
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

        self.field("Show failing cases").click()
        self.see("only the samples of sum")
        self.assertIsNone(self.red.submit(WRONG)["evidence"])
        self.red.submit(RIGHT)
        self.click("Download the standings")
        self.assertIn(b'1,"red",1000', self.downloaded("standings.csv"))
        self.click("Store the best")
        self.see("solutions/sum/club-2-red.py")
        self.assertEqual((self.root / "solutions/sum/club-2-red.py").read_text(), RIGHT)
        self.click("Judge again")
        self.see("being judged again")
        self.click("Everyone")
        self.click("1: mine.py")
        self.see("7654321 1000000")


if __name__ == "__main__":
    unittest.main()
