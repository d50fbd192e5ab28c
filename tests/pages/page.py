"""A browser's tab, used as a person uses it: by roles, names and keys."""

import csv
import time

from selenium.webdriver import ActionChains

from tests.pages.browsers import set_scheme

PATIENCE = 20
ROLES = {
    "link": "a[href]",
    "button": "button, summary",
    "checkbox": "[type=checkbox]",
    "radio": "[type=radio]",
    "field": "input:not([type=checkbox]), textarea, select",
    "option": "[role=option], option",
    "table": "table",
}
# An open dialog hides the rest of the page. A name that ends in * need only start so.
_FIND = """
const [selector, wanted, within] = arguments;
const name = (node) => (node.getAttribute("aria-label") ?? (node.labels?.[0] ?? node).textContent).trim();
const fits = (text) => (wanted.endsWith("*") ? text.startsWith(wanted.slice(0, -1)) : text === wanted);
const scope = within ?? document.querySelector("dialog[open]") ?? document;
const found = [...scope.querySelectorAll(selector)].find(
  (node) => fits(name(node)) && (node.matches("option") || node.checkVisibility()));
return found ?? null;
"""
_READ_ROWS = """
return [...arguments[0].tBodies[0].rows].map(
  (row) => [...row.querySelectorAll("th, td:not(.select)")].map((cell) => cell.textContent.trim()));
"""
# The router may not yet have heard of a new address, so this lets two rounds of events pass first.
_SETTLE = """
const [done] = arguments;
const isIdle = () =>
  document.querySelector("body:not(.changing, .opening, :has(dialog[aria-busy=true])) main[aria-busy=false]");
(async () => {
  for (let calm = 0; calm < 2; calm = isIdle() ? calm + 1 : 0) await new Promise((go) => setTimeout(go, 12));
  done();
})();
"""


class Page:
    def __init__(self, driver, downloads):
        self.driver, self.downloads, self.faults = driver, downloads, []
        self._look = None
        driver.script.add_javascript_error_handler(self.faults.append)
        driver.script.add_console_message_handler(self.faults.append)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def look(self, width=1280, scheme="light", height=800):
        if self._look != (width, scheme, height):
            self._look = width, scheme, height
            viewport = {"width": width, "height": height}
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle, viewport=viewport
            )
            set_scheme(self.driver, scheme)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.run(
            "addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective))"
        )
        return self.settle()

    def settle(self):
        self.driver.execute_async_script(_SETTLE)
        return self

    def go(self, view):
        self.run("location.hash = arguments[0]", f"#/{view}")
        return self.settle()

    def back(self):
        before = self.address
        self.run("history.back()")
        self.wait(lambda: self.address != before)
        self.settle()

    @property
    def address(self):
        return self.run("return location.hash")

    @property
    def title(self):
        return self.text("h1")

    def wait(self, condition, what="something"):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"No {what} in:\n{self.text('body')[:3000]}\n{self.faults}"
            time.sleep(0.04)
        return result

    def find(self, role, name, within=None):
        return self.wait(lambda: self.run(_FIND, ROLES[role], name, within), f"{role} {name!r}")

    def has(self, role, name):
        return self.run(_FIND, ROLES[role], name, None) is not None

    def click(self, role, name, within=None):
        element = self.find(role, name, within)
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        self.settle()

    def choose(self, menu, option):
        self.find("option", option, self.find("field", menu)).click()
        self.settle()

    def type(self, field, text):
        self.run("arguments[0].focus(); arguments[0].select()", self.find("field", field))
        self.press(text)

    def press(self, *keys):
        """Each is a key or a text, and the page may answer it before the next."""
        for key in keys:
            ActionChains(self.driver, duration=0).send_keys(key).perform()
            self.settle()

    def texts(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)", selector
        )

    def text(self, selector):
        return " ".join(self.texts(selector))

    def expect(self, selector, words):
        self.wait(lambda: words in self.text(selector), f"{words!r} in {selector}")

    def rows(self, table):
        """The texts of its cells, without the boxes that select its rows."""
        return self.run(_READ_ROWS, self.find("table", table))

    def download(self, role, name):
        for old in self.downloads.iterdir():
            old.unlink()
        self.click(role, name)

        def find_file():
            files = list(self.downloads.iterdir())
            is_whole = len(files) == 1 and files[0].suffix in (".csv", ".zip") and files[0].stat().st_size
            return is_whole and files[0]

        return self.wait(find_file, "download")

    def download_rows(self, role, name):
        with self.download(role, name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))
