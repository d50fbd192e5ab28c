"""The subject and body of an e-mail, parsed by the standard library."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from email import message_from_bytes, policy
from pathlib import Path
from typing import Any

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents import html
from frameind.formats.documents.dom import find_blocks
from frameind.formats.documents.prose import Extract, assemble
from frameind.formats.paragraphs import unwrap
from frameind.left_out import leave_out

Part = Any
"""An ``email.message.EmailMessage``."""

ATTACHMENT, HEADERS = "an attachment", "an e-mail's addresses and date"
_CHARSETS = {"us-ascii": None, "unknown-8bit": None, "x-unknown": None, "iso-8859-1": "cp1252"}
_SOFT_BREAK = re.compile(r"(?<!^--) \n(?=[^\n>])", re.MULTILINE)


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    files.check_size(path, limits.MAX_DOCUMENT_BYTES)
    file: Any
    with files.open_text(path, None) as file:  # Each part has its own charset, so the parser needs the bytes.
        content = file.buffer.read(limits.MAX_DOCUMENT_BYTES + 1)
    if len(content) > limits.MAX_DOCUMENT_BYTES:
        raise InputError(
            f"{path}: decompressed, it is over the limit of {limits.MAX_DOCUMENT_BYTES:,} bytes."
        )
    message = message_from_bytes(content.removeprefix(BOM_UTF8), policy=policy.default)
    return assemble(_Reader(path, encoding, language).read_message(message))


class _Reader:
    def __init__(self, path: Path, encoding: str | None, language: str) -> None:
        self._path, self._encoding, self._language = path, encoding, language
        self._attachments = 0

    def read_message(self, message: Part) -> Iterator[str]:
        if any(name in message for name in ("from", "to", "cc", "date")):
            leave_out(self._path, "the header", HEADERS)
        for name, value in message.raw_items():
            if name.lower() == "subject":
                yield self._decode_subject(value)
        yield from self._read_part(message)

    def _decode_subject(self, raw: str) -> str:
        written = self._decode(raw.encode("ascii", "surrogateescape"), None)
        subject = str(policy.default.header_fetch_parse("subject", written))
        if subject.count("\ufffd") > written.count("\ufffd"):
            raise self._refuse_charset()
        return " ".join(subject.split())

    def _read_part(self, part: Part) -> Iterator[str]:
        kind = part.get_content_type()
        if part.is_attachment():
            self._leave_out(part)
        elif kind == "multipart/alternative" and part.is_multipart():
            # They all say the same, and a mail program shows the last one that it can.
            for version in reversed(part.get_payload()):
                if version.is_multipart() or version.get_content_type() in ("text/plain", "text/html"):
                    blocks = list(self._read_part(version))
                    if any(map(str.strip, blocks)):
                        yield from blocks
                        break
                else:
                    self._leave_out(version)
        elif kind == "message/rfc822" and part.is_multipart():
            yield from self.read_message(part.get_payload(0))
        elif part.get_content_maintype() == "multipart" and part.is_multipart():
            for member in part.get_payload():
                yield from self._read_part(member)
        elif kind == "text/html":
            found, notes = find_blocks(
                html.parse(
                    self._path, self._decode(part.get_payload(decode=True), part.get_content_charset())
                ),
                self._language,
            )
            html.list_notes(self._path, notes)
            yield from (block.text for block in found)
        elif kind == "text/plain" or kind.startswith("multipart/"):  # Its boundary is missing.
            text = self._decode(part.get_payload(decode=True), part.get_content_charset())
            if str(part.get_param("format")).lower() == "flowed":
                text = _SOFT_BREAK.sub("" if str(part.get_param("delsp")).lower() == "yes" else " ", text)
            yield unwrap(text.strip())
        else:
            self._leave_out(part)

    def _decode(self, content: bytes, charset: str | None) -> str:
        """Mail programs write "us-ascii" by default, and "iso-8859-1" for its superset Windows-1252."""
        declared = _CHARSETS.get(charset or "", charset)
        name = declared or self._encoding or "utf-8"
        try:
            return content.decode(name).replace("\r\n", "\n")
        except (UnicodeError, LookupError):
            raise self._refuse_charset() if declared else files.EncodingError(str(self._path), name) from None

    def _refuse_charset(self) -> InputError:
        return InputError(
            f"{self._path}: the text is not in the charset that it declares. "
            "Correct that: data.encoding holds only for text that declares none."
        )

    def _leave_out(self, part: Part) -> None:
        self._attachments += 1
        leave_out(self._path, f"attachment {self._attachments}", ATTACHMENT, part.get_filename(""))
