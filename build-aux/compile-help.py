#!/usr/bin/env python3
"""Compile the manual's Markdown into the pages that src/gui/help/muster-manual.c reads.

Usage: compile-help.py OUTPUT CHAPTER.md...

The output is a GVariant in text, with Pango markup for all that is shown. Each
"##" section is a page, and a chapter's introduction heads its first. An address
is a chapter's name, with a heading's anchor if need be, as in "guide#backing-up".
Pictures are left out: in Help, the window that they show is at hand.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

HEADING = re.compile(r"(#+) (.*)")
ITEM = re.compile(r"(-|\d+\.) (.*)")
PICTURE = re.compile(r"!\[.*\]\(.*\)")
INLINE = re.compile(
    r"\\(?P<escaped>[^\w\s])"
    r"|(?P<ticks>`+)(?P<code>.+?)(?P=ticks)"
    r"|\*\*(?P<strong>.+?)\*\*"
    r"|(?<![\w*])\*(?P<emphasis>\w[^*]*)\*"
    r"|\[(?P<label>[^]]+)\]\((?P<target>[^)\s]+)\)"
)


@dataclass
class Block:
    kind: str
    mark: str  # A heading's level, later its address; or an item's bullet.
    rows: list[list[str]]


@dataclass
class Page:
    chapter: str
    title: str
    addresses: list[str]
    blocks: list[Block] = field(default_factory=list)


def split_cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip())[1:-1]
    return [cell.strip().replace("\\|", "|") for cell in cells]


def read_blocks(text: str) -> list[Block]:
    blocks: list[Block] = []
    open_kind = None
    lines = iter(text.splitlines())
    for line in lines:
        if line.startswith("```"):
            code = "\n".join(iter(lambda: next(lines, "```"), "```"))
            blocks.append(Block("code", "", [[code]]))
            open_kind = None
        elif not line.strip() or PICTURE.fullmatch(line):
            open_kind = None
        elif heading := HEADING.fullmatch(line):
            blocks.append(Block("heading", heading[1], [[heading[2]]]))
            open_kind = None
        elif line.startswith("|"):
            if open_kind != "table":
                blocks.append(Block(open_kind := "table", "", []))
            if not re.fullmatch(r"[-|: ]+", line):
                blocks[-1].rows.append(split_cells(line))
        elif (item := ITEM.fullmatch(line)) and (open_kind != "paragraph" or item[1] in ("-", "1.")):
            blocks.append(Block(open_kind := "item", item[1].replace("-", "•"), [[item[2]]]))
        elif open_kind in ("paragraph", "item"):
            blocks[-1].rows[0][0] += " " + line.strip()
        else:
            blocks.append(Block(open_kind := "paragraph", "", [[line.strip()]]))
    return blocks


def mark_up_span(span: re.Match[str], source: Path, manual: list[Path]) -> str:
    if span["escaped"]:
        return escape(span["escaped"])
    if span["code"]:
        return f"<tt>{escape(span['code'])}</tt>"
    if span["strong"]:
        return f"<b>{mark_up(span['strong'], source, manual)}</b>"
    if span["emphasis"]:
        return f"<i>{mark_up(span['emphasis'], source, manual)}</i>"

    label = mark_up(span["label"], source, manual)
    name, sign, anchor = span["target"].partition("#")
    target = source.parent / name if name else source
    if "://" in name:
        return f"{label} ({escape(span['target'])})"
    if target.exists() and target not in manual:
        return label
    return f'<a href="{escape(target.stem + sign + anchor)}">{label}</a>'


def mark_up(text: str, source: Path, manual: list[Path]) -> str:
    markup, end = "", 0
    for span in INLINE.finditer(text):
        markup += escape(text[end : span.start()]) + mark_up_span(span, source, manual)
        end = span.end()
    return markup + escape(text[end:])


def read_pages(source: Path, manual: list[Path]) -> Iterator[Page]:
    first, *blocks = read_blocks(source.read_text(encoding="utf-8"))
    page = Page(first.rows[0][0], first.rows[0][0], [source.stem])

    for block in blocks:
        if block.kind == "heading":
            title = block.rows[0][0].replace("`", "")
            anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            address = f"{source.stem}#{anchor}"
            if block.mark == "##" and page.addresses != [source.stem]:
                yield page
                page = Page(page.chapter, title, [])
            page.addresses.append(address)
            if block.mark == "##":
                page.title = title
                continue
            block.mark = address
        block.rows = [
            [escape(cell) if block.kind == "code" else mark_up(cell, source, manual) for cell in row]
            for row in block.rows
        ]
        page.blocks.append(block)
    yield page


def serialize(value: object) -> str:
    if isinstance(value, str):
        return '"' + re.sub(r'["\\]', r"\\\g<0>", value).replace("\n", "\\n") + '"'
    if isinstance(value, list):
        return "[" + ",".join(map(serialize, value)) + "]"
    return "(" + ",".join(map(serialize, vars(value).values())) + ")\n"


def main() -> None:
    output, *manual = map(Path, sys.argv[1:])
    pages = [page for source in manual for page in read_pages(source, manual)]
    output.write_text(serialize(pages), encoding="utf-8")


if __name__ == "__main__":
    main()
