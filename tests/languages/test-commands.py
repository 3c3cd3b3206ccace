"""The same commands in English and in the pseudo-language. Usage: test-commands.py MUSTER-CLI"""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import support
from support import ROOT, assert_none

PROGRAM = Path(sys.argv[1]).resolve()
GAMES = ROOT / "data/games"
ARMIES = ["armati", "impetus", "deck"]
BATTLES = ["armati", "impetus", "acies", "medieval"]
LISTS = [
    GAMES / "armati/lists/lombard-later-712-774.json",
    GAMES / "impetus/lists/later-magyars.json",
    GAMES / "medieval/lists/antioch-1098.json",
]
# Lists that leave much to guess, so that their readers have notes and names to write.
ROUGH_IMPETUS = """Hill Tribes (VDT=13/7)
1 CM(*) 10 5 2 3 Nobles
4 FL 8 4 2 2 Warriors
2 S 8 2 0 1 Youths (javelin or sling)
Options:
1 FL out, in: 1 CL 12 3 1 1 Scouts
"""
ROUGH_LIST = """Hill Folk (100 BC - 50 AD) CR: H:3; L:3; BP:4; Init:4
2 FT (key) 6[1]1 +1 Spears
2-4 LI 3[1]2 +2 Javelins *
Bonus
4 HC (key) 4[0]0 +1 Various 9
2 SI 2[1]1 +2 Bows 2
1 CAV 4[0]0 +1 Various 9
* Only in the hills.
"""
SET_UP = [
    "new lombard-later-712-774 -o armati.json --buy 1=1 --buy 2=3 --buy 3=4 --veteran core:1",
    "new lombard-later-712-774 -o illegal.json --buy 1=4 --buy 2=4 --buy 3=4 --terrain GR=4",
    "new later-magyars -o impetus.json --option light-cavalry",
    "import rough.txt",
    "import rough-impetus.txt",
    "import cards.csv",
    "pack new -o pack.json --title Lombard --checked-by Lombard",
    "event new -o event.json --name Lombard --budget 60 --terrain GR",
    "suggest illegal.json --fix --goal spend -o fixed.json",
    "rules impetus --set fire-sling-1-foot=-1",
    "battle new armati.json fixed.json -o armati.jsonl",
    "battle new impetus.json impetus.json -o impetus.jsonl",
    "battle new --game acies --budget 1000 -o acies.jsonl",
    "battle new medieval/antioch-1098 -o medieval.jsonl",
    "battle new impetus.json --opponent '' --set total_vd=20 -o nameless.jsonl",
    "battle do nameless.jsonl attacker dice=6,1",
    "battle do nameless.jsonl arm unit=a1 row=javelin",
    "battle do armati.jsonl hit unit=a3 count=3",
    *(f"battle do {name}.jsonl next --force --seed 1" for name in BATTLES for _ in range(3)),
    *(f"export {name}.json -o {name}.{kind}" for name in ARMIES for kind in ("txt", "pdf")),
    *(f"export {name}.json -o {name}.code --format code" for name in ARMIES),
    *(f"export {name}.json -o {name}.csv" for name in ARMIES),
    *(f"battle report {name}.jsonl -o report-{name}.csv" for name in BATTLES),
]
FOR_PROGRAMS = [
    *(f"check {name}.json --json" for name in [*ARMIES, "illegal"]),
    *(f"battle show {name}.jsonl --json" for name in BATTLES),
    "suggest illegal.json --fix --json -o suggested.json",
    "odds armati melee fv=5 vs-fv=4",
    "odds medieval melee set=crusades attacker=turcopole defender=knight-cavalry dice=2",
    "lists",
]
FOR_PLAYERS = [
    *(f"check {name}.json" for name in [*ARMIES, "illegal"]),
    "check --event event.json armati.json",
    *(f"battle log {name}.jsonl" for name in [*BATTLES, "nameless"]),
    *(f"battle report {name}.jsonl -o shown.md" for name in BATTLES),
    *(f"export {name}.json -o shown.md" for name in [*ARMIES, "illegal"]),
    *(
        f"export {name}.json --sheet {sheet} -o shown.pdf"
        for name in ("armati", "impetus")
        for sheet in ("match", "reference", "cards", "blank")
    ),
    "export deck.json --sheet rules -o shown.md",
]
MOMENT = re.compile(r'"(time|started)": ?\d+|\b\d\d:\d\d\b|"id": "[0-9a-f-]{36}"')
ID = re.compile(r"\w+\.jsonl?|\([a-z-]+\)")


