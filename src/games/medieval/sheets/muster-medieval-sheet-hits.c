/* The sheet of who hits whom: its tables, how to read them, and what changes the dice. */

#include "games/medieval/sheets/muster-medieval-sheet-private.h"

#include <glib/gi18n.h>

/* The rule values that cap the dice. */
#define CAP_PREFIX "cap-"

static void
add_value (MusterMedievalPage *page, MusterSection *section, const char *label, const char *rule_id)
{
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (page->rules), rule_id);
  MusterPhrase value = muster_medieval_page_write_rule (page, rule);

  value.strong = value.text;
  muster_facts_append (section->items, label != NULL ? label : _ (rule->title), value);
}

static gboolean
may_appear (const MusterMedievalPage *page, MusterMedievalTroops troops)
{
  return muster_medieval_page_may_field (page, 0, troops) ||
         muster_medieval_page_may_field (page, 1, troops);
}

static MusterSection
list_faces (MusterSheet *sheet)
{
  const char *const meanings[MUSTER_MEDIEVAL_N_FACES] = {
    [MUSTER_MEDIEVAL_GREEN] = _ ("hits green units"),
    [MUSTER_MEDIEVAL_BLUE] = _ ("hits blue units"),
    [MUSTER_MEDIEVAL_RED] = _ ("hits red units"),
    [MUSTER_MEDIEVAL_SWORDS] = _ ("hit where shown"),
    [MUSTER_MEDIEVAL_FLAG] = _ ("forces a retreat"),
    [MUSTER_MEDIEVAL_HELMET] = _ ("hits, with a leader"),
  };
  MusterSection section =
      muster_sheet_new_section (sheet, _ ("Faces in close combat"), sizeof (MusterFact));

  for (MusterMedievalFace face = 0; face < MUSTER_MEDIEVAL_N_FACES; face++)
    {
      MusterFact fact = { { _ (muster_medieval_faces[face].name),
                            .glyph = muster_medieval_face_glyphs[face] },
                          { meanings[face] } };

      g_array_append_val (section.items, fact);
    }

  return section;
}

static MusterSection
list_other_dice (MusterMedievalPage *page)
{
  MusterSection section =
      muster_sheet_new_section (page->sheet, _ ("Other dice"), sizeof (MusterFact));

  add_value (page, &section, _ ("Fire"), "fire-dice");
  add_value (page, &section, _ ("Fire after moving"), "fire-dice-moved");
  if (may_appear (page, MUSTER_MEDIEVAL_LIGHT_BOW_CAVALRY) ||
      may_appear (page, MUSTER_MEDIEVAL_TURCOPOLE))
    add_value (page, &section, _ ("Parthian Shot"), "parthian-dice");
  if (may_appear (page, MUSTER_MEDIEVAL_WARRIOR))
    add_value (page, &section, _ ("Warriors after a loss"), "warrior-dice-worn");
  add_value (page, &section, _ ("Added by Ambush"), "ambush-dice");
  add_value (page, &section, _ ("Added by Fire and Close"), "fire-and-close-dice");
  add_value (page, &section, _ ("Added by a battlefield action"), "action-dice");

  return section;
}

static MusterSection
list_caps (MusterMedievalPage *page)
{
  const MusterRuleBook *book = muster_rule_values_get_book (page->rules);
  MusterSection section =
      muster_sheet_new_section (page->sheet, _ ("Most dice in terrain"), sizeof (MusterFact));

  for (guint i = 0; i < book->n_rules; i++)
    if (g_str_has_prefix (book->rules[i].id, CAP_PREFIX))
      add_value (page, &section, NULL, book->rules[i].id);

  return section;
}

static void
explain (const MusterMedievalPage *page, GArray *items)
{
  muster_phrases_add (items,
                      (MusterPhrase){ _ ("A row throws its dice at a column, whether it attacks or "
                                         "battles back. Each face shown is a hit.") });
  muster_phrases_add (
      items, (MusterPhrase){ _ ("−1: the first sword is ignored, for heavier armour."), "−1" });
  if (page->set == MUSTER_MEDIEVAL_BASE)
    muster_phrases_add (
        items,
        (MusterPhrase){
            _ ("−1s: the first is ignored for stature. −2s: one for stature and one for armour."),
            "−1s" });
  muster_phrases_add (items,
                      (MusterPhrase){ _ ("In fire, only the target’s colour and flags count.") });
  muster_phrases_add (
      items, (MusterPhrase){
                 _ ("Dice from a card or an Inspired Action come on top of the terrain’s cap.") });
}

MusterSheet *
muster_medieval_build_hits_sheet (const MusterSheetOrder *order)
{
  MusterMedievalPage page = muster_medieval_page_begin (order, _ ("Who hits whom"));
  MusterNotes notes = muster_sheet_new_notes (page.sheet, _ ("Reading the table"));
  const MusterSection sections[] = { list_faces (page.sheet), list_other_dice (&page),
                                     list_caps (&page) };

  explain (&page, notes.items);
  if (page.forces[0].n_units == 0 && page.forces[1].n_units == 0)
    muster_medieval_page_add_matrix (&page, MUSTER_N_SIDES, notes.items);
  else
    for (guint side = 0; side < MUSTER_N_SIDES; side++)
      muster_medieval_page_add_matrix (&page, side, notes.items);
  muster_sheet_add_notes (page.sheet, notes);
  muster_sheet_add_facts (page.sheet, sections, G_N_ELEMENTS (sections));

  return muster_medieval_page_end (&page);
}
