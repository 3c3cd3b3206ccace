"""No words for a player stand in the source without a mark for xgettext."""

import re
from xml.etree import ElementTree

from support import PROPER, ROOT, WORD, assert_none, extract_template, run_tests

TOKEN = re.compile(
    r"""/\*.*?\*/|^\#\s*include[^\n]*|'(?:\\.|[^'])+'
    |(?P<literal>(?:"(?:\\.|[^"\\])*"\s*)+)|(?P<call>\w*)\s*\(|(?P<end>\))""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
MARKS = {"_", "N_", "C_", "NC_", "NN_", "ngettext"}
SHOWS = re.compile(
    r"(gtk|adw)_\w+_(set_(text|label|markup|(sub)?title|tooltip_text|placeholder_text|description)"
    r"|with_(label|mnemonic))|gtk_label_new|adw_toast_new|gtk_string_list_append"
    r"|muster_label_printf\w*|muster_widget_(explain|update_tooltip)"
)
NO_WORDS = re.compile(r"<[^<>]*>|%[-+.*\d]*[lz]*[a-z]|\\.|&\w+;")
SENTENCE = re.compile(r"(?:^|[.:] )[A-Z][a-z]+(?: [A-Za-z]+\b|…)")
LOGS = re.compile(r"g_(debug|warning|critical|error|message)")
# These read and write the text of lists and mail, which is English in every locale.
CONTENT = re.compile(r"/text/|src/import/|-(letter|mime|desk-export)\.c$")
AS_PRINTED = re.compile(r"(Age|Triumph) of \w+|Name infantry .*|true|false")
KEY_NAMES = re.compile(r"((Tab|Up|Down|Left|Right) ?)+")
SHOWN_PROPERTIES = set(
    "label title subtitle text tooltip-text placeholder-text description heading body".split()
)


def has_words(text):
    return not set(WORD.findall(NO_WORDS.sub(" ", text))) <= PROPER


def scan_c(name, source):
    calls = []
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["end"]:
            del calls[-1:]
        elif token["literal"] and not MARKS.intersection(calls):
            text = re.sub(r'"\s*"', "", token["literal"].strip()[1:-1])
            call = calls[-1] if calls else ""
            is_prose = SENTENCE.search(text) and not CONTENT.search(name) and "\\n" not in text
            if (SHOWS.fullmatch(call) or is_prose) and not LOGS.fullmatch(call):
                is_fixed = AS_PRINTED.fullmatch(text) or KEY_NAMES.fullmatch(text)
                if has_words(text) and not is_fixed:
                    yield f"{name}: “{text}” is not marked for translation"


def scan_ui(name, source):
    for element in ElementTree.fromstring(source).iter():
        is_item = element.tag == "item" and len(element) == 0
        is_shown = is_item or element.get("name", "").replace("_", "-") in SHOWN_PROPERTIES
        if is_shown and not element.get("translatable") and has_words(element.text or ""):
            yield f"{name}: “{element.text}” is not marked for translation"


def scan_tree(pattern, scan):
    paths = list(ROOT.glob(pattern))
    assert paths
    for path in paths:
        yield from scan(str(path.relative_to(ROOT)), path.read_text(encoding="utf-8"))


def c_is_marked():
    assert_none(scan_tree("src/**/*.[ch]", scan_c))


def templates_are_marked():
    assert_none(scan_tree("ui/**/*.ui", scan_ui))


def every_mark_is_extracted():
    """Extraction also fails at any warning."""
    template = extract_template().read_text(encoding="utf-8")
    extracted = set(" ".join(re.findall("^#: (.*)", template, re.MULTILINE)).split())

    def scan(name, source):
        has_marks = re.search(r'(\b(N*C?_|ngettext) \(\s*|translatable=)"', source)
        if has_marks and name not in extracted:
            yield f"{name}: its messages are not extracted"

    assert_none([*scan_tree("src/**/*.[ch]", scan), *scan_tree("ui/**/*.ui", scan)])


def an_escape_is_caught():
    for call in ('gtk_label_set_text (label, %s);', 'add_row (self, f (x), %s);'):
        assert list(scan_c("a.c", call % '"Too many units"'))
        assert not list(scan_c("a.c", call % '_ ("Too many units")'))
    assert list(scan_c("a.c", 'muster_label_printf (label, "%d points", n);'))
    assert list(scan_ui("a.ui", '<property name="label">Save</property>'))
    assert not list(scan_ui("a.ui", '<property name="label" translatable="yes">Save</property>'))


run_tests([c_is_marked, templates_are_marked, every_mark_is_extracted, an_escape_is_caught])
