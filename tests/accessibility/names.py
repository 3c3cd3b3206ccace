"""Every control has a name that is worth hearing."""

import re

import tours
from atspi import ACCESSIBLE

CONTROLS = {
    "button", "checkbox", "combo box", "grid cell", "list item", "menu item",
    "menu item checkbox", "menu item radio", "radio", "row", "search box", "slider", "spin button",
    "switch", "tab", "text box", "toggle button",
}
# These claim to take the focus, but Tab never stops at them: a divider, and a drop-down's face.
PARTS = {"GtkPaned", "GtkListItemWidget"}
# GTK 4.8 falls back on the widget's type, and can read a label twice or with its mnemonic.
TYPE_NAME = re.compile(r"(Adw|Gtk|Muster)[A-Z]\w+")
DOUBLED = re.compile(r"(.{2,}) \1")


def is_name(text):
    return text and not ("_" in text or TYPE_NAME.fullmatch(text) or DOUBLED.fullmatch(text))


def frames_a_field(node):
    """A row that holds nothing but a field, which has the name."""
    return node.role == "list item" and any(each.role == "text box" for each in node.walk())


def is_generic_part(node):
    """Later GTK gives no type's name, and no scroll bar that is not needed, so parts are known by
    their shape: a scrolled window holds one thing, and a divider has a value."""
    return node.role == "generic" and (
        len(node.children) == 1
        or any(each.role in ("button", "toggle button") for each in node.list_ancestors())
        or "org.a11y.atspi.Value" in node.ask(ACCESSIBLE, "GetInterfaces")
    )


def may_be_custom(node):
    """Muster's own widgets have these roles. So has a scrolled window, which is no control."""
    return (
        node.role in ("generic", "group", "image", "widget")
        and node.name not in PARTS
        and all(child.role != "scroll bar" for child in node.children)
    )


def describe(node):
    """Says enough of a node's surroundings to find it."""
    inside = [each.name for each in node.walk() if is_name(each.name)][:2]
    above = [each.name for each in node.list_ancestors() if each.name][:2]
    return f"{node} holding {inside}, in {above}"


def find_faults(_app, window):
    nameless = [node for node in window.walk() if not is_name(node.name)]
    controls = [node for node in nameless if node.role in CONTROLS and not frames_a_field(node)]
    custom = window.having("focusable", [node for node in nameless if may_be_custom(node)])
    controls += [node for node in custom if not is_generic_part(node)]
    # A control is named as it comes on screen, which may be since the tree was read.
    shown = window.shown(controls)
    return [f"no name: {describe(node)}" for node in shown if not is_name(node.ask_name())]


def nameless_controls_are_found(app):
    app.start(program="tests/accessibility/nameless")
    app.look("sample", "Named")
    found, app.faults = app.faults, []
    roles = [re.match(r"sample: no name: ([a-z ]+?) (“|holding)", fault)[1] for fault in found]
    assert roles == ["button", "text box", "switch"], found


TOURS = [nameless_controls_are_found, *tours.TOURS]
