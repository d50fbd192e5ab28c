"""The report's source, in JavaScript, gives the answers of the server's, in Python."""

import json
from random import Random
from urllib.parse import urlencode

import pytest

from frameind import Lexicon
from frameind.runs.exporting import export
from tests.pages.accidents import FALL, MARKUP

ASK_BOTH = """
const [data, questions, done] = arguments;
const modules = ["embedded/source", "server"].map((name) => import(`/static/sources/${name}.js`));
const refuse = (error) => ({ refused: error.status ?? error.stack });
Promise.all(modules).then(async ([{ embeddedSource }, { serverSource }]) => {
  const token = new URLSearchParams(location.search).get("token");
  const sources = [embeddedSource(JSON.parse(data)), serverSource(token)];
  const answers = [];
  for (const [route, query] of questions) {
    answers.push(await Promise.all(sources.map((source) => source.get(route, query).catch(refuse))));
  }
  done(JSON.stringify(answers));
});
"""
FILTERS = {
    "frame": [FALL, FALL, "Impact", "Cause_harm", "", MARKUP],
    "verb": ["fall", "drop", "injure"],
    "pos": ["VERB", "NOUN"],
    "gold": ["Falling", ""],
    "doc": ["R-03", "S-1", "T"],
    "negated": ["true", "false"],
    "slot": ["Source", "Faller", ""],
    "filler": ["ladder", "roof", "roofer"],
    "realisation": ["subject", "from …"],
    "with.Source": ["ladder", "*", ""],
    "beside": ["Cause_harm", "Impact"],
    "among": ["verb=injure", "frame=&doc=S-2", "with.Source=roof&col.site=Mill"],
    "outside": ["verb=injure", "outside=filler%3Droof"],
    "col.site": ["Mill", "Harbour", ""],
    "from.date": ["2024-02", "2024"],
    "to.date": ["2024-02-05", "2024-01"],
    "read.date": ["", "2024-02-05", "2024-02"],
    "read.crew": ["", "2.0"],
    "from.crew": ["1", "2.5"],
    "text": ["a ladder", "FELL", "נפל"],
}
COUNTED_BY = (
    "frame",
    "verb",
    "doc",
    "gold",
    "negated",
    "slot",
    "filler",
    "realisation",
    "col.site",
    "col.crew",
    "with.Source",
    "with.Faller",
)
SEARCHES = (
    "fell",
    "ran",
    "ladders",
    "lad",
    "cause harm",
    FALL,
    "harm",
    "r-0",
    "A roofer",
    MARKUP,
    "נפל",
    "zz",
    "",
)
# One source has these and the other has no use for them.
UNSHARED = {
    "revision",
    "name",
    "held",
    "erased",
    "omitted_columns",
    "writable",
    "read_only_reason",
    "can_undo",
    "files",
}


def list_questions():
    random = Random(0)
    yield from ((route, {}) for route in ("overview", "map", "corrections"))
    yield from (("search", {"q": typed}) for typed in SEARCHES)
    yield from (("frame", {"frame": name}) for name in (FALL, "Impact", "Bringing", MARKUP, "none"))
    yield from (("verb", {"verb": verb}) for verb in ("fall", "dream", "transport", "none"))
    yield from (("document", {"doc": doc, "limit": 7}) for doc in ("S-1", "T", MARKUP, "none"))
    dates = (
        "March",
        "2010-13",
        "2010-00",
        "2023-02-29",
        "2024-02-29",
        "2024-04-31",
        "2024-1-1",
        "0099",
        "2024\n",
    )
    yield from (("uses", {"to.date": date}) for date in dates)
    yield from (
        ("uses", {"to.crew": n}) for n in ("nan", "0x1", "1_0", " ", "-inf", "Infinity", "1e0", "2%", ".5")
    )
    yield from (("uses", {"sort": "typical", "limit": 300} | more) for more in ({}, {"frame": FALL}))
    yield "marks", {"col.page": 2}
    yield "titles", {"doc": ["S-1", "R-03", MARKUP, "none"]}
    yield "counts", {"by": "with.Source", "split": "col.date", "per": "month"}
    for _ in range(25):
        keys = random.sample(list(FILTERS), random.choice([0, 1, 1, 2, 2, 3]))
        chosen = {key: random.sample(FILTERS[key], random.choice([1, 1, 2])) for key in keys}
        page = chosen | {"offset": random.choice([0, 0, 0, 2]), "limit": 20}
        yield from ((route, page) for route in ("frames", "fillers", "groups", "together"))
        yield "total", chosen
        yield "slots", page | {"frame": random.choice([FALL, "Cause_harm"])}
        yield "marks", page | {"col.site": "Mill"}
        yield (
            "uses",
            page
            | {
                "sort": random.choice(
                    ["text", "confidence", "-confidence", "typical", "verb", "frame", "filler"]
                )
            },
        )
        yield "counts", page | {"by": random.choice(COUNTED_BY), "in": random.choice(["uses", "documents"])}
        yield "counts", page | dict(zip(("by", "split"), random.sample(COUNTED_BY, 2), strict=True))
        yield "counts", page | {"by": "col.date", "per": random.choice(["year", "month", "day"])}


@pytest.mark.parametrize("is_corrected", [False, True])
def test_both_sources_give_the_same_answers(visit, served, is_corrected):
    run = served.served_run.place.run
    if is_corrected:
        lexicon = Lexicon.load(run)
        lexicon.rename(FALL, "Fall")
        lexicon.split_slot("Fall", "Source", "Roof", fillers="roof")
        lexicon.move("drop", "Impact")
        lexicon.describe_slot("Cause_harm", "Cause", definition="What harms.")
        lexicon.add_frame("Empty", "plunge")
        lexicon.drop("Bringing")
        lexicon.save(run)
        export(run)
    data = (run / "report.html").read_text("utf-8").partition('id="data">')[2].partition("</script>")[0]
    questions = [(route, urlencode(query, doseq=True)) for route, query in list_questions()]
    driver = visit(served.url).driver
    driver.set_script_timeout(300)  # One script asks them all.
    text = driver.execute_async_script(ASK_BOTH, data, questions)
    answers = json.loads(
        text,
        parse_float=lambda number: round(float(number), 6),
        object_hook=lambda found: {key: found[key] for key in found.keys() - {"confirmed"}},
    )
    for question, pair in zip(questions, answers, strict=True):
        report, server = ({key: answer[key] for key in answer.keys() - UNSHARED} for answer in pair)
        for answer in (report, server):  # Their cosines are summed in another order, which may break a tie.
            answer["neighbours"] = {name for name, _ in answer.get("neighbours", ())}
        assert report == server, question
    assert sum(bool(server.get("rows")) for _, server in answers) > len(answers) / 2


def test_both_download_the_same_uses(visit, served):
    report, view = (served.served_run.place.run / "report.html").as_uri(), "#/uses?sort=verb"
    downloaded = visit(report + view).download_rows("button", "Download Uses as CSV")
    assert len(downloaded) == 250
    served_rows = visit(served.url + view).download_rows("link", "Download Uses as CSV")
    for row in (*downloaded, *served_rows):
        row["confidence"] = row["confidence"].removesuffix(".0")
    assert downloaded == served_rows
