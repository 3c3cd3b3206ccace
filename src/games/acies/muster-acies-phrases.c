#include "games/acies/muster-acies-phrases.h"

#include <glib/gi18n.h>

const MusterTerm muster_acies_phrases[] = {
  { "new-army", N_ ("New Deck") },
  { "army-name", N_ ("My Deck") },
  { "editor-new-army", N_ ("_New Deck") },
  { "list-status", N_ ("Entered by their player") },
  { "rows-hint",
    N_ ("Type a card’s name, kind and cost, then any cohesion and abilities, and after a colon its "
        "text. “4x” before it says that you own four. Type in any cell to correct it.") },
  { "create-army", N_ ("_Create Deck") },
  { "start-army", N_ ("Start a _Deck") },
  { "rename-army", N_ ("Rename Deck") },
  { "complete-army", N_ ("Complete My Deck") },
  { "my-army", N_ ("_My Deck") },
  { "new-list", N_ ("My Cards") },
  { "rows", N_ ("Cards") },
  { "row-count", N_ ("In the Deck") },
  { "extras", N_ ("General") },
  { "type", N_ ("Kind") },
  { "no-lists", N_ ("No Cards Yet") },
  { "why-no-lists", N_ ("No card comes with Muster. Enter yours once and build decks from them, or "
                        "play from a budget alone.") },
  { "bring-list", N_ ("Paste a S_preadsheet…") },
  { "paste-title", N_ ("Bring In Your Cards") },
  { "how-to-paste",
    N_ ("Paste the cells of a spreadsheet, or drop one saved as CSV. The columns are Name, "
        "Kind and Cost, and any of Cohesion, Abilities, Text and Copies. Or type a card a line, "
        "like these made-up ones.") },
  { "enter-list", N_ ("E_nter Cards") },
  { "edit-list", N_ ("_Edit Cards") },
  { "without-army", N_ ("No _deck: cards are named as they are played") },
  { "start-without-army", N_ ("Battle from a _Budget…") },
  { "all-clear", N_ ("The deck is within its budget, and within the copies that you own.") },
  { "own-illegal", N_ ("Your deck is not legal, but it may still fight.") },
  { "opponent-illegal", N_ ("This deck is not legal, but it may still fight.") },
  { "sheet-illegal", N_ ("This deck is illegal") },
  { "sheet-by-hand", N_ ("This deck must be checked by hand") },
  { "remarks", N_ ("Remarks") },
  { "list-changed",
    N_ ("Your cards have changed. This deck keeps its own copy until you upgrade it.") },
  { "upgrade-army", N_ ("Upgrade Deck") },
  { "own-copy", N_ ("The deck is judged by its own copy of the cards.") },
  { "compare-list", N_ ("Upgrade the deck to take up the changes.") },
  { "list-differs", N_ ("The cards have changed since") },
  { "copied-code", N_ ("Copied the deck’s code") },
  { NULL },
};