class Player:
    def __init__(self, environment):
        self.environment = environment
        self.home = Path(environment["HOME"])
        (self.home / "rough.txt").write_text(ROUGH_LIST, encoding="utf-8")
        (self.home / "rough-impetus.txt").write_text(ROUGH_IMPETUS, encoding="utf-8")
        (self.home / "cards.csv").write_bytes((ROOT / "tests/data/cards.csv").read_bytes())
        (self.home / "deck.json").write_bytes((ROOT / "tests/data/deck-v1.json").read_bytes())

    def run(self, command):
        done = subprocess.run(
            [PROGRAM, *shlex.split(command)],
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode in (0, 1), f"{command}: {done.stderr}"
        return done.stdout

    def read(self, name):
        return MOMENT.sub("", (self.home / name).read_text(encoding="utf-8"))

    def look(self, command):
        shown = self.run(command)
        if command.endswith("shown.md"):
            return self.read("shown.md")
        if command.endswith("shown.pdf"):
            return subprocess.check_output(["pdftotext", self.home / "shown.pdf", "-"]).decode()
        return ID.sub("", shown)


english = Player(support.make_environment())
foreign = Player(support.make_environment("qps", support.compile_pseudo_language()))


def commands_run_in_both_languages():
    for command in SET_UP:
        english.run(command)
        foreign.run(command)


def files_are_the_same():
    def list_files(player):
        kinds = (".json", ".jsonl", ".code", ".csv")
        return sorted(path for path in player.home.rglob("*") if path.suffix in kinds)

    pairs = list(zip(list_files(english), list_files(foreign), strict=True))
    assert len(pairs) > 20
    assert_none(
        f"{one.name}: {set(ours.split()) ^ set(theirs.split())}"
        for one, other in pairs
        for ours, theirs in zip(
            english.read(one).split("\n"), foreign.read(other).split("\n"), strict=True
        )
        if ours != theirs
    )


def output_for_programs_is_the_same():
    assert_none(
        command
        for command in FOR_PROGRAMS
        if MOMENT.sub("", english.run(command)) != MOMENT.sub("", foreign.run(command))
    )


def bad_usage_is_english_with_json():
    for command in ("check", "suggest", "battle show"):
        arguments = [PROGRAM, *command.split(), "--json"]
        done = subprocess.run(arguments, env=foreign.environment, capture_output=True, text=True)
        assert "Missing operand" in done.stderr, done.stderr


def people_get_the_decimal_comma():
    assert re.search(r"\d,\d\d%", foreign.run("battle weigh impetus.jsonl melee unit=a1 other=b1"))


def what_is_sent_reads_back_in_the_other_language():
    def judge(reader, path):
        verdict = json.loads(reader.run(f"check --json {shlex.quote(str(path))}"))
        return [verdict[key] for key in ("name", "list", "verdict", "spent", "findings")]

    assert english.read("armati.txt") != foreign.read("armati.txt")
    for writer, reader in ((english, foreign), (foreign, english)):
        for name in ARMIES:
            for kind in ("txt", "pdf", "code"):
                path = writer.home / f"{name}.{kind}"
                assert judge(reader, path) == judge(writer, f"{name}.json"), path
                reader.run(f"new {shlex.quote(str(path))} -o received.json")


def list_unmarked(player, commands):
    content = support.list_content([*LISTS, english.home / "deck.json"])
    content |= support.MONTHS | {word.upper() for word in content}
    for command in commands:
        shown = player.look(command)
        assert re.search(f"[{support.CYRILLIC}]", shown), command
        yield from (f"{command}: {fault}" for fault in support.find_unmarked(shown, content))


def players_see_no_english():
    assert_none(list_unmarked(foreign, FOR_PLAYERS))


def an_escape_is_caught():
    catalogues = support.compile_pseudo_language(without=["Totals"])
    player = Player(support.make_environment("qps", catalogues))
    player.run(SET_UP[0])
    assert any("Totals" in f for f in list_unmarked(player, ["export armati.json -o shown.md"]))


support.run_tests(
    [
        commands_run_in_both_languages,
        files_are_the_same,
        output_for_programs_is_the_same,
        bad_usage_is_english_with_json,
        people_get_the_decimal_comma,
        what_is_sent_reads_back_in_the_other_language,
        players_see_no_english,
        an_escape_is_caught,
    ]
)
