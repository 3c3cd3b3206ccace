"""The jobs away from the table are done by keyboard alone, and the focus is never lost on the way.

F10 opens the main menu, and a letter is then an item's mnemonic."""

from atspi import wait_for
from keys import find_faults
from tours import LOMBARDS, NORMANS, WELSH

__all__ = ["TOURS", "find_faults"]


def await_saved(app, pattern, text):
    def check():
        return any(text in path.read_text(encoding="utf-8") for path in app.home.glob(pattern))

    wait_for(f"“{text}” in {pattern}", check)


def open_menu(app, mnemonic, button=None):
    if button:
        app.choose(button)
    else:
        app.press("F10")
    app.await_focus(role="menu item")
    app.press(mnemonic)


def from_menu(app, mnemonic, button=None):
    return app.dialog(lambda letter: open_menu(app, letter, button), mnemonic)


def name_file(app, keys, path):
    with app.dialog(app.press, keys):
        app.press("ctrl+l")
        app.await_focus(role="text box")
        app.press("ctrl+a")
        app.type(str(path))
        app.finish("Return")


def edit_and_upgrade(app):
    army = app.add_army(LOMBARDS, "Lombards", "--buy", "3=2")
    app.start(army)
    with from_menu(app, "l", "Army Menu"):
        app.find("New bonus row")
        app.press("alt+2")
        app.reach("Name: ")
        app.press("Return")
        app.await_focus("Name", "text box")
        app.enter("Dukes")
        app.await_focus("Name: Dukes")
        app.press("alt+3")
        app.reach("Add")
        with app.dialog(app.press, "space"):
            app.await_focus("Find a kind")
            app.enter("ratio")
            for rows, row in ("Of these rows", "Bonus LI"), ("Of these others", "Bonus SI"):
                app.choose(rows)
                app.choose(row)
            app.finish("ctrl+Return")
        app.await_focus("The army may have at most 1")
        app.press("alt+4")
        app.look("proofreading", "Dukes")
        app.finish("ctrl+w")
    with from_menu(app, "v", "Army Menu"):
        app.reach("Later Lombard Kingdom (yours)")
        app.press("space")
        app.look("review", "Before and After")
        app.reach("Upgrade")
        app.finish("space")
    await_saved(app, "muster/armies/*.json", "Dukes")


def import_and_print(app):
    app.start()
    with app.dialog(app.press, "ctrl+i"):
        app.look("no text", "Text of the list")
        name_file(app, "ctrl+o", app.copy("text/corpus/web.txt"))
        app.find("That’s Right")
        app.press("F8")
        app.await_focus("The text does not say")
        app.press("Return")
        app.find("No doubts")
        app.await_focus(role="list item")
        app.finish("ctrl+Return")
    app.await_focus("HC Royal Riders")
    with app.dialog(app.press, "ctrl+p"):
        app.look("sheets", "Tournament Sheet")
        app.choose("Markdown")
        name_file(app, "ctrl+s", app.home / "sheet.md")
        await_saved(app, "sheet.md", "Royal Riders")


def advice(app):
    app.start(app.add_army(LOMBARDS, "Lombards"))
    app.find("Complete My Army")
    app.reach("HC Adalings")
    app.press("1")
    app.hear("Not Legal Yet. 4 Skilpors for 3 nobles")
    app.find("Add 2 HC Skilpors")
    app.press("F8")
    app.await_focus(role="button")
    app.press("Return")
    app.hear("Legal")
    app.await_focus("HC Adalings")
    with app.dialog(app.press, "ctrl+k"):
        app.await_focus("Use This")
        app.look("completions")
        app.reach("Use This")
        app.finish("space")
    app.find("75/75")

    # Undo is disabled under the focus.
    app.reach("Undo", "shift+Tab")
    app.press("space space space")
    app.find(" 0/75")
    app.await_focus("Redo")


def event_and_desk(app):
    app.start(app.add_army(LOMBARDS, "Lombards"))
    app.find("Complete My Army")
    app.press("ctrl+shift+k")
    app.find("opied")
    with from_menu(app, "e"):
        app.await_focus("Name")
        app.type("Spring Open\t")
        app.await_focus("Date")
        app.reach("Create")
        app.finish("space")
    app.look("event", "Check Entries")
    app.reach("Check Entries")
    with app.dialog(app.press, "space"):
        app.find("Add Files")
        app.press("ctrl+v")
        app.await_focus("Player")
        app.enter("Player One")
        app.look("desk", "Player One")
        app.reach("Player One")
        app.press("Tab")
        app.await_focus("Player", "text box")
    await_saved(app, "muster/**/*.json", "Player One")


def scenario_and_deck(app):
    app.start()
    with from_menu(app, "s"):
        app.reach("Edit Forces")
        with app.dialog(app.press, "space"):
            app.reach("Huns: Warriors")
            app.press("3")
            app.finish("Escape")
        app.find("Warriors")
        app.choose("Acies")
        app.look("no cards", "Enter Cards")
        app.reach("Enter Cards")
        app.press("space")
        app.find("Cards", "tab")
        app.press("alt+2")
        app.await_focus("New row")
        app.enter("Pikes, infantry, 50, 4")
        app.look("cards", "Name: Pikes")
        app.reach("Name: Pikes")
        app.press("ctrl+n")
        wait_for("the deck", lambda: len(app.list_windows()) == 1)
    app.reach("infantry Pikes")
    app.press("2")
    app.find("2 Cards")


def list_selected(app):
    rows = app.find("Armies", "list").children
    assert app.root.having("selectable", rows) == rows
    return [row.name.split(",")[0] for row in app.root.having("selected", rows)]


def await_selected(app, name):
    wait_for(f"{name} alone to be selected", lambda: list_selected(app) == [name])


def delete_and_restore(app):
    normans = app.add_army(NORMANS, "Normans")
    welsh = app.add_army(WELSH, "Welsh")
    app.start(app.add_army(LOMBARDS, "Lombards"))
    app.find("Welsh, Legal")
    app.reach("Lombards, Legal")
    app.press("ctrl+End")
    app.await_focus("Welsh")
    await_selected(app, "Lombards")
    app.press("ctrl+space")
    await_selected(app, "Welsh")
    app.press("ctrl+Up Delete")
    wait_for("the row with the focus to go", lambda: not normans.exists())
    assert welsh.exists()
    with from_menu(app, "d"):
        app.look("recently deleted", "Normans")
        app.choose("Restore")
        app.find("Nothing Deleted")
        app.finish("Escape")
    app.find("Normans, Legal")
    with app.dialog(app.press, "ctrl+question"):
        app.await_focus("Search shortcuts")
        app.type("rename")
        app.reach("Rename, F2")
        app.finish("Escape")


TOURS = [
    edit_and_upgrade, import_and_print, advice, event_and_desk, scenario_and_deck,
    delete_and_restore,
]
