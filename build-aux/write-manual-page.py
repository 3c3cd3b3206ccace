#!/usr/bin/env python3
"""Write muster-cli(1) from the program's own --help.

Usage: write-manual-page.py MUSTER-CLI TEMPLATE OUTPUT
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path


def ask(*command: str) -> str:
    environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output(command, env=environment, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("…", "...").replace("|", r"|\:")
    return r"\&" + re.sub(r"[^\0-~]", lambda letter: rf"\[u{ord(letter[0]):04X}]", text)


def describe(*command: str) -> Iterator[str]:
    text = ask(*command, "--help")
    if " COMMAND " in text.partition("\n")[0]:
        parent = "".join(word + " " for word in command[1:])
        for name in re.findall(rf"^  {parent}([a-z-]+)", text, re.MULTILINE):
            yield from describe(*command, name)
        return

    usage, summary, *_ = text.split("\n\n")
    yield ".SS " + escape(usage.partition("muster-cli ")[2])
    yield escape(summary + ".")
    for option, meaning in re.findall(r"^  (-.*?)  +(.*)", text, re.MULTILINE):
        if not option.endswith("--help"):
            yield f".TP\n.B {escape(option)}\n{escape(meaning)}"


def main() -> None:
    program, template, output = sys.argv[1:]
    program = os.path.abspath(program)
    page = Path(template).read_text(encoding="utf-8")
    page = page.replace("@VERSION@", ask(program, "--version").split()[-1])
    page = page.replace("@COMMANDS@", "\n".join(describe(program)))
    Path(output).write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
