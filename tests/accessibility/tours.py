"""The way to every view and dialog. Each tour is one run of Muster, and looks at what it passes."""

LOMBARDS = "armati/lombard-later-712-774"
NORMANS = "armati/normans-933-1066"
WELSH = "impetus/welsh-1100-1400"


def library(app):
    app.start()
    app.look("welcome", "Example")
    app.visit(app.do, "win.edit-player")
    app.visit(app.do, "win.check-rulebook")
    app.visit(app.press, "F1")
    app.visit(app.do, "win.show-shortcuts", "New army")
    with app.dialog(app.do, "win.show-rules"):
        for game in "Armati", "Impetus", "Medieval", "Acies":
            app.switch_on(game)
            app.look(f"rules of {game}")
    with app.dialog(app.do, "win.new-army"):
        for game in "Impetus", "Medieval", "Acies", "Armati":
            app.switch_on(game)
            app.look(f"catalogue of {game}")


def armati_army(app):
    app.add_army(NORMANS, "Normans")
    app.start(app.add_army(LOMBARDS, "Lombards", "--buy", "1=9"))
    app.look("illegal army", "Normans")
    for button in "Main Menu", "Army Menu", "Change the Budget", "Rests on":
        app.unfold(button)
    app.visit(app.do, "army.rename")
    app.visit(app.do, "army.compare", "Normans")
    app.visit(app.do, "army.preview")
    app.visit(app.do, "win.make-pack")
    with app.dialog(app.do, "army.start-battle"):
        for opponent in "Name", "Saved", "File", "List":
            app.switch_on(opponent)
            app.look(f"opponent: {opponent}")
        with app.dialog(app.click, "Choose…"):
            app.find("Aztecs")
            app.click("Create Army")
            app.look("opponent’s draft", "Done")
    app.open(app.home / "muster/armies/Normans.json")
    app.visit(app.do, "advice.complete", "Use")
    app.do("win.edit-notes")
    app.look("notes")
    app.do("army.delete")
    app.visit(app.do, "win.show-deleted", "Normans")


def other_armies(app):
    cards = app.cli("import", app.copy("data/cards.csv")).strip()
    deck = app.add_army(cards, "Rome")
    app.start(app.add_army(WELSH, "Welsh"))
    app.look("army with swaps", "VDT")
    app.open(deck)
    app.look("deck", "Acies")
    app.visit(app.do, "army.start-battle")
    app.visit(app.do, "win.start-without-army")
    with app.dialog(app.do, "army.edit-list"):
        app.look("editor of cards")


def paste(app):
    app.start()
    app.visit(app.do, "intake.type")
    for text in "web.txt", "impetus.txt", "scenario.txt":
        app.visit(app.open, app.copy(f"text/corpus/{text}"))
    for file in "list-v1.json", "pack-v1.json":
        app.visit(app.open, app.copy(f"data/{file}"))


def editor(app):
    welsh = app.add_army(WELSH, "Welsh")
    app.start(app.add_army(NORMANS, "Normans"))
    with app.dialog(app.do, "army.edit-list-copy"):
        for page in range(1, 5):
            app.press(f"alt+{page}")
            app.look(f"editor, page {page}")
        app.press("alt+2 ctrl+d alt+3")  # the copy is kept at its first change
        with app.dialog(app.click, "Add"):
            app.look("kinds of restriction")
            app.reach("Ratio")
            app.press("Return")
            app.look("form of a restriction", "Of these others")
    with app.dialog(app.do, "army.move-to-list"):
        app.click("(yours)")
        app.look("review of an upgrade", "Before and After")
    app.open(welsh)
    app.find("VDT")
    with app.dialog(app.do, "army.edit-list-copy"):
        app.look("editor of swaps")
        app.press("alt+2")
        app.visit(app.press, "alt+Return")


def scenarios(app):
    app.start()
    with app.dialog(app.do, "win.play-scenario"):
        app.press("Down")
        app.look("scenario", "Edit Forces")
        app.visit(app.click, "Edit Forces")
        with app.dialog(app.click, "Play"):
            app.look("start of a scenario")
            app.visit(app.click, "Unit Values")
    app.visit(app.do, "win.open-resolver")


def events(app):
    app.start(app.add_army(LOMBARDS, "Lombards"))
    app.find("Complete My Army")
    app.press("ctrl+shift+k")
    app.find("opied")
    app.visit(app.do, "win.new-event")
    app.open(app.copy("data/event-v1.json"))
    app.look("event", "Check Entries")
    with app.dialog(app.click, "Check Entries"):
        app.look("empty desk")
        app.visit(app.do, "desk.players")
        app.do("desk.paste")
        app.look("desk", "Copy Reply")


def play(app, game, battle, steps):
    app.start(battle)
    app.look(f"{game} table", "Battle Menu")
    for step in range(steps):
        app.do("table.next")
        app.look(f"{game} table, step {step + 1}")
    app.visit(app.do, "table.report")


def armati_table(app):
    armies = app.add_army(LOMBARDS, "Lombards"), app.add_army(NORMANS, "Normans")
    app.cli("battle", "new", *armies, "-o", "battle.jsonl")
    play(app, "Armati", app.home / "battle.jsonl", 3)
    app.unfold("Set the Clock")
    app.visit(app.click, "Add Your Own Prompt")
    for action in "search", "note", "options", "end":
        app.visit(app.do, f"table.{action}")
    app.reach("Barons HC1")
    app.press("Menu")
    app.look("a unit’s menu", "Set by Hand")
    app.tab("Escape")
    app.do("win.leave-table")
    app.look("library with a battle")


def impetus_table(app):
    play(app, "Basic Impetus", app.copy("data/battle-impetus-v1.jsonl"), 1)
    app.visit(app.do, "table.grid")


def medieval_table(app):
    play(app, "Medieval", app.copy("data/battle-medieval-v1.jsonl"), 1)


def acies_table(app):
    play(app, "Acies", app.copy("data/battle-acies-v1.jsonl"), 0)


TOURS = [
    library, armati_army, other_armies, paste, editor, scenarios, events,
    armati_table, impetus_table, medieval_table, acies_table,
]
