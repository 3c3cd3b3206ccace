"""One run of Muster in a home folder of its own, worked through its accessibility tree."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from atspi import Gone, Node, wait_for
from gi.repository import Gio, GLib

TESTS = Path(__file__).resolve().parent.parent
APP_ID = "io.github.muster.Muster"
CUSTOM = "generic", "widget"
MOST_TABS = 80


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *arguments], text=True)


class Session:
    def __init__(self, bus, build, home, find_faults):
        self.bus, self.build, self.home = bus, Path(build), Path(home)
        self.find_faults, self.faults, self.views = find_faults, [], 0
        self.environment = dict(os.environ, GTK_A11Y="atspi", GSETTINGS_BACKEND="memory", HOME=home)
        for kind in "CACHE", "CONFIG", "DATA":
            self.environment[f"XDG_{kind}_HOME"] = home
        self.process = self.root = None

        (self.home / "muster/armies").mkdir(parents=True)
        (self.home / "gtk-4.0").mkdir()
        (self.home / "gtk-4.0/settings.ini").write_text(
            "[Settings]\ngtk-enable-animations=0\ngtk-font-name=Cantarell 11\n"
        )

    def cli(self, *arguments):
        command = [self.build / "src/cli/muster-cli", *arguments]
        return subprocess.check_output(command, env=self.environment, cwd=self.home, text=True)

    def add_army(self, list_id, name, *options):
        path = self.home / f"muster/armies/{name}.json"
        self.cli("new", list_id, "--name", name, "-o", path, *options)
        return path

    def copy(self, sample):
        return Path(shutil.copy(TESTS / sample, self.home))

    def start(self, *files, program="src/gui/muster"):
        xdotool("mousemove", "1399", "1199")  # away from every tooltip
        earlier = self.bus.list_programs()
        self.process = subprocess.Popen([self.build / program, *files], env=self.environment)
        programs = wait_for("Muster", lambda: set(self.bus.list_programs()) - set(earlier))
        self.root = Node(self.bus, programs.pop())
        wait_for("the window", self.list_windows)

    def stop(self):
        """Returns whether Muster lasted until now, and then ended well."""
        if self.process is None or self.process.poll() is not None:
            return False
        self.process.terminate()
        return self.process.wait() == 0

    def open(self, path):
        """As the file manager would."""
        arguments = GLib.Variant("(asa{sv})", ([path.as_uri()], {}))
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID, "/" + APP_ID.replace(".", "/"), "org.freedesktop.Application", "Open",
            arguments, None, 0, GLib.MAXINT,
        )

    def list_windows(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"Muster ended with status {self.process.returncode}")
        return self.root.read(depth=0).children

    def read(self):
        """The tree of the newest window."""
        return wait_for("a tree that holds still", lambda: self.list_windows()[-1].read())

    def find(self, text, role=""):
        """Waits for a node of the newest window whose name holds the text."""

        def search():
            nodes = [node for node in self.read().walk() if text in node.name and role in node.role]
            return min(reversed(nodes), key=lambda node: len(node.name), default=None)

        try:
            return wait_for(f"{role} “{text}”", search)
        except TimeoutError as error:
            names = [node.name for node in self.read().walk() if node.role != "widget"]
            raise TimeoutError(f"{error} among {list(filter(None, names))}") from None

    def do(self, action):
        """Activates a named action of the newest window, or of a widget in it."""

        def search():
            window = self.list_windows()[-1]
            if action in (actions := window.list_actions()):
                return window, actions.index(action)
            for node in window.read().walk():
                if node.role in CUSTOM and action in (actions := node.list_actions()):
                    return node, actions.index(action)
            return None

        node, index = wait_for(action, search)
        with contextlib.suppress(Gone):
            node.act(index)

    def click(self, text, role="button"):
        wait_for(f"“{text}” to take a click", lambda: self.find(text, role).act())

    def switch_on(self, text):
        toggle = self.find(text, "button")
        if not toggle.having("pressed", [toggle]):
            toggle.act()
        wait_for(f"“{text}” to go down", lambda: toggle.having("pressed", [toggle]))
        return toggle

    def take_keyboard(self):
        search = ["search", "--sync", "--onlyvisible", "--class", "muster"]
        count = len(self.list_windows())

        def list_shown():
            shown = xdotool(*search).split()
            return shown if len(shown) >= count else None

        xdotool("windowfocus", "--sync", wait_for("the window to show", list_shown)[-1])

    def press(self, keys):
        self.take_keyboard()
        xdotool("key", *keys.split())
        self.bus.catch_up(self.root)

    def type(self, text):
        self.take_keyboard()
        xdotool("type", "--", text)

    def enter(self, text):
        self.type(text)
        self.press("Return")

    def tab(self, keys="Tab"):
        """Returns the node that then has the focus."""
        xdotool("key", keys)
        self.bus.catch_up(self.root)
        return Node(self.bus, self.bus.focus or self.root.address)

    def reach(self, text, keys="Tab"):
        """Tabs to the control whose name begins with the text."""
        self.find(text)
        self.take_keyboard()
        passed = []
        while len(passed) < MOST_TABS:
            with contextlib.suppress(Gone):
                passed.append(self.tab(keys).ask_name())
                if passed[-1].startswith(text):
                    return
                continue
            passed.append("")
        raise AssertionError(f"{MOST_TABS} times {keys} did not reach “{text}”: {passed}")

    def await_focus(self, text="", role=""):
        """Waits until the focus is on a control whose name begins with the text."""

        def search():
            nodes = [n for n in self.read().walk() if n.name.startswith(text) and role in n.role]
            return self.root.having("focused", nodes)

        self.take_keyboard()
        wait_for(f"the focus on {role} “{text}”", search)

    def hear(self, text):
        """Waits for news that begins with the text."""

        def listen():
            self.bus.catch_up(self.root)
            return any(news.startswith(text) for news in self.bus.heard)

        try:
            wait_for(f"news of “{text}”", listen)
        except TimeoutError as error:
            raise TimeoutError(f"{error} among {self.bus.heard}") from None
        self.bus.heard.clear()

    def choose(self, text):
        self.reach(text)
        self.tab("space")

    def finish(self, keys):
        """Presses the keys that end a dialog, and waits for it to go."""
        count = len(self.list_windows())
        self.press(keys)
        wait_for("the dialog to end", lambda: len(self.list_windows()) < count)

    def look(self, view, text=""):
        """Inspects the newest window, once it holds the text."""

        def inspect():
            node = self.find(text)
            window = [node, *node.list_ancestors()][-2]
            self.faults += [f"{view}: {fault}" for fault in self.find_faults(self, window)]
            return True

        wait_for(f"{view} to hold still", inspect)
        self.views += 1

    @contextlib.contextmanager
    def dialog(self, opener, argument):
        """Opens a window with opener(argument), and closes it at the end of the block."""
        count = len(self.list_windows())
        opener(argument)
        wait_for(f"the window of {argument}", lambda: len(self.list_windows()) > count)
        yield
        if len(self.list_windows()) > count:
            self.do("window.close")
        wait_for(f"the window of {argument} to close", lambda: len(self.list_windows()) <= count)

    def unfold(self, button, text=""):
        """Looks into the popover of a menu button."""
        toggle = self.switch_on(button)
        self.look(button, text)
        toggle.act()
        wait_for(f"“{button}” to close", lambda: not toggle.having("pressed", [toggle]))

    def visit(self, opener, argument, text=""):
        with self.dialog(opener, argument):
            self.look(getattr(argument, "name", argument), text)
