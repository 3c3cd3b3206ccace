"""The window's main views in the pseudo-language. Usage: test-window.py WALK-WINDOW"""

import re
import subprocess
import sys

import support
from support import ROOT

# One message is left out on purpose, to show that the walk would notice.
LEFT_OUT = "Turn off for a friendly game"
# GTK and libadwaita translate these themselves.
TOOLKIT = re.compile(
    r"((Shift|Ctrl|Alt)\+?)+\w*\W?|Delete|Escape|Menu|Page_\w+|Tab|Apply|Clear [Ee]ntry|Show All"
    r"|Shortcuts|Search( Results| Shortcuts|…)?|No Results Found|Try a different search\.?"
    r"|(Previous|Next) (Month|Year)"
)
PERIODS = {"Renaissance"}

faults = []


def the_views_open():
    words = support.SCRATCH / "words.txt"
    environment = support.make_environment("qps", support.compile_pseudo_language([LEFT_OUT]))
    environment["MUSTER_WORDS"] = str(words)
    subprocess.run(
        [ROOT / "tests/with-display", sys.argv[1]], env=environment, stdout=sys.stderr, check=True
    )

    lines = set(words.read_text(encoding="utf-8").splitlines())
    assert len(lines) > 500
    games = ROOT / "data/games"
    content = support.list_content([*games.glob("*/lists/*.json"), *games.glob("*/example.json")])
    ours = "\n".join(line for line in lines if not TOOLKIT.fullmatch(line))
    faults.extend(support.find_unmarked(ours, content | support.MONTHS | PERIODS))


def they_show_no_english():
    support.assert_none(fault for fault in faults if LEFT_OUT not in fault)


def an_escape_is_caught():
    assert any(LEFT_OUT in fault for fault in faults)


support.run_tests([the_views_open, they_show_no_english, an_escape_is_caught])
