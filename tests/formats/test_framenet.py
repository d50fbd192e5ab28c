import pytest

from frameind import InputError
from frameind.formats import Source, framenet, latvian

DOCUMENT = """<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
<sentence ID="1"><text>We carry it out</text>
  <annotationSet status="MANUAL" luName="carry out.v" frameName="Act">
    <layer rank="1" name="Target"><label start="12" end="14"/><label start="3" end="7"/></layer>
    <layer rank="1" name="FE">
      <label start="0" end="1" name="Agent"/><label itype="INI" name="Means"/>
      <label start="9" end="99" name="Act"/>
    </layer>
    <layer rank="2" name="FE"><label start="0" end="1" name="Other"/></layer>
  </annotationSet>
  <annotationSet status="MANUAL" luName="we.n"><layer name="Target"><label start="0" end="1"/></layer>
  </annotationSet>
  <annotationSet status="UNANN" luName="carry.v"><layer name="Target"><label start="3" end="7"/></layer>
  </annotationSet>
</sentence>
<sentence ID="2"><text>Context</text></sentence>
</fullTextAnnotation>"""


def test_full_text(write, load, tmp_path, omissions):
    write("framenet_v17/fulltext/a.xml", DOCUMENT)
    corpus = load(tmp_path, reader=framenet.read_fulltext)
    ((_, sentence, predicate),) = corpus.uses
    assert (predicate.spans, predicate.lemma, predicate.frame) == (((3, 8), (12, 15)), "carry out", "Act")
    assert [(sentence.words(a.spans), a.slot) for a in predicate.arguments] == [("We", "Agent")]
    assert [reason for _, reason, _ in omissions()] == ["an argument outside its text"]
    assert corpus.neighbours(0, 1) == range(2)


def test_mistakes(write, load, tmp_path):
    with pytest.raises(InputError, match="no fulltext in it"):
        load(tmp_path, reader=framenet.read_fulltext)
    write("luIndex.xml", "")
    write("fulltext/a.xml", DOCUMENT.replace("</text>", "", 1))
    with pytest.raises(InputError, match="Choose data=framenet_fulltext"):
        load(tmp_path)
    with pytest.raises(InputError, match=r"a\.xml: not valid XML: .*line 15"):
        load(tmp_path, reader=framenet.read_fulltext)
    with pytest.raises(InputError, match=r"no split 'trial'\. It has dev, test"):
        load(tmp_path, reader=framenet.read_fulltext, split="trial")


def test_latvian(write, load):
    rows = "1 Viņš viņš PRON _ _ 2 nsubj _ _ _ Theme\n2 iet iet VERB _ _ 0 root _ Y Motion _\n".replace(
        " ", "\t"
    )
    corpus = load(write("iet_1.conll2009", rows))
    assert (corpus.language, corpus.lemmas, corpus.gold()) == ("lv", ["iet"], (["Motion"], ["Theme"], [None]))
    with pytest.raises(InputError, match="line 2: a second predicate"):
        load(write("iet_1.conll2009", rows.replace("_\t_\tTheme", "Y\tX\t_")), reader=latvian.read)


def test_a_damaged_file_is_named_and_another_encoding_is_read(write, tmp_path):
    source, space = Source(path=tmp_path, split="all"), 'xmlns="http://framenet.icsi.berkeley.edu"'
    unit = DOCUMENT.replace("fullTextAnnotation", "lexUnit").replace("</lexUnit>", "")
    unit += unit[unit.index("<sentence") :] * 6 + "</lexUnit>"
    write("luIndex.xml", f'<luIndex {space}><lu ID="1" name="carry.v"/></luIndex>')
    write("fulltextIndex.xml", "<fulltextIndex/>")
    write("lu/lu1.xml", unit.encode("utf-16"))
    assert len(framenet.read_exemplars(source).uses) == 20
    for content in ("", unit[:300], f'<?xml version="1.0" encoding="ANSI"?>{unit}'):
        write("lu/lu1.xml", content.replace("</lexUnit>", ""))
        with pytest.raises(InputError, match=r"lu1\.xml: not valid XML"):
            framenet.read_exemplars(source)
    write("fulltext/a.xml", DOCUMENT.replace('start="12"', 'start="n/a"'))
    with pytest.raises(InputError, match=r"a\.xml: .* whole numbers, not 'n/a'"):
        framenet.read_fulltext(source)
