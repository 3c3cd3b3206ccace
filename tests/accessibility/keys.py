"""Each game is played by keyboard alone, and Tab goes round each view on the way."""

import json

from atspi import wait_for
from session import MOST_TABS
from tours import LOMBARDS, NORMANS, WELSH


def goes_round(app, keys):
    app.tab(keys)
    stops = [app.tab(keys).address]
    while len(stops) < MOST_TABS:
        stops.append(app.tab(keys).address)
        if stops[-1] == stops[0] and len(set(stops)) > 1:
            return True
    return False


def find_faults(app, window):
    app.take_keyboard()
    stuck = [keys for keys in ("Tab", "shift+Tab") if not goes_round(app, keys)]
    return [f"{keys} has not gone round {window} after {MOST_TABS} presses" for keys in stuck]


def await_battle(app, what, holds):
    def check():
        files = list(app.home.glob("muster/battles/*.jsonl")) or list(app.home.glob("*.jsonl"))
        return files and holds(json.loads(app.cli("battle", "show", files[0], "--json")))

    wait_for(what, check)


def count_hits(battle):
    return sum(unit["hits"] for side in battle["sides"] for unit in side["units"])


def start_battle(app, opponent):
    with app.dialog(app.press, "ctrl+b"):
        app.choose("Saved")
        app.look("new battle", opponent)
        app.reach("Start")
        app.finish("space")
    app.find("Battle Menu")


def armati(app):
    app.add_army(NORMANS, "Normans")
    app.start()
    with app.dialog(app.press, "ctrl+n"):
        app.look("catalogue", "Aztecs")
        app.reach("Search lists")
        app.type("later lombard kingdom")
        app.find("Adalings")
        app.reach("Create Army")
        app.finish("space")
    app.reach("FT Commoners")
    app.press("2")
    app.look("builder", "59 left")
    start_battle(app, "Normans")
    app.reach("Skilpors HC")
    app.press("Home ctrl+Right")
    app.find("Undo · ")
    app.press("ctrl+Return")
    app.choose("Begin")
    app.look("table", "Missile Fire")
    app.reach("Barons HC")
    app.press("Home Right h")
    await_battle(app, "a hit", lambda battle: count_hits(battle) == 1)
    app.press("ctrl+z")
    await_battle(app, "the undoing", lambda battle: count_hits(battle) == 0)
    app.visit(app.press, "ctrl+l")
    app.press("alt+Left")
    app.reach("Later Lombard Kingdom v Normans")
    app.press("Menu")
    app.find("Delete", "menu item")


def impetus(app):
    app.add_army(WELSH, "Raiders")
    app.start(app.add_army(WELSH, "Welsh"))
    app.look("builder", "VDT")
    start_battle(app, "Raiders")
    app.press("ctrl+Return")
    app.find("Acts first")
    app.choose("Next")
    app.look("table", "Who Acts?")
    app.choose("CM1 (Welsh)")
    app.reach("CM1 (Raiders)", "shift+Tab")
    app.press("space")
    app.look("melee", "Roll")
    app.press("ctrl+r")
    app.hear("CM1")
    app.find("Undo · CM1 (Welsh) charges CM1 (Raiders)")


def medieval(app):
    app.start()
    app.reach("Play a Scenario")
    with app.dialog(app.press, "space"):
        app.look("scenarios", "Edit Forces")
        app.reach("Play")
        with app.dialog(app.press, "space"):
            app.look("start")
            app.reach("Start")
            app.finish("space")
    app.look("table", "Battle Menu")
    app.choose("Medium cavalry")
    app.choose("Medium cavalry")
    app.look("dice", "0 of 3 dice")
    app.press("2 2 1")
    app.find("Medium cavalry: 2 hits")
    app.choose("Add a Banner")
    app.find("Banners 1")


def acies(app):
    app.start()
    app.reach("Play Acies from a Budget")
    with app.dialog(app.press, "space"):
        app.look("new battle")
        app.reach("Budget")
        app.type("1000")
        app.reach("Start")
        app.finish("space")
    app.look("table", "Battle Menu")
    app.press("2")
    app.find("Undo · First to act: My Deck")
    app.choose("Play a Card")
    app.find("Undo · My Deck")
    app.choose("Hand Over")
    app.find("The initiative passes to Opponent")


def long_library(app):
    army = app.add_army(LOMBARDS, "Lombards")
    for copy in range(MOST_TABS):
        army.with_stem(f"copy-{copy}").write_bytes(army.read_bytes())
    app.start(army)
    app.look("library", "Complete My Army")
    app.reach("Lombards, Legal")
    app.press("Down shift+F10")
    app.find("Duplicate", "menu item")
    app.press("Escape")
    app.reach("Search armies", "shift+Tab")


TOURS = [armati, impetus, medieval, acies, long_library]
