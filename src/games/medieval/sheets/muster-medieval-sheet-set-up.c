/* The set-up sheet: what each side takes from the box, and the banners to tick off. */

#include "games/medieval/sheets/muster-medieval-sheet-private.h"

#include "games/common/sheets/muster-sheet-notes.h"

#include <glib/gi18n.h>

/* Of a side's name, where it stands over a column. */
#define LONGEST_TITLE 10

/* With forces, a side has a section, and the first two figures are units and blocks. Without, the
 * sides share a row for each type, and the figures are the units of each. */
enum
{
  PICTURE,
  NAME,
  FIRST,
  SECOND,
  COLOUR,
  ARMOUR,
  MOVE,
  RANGE,
  DICE,
  RETREAT,
  N_COLUMNS,
};

static MusterPhrase
write_count (MusterMedievalPage *page, int count, gboolean is_known)
{
  page->has_unknown |= !is_known;

  return is_known ? muster_phrase_strong (muster_sheet_printf (page->sheet, "%d", count))
                  : muster_phrase_blank ();
}

static gboolean
need_same_banners (const MusterMedievalPage *page)
{
  return page->forces[0].ratings[MUSTER_MEDIEVAL_BANNERS] ==
         page->forces[1].ratings[MUSTER_MEDIEVAL_BANNERS];
}

/* Formats that leave out a badge's caption must still say whose banners are whose. */
static MusterSection
describe_side (MusterMedievalPage *page, const MusterMedievalForce *force)
{
  static const guint shown[] = { MUSTER_MEDIEVAL_COMMAND, MUSTER_MEDIEVAL_TOKENS,
                                 MUSTER_MEDIEVAL_LEADERS, MUSTER_MEDIEVAL_BANNERS };
  MusterSection section = muster_sheet_new_section (page->sheet, force->name, sizeof (MusterFact));
  gboolean begins = force->ratings[MUSTER_MEDIEVAL_BEGINS];
  MusterFact order = { { _ ("Takes the first turn"), .glyph = "move" },
                       { begins ? _ ("yes") : _ ("no") } };

  for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
    {
      const MusterRating *rating = &muster_medieval.ratings[shown[i]];
      int value = force->ratings[shown[i]];
      MusterFact fact = { { _ (rating->name), .glyph = rating->glyph },
                          write_count (page, value, value != MUSTER_UNKNOWN) };

      if (shown[i] != MUSTER_MEDIEVAL_BANNERS || !need_same_banners (page))
        g_array_append_val (section.items, fact);
    }

  order.value.strong = begins ? order.value.text : NULL;
  g_array_append_val (section.items, order);

  return section;
}

static MusterTableRow
make_row (MusterMedievalPage *page, MusterMedievalTroops troops)
{
  const MusterType *type = &muster_medieval_troop_types[troops];
  const MusterMedievalTraits *traits = muster_medieval_get_traits (type);

  return (MusterTableRow){ {
      [PICTURE] = { .glyph = type->glyph },
      [NAME] = { _ (type->name) },
      [COLOUR] = { _ (muster_medieval_faces[traits->colour].name),
                   .glyph = muster_medieval_face_glyphs[traits->colour] },
      [ARMOUR] = { g_dpgettext2 (NULL, "armour", muster_medieval_armours[traits->armour].name) },
      [MOVE] = muster_medieval_page_write_value (page, troops, "move"),
      [RANGE] = muster_medieval_page_write_value (page, troops, "range"),
      [DICE] = muster_medieval_page_write_value (page, troops, "dice"),
      [RETREAT] = muster_medieval_page_write_value (page, troops, "retreat"),
  } };
}

static void
add_table (MusterMedievalPage *page,
           const char *first,
           const char *second,
           const MusterSection *sections,
           guint n_sections)
{
  const MusterTableColumn columns[N_COLUMNS] = {
    [PICTURE] = { NULL, MUSTER_COLUMN_PICTURE },
    [NAME] = { NULL, MUSTER_COLUMN_PROSE, .name = _ ("Name") },
    [FIRST] = { first, MUSTER_COLUMN_CENTRED },
    [SECOND] = { second, MUSTER_COLUMN_CENTRED },
    [COLOUR] = { _ ("Colour"), MUSTER_COLUMN_WORD },
    [ARMOUR] = { _ ("Armour"), MUSTER_COLUMN_WORD, .is_paper_only = TRUE },
    [MOVE] = { C_ ("distance", "Move"), MUSTER_COLUMN_CENTRED },
    [RANGE] = { _ ("Range"), MUSTER_COLUMN_CENTRED },
    [DICE] = { _ ("Dice"), MUSTER_COLUMN_CENTRED },
    [RETREAT] = { C_ ("distance", "Retreat"), MUSTER_COLUMN_CENTRED },
  };

  muster_sheet_add_table (page->sheet, columns, N_COLUMNS, sections, n_sections);
}

