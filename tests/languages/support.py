"""A pseudo-language, made afresh from the source, and what the tests of languages share.

It spells every message in Cyrillic, so a Latin word that a player sees has escaped translation,
unless it is the content of a list.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = re.sub("#.*", "", (ROOT / "po/LINGUAS").read_text(encoding="utf-8")).split()
LOCALE = "de_DE.UTF-8"  # for its decimal comma
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
SPELLING = str.maketrans(ascii_lowercase + ascii_uppercase, CYRILLIC + CYRILLIC.upper())
KEPT = re.compile(r"(%[-+.*$\d]*[lz]*[a-zA-Z%]|\{[^{}]*\}|</?[a-z]+\b[^<>]*>|&\w+;)")
WORD = re.compile(r"[A-Za-z]{3,}")
HEADER = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"
"""

_scratch = tempfile.TemporaryDirectory(prefix="muster-languages-")
SCRATCH = Path(_scratch.name)


def run_tests(tests):
    """Runs each function, and reports in TAP."""
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        try:
            test()
            print(f"ok {number} {test.__name__}", flush=True)
        except Exception:
            traceback.print_exc(file=sys.stderr)
            print(f"not ok {number} {test.__name__}", flush=True)


def assert_none(faults):
    faults = sorted(set(faults))
    assert not faults, "\n" + "\n".join(faults)


def read_messages(path):
    """Returns the entries of a .po or .pot file, each a dictionary by keyword."""
    entries = []
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        entry = {}
        for line in block.split("\n"):
            if line.startswith("msg"):
                keyword, line = line.split(" ", 1)
            if line.startswith('"'):
                entry[keyword] = entry.get(keyword, "") + json.loads(line, strict=False)
        if entry.get("msgid"):
            entries.append(entry)
    return entries


def extract_template():
    template = SCRATCH / "muster.pot"
    if not template.exists():
        subprocess.run([ROOT / "build-aux/extract-messages", template], check=True)
    return template


def spell(message):
    parts = KEPT.split(message)
    return "".join(part if i % 2 else part.translate(SPELLING) for i, part in enumerate(parts))


def compile_pseudo_language(without=()):
    """Returns a folder of catalogues. The messages in `without` are left in English."""
    folder = Path(tempfile.mkdtemp(dir=SCRATCH))
    blocks = [HEADER]
    for entry in read_messages(extract_template()):
        if entry["msgid"] in without:
            continue
        if "msgid_plural" in entry:
            entry["msgstr[0]"] = spell(entry["msgid"])
            entry["msgstr[1]"] = spell(entry["msgid_plural"])
        else:
            entry["msgstr"] = spell(entry["msgid"])
        blocks += [f"{key} {json.dumps(text, ensure_ascii=False)}" for key, text in entry.items()]

    catalogue = folder / "qps/LC_MESSAGES/muster.mo"
    catalogue.parent.mkdir(parents=True)
    subprocess.run(["msgfmt", "-o", catalogue, "-"], input="\n".join(blocks).encode(), check=True)
    return folder


def make_environment(language=None, catalogues=None):
    """Returns the environment of a new player, who speaks English unless `language` is given."""
    home = Path(tempfile.mkdtemp(dir=SCRATCH))
    environment = {**os.environ, "HOME": str(home), "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    for kind in ("DATA", "CONFIG", "CACHE"):
        environment[f"XDG_{kind}_HOME"] = str(home / kind.lower())
    environment.pop("MUSTER_LOCALE_DIR", None)
    if catalogues is not None:
        environment["MUSTER_LOCALE_DIR"] = str(catalogues)
    if language is not None:
        locale = SCRATCH / LOCALE
        if not locale.exists():
            subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", locale], check=True)
        environment.update(LC_ALL=LOCALE, LOCPATH=str(SCRATCH), LANGUAGE=language)
    return environment


def list_strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from list_strings(item)


def list_content(paths):
    """Returns the words of lists' and armies' files, which are never translated."""
    words = set()
    for path in paths:
        for text in list_strings(json.loads(path.read_text(encoding="utf-8"))):
            words.update(WORD.findall(text))
    return words


def list_names(paths):
    """Returns the words that a player typed into files, but not the ids, which are English."""
    typed = re.compile(r'"(?:name|player|club|text|notes?|weapon|book|message)": *"([^"]*)"')
    texts = (text for path in paths for text in typed.findall(path.read_text(encoding="utf-8")))
    return set(WORD.findall(" ".join(texts)))


# The names of the games, of their periods and of formats, and notation.
PROPER = set("Muster Armati Basic Impetus Commands Colors Medieval Acies PDF".split())
PROPER |= set("PROT VBU VDT COH Init".split())
MONTHS = set("Januar Februar April Mai Juni Juli".split())
MONTHS |= set("August September Oktober November Dezember".split())
# Some builds of GLib take them from a catalogue of their own, which has no pseudo-language.
MONTHS |= set("January February March May June July October December".split())
MONTHS |= {month[:3] for month in MONTHS}


def find_unmarked(text, content):
    """Yields a complaint for each line with a Latin word that is not in `content`."""
    for line in text.splitlines():
        words = [word for word in WORD.findall(line) if word not in content and word not in PROPER]
        if words:
            yield f"{' '.join(words)}: not translated in “{line.strip()[:100]}”"
