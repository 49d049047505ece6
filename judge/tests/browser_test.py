"""Looks at the --html pages in headless Chromium.

Each class checks page.html in the folder of its own name, which html_test.cpp has written.
"""

import base64
import functools
import os
import shutil
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

HOSTILE_NAME = r"<img src=x onerror=alert(1)>\x1b[31m\xff.py"
HOSTILE_OUTPUT = r"</script><img src=x onerror=alert(3)>\x1b[2J\xff\x00 end"
HOSTILE_ERRORS = r"<svg onload=alert(4)>\x1b]0;title\x07\xc3"
HOSTILE_SOURCE = "# </script><script>alert(2)</script><!-- {json}"


@functools.cache
def shared_browser():
    """It starts on first use, and ends with the tests of the module."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
                 "--disable-background-networking --disable-component-update "
                 # A new process for each page that is loaded would take most of a test's time.
                 "--disable-site-isolation-trials --disable-back-forward-cache "
                 "--disable-features=RenderDocument").split():
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # An alert, which is what each hostile text would raise, fails the next command.
    options.set_capability("unhandledPromptBehavior", "dismiss and notify")
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    unittest.addModuleCleanup(browser.quit)
    return browser


class Page(unittest.TestCase):
    """After each test the page must have run nothing, logged nothing, and must fit a phone."""

    @classmethod
    def setUpClass(cls):
        cls.browser = shared_browser()
        cls.folder = Path(cls.__name__).resolve()
        cls.browser.execute_cdp_cmd("Browser.grantPermissions", {
            "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})

    def setUp(self):
        self.set_width(1280)
        self.browser.get((self.folder / "page.html").as_uri())
        self.settle()

    def tearDown(self):
        self.resize(390)
        self.assertLessEqual(self.evaluate("document.documentElement.scrollWidth"), 390)
        self.assertEqual(self.all("main script, [onerror], [onload], b, i, u"), [])
        self.assertEqual(self.all("img:not([src^='data:image/svg+xml;base64,'])"), [])
        self.assertEqual(self.browser.get_log("browser"), [])

    def set_width(self, width):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False})

    def resize(self, width):
        self.set_width(width)
        self.settle()

    def settle(self):
        """Waits for the frames in which plots and grids are fitted to their width."""
        self.browser.execute_async_script(
            "const next = requestAnimationFrame; next(() => next(() => next(arguments[0])))")

    def evaluate(self, expression):
        return self.browser.execute_script("return " + expression)

    def terminal_lines(self):
        return [line.strip() for line in (self.folder / "terminal.txt").read_text().splitlines()]

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [element.text for element in self.all(selector)]

    def block(self, title):
        return self.one(f'.detail [aria-label="{title}"]').text

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def row(self, name):
        [row] = [row for row in self.all(".grid tbody tr") if row.text.startswith(name)]
        return row

    def open(self, name):
        self.row(name).find_element(By.TAG_NAME, "a").click()

    def opened(self):
        """The solution and the case that the panel with the focus shows."""
        return tuple(self.texts(".detail:focus-within :is(h3 .file, .reason strong)"))

    def wait_for(self, condition):
        WebDriverWait(self.browser, 60, poll_frequency=0.02).until(lambda _: condition())

    def open_source(self):
        if not self.one(".source").get_property("open"):
            self.one(".detail summary").click()
        self.wait_for(lambda: self.all(".source .line"))

    def copied(self, title):
        """What the clipboard holds after a click on that text's Copy button."""
        button = self.one(f'.detail button[title="Copy: {title}"]')
        button.click()
        self.wait_for(lambda: not button.text.startswith("Copy"))
        self.assertEqual(button.text, "Copied")
        return self.browser.execute_async_script(
            "Clipboard.prototype.readText.call(window.clipboard ?? navigator.clipboard)"
            ".then(arguments[0])")

    def check_in_view_on_a_phone(self, selector):
        self.resize(390)
        edges = self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((node) =>"
            "  node.getBoundingClientRect()).map(({left, right}) => [left, right])", selector)
        self.assertNotEqual(edges, [])
        for left, right in edges:
            self.assertTrue(0 <= left < right <= 390, (selector, left, right))

    def cells(self, name):
        """The kinds of cell in a solution's row."""
        paths = self.row(name).find_elements(By.CSS_SELECTOR, ".cell:not([d=''])")
        return {path.get_attribute("class").split()[1] for path in paths}

    def check_hostile_failure(self):
        self.assertIn(HOSTILE_NAME, self.one(".detail h3").text)
        self.assertEqual(self.block("Input"), "1 2")
        self.assertEqual(self.block("Answer"), "3")
        self.assertEqual(self.block("Output"), HOSTILE_OUTPUT)
        self.assertEqual(self.block("Standard error").strip(), HOSTILE_ERRORS)
        self.assertEqual(self.texts(".detail mark"), ["3", "</script><img"])
        self.open_source()
        self.assertEqual(self.one(".source .line").text, HOSTILE_SOURCE)


