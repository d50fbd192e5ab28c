import pytest
from playwright.sync_api import expect

from frameind.induction.notes import berkeley_page

MARKUP = '</script><img src=x onerror=alert(1)><!-- &amp; {{ 1 }} %41/#?+"'


@pytest.fixture
def visit(browser):
    """Open a run's report. A test fails if the page raises an error or asks for anything else."""
    context, faults = browser.new_context(offline=True), []

    def visit(folder, address="", width=1200):
        report, page = (folder / "report.html").as_uri(), context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(report) or faults.append(request.url))
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(report + address)
        return page

    yield visit
    context.close()
    assert faults == []


def test_from_the_map_to_a_frame_and_a_verbs_senses(visit, finished, lexicon):
    page = visit(finished)
    expect(page.locator(".map a")).to_have_count(len(lexicon.frames))
    page.get_by_label("Value_change, 32 uses").click()
    expect(page.locator("h1")).to_have_text("Value_change")
    example, shown = lexicon.frame("Value_change").examples[0], page.locator(".example").first
    expect(shown).to_have_text(example.text)
    expect(shown.locator("mark")).to_have_text([argument.text for argument in example.arguments])
    expect(shown.locator("mark").first).to_have_attribute("data-label", "Quantity")
    expect(page.locator(".slots tbody tr").first).to_contain_text("price")
    page.get_by_role("link", name="climb", exact=True).click()
    expect(page.locator(".card h2")).to_have_text(["Ascending", "Value_change"])
    page.go_back()
    expect(page.locator("h1")).to_have_text("Value_change")


def test_by_keyboard_alone(visit, finished):
    page = visit(finished)
    page.keyboard.press("/")
    page.keyboard.type("Charge")
    expect(page.locator(".rows").first.locator("li > .name")).to_have_text(["charge", "overcharge"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("overcharge")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("Billing")


def test_scores_and_errors(visit, finished):
    page = visit(finished, "#/scores")
    # One frame of 26 + 26 uses has half its precision, among 381 uses.
    precision = 100 * (1 - 26 / 381)
    expect(page.locator(".scores tbody tr").first.locator("td").nth(2)).to_have_text(f"{precision:.1f}")
    expect(page.locator(".errors b")).to_have_text(["Manufacturing"])
    page.locator(".errors summary").click()
    expect(page.get_by_text("gold Constructing")).to_be_visible()


def test_every_page_fits_a_phone(visit, finished):
    page = visit(finished, width=320)
    titles = {
        "": "Frame lexicon",
        "frame/Buying": "Buying",
        "verb/run": "run",
        "verbs": "Verbs",
        "scores": "Scores",
    }
    for address, title in titles.items():
        page.evaluate("address => location.hash = `#/${address}`", address)
        expect(page.locator("h1")).to_have_text(title)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_light_and_dark(visit, finished):
    page = visit(finished)
    reds = "['backgroundColor', 'color'].map(key => +getComputedStyle(document.body)[key].match(/\\d+/)[0])"
    paper, ink = page.evaluate(reds)
    assert paper > 200 and ink < 60
    page.emulate_media(color_scheme="dark")
    paper, ink = page.evaluate(reds)
    assert paper < 60 and ink > 200


def test_users_text_stays_text(visit, publish, marked):
    folder = publish([marked(f"😀 [{MARKUP}] *rose* e\u0301", MARKUP, MARKUP, [MARKUP])])
    embedded = (
        (folder / "report.html").read_text("utf-8").partition('id="data">')[2].partition("</script>")[0]
    )
    assert "onerror" in embedded and "<" not in embedded
    page = visit(folder)
    page.locator(".map a").click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator(".example mark")).to_have_text(MARKUP)
    expect(page.locator(".example strong")).to_have_text("rose")
    page.locator(".meters a").click()
    expect(page.locator(".card h2")).to_have_text(MARKUP)
    page.get_by_role("searchbox").fill(MARKUP)
    expect(page.locator(".rows li")).to_have_count(2)
    expect(page.locator("img")).to_have_count(0)


def test_uses_without_a_frame_have_a_page(visit, publish, marked):
    page = visit(publish([marked("It *rose*.", "rise", "Change"), marked("She *dreamed*.", "dream")]))
    page.get_by_role("link", name="1 with no frame").click()
    expect(page.locator(".example")).to_have_text("She dreamed.")


def test_2000_frames_are_drawn_a_few_at_a_time(visit, publish, marked):
    page = visit(
        publish([marked(f"[Item {n}] *moved*.", f"verb{n}", f"frame{n}", ["Item"]) for n in range(2000)])
    )
    expect(page.locator(".heading")).to_contain_text("2,000 frames")
    expect(page.locator(".map a").first).to_be_visible()
    assert page.locator("main *").count() < 1000
    page.get_by_role("searchbox").fill("verb")
    assert page.locator("main *").count() < 1000
    page.get_by_role("searchbox").fill("verb1999")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="frame1999").click()
    expect(page.locator(".example")).to_have_text("Item 1999 moved.")


def test_known_and_new_frames_are_told_apart(visit, noted):
    page = visit(noted)
    expect(page.locator("footer")).to_contain_text("CC BY 3.0")
    page.get_by_role("link", name="1 new").click()
    page.locator(".rows a").click()
    expect(page.locator("aside")).to_contain_text("It looks new. The nearest is Statement.")
    expect(page.get_by_role("link", name="Sending")).to_have_attribute("href", berkeley_page("Sending"))
    page = visit(noted, "#/frame/Commerce_buy")
    expect(page.locator(".kind")).to_have_text("Known frame")
    page.get_by_role("link", name="Trade").click()
    expect(page.locator(".rows .name")).to_have_text(["Commerce_buy", "Getting"])


def test_the_map_wraps_framenets_long_names(visit, publish, marked):
    names = [f"Change_position_on_a_scale_{number}" for number in range(30)]
    folder = publish([marked("It *rose*.", f"rise{n}", name) for n, name in enumerate(names)])
    titles = visit(folder).locator(".map b")
    expect(titles).to_have_count(len(names))
    assert titles.evaluate_all("titles => titles.every(title => title.scrollWidth <= title.clientWidth)")
