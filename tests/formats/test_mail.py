from email.message import EmailMessage

import pytest

from frameind import InputError, left_out
from frameind.formats.documents.worker import extract


def blocks(path, encoding=None):
    return extract(path, encoding).parts[0][1].split("\n\n")


def test_the_subject_and_one_version_of_the_body_are_read(write):
    message, forwarded = EmailMessage(), EmailMessage()
    message["From"], message["Subject"] = "ann@example.org", "Café flooded " * 7 + "again"
    message.set_content("The pipe burst.")
    message.add_alternative('<p style="display:none">Open me<p>The <b>pipe</b> burst.', subtype="html")
    message.add_attachment("The valve stuck.", filename="log.txt")
    forwarded.set_content("We told you.")
    message.add_attachment(forwarded)
    with left_out.collect() as found:
        assert blocks(write("a.eml", bytes(message))) == [message["Subject"], "The pipe burst."]
    assert [note[1:4] for note in found] == [
        ("the header", "an e-mail's addresses and date", ""),
        ("at the start", "hidden text", ""),
        ("attachment 1", "an attachment", "log.txt"),
        ("attachment 2", "an attachment", ""),
    ]


def test_the_plain_version_serves_where_the_other_has_no_text(write):
    message = EmailMessage()
    message.set_content("The pipe burst under the\nkitchen floor.\n\nWe left.")
    message.add_alternative("<img src=a.png>", subtype="html")
    assert blocks(write("a.eml", bytes(message))) == ["The pipe burst under the kitchen floor.", "We left."]


@pytest.mark.parametrize("subtype", ["plain", "html"])
@pytest.mark.parametrize("transfer", ["8bit", "base64", "quoted-printable"])
def test_the_declared_charset_holds(write, subtype, transfer):
    message = EmailMessage()
    message.set_content("Труба лопнула.", subtype=subtype, charset="koi8-r", cte=transfer)
    assert blocks(write("a.eml", bytes(message)), "cp1252") == ["Труба лопнула."]


@pytest.mark.parametrize("content", [b"Subject: Caf\xe9\r\n\r\n", b"To: a@example.org\r\n\r\nCaf\xe9"])
def test_an_undeclared_encoding_must_be_named(write, content):
    with pytest.raises(InputError, match=r"a\.eml: not utf-8 text.*data\.encoding"):
        extract(path := write("a.eml", content))
    assert blocks(path, "cp1252") == ["Café"]


@pytest.mark.parametrize(
    "content",
    [
        b"Content-Type: text/plain; charset=utf-8\n\nCaf\xe9",
        b"Content-Type: text/plain; charset=unheard-of\n\nCaf\xe9",
        b"Subject: =?utf-8?q?Caf=E9?=\n\nIt burned.",
    ],
)
def test_a_wrong_charset_is_refused(write, content):
    with pytest.raises(InputError, match=r"a\.eml: .*declares.*data\.encoding"):
        extract(write("a.eml", content))


def test_flowed_lines_are_joined(write):
    content = "Content-Type: text/plain; format=flowed; delsp=yes\r\n\r\nThe pi \r\npe hit  \r\nAnn."
    assert blocks(write("a.eml", content)) == ["The pipe hit Ann."]


@pytest.mark.parametrize("kind", ["text/plain; charset=unknown-8bit", "multipart/mixed; boundary=gone"])
def test_a_body_under_a_useless_content_type_is_read(write, kind):
    path = write("a.eml", f"Content-Type: {kind}\n\nThe café flooded.")
    assert extract(path).parts == [(0, "The café flooded.")]