class RunPage(Page):
    def test_summary_grid_and_ranking(self):
        self.assertEqual(self.one("h1").text, "2 of 5 solutions not as expected")
        self.assertEqual(self.one("h2").text, "<i>Sum</i>")
        self.assertEqual(self.cells("right.py"), {"passed"})
        self.assertEqual(self.cells("wrong_answer/three.py"), {"passed", "expected"})
        self.assertEqual(self.cells(HOSTILE_NAME), {"surprise", "unrun"})
        self.assertEqual(self.cells("unfinished.cpp"), {"unrun"})
        self.assertEqual(self.texts(".ranking td a"), ["right.py", "right_but_long.py"])
        self.assertEqual(len(self.all(".plot .marker")), 2)

    def test_a_click_opens_a_failure(self):
        self.one(".detail .close").click()
        self.assertFalse(self.one(".detail").is_displayed())
        self.open(HOSTILE_NAME)
        self.check_hostile_failure()
        self.assertIn("--case fixed/a", self.block("Repeat with"))
        self.assertEqual(self.one(".detail img").get_property("naturalWidth"), 70)

    def test_a_click_on_a_cell_opens_that_case(self):
        strip = self.row("wrong_answer/three.py").find_element(By.CLASS_NAME, "strip")
        for offset, heading in (-10, "fixed/a: accepted"), (10, "fixed/b: wrong answer"):
            ActionChains(self.browser).move_to_element_with_offset(strip, offset, 0).click(
            ).perform()
            self.assertEqual(self.one(".reason strong").text, heading)

    def test_a_cell_that_was_not_run_says_why(self):
        for name, reason in ((HOSTILE_NAME, "stopped at fixed/a"),
                             ("unfinished.cpp", "compile error")):
            strip = self.row(name).find_element(By.CLASS_NAME, "strip")
            ActionChains(self.browser).move_to_element_with_offset(strip, 10, 0).click().perform()
            self.assertRegex(self.one(".reason").text, "(?s)fixed/b: not run.*" + reason)

    def test_the_keyboard_opens_a_failure(self):
        [stop] = self.all(".strip[tabindex='0']")
        for _ in range(20):
            self.press(Keys.TAB)
            if self.browser.switch_to.active_element == stop:
                break
        self.press(Keys.ARROW_DOWN * 4, Keys.ARROW_RIGHT, Keys.ENTER)
        self.assertEqual(self.block("Input"), "20 22")
        self.assertEqual(self.browser.switch_to.active_element, self.one(".detail"))
        self.press(Keys.ESCAPE)
        self.assertFalse(self.one(".detail").is_displayed())
        self.press(Keys.ARROW_LEFT, Keys.ARROW_UP * 4, Keys.ENTER)
        self.check_hostile_failure()

    def test_the_keys_reach_every_failure_from_anywhere(self):
        failures = [("unfinished.cpp", "compile error"),
                    ("wrong_answer/three.py", "fixed/b: wrong answer"),
                    (HOSTILE_NAME, "fixed/a: wrong answer")]
        for failure in failures:
            self.press("n")
            self.assertEqual(self.opened(), failure)
        self.one("h1").click()
        self.press("p")
        self.assertEqual(self.opened(), failures[1])
        self.one("h1").click()
        self.press(Keys.ESCAPE)
        self.assertFalse(self.one(".detail").is_displayed())

    def test_links_reload_and_back_keep_the_place(self):
        self.open(HOSTILE_NAME)
        link = self.browser.current_url
        self.assertEqual(self.copied("Link"), link)
        self.open("unfinished.cpp")
        self.browser.refresh()
        self.assertEqual(self.opened(), ("unfinished.cpp", "compile error"))
        self.one(".detail .close").click()
        self.browser.refresh()
        self.assertFalse(self.one(".detail").is_displayed())
        self.browser.back()
        self.browser.back()
        self.wait_for(lambda: self.opened() == (HOSTILE_NAME, "fixed/a: wrong answer"))
        self.browser.get("about:blank")
        self.browser.get(link)
        self.assertEqual(self.opened(), (HOSTILE_NAME, "fixed/a: wrong answer"))
        self.browser.get(link.replace("fixed/a", "<b>gone%"))
        self.wait_for(self.one("[role=alert]").is_displayed)

    def test_reasons_and_times_are_in_view_on_a_phone(self):
        self.check_in_view_on_a_phone(".surprises td, .ranking td, .ranking th")

    def test_compiler_messages(self):
        self.open("unfinished.cpp")
        self.assertIn("#error <b>unfinished</b>", self.block("Compiler messages"))

    def test_dark_scheme(self):
        backgrounds = set()
        for scheme in "dark", "light":
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            backgrounds.add(self.one("body").value_of_css_property("background-color"))
        self.assertEqual(len(backgrounds), 2)

    def test_the_policy_stops_any_other_script(self):
        self.browser.execute_script(
            "try { document.body.setAttribute('onclick', 'window.ran = true') } catch {}")
        self.one("h1").click()
        self.assertIsNone(self.evaluate("window.ran"))
        self.assertNotEqual(self.browser.get_log("browser"), [])


