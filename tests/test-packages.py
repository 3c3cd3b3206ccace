#!/usr/bin/env python3
"""Check what the packages promise: the sandbox, the screenshots, the file types and the version.

Usage: test-packages.py VERSION
"""

import json
import re
import struct
import sys
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
APP_ID = "io.github.muster.Muster"
VERSION = sys.argv.pop()

MANIFEST = json.loads((ROOT / f"flatpak/{APP_ID}.json").read_text())
METAINFO = ET.parse(ROOT / f"data/desktop/{APP_ID}.metainfo.xml.in")


def find_users(pattern):
    sources = [*ROOT.glob("src/**/*.c"), *ROOT.glob("ui/*.ui")]
    return {path.name for path in sources if re.search(pattern, path.read_text("utf-8"))}


class Packages(unittest.TestCase):
    def test_the_sandbox_gives_only_a_display(self):
        self.assertCountEqual(
            MANIFEST["finish-args"],
            ["--device=dri", "--share=ipc", "--socket=fallback-x11", "--socket=wayland"],
        )
        self.assertNotIn("build-args", json.dumps(MANIFEST))

    def test_the_flatpak_fetches_nothing_unpinned(self):
        for module in MANIFEST["modules"]:
            for source in module["sources"]:
                if source["type"] != "dir":
                    self.assertRegex(source.get("sha256", ""), "^[0-9a-f]{64}$")

    def test_nothing_goes_round_the_portals(self):
        for pattern, users in {
            r"gtk_file_chooser_native_new": {"muster-file-chooser.c"},
            r"gtk_print_operation_run": {"muster-print.c"},
            r"g_spawn_[ac]|g_spawn_sync|g_subprocess_|\b(popen|system) \(\"": {"muster-pdf-text.c"},
            r"GtkFileChooser(Dialog|Widget)|gtk_file_chooser_(dialog|widget)_new": set(),
            r"gtk_print_(unix_dialog|job)_|gtk_enumerate_printers": set(),
            r"g_app_info_(launch|get_)|g_get_user_special_dir|g_socket_": set(),
        }.items():
            self.assertEqual(find_users(pattern), users, pattern)

    def test_screenshots_are_the_manuals(self):
        images = METAINFO.findall("screenshots/screenshot/image")
        self.assertTrue(images)
        for image in images:
            picture = (ROOT / image.text[image.text.index("docs/images/") :]).read_bytes()
            self.assertEqual(picture[1:4], b"PNG")
            self.assertGreaterEqual(struct.unpack(">I", picture[16:20])[0], 624)

    def test_file_types_agree(self):
        types = [kind.get("type") for kind in ET.parse(ROOT / f"data/desktop/{APP_ID}.mime.xml.in").getroot()]
        desktop = (ROOT / f"data/desktop/{APP_ID}.desktop.in").read_text("utf-8")
        self.assertCountEqual(re.search("MimeType=(.*);", desktop)[1].split(";"), types)
        self.assertCountEqual([kind.text for kind in METAINFO.iter("mediatype")], types)

    def test_versions_agree(self):
        self.assertEqual(METAINFO.find("releases/release").get("version"), VERSION)
        self.assertRegex((ROOT / "debian/changelog").read_text(), rf"^muster \({re.escape(VERSION)}\b")


unittest.main()
