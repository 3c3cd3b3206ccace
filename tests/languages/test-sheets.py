"""No language's words are cut short on a sheet. Usage: test-sheets.py CUT-WORDS"""

import subprocess
import sys

import support

ARMIES = [
    *(support.ROOT / f"tests/data/{name}-v1.json" for name in ("army", "army-impetus", "deck")),
    "armati/lombard-later-712-774",
    "impetus/later-magyars",
    "medieval/antioch-1098",
    "medieval/callinicum-first-phase-531",
]


def list_cuts(language, catalogues=None):
    environment = support.make_environment(language, catalogues)
    cuts = subprocess.check_output([sys.argv[1], *ARMIES], env=environment, encoding="utf-8")
    return set(cuts.splitlines())


def a_cut_is_caught():
    """The pseudo-language's letters are wider."""
    assert list_cuts("qps", support.compile_pseudo_language())


def check_language(language):
    def test():
        support.assert_none(list_cuts(language))

    test.__name__ = f"{language}/nothing_is_cut"
    return test


support.run_tests([a_cut_is_caught, *map(check_language, ["en", *support.LANGUAGES])])