class ScoredPage(Page):
    def test_scores_in_the_grid_the_ranking_and_the_detail(self):
        self.assertIn("30/100", self.row("partially_accepted/small.c").text)
        self.assertEqual(self.texts('.ranking [data-label="Rank"]'), ["1", "2"])
        self.assertEqual(self.texts(".ranking td[data-label=Score]"), ["100/100", "30/100"])
        self.open("partially_accepted/small.c")
        self.assertEqual(self.texts(".scores tbody tr")[-2:],
                         ["secret/g1 30/30 accepted", "secret/g2 0/70 wrong answer"])


class PointsPage(Page):
    def open_cell(self, name, column):
        strip = self.row(name).find_element(By.CLASS_NAME, "strip")
        ActionChains(self.browser).move_to_element_with_offset(
            strip, 20 * (column - 1), 0).click().perform()

    def test_lost_points_have_the_checkers_reason(self):
        self.open("30.sh")
        self.assertIn("accepted; fixed/a: <b>70 too short", self.one(".scores").text)
        self.open_cell("9.sh", 1)
        self.assertRegex(self.one(".reason").text, "(?s)fixed/b: accepted.*<b>91 too short")

    def test_scores_sort_as_numbers(self):
        [button] = [button for button in self.all(".sort") if button.text == "Score"]
        button.click()
        self.assertEqual(self.texts(".ranking td[data-label=Score]"),
                         ["9/100", "30/100", "100/100"])

    def test_a_case_that_was_not_run_says_why(self):
        self.open_cell("wrong_answer/mute.sh", 1)
        self.assertIn("fixed was lost already on fixed/a", self.one(".reason").text)
        self.open_cell("wrong_answer/mute.sh", 2)
        self.browser.refresh()
        self.assertEqual(self.opened(), ("wrong_answer/mute.sh", "more/c: not run"))
        self.assertIn("more needs fixed, which failed", self.one(".reason").text)
        self.press("n")
        self.assertEqual(self.opened(), ("wrong_answer/mute.sh", "fixed/a: wrong answer"))


class DialoguePage(Page):
    def test_the_dialogue_stands_alone(self):
        self.open("wrong_answer/pong.sh")
        self.assertIn("< ping\n> pong", self.one(".log").text)
        self.assertEqual(self.all(".comparison"), [])
        self.press("n")
        self.assertEqual(self.block("Input"), "20 22")
        self.assertEqual(self.all(".comparison"), [])


class MergedPage(Page):
    def test_a_failure_has_its_reason_and_says_what_is_missing(self):
        self.open("wrong_answer/three.py")
        self.assertRegex(self.one(".reason").text, r"(?s)fixed/b: wrong answer.*42")
        self.assertIn("keeps no input or output", self.one(".detail").text)
        self.assertEqual(self.all(".detail .text, .detail .source"), [])
        self.assertEqual(self.texts(".ranking td a"), ["right.py", "right_but_long.py"])
        self.open("unfinished.cpp")
        self.assertIn("compile error", self.one(".reason").text)


class FaultPage(Page):
    def test_judge_error_and_skip(self):
        self.assertIn("not the fault of the solution", self.one(".reason").text)
        self.assertIn("<u>broken</u>", self.one(".detail").text)
        self.assertEqual(self.texts(".tally .badge"), ["1 not as expected", "1 skipped"])
        self.open("other.absent")
        self.assertRegex(self.one(".reason").text, r"(?s)skipped.*no-such-interpreter")


