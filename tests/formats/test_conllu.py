import csv
import io
import re

import conllu
import pytest

from frameind import InputError
from frameind.formats import jsonl, up
from frameind.formats.tokens import features_of, form_of


def table(text):
    """Columns are written with bars between them."""
    return text.replace("|", "\t")


ODDITIES = table("""\
# newdoc id = first
# sent_id = a
# text = We don't  sell 10 000 😀.
1|We|we|PRON|_|_|4|nsubj|_|_
2-3|don't|_|_|_|_|_|_|_|_
2|do|do|AUX|_|_|4|aux|_|_
3|n't|not|PART|_|_|4|advmod|_|_
4|sell|sell|VERB|_|_|0|root|_|_
4.1|buy|buy|VERB|_|_|_|_|4:conj|_
5|10 000|10 000|NUM|_|_|6|nummod|_|_
6|😀|_|NOUN|_|_|4|obj|_|SpaceAfter=No
7|.|.|PUNCT|_|_|4|punct|_|_

# newdoc
1|Going|_|VERB|_|_|0|root|_|_
2-3|zum|_|_|_|_|_|_|_|_
2|zu|zu|ADP|_|_|4|case|_|_
3|dem|der|DET|_|_|4|det|_|_
4|#|#|NOUN|_|_|1|obl|_|SpaceAfter=No
5|!|!|PUNCT|_|_|1|punct|_|_""")


def test_ranges_empty_nodes_spaces_missing_lemmas_and_no_final_line(write, load):
    corpus = load(write("a.conllu", ODDITIES))
    first, second = corpus.sentences
    assert (first.id, first.doc, first.text) == ("a", "first", "We don't  sell 10 000 😀.")
    assert (second.text, corpus.neighbours(1, 1)) == ("Going zum #!", range(1, 2))
    assert [first.words([t.span]) for t in first.tokens] == ["We", "do", "n't", "sell", "10 000", "😀", "."]
    assert corpus.lemmas == ["sell", "go"]
    assert [f.use.sentence.words(f.argument.spans) for f in corpus.fillers] == ["We", "10 000 😀", "zum #"]
    for ours, theirs in zip(corpus.sentences, conllu.parse(ODDITIES), strict=True):
        words = [word for word in theirs if isinstance(word["id"], int)]
        assert [0 if t.head is None else t.head + 1 for t in ours.tokens] == [word["head"] for word in words]


def test_a_contraction_s_words_keep_their_forms_through_json_lines(write, load, tmp_path):
    corpus = load(write("a.conllu", ODDITIES))
    jsonl.write(corpus, tmp_path / "a.jsonl")
    for read in (corpus, load(tmp_path / "a.jsonl")):
        for ours, theirs in zip(read.sentences, conllu.parse(ODDITIES), strict=True):
            forms = [word["form"] for word in theirs if isinstance(word["id"], int)]
            assert [form_of(ours, token) for token in ours.tokens] == forms


@pytest.mark.parametrize(
    ("pos", "given", "kept"),
    [
        ("NOUN", "Case=Ill|Gender=Fem|Number=Sing|Person[psor]=1", "Case=Ill|Number=Sing"),
        ("NOUN", "Number=Plur", "Number=Plur"),
        ("NOUN", "Number=Sing", ""),
        ("DET", "PronType=Art", ""),
        ("DET", "PronType=Neg", "PronType=Neg"),
        ("AUX", "Aspect=Imp|Mood=Cnd|Person=3|Polarity=Neg", "Mood=Cnd|Person=3|Polarity=Neg"),
        ("DET", "Number=Sing|Poss=Yes|Reflex=Yes", "Poss=Yes|Reflex=Yes"),
    ],
)
def test_the_features_that_the_rules_need_are_kept(write, load, pos, given, kept):
    rows = f"1\tx\tx\t{pos}\t_\t{given}\t2\tdep\t_\t_\n" + table("2|go|go|VERB|_|_|0|root|_|_")
    assert features_of(load(write("a.conllu", rows)).sentences[0].tokens[0]) == kept


