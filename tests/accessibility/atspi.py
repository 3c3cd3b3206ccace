"""Reads and works a program's accessibility tree over D-Bus, as a screen reader does.

Only roles are cached, so a tree is always what the program says now."""

import time

from gi.repository import Gio, GLib

PATIENCE = 60
ACCESSIBLE = "org.a11y.atspi.Accessible"
ACTION = "org.a11y.atspi.Action"
COMPONENT = "org.a11y.atspi.Component"
PROPERTIES = "org.freedesktop.DBus.Properties"
REGISTRY = "org.a11y.atspi.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
LEAVES = {"image", "label", "scroll bar", "separator"}
STATES = {"focusable": 11, "focused": 12, "pressed": 20, "selectable": 22, "selected": 23}


class Gone(Exception):
    """A widget went away while it was being read."""


def wait_for(what, find):
    """Returns the first true answer of find()."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except Gone:
            pass
    raise TimeoutError(f"Gave up waiting for {what}")


def pack(value):
    new = GLib.Variant.new_int32 if isinstance(value, int) else GLib.Variant.new_string
    return new(value)


class Bus:
    """The accessibility bus of the present session."""

    def __init__(self):
        self.roles = {}
        self.focus = None
        self.heard = []
        self.connection = Gio.bus_get_sync(Gio.BusType.SESSION)
        address = self.call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )
        self.listen("state-changed:focused", "StateChanged", self.on_focus)
        self.listen("property-change:accessible-description", "PropertyChange", self.on_description)

    def listen(self, event, signal, handler):
        self.connection.call_sync(
            REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "RegisterEvent",
            GLib.Variant("(sass)", (f"object:{event}", [], "")), None, 0, GLib.MAXINT,
        )
        self.connection.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", signal, None, event.split(":")[1], 0, handler
        )

    def on_description(self, _connection, owner, path, _interface, _signal, values):
        """A screen reader reads a new description only if it is that of the focus."""
        if (owner, path) == self.focus:
            self.heard.append(values[3])

    def on_focus(self, _connection, owner, path, _interface, _signal, values):
        if values[1]:
            self.focus = owner, path

    def call(self, *question):
        return self.call_all([question])[0]

    def call_all(self, questions):
        """Asks everything before it waits, which is many times faster than taking turns."""
        results = {}

        def keep(_connection, result, index):
            results[index] = result

        for index, (owner, path, interface, method, *arguments) in enumerate(questions):
            values = GLib.Variant.new_tuple(*map(pack, arguments)) if arguments else None
            self.connection.call(
                owner, path, interface, method, values, None, 0, PATIENCE * 1000, None, keep, index
            )
        while len(results) < len(questions):
            GLib.MainContext.default().iteration(True)
        try:
            return [self.connection.call_finish(results[i])[0] for i in range(len(questions))]
        except GLib.Error as error:
            raise Gone(error.message) from error

    def catch_up(self, program):
        """Returns once a key that the display has sent is handled, and its signals have come.
        The program takes one key and one question at each turn of its loop."""
        for _turn in range(4):
            program.ask(ACCESSIBLE, "GetRoleName")

    def list_programs(self):
        return self.call(REGISTRY, ROOT, ACCESSIBLE, "GetChildren")


class Node:
    """A widget as it was when read() met it."""

    def __init__(self, bus, address, parent=None):
        self.bus, self.address, self.parent = bus, tuple(address), parent
        self.name = ""
        self.children = []

    @property
    def role(self):
        return self.bus.roles.get(self.address, "")

    def ask(self, *question):
        return self.bus.call(*self.address, *question)

    def ask_name(self):
        return self.ask(PROPERTIES, "Get", ACCESSIBLE, "Name").strip()

    def ask_each(self, nodes, *question):
        return zip(nodes, self.bus.call_all([node.address + question for node in nodes]))

    def read(self, depth=-1):
        """Reads this node and those under it, a level at a time. Groups and images go unnamed."""
        roles = self.bus.roles
        level = [self]
        while level:
            strangers = [node for node in level if node.address not in roles]
            for node, role in self.ask_each(strangers, ACCESSIBLE, "GetRoleName"):
                roles[node.address] = role
            parents = [node for node in level if node.role not in LEAVES]
            for node, children in self.ask_each(parents, ACCESSIBLE, "GetChildren"):
                node.children = [Node(self.bus, child, node) for child in children]
            level = [child for node in level for child in node.children] if depth else []
            depth -= 1
        named = [node for node in self.walk() if node.role not in ("", "group", "image")]
        for node, name in self.ask_each(named, PROPERTIES, "Get", ACCESSIBLE, "Name"):
            node.name = name.strip()
        return self

    def list_ancestors(self):
        return [self.parent, *self.parent.list_ancestors()] if self.parent else []

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def having(self, state, nodes):
        answers = self.ask_each(nodes, ACCESSIBLE, "GetState")
        return [node for node, bits in answers if bits[0] >> STATES[state] & 1]

    def shown(self, nodes):
        """GTK 4.8 lists hidden pages and closed menus too, but has given them no size."""
        answers = self.ask_each(nodes, COMPONENT, "GetSize")
        return [node for node, width in answers if width > 0]

    def list_actions(self):
        if ACTION not in self.ask(ACCESSIBLE, "GetInterfaces"):
            return []
        count = self.ask(PROPERTIES, "Get", ACTION, "NActions")
        return self.bus.call_all([self.address + (ACTION, "GetName", i) for i in range(count)])

    def act(self, index=0):
        return self.ask(ACTION, "DoAction", index)

    def __str__(self):
        return f"{self.role} “{self.name}”" if self.name else self.role