class CrowdedPage(Page):
    def test_a_late_difference_is_marked_and_in_view(self):
        self.assertEqual(self.texts(".detail mark"), ["é", "è"])
        for caption in self.texts(".comparison figcaption"):
            self.assertIn("cut short", caption)
        for line in self.all(".line.differs"):
            self.assertEqual(line.get_attribute("data-number"), "3000")
        box = self.one('[aria-label="Answer"]').rect
        self.assertTrue(0 < self.one("mark").rect["y"] - box["y"] < box["height"])

    def test_the_last_failures_keep_their_reason_and_command(self):
        self.one("[data-step='1']").click()
        self.assertEqual(self.block("Input"), "101")
        self.one("[data-step='-1']").click()
        self.press(Keys.ENTER)
        self.assertIn("failure 500 of 500", self.one(".buttons").text)
        self.assertLess(self.one(".cursor").rect["x"], 1280)
        self.assertIn("line 3000", self.one(".reason").text)
        self.assertIn("left out", self.one(".detail").text)
        self.assertIn("--case long/599", self.block("Repeat with"))
        self.assertRegex(self.block("Make a page of this case"), "--case long/599 --html")


class WorkingPage(Page):
    """What a reader takes from a page to work with."""

    def test_copies_are_exact(self):
        self.open("loud one.c")
        self.assertEqual(self.copied("Input"), "1\u00a0\n\n\t2 \n")
        self.assertEqual(self.copied("Repeat with"),
                         "judge run sum 'solutions/sum/loud one.c' --case drawn/10")
        self.open_source()
        source = (self.folder / "solutions/sum/loud one.c").read_bytes().decode()
        self.assertEqual(self.copied("loud one.c"), source)

    def test_copying_works_without_the_clipboard_interface(self):
        self.browser.execute_script("window.clipboard = navigator.clipboard;"
                                    "delete Navigator.prototype.clipboard")
        self.open("loud one.c")
        self.assertEqual(self.copied("Answer"), "3\n")

    def test_a_selection_keeps_blank_lines(self):
        self.open("long.py")
        self.open_source()
        selected = self.browser.execute_script(
            "getSelection().selectAllChildren(arguments[0]); return String(getSelection())",
            self.one(".source .lines"))
        self.assertEqual(selected.rstrip("\n"),
                         (self.folder / "solutions/sum/long.py").read_text())

    def test_bytes_that_are_no_text_are_downloaded(self):
        self.open("latin.c")
        self.open_source()
        address = self.one(".source a[download='latin.c']").get_attribute("href")
        self.assertEqual(base64.b64decode(address.split(",")[1]),
                         (self.folder / "solutions/sum/latin.c").read_bytes())

    def test_a_log_scrolls_sideways_and_shows_its_end(self):
        self.open("loud one.c")
        box = self.one('[aria-label="Standard error"]').get_property
        self.assertGreater(box("scrollWidth"), box("clientWidth"))
        self.assertGreater(box("scrollTop"), 0)
        self.assertAlmostEqual(box("scrollTop") + box("clientHeight"), box("scrollHeight"), delta=1)

    def test_a_failure_that_is_not_drawn_says_how_to_draw_it(self):
        self.open("loud one.c")
        self.assertEqual(len(self.all(".detail img")), 1)
        self.one("[data-step='-1']").click()
        self.assertEqual(self.all(".detail img"), [])
        self.assertIn("first 20 failures", self.one(".detail").text)
        (self.folder / "command.sh").write_text(self.copied("Make a page of this case"))

    def test_the_ranking_has_one_best_and_sorts(self):
        self.assertEqual(self.texts(".best a")[0], "short.py")
        self.assertEqual(self.texts('.ranking [data-label="Rank"]'), ["1", "2", "3"])
        self.assertEqual(self.texts(".ranking td a"), ["short.py", "long.py", "latin.c"])
        [by_name] = [button for button in self.all(".sort") if button.text == "Solution"]
        by_name.click()
        self.assertEqual(self.texts(".ranking td a"), ["latin.c", "long.py", "short.py"])
        [by_bytes] = [button for button in self.all(".sort") if button.text == "Bytes"]
        by_bytes.click()
        self.assertEqual(self.texts(".ranking td a"), ["short.py", "long.py", "latin.c"])
        by_bytes.click()
        self.assertEqual(self.texts(".ranking td a"), ["latin.c", "long.py", "short.py"])


class LongPage(Page):
    def test_keys_and_sorting_reach_the_rows_that_are_not_drawn(self):
        self.assertEqual(len(self.all(".grid tbody tr")), 250)
        self.press("p")
        self.assertEqual(self.opened(), ("s299", "a: wrong answer"))
        self.assertEqual(self.one(".chosen a").text, "s299")
        self.one(".ranking .sort").click()
        self.assertEqual(self.one(".ranking td a").text, "s298")
        self.all(".ranking .pager button")[1].click()
        self.assertEqual(self.one(".ranking .pager span").text, "rows 251 to 299 of 299")
        self.assertEqual(self.one(".ranking td a").text, "s48")


