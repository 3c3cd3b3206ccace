#!/usr/bin/env python3
"""Writes the prose of the games' rule values, prompts and amendments as a gettext template.

xgettext reads no JSON.

Usage: extract-rules.py SOURCE-ROOT OUTPUT FILE.json...
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


def list_grid_prose(grid: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key in ("title", "detail", "source"):
        yield grid[key], f"The {key} of a grid of rule values"
    for heading in grid["rows"] + grid["columns"]:
        yield heading["name"], f"A heading in “{grid['title']}”"
        for key in ("group", "label"):
            if key in heading:
                yield heading[key], f"A short heading for “{heading['name']}”"
        if "detail" in heading:
            yield heading["detail"], f"The detail of each cell under “{heading['name']}”"
        for choice in heading.get("choices", []):
            yield choice["name"], f"A choice for “{heading['name']}”"
    for row in grid["rows"]:
        for column in grid["columns"]:
            if "cells" not in row or column["id"] in row["cells"]:
                yield f"{row['name']} · {column['name']}", f"A cell of “{grid['title']}”"


def list_prose(book: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Yields each string that the window shows, with a hint for its translator."""
    for prompt in book.get("prompts", []):
        yield prompt["line"], "A prompt of about 40 characters. Keep what is in braces"
        yield prompt["source"], "The source of a prompt"
        if "words" in prompt:
            yield prompt["words"], f"Other words by which a search finds “{prompt['line']}”"
        for paragraph in prompt.get("more", []):
            if "text" in paragraph:
                yield paragraph["text"], f"More on “{prompt['line']}”. Keep what is in braces"
    for amendment in book.get("amendments", []):
        for key in ("title", "text", "source"):
            yield amendment[key], f"The {key} of an amendment to a list"
        for change in amendment["changes"]:
            yield change["text"], f"A change made by “{amendment['title']}”"
    for topic in book.get("topics", []):
        yield topic["name"], "A topic of the rules"
        if "grid" in topic:
            yield from list_grid_prose(topic["grid"])
        for rule in topic.get("rules", []):
            for key in ("title", "detail", "source"):
                yield rule[key], f"The {key} of a rule value"
            for choice in rule.get("choices", []):
                yield choice["name"], f"A choice for “{rule['title']}”"


def format_template(root: Path, paths: list[Path]) -> str:
    comments: dict[str, list[str]] = {}
    for path in paths:
        for text, hint in list_prose(json.loads(path.read_text(encoding="utf-8"))):
            comments.setdefault(text, []).extend([f"#. {hint}", f"#: {path.relative_to(root)}"])

    entries = [HEADER]
    for text, lines in comments.items():
        quoted = json.dumps(text, ensure_ascii=False)
        entries.append("\n".join([*dict.fromkeys(lines), f"msgid {quoted}", 'msgstr ""', ""]))
    return "\n".join(entries)


def main() -> None:
    root, output, *paths = (Path(argument).resolve() for argument in sys.argv[1:])
    output.write_text(format_template(root, paths), encoding="utf-8")


if __name__ == "__main__":
    main()