static MusterSection
list_force (MusterMedievalPage *page, const MusterMedievalForce *force)
{
  MusterSection section =
      muster_sheet_new_section (page->sheet, force->name, sizeof (MusterTableRow));
  MusterTableRow total = { {
      [NAME] = muster_phrase_strong (_ ("In all")),
      [FIRST] = write_count (page, force->n_units, TRUE),
      [SECOND] = write_count (page, force->n_units * MUSTER_MEDIEVAL_BLOCKS, TRUE),
  } };

  for (MusterMedievalTroops troops = 0; troops < MUSTER_MEDIEVAL_N_TROOPS; troops++)
    if (force->counts[troops] > 0)
      {
        MusterTableRow row = make_row (page, troops);

        row.cells[FIRST] = write_count (page, force->counts[troops], TRUE);
        row.cells[SECOND].text =
            muster_sheet_printf (page->sheet, "%d", force->counts[troops] * MUSTER_MEDIEVAL_BLOCKS);
        g_array_append_val (section.items, row);
      }
  g_array_append_val (section.items, total);

  return section;
}

static void
add_known_forces (MusterMedievalPage *page)
{
  const MusterSection sections[] = { list_force (page, &page->forces[0]),
                                     list_force (page, &page->forces[1]) };

  add_table (page, _ ("Units"), _ ("Blocks"), sections, G_N_ELEMENTS (sections));
}

static const char *
shorten (MusterSheet *sheet, const char *name)
{
  g_autofree char *start = NULL;

  if (name == NULL || g_utf8_strlen (name, -1) <= LONGEST_TITLE)
    return name;

  start = g_utf8_substring (name, 0, LONGEST_TITLE - 2);
  return muster_sheet_printf (sheet, "%s…", start);
}

static void
add_blank_forces (MusterMedievalPage *page)
{
  MusterSection section =
      muster_sheet_new_section (page->sheet, _ ("Units"), sizeof (MusterTableRow));

  section.remark = muster_sheet_printf (
      page->sheet, ngettext ("of %d block each", "of %d blocks each", MUSTER_MEDIEVAL_BLOCKS),
      MUSTER_MEDIEVAL_BLOCKS);
  for (MusterMedievalTroops troops = 0; troops < MUSTER_MEDIEVAL_N_TROOPS; troops++)
    if (muster_medieval_page_may_field (page, 0, troops) ||
        muster_medieval_page_may_field (page, 1, troops))
      {
        MusterTableRow row = make_row (page, troops);

        for (guint i = 0; i < MUSTER_N_SIDES; i++)
          row.cells[FIRST + i] =
              write_count (page, page->forces[i].counts[troops], page->forces[i].n_units > 0);
        g_array_append_val (section.items, row);
      }

  add_table (page, shorten (page->sheet, page->forces[0].name),
             shorten (page->sheet, page->forces[1].name), &section, 1);
}

static void
add_banners (MusterMedievalPage *page)
{
  MusterSheet *sheet = page->sheet;
  MusterTracks tracks = {
    .remark = _ ("Banners: the first side to reach its last box wins"),
    .sections = muster_sheet_new_array (sheet, sizeof (MusterSection)),
    .counters = muster_sheet_new_array (sheet, sizeof (MusterCounter)),
    .counts_down = TRUE,
  };

  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    {
      const MusterMedievalForce *force = &page->forces[i];
      MusterCounter banners = { force->name, 1, force->ratings[MUSTER_MEDIEVAL_BANNERS],
                                .stresses_last = TRUE };

      if (banners.last > 0)
        g_array_append_val (tracks.counters, banners);
    }

  if (tracks.counters->len > 0)
    muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TRACKS, .tracks = tracks });
}

/* One badge serves both sides, unless they need different numbers. */
static void
add_badges (MusterMedievalPage *page)
{
  const MusterMedievalForce *forces = page->forces;
  gboolean are_alike = need_same_banners (page);

  for (guint i = 0; i < (are_alike ? 1U : MUSTER_N_SIDES); i++)
    {
      int banners = forces[i].ratings[MUSTER_MEDIEVAL_BANNERS];
      MusterBadge badge = { _ ("Banners"), muster_sheet_printf (page->sheet, "%d", banners),
                            /* Translators: under “Banners” and their number. */
                            are_alike ? _ ("to win") : shorten (page->sheet, forces[i].name),
                            .is_worded = TRUE };

      if (banners > 0)
        g_array_append_val (page->sheet->heading.badges, badge);
    }
}

MusterSheet *
muster_medieval_build_set_up_sheet (const MusterSheetOrder *order)
{
  MusterMedievalPage page = muster_medieval_page_begin (order, _ ("Set-up"));
  const MusterSection sides[] = { describe_side (&page, &page.forces[0]),
                                  describe_side (&page, &page.forces[1]) };

  add_badges (&page);
  muster_sheet_add_facts (page.sheet, sides, G_N_ELEMENTS (sides));
  if (page.forces[0].n_units > 0 && page.forces[1].n_units > 0)
    add_known_forces (&page);
  else
    add_blank_forces (&page);
  add_banners (&page);
  muster_sheet_add_notes (page.sheet, muster_sheet_collect_notes (page.sheet, page.scenario));

  return muster_medieval_page_end (&page);
}