class BoardPage(Page):
    def test_authors_and_solutions_are_ranked_with_their_points(self):
        self.assertEqual(self.texts(".authors [data-label=Points]"), ["1,000", "692"])
        self.assertIn("<b>red</b>", self.one(".authors tbody tr").text)
        self.assertEqual(self.texts(".problem td .file"), ["a.py", "b.py", "c.c"])
        self.assertEqual(self.texts(".problem [data-label=Points]"), ["1,000", "692", "434"])
        self.assertEqual(len(self.all(".problem .badge")), 2)
        self.assertIn("record: 36 bytes", self.one(".problem header").text)

    def test_a_solution_that_is_not_ranked_is_named(self):
        self.assertIn(HOSTILE_NAME, self.one(".notes").text)


class StressPage(Page):
    def test_the_failure_is_open(self):
        self.assertEqual(self.one("h1").text, "mine.py: wrong answer")
        self.assertEqual(self.one(".reason strong").text, "smallest: wrong answer")
        self.assertEqual(self.block("Input"), "5 6")
        self.assertEqual(self.texts(".comparison figcaption > span"),
                         ["Answer 1 line", "Output empty"])
        self.assertEqual(self.one("mark[data-end]").get_attribute("data-end"), "end of text")

    def test_it_says_what_the_terminal_says(self):
        terminal = self.terminal_lines()
        [search] = [line for line in terminal if line.startswith("found after")]
        self.assertEqual(self.texts(".search p"), [search, "add --save NAME to keep it as a case"])
        self.assertIn("again: " + self.copied("Repeat with"), terminal)
        self.assertIn("tolerance 1e6", self.one(".facts").text)
        self.assertIn(self.one("p.warning:not([hidden])").text.lower(), terminal)


class AuditPage(Page):
    def test_the_conclusion_and_the_findings(self):
        verdict, reach = self.terminal_lines()[-1].split("; ", 1)
        self.assertEqual(self.one("h1").text, "sum: " + verdict)
        self.assertIn(reach, self.one("body").text)
        self.assertIn("✕ holes", self.texts(".checks .badge"))
        self.assertIn("the validator accepts an input that is not text", self.one("main").text)

    def test_a_hole_is_marked_and_leads_to_its_input(self):
        self.assertIn("</script><script>alert(2)</script>", self.block("<b>sum.c"))
        marks = self.all('[aria-label="<b>sum.c"] mark')
        self.assertEqual([mark.text for mark in marks], ["+", "*", "1"])
        self.assertEqual(self.evaluate(
            "document.querySelector('.line a').nextSibling.textContent"), " a ")
        self.assertIn("30", "".join(self.texts(".survivor")))
        links = self.all(".line a")
        self.assertEqual(len(links), len(self.all("[id^=missing] .change")))
        for link in links:
            link.click()
            self.wait_for(lambda: self.one(":target p").text.startswith(
                link.get_attribute("title")))

    def test_a_long_input_is_downloaded_whole(self):
        address = self.one("#missing-0 a[download]").get_attribute("href")
        self.assertEqual(base64.b64decode(address.split(",")[1]), b"40 2" + b" " * 9000 + b"\n")


class GrowthPage(Page):
    def test_counts_and_the_fitted_curves(self):
        self.assertIn("needs fewer instructions", self.one("h1").text)
        self.assertIn("leaves out the kernel", self.one("main").text)
        self.assertEqual(len(self.all(".plot .curve")), 2)
        self.assertRegex(self.one(".legend").text, r"(?s)size\^1\.0.*size\^2\.0")


class BenchPage(Page):
    def test_conclusion_table_and_plots(self):
        self.assertRegex(self.one("h1").text, r"right\.c|could not tell")
        self.assertEqual(self.texts('[aria-label="Totals"] .file'), ["right.c", "<b>right.py"])
        self.assertEqual(len(self.all(".distribution .median")), 2)
        self.assertGreaterEqual(len(self.all(".distribution .bar")), 2)
        self.assertEqual(len(self.all(".plot .marker")), 4)

    def test_the_interval_is_in_view_on_a_phone(self):
        self.check_in_view_on_a_phone('[aria-label="Totals"] td:not(:empty)')

    def test_a_wrong_solution_is_shown_as_text(self):
        self.press("n")
        self.assertIn("case=fixed/a", self.browser.current_url)
        self.check_hostile_failure()


if __name__ == "__main__":
    unittest.main()
