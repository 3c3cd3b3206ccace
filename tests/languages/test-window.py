"""The window's main views in the pseudo-language, and at a phone's width in each real language.

Usage: test-window.py WALK-WINDOW
"""

import os
import re
import subprocess
import sys

import support
from support import ROOT

NARROWEST = 360
# One message is left out on purpose, to show that the walk would notice.
LEFT_OUT = "Turn off for a friendly game"
# GTK and libadwaita translate these themselves.
TOOLKIT = re.compile(
    r"((Shift|Ctrl|Alt)\+?)+\w*\W?|Delete|Escape|Menu|Page_\w+|Tab|Apply|Clear [Ee]ntry|Show All"
    r"|Shortcuts|Search( Results| Shortcuts|…)?|No Results Found|Try a different search\.?"
    r"|(Previous|Next) (Month|Year)|Dismiss"
)
PERIODS = {"Renaissance"}
TROOP_CODES = {"Inf", "Cav", "Art", "Tac", "LBC"}
# What the walk pastes and opens, the names of those files, and a game's example of a list.
SAMPLES = re.compile(
    r"Number Type Description .*|The Ford, 1150 .*|\* The riders need .*|[\w-]+\.(json|txt)"
    r"|Clansmen|Herdsmen|Royal Riders|outriders|highlands|Tusker|River Club|Made up for the .*"
)

faults = []


def walk(language, catalogues=None, width=0):
    """Returns what the walk noted, as (kind, view, text). See look.h."""
    notes = support.SCRATCH / f"{language}.txt"
    environment = support.make_environment(language, catalogues)
    environment.update(MUSTER_WORDS=str(notes), MUSTER_WIDTH=str(width))
    if "MUSTER_PICTURES" in environment:
        environment["MUSTER_PICTURES"] += f"/{language}"
        os.makedirs(environment["MUSTER_PICTURES"], exist_ok=True)
    subprocess.run(
        [ROOT / "tests/with-display", sys.argv[1]], env=environment, stdout=sys.stderr, check=True
    )
    return {tuple(line.split("\t")) for line in notes.read_text(encoding="utf-8").splitlines()}


def list_content():
    games = ROOT / "data/games"
    words = support.list_content([*games.glob("*/lists/*.json"), *games.glob("*/example.json")])
    samples = [*ROOT.glob("tests/data/*-v1.json"), *ROOT.glob("tests/data/battle*.jsonl")]
    samples.append(ROOT / "tests/data/amendable-list.json")
    return words | support.list_names(samples) | support.MONTHS | PERIODS | TROOP_CODES


def the_views_open():
    notes = walk("qps", support.compile_pseudo_language([LEFT_OUT]))
    lines = {text for kind, _, text in notes if kind == "says"}
    assert len(lines) > 1500
    ours = "\n".join(line for line in lines if not TOOLKIT.fullmatch(line))
    faults.extend(support.find_unmarked(SAMPLES.sub("", ours), list_content()))


def they_show_no_english():
    support.assert_none(fault for fault in faults if LEFT_OUT not in fault)


def an_escape_is_caught():
    assert any(LEFT_OUT in fault for fault in faults)


def check_width(language):
    def test():
        notes = walk(language, width=NARROWEST)
        assert all(text != LEFT_OUT for _, _, text in notes), "The catalogue is not built"
        support.assert_none(": ".join(note) for note in notes if note[0] != "says")

    test.__name__ = f"{language}/fits_a_phone"
    return test


support.run_tests(
    [the_views_open, they_show_no_english, an_escape_is_caught]
    + [check_width(language) for language in support.LANGUAGES]
)