@pytest.mark.parametrize("span", ["7-7", "7-9"])
def test_a_range_of_one_word_is_that_word(write, load, warnings, span):
    clean = load(write("a.conllu", ODDITIES))
    mended = load(write("a.conllu", ODDITIES.replace("7\t.", table(f"{span}|.|_|_|_|_|_|_|_|_\n7|."))))
    assert mended.sentences[0] == clean.sentences[0]
    assert f"{span} in a.conllu, line 12" in warnings()


def test_as_windows_saves_it(write, load):
    clean = load(write("a.conllu", ODDITIES))
    assert load(write("a.conllu", "\ufeff" + ODDITIES.replace("\n", " \r\n") + "\r\n" * 3)) == clean


def test_as_a_spreadsheet_saves_it_and_with_padded_cells(write, load):
    text = ODDITIES.replace("10 000", "10,000").replace("😀", '"')
    clean, saved = load(write("a.conllu", text)), io.StringIO()
    csv.writer(saved).writerows((line.split("\t") + [""] * 9)[:10] for line in text.split("\n"))
    tabbed = re.sub(r'("[^"]*")|,', lambda found: found[1] or "\t", saved.getvalue())
    assert '\t"10,000"\t' in tabbed and load(write("a.conllu", tabbed)) == clean
    assert load(write("a.conllu", text.replace("\t", " \t "))) == clean


def test_a_sentence_that_was_cut_short_is_counted(write, load, warnings):
    load(write("a.conllu", ODDITIES.partition("7\t.")[0]))
    assert "goes on after their last word (first: a.conllu, line 11): 1" in warnings()


def test_a_text_that_differs_from_the_words_is_rebuilt_and_counted(write, load, warnings):
    corpus = load(write("a.conllu", ODDITIES.replace("We don't ", "They don't")))
    assert corpus.sentences[0].text == "We don't sell 10 000 😀."
    assert "rebuilt from the words: 1" in warnings()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("|0|root|_|_\n4.1", "\n4.1", "line 8: a word needs 10 columns"),
        ("|6|nummod", "|8|nummod", "line 10: HEAD is '8'"),
        ("|6|nummod", "|5|nummod", "line 10: HEAD is '5'"),
        ("|6|nummod", "|x|nummod", "line 10: HEAD is 'x'"),
        ("\n\n# newdoc\n", "\n", "line 13: the ID is '1' where 8 was due"),
        ("1|We|", "1||", "line 4: the word's FORM is empty"),
    ],
)
def test_a_broken_line(write, load, old, new, message):
    with pytest.raises(InputError, match=rf"a\.conllu, {message}"):
        load(write("a.conllu", ODDITIES.replace(table(old), table(new))))


def test_a_split_is_a_file_of_the_treebank(write, load, tmp_path):
    write("x-ud-dev.conllu", ODDITIES)
    write("x-ud-test.conllu", ODDITIES.partition("\n\n")[0])
    assert [len(load(tmp_path, split=split).uses) for split in ("dev", "test", None)] == [2, 1, 3]
    with pytest.raises(InputError, match="no split 'train'"):
        load(tmp_path, split="train")


PROPOSITIONS = table("""\
1|Offers|offer|NOUN|_|_|0|root|_|_|offer.01|V|ARG1
2|that|that|PRON|_|_|4|obj|_|_|_|_|R-ARG1
3|we|we|PRON|_|_|4|nsubj|_|_|_|_|ARG0
4|turned|turn|VERB|_|_|1|acl:relcl|_|_|turn_down.02|_|V
5|down|down|ADP|_|_|4|compound:prt|_|_|_|_|_
""")


def test_universal_propositions(write, load):
    corpus = load(write("a.conllu", PROPOSITIONS), reader=up.read)
    assert corpus.lemmas == ["offer", "turn down"]
    assert corpus.gold()[:2] == (["offer.01", "turn_down.02"], ["ARG1", "ARG0"])
    with pytest.raises(InputError, match=r"line 4: the predicate turn_down\.02 has no column"):
        load(write("a.conllu", PROPOSITIONS.replace("\t_\tV\n", "\t_\n")), reader=up.read)
