"""Each language in po/LINGUAS is sound and complete. Usage: test-catalogues.py MUSTER-CLI"""

import json
import re
import subprocess
import sys

from support import (
    LANGUAGES,
    ROOT,
    assert_none,
    extract_template,
    make_environment,
    read_messages,
    run_tests,
)


def list_braces(text):
    return set(re.findall(r"\{[^{}]*\}", text))


def check_language(language):
    path = ROOT / f"po/{language}.po"

    def is_sound():
        subprocess.run(["msgfmt", "--check", "-o", "/dev/null", path], check=True)
        assert_none(
            f"“{text}” has other braces than “{entry['msgid']}”"
            for entry in read_messages(path)
            for keyword, text in entry.items()
            if keyword.startswith("msgstr")
            and not list_braces(text) <= list_braces(entry["msgid"] + entry.get("msgid_plural", ""))
        )

    def is_complete():
        subprocess.run(["msgcmp", "--no-fuzzy-matching", path, extract_template()], check=True)

    def is_found_in_the_build_folder():
        known = {entry["msgid"]: entry.get("msgstr") for entry in read_messages(path)}
        helps = [
            subprocess.check_output([sys.argv[1], "new", "--help"], env=environment, text=True)
            for environment in (make_environment(), make_environment(language))
        ]
        message = "The points that the army may spend"
        assert message in helps[0] and known[message] in helps[1] and message not in helps[1]

    def reads_years_as_it_shows_them():
        known = {entry["msgid"]: entry.get("msgstr") for entry in read_messages(path)}
        years = f"{known['%d BC'] % 200} ..{known['%d AD'] % 50}"
        command = [sys.argv[1], "event", "new", "--name", "Open", "--years", years, "-o", "-"]
        event = subprocess.check_output(command, env=make_environment(language))
        assert json.loads(event)["years"] == [-200, 50]

    for test in (is_sound, is_complete, is_found_in_the_build_folder, reads_years_as_it_shows_them):
        test.__name__ = f"{language}/{test.__name__}"
        yield test


def every_catalogue_is_listed():
    assert sorted(path.stem for path in ROOT.glob("po/*.po")) == sorted(LANGUAGES)


run_tests([every_catalogue_is_listed, *(t for code in LANGUAGES for t in check_language(code))])
