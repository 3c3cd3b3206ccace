/* The army unit by unit: the table of what it has, and the tracks for the game. */

#include "games/armati/muster-armati-sheet-private.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* Beyond this many units, each row gets tracks for its first few only. */
#define MAX_TRACKS 100
#define MAX_TRACKS_OF_CUT_ROW 20

enum
{
  COUNT,
  PICTURE,
  TYPE,
  NAME,
  KEY,
  FV,
  PROT,
  BP,
  WEAPON,
  LABELS,
  COST,
  POINTS,
  N_COLUMNS,
};

static const MusterSlot *
get_veteran (const MusterRoster *roster)
{
  return muster_roster_get_picked (
      roster, muster_list_find_slot (roster->list, MUSTER_ARMATI_VETERAN_SLOT)->index);
}

/* The label of one of a slot's units, counting from 0. */
static const char *
format_label (MusterSheet *sheet, const MusterRoster *roster, guint slot, int unit)
{
  return muster_sheet_printf (sheet, "%s%d", roster->lines[slot].profile.type->id,
                              muster_roster_get_first_number (roster, slot) + unit);
}

const char *
muster_armati_sheet_format_labels (MusterSheet *sheet, const MusterRoster *roster, guint slot)
{
  const char *first = format_label (sheet, roster, slot, 0);
  int count = roster->lines[slot].count;

  if (count == 1)
    return first;
  return muster_sheet_printf (sheet, "%s–%d", first,
                              muster_roster_get_first_number (roster, slot) + count - 1);
}

/* A row's name, with its variant or its region. */
static const char *
format_name (MusterSheet *sheet, const MusterRoster *roster, const MusterSlot *slot)
{
  g_autofree char *name = muster_roster_dup_name (roster, slot->index);
  g_autoptr (GString) text = g_string_new (name);

  muster_text_join (text, " · ", slot->text);
  if (muster_slot_is_unit (slot) && roster->lines[slot->index].profile.stats[MUSTER_ARMATI_VETERAN])
    muster_text_join (text, " · ", _ ("veteran"));

  return muster_sheet_keep (sheet, text->str);
}

static const char *
format_veteran (MusterSheet *sheet, const MusterRoster *roster)
{
  const MusterSlot *slot = get_veteran (roster);
  const char *label;
  const char *name;

  if (slot == NULL)
    return _ ("Veteran: not yet named");

  name = format_name (sheet, roster, slot);
  if (roster->lines[slot->index].count == 0)
    return muster_sheet_printf (sheet, _ ("Veteran: %s, of which the army has none"), name);

  label = format_label (sheet, roster, slot->index, 0);
  /* Translators: a unit's label, such as HC1, and its name. */
  return muster_sheet_printf (sheet,
                              slot->kind == MUSTER_SLOT_CORE ? _ ("Veteran: %s, core %s")
                                                             : _ ("Veteran: %s, bonus %s"),
                              label, name);
}

static void
fill_profile (MusterSheet *sheet, const MusterRoster *roster, guint slot, MusterPhrase *cells)
{
  const MusterProfile *profile = &roster->lines[slot].profile;

  if (profile->stats[MUSTER_ARMATI_KEY])
    cells[KEY] = (MusterPhrase){ .glyph = "key", .alt = _ ("Key") };
  cells[FV] = muster_phrase_strong (muster_sheet_take (sheet, muster_armati_format_fv (profile)));
  cells[PROT].text = muster_sheet_take (sheet, muster_armati_format_prot (profile));
  cells[BP].text = muster_sheet_printf (sheet, "%d", muster_armati_get_unit_bp (roster, slot));
  if (muster_armati_sheet_assumes_bp (roster, slot))
    cells[BP] = muster_armati_sheet_mark_assumed (cells[BP].text);
  cells[WEAPON].text = muster_sheet_keep (sheet, profile->weapon);
  cells[LABELS].text = muster_armati_sheet_format_labels (sheet, roster, slot);
}

static MusterTableRow
make_row (MusterSheet *sheet, const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterLine *line = &roster->lines[slot->index];
  const MusterType *type = line->profile.type;
  MusterTableRow row = { .runs_on = !muster_slot_is_unit (slot) };
  MusterPhrase *cells = row.cells;

  cells[COUNT] = muster_phrase_strong (muster_sheet_printf (sheet, "%d", line->count));
  cells[PICTURE].glyph =
      muster_sheet_keep (sheet, type != NULL ? type->glyph : muster_slot_get_glyph (slot));
  if (type != NULL)
    cells[TYPE] = muster_phrase_strong (muster_sheet_keep (sheet, type->id));
  cells[NAME].text = slot->kind == MUSTER_SLOT_UNIT_PICK ? format_veteran (sheet, roster)
                                                         : format_name (sheet, roster, slot);
  if (muster_slot_is_unit (slot))
    fill_profile (sheet, roster, slot->index, cells);

  if (slot->kind != MUSTER_SLOT_CORE || line->price != 0)
    {
      cells[COST].text = muster_sheet_printf (sheet, "%d", line->price);
      cells[POINTS] =
          muster_phrase_strong (muster_sheet_printf (sheet, "%d", line->count * line->price));
    }

  return row;
}

static GArray *
make_columns (MusterSheet *sheet)
{
  const MusterTableColumn columns[N_COLUMNS] = {
    [COUNT] = { NULL, MUSTER_COLUMN_NUMBER },
    [PICTURE] = { NULL, MUSTER_COLUMN_PICTURE },
    [TYPE] = { NULL, MUSTER_COLUMN_WORD },
    [NAME] = { NULL, MUSTER_COLUMN_PROSE },
    [KEY] = { _ ("Key"), MUSTER_COLUMN_CENTRED },
    [FV] = { "FV", MUSTER_COLUMN_CENTRED },
    [PROT] = { "PROT", MUSTER_COLUMN_CENTRED },
    [BP] = { "BP", MUSTER_COLUMN_NUMBER },
    [WEAPON] = { _ ("Weapon"), MUSTER_COLUMN_PROSE },
    [LABELS] = { _ ("Units"), MUSTER_COLUMN_WORD, .is_paper_only = TRUE },
    [COST] = { _ ("Cost"), MUSTER_COLUMN_NUMBER },
    [POINTS] = { _ ("Points"), MUSTER_COLUMN_NUMBER },
  };

  return g_array_append_vals (muster_sheet_new_array (sheet, sizeof *columns), columns, N_COLUMNS);
}

/* Returns those of two @sections that have any items. */
static GArray *
keep_filled (MusterSheet *sheet, const MusterSection sections[2])
{
  GArray *filled = muster_sheet_new_array (sheet, sizeof (MusterSection));

  for (guint i = 0; i < 2; i++)
    if (sections[i].items->len > 0)
      g_array_append_val (filled, sections[i]);

  return filled;
}

void
muster_armati_sheet_add_purchases (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection core = { _ ("Core"), _ ("free"),
                         muster_sheet_new_array (sheet, sizeof (MusterTableRow)) };
  MusterSection bonus = { _ ("Bonus"), NULL,
                          muster_sheet_new_array (sheet, sizeof (MusterTableRow)) };
  MusterTable table = { make_columns (sheet) };

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      MusterTableRow row;

      if (roster->lines[i].count == 0 || g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
        continue;

      row = make_row (sheet, roster, slot);
      g_array_append_val (slot->kind == MUSTER_SLOT_CORE ? core.items : bonus.items, row);
      if (slot->kind == MUSTER_SLOT_CORE && roster->lines[i].price != 0)
        core.remark = _ ("free, but for changes");
    }

  table.sections = keep_filled (sheet, (MusterSection[]){ core, bonus });
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TABLE, .table = table });
}

static void
append_tracks (
    MusterSheet *sheet, const MusterRoster *roster, guint slot, int count, GArray *tracks)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  MusterSlot current = *muster_list_get_slot (roster->list, slot);
  const MusterSlot *veteran = get_veteran (roster);
  MusterTrack track = {
    .glyph = muster_sheet_keep (sheet, profile->type->glyph),
    .marks[1] = profile->stats[MUSTER_ARMATI_KEY] ? "key" : NULL,
    .figure = muster_sheet_take (sheet, muster_armati_format_fv (profile)),
    .boxes_mark = muster_armati_sheet_assumes_bp (roster, slot) ? "assumed" : NULL,
  };

  current.profile = *profile;
  track.name = muster_sheet_keep (sheet, muster_slot_get_name (&current));

  for (int i = 0; i < count; i++)
    {
      gboolean is_bought_veteran = i == 0 && veteran != NULL && veteran->index == slot;

      track.label = format_label (sheet, roster, slot, i);
      track.marks[0] =
          is_bought_veteran || profile->stats[MUSTER_ARMATI_VETERAN] ? "veteran" : NULL;
      /* A unit tires after as many rounds of melee as it has BP. */
      track.n_boxes = track.n_circles =
          muster_armati_get_unit_bp (roster, slot) + is_bought_veteran;
      g_array_append_val (tracks, track);
    }
}

static GArray *
make_counters (MusterSheet *sheet, const MusterRoster *roster)
{
  int break_point = roster->ratings[MUSTER_ARMATI_BREAK_POINT];
  const MusterCounter counters[] = {
    { _ ("Key units lost"), MIN (1, break_point), break_point, .stresses_last = TRUE },
    { _ ("Initiative"), roster->ratings[MUSTER_ARMATI_INITIATIVE], 0 },
  };

  return g_array_append_vals (muster_sheet_new_array (sheet, sizeof *counters), counters,
                              G_N_ELEMENTS (counters));
}

static int
limit_tracks_per_row (const MusterRoster *roster, guint n_rows)
{
  if (muster_armati_sheet_count_units (roster) <= MAX_TRACKS)
    return MAX_TRACKS;

  return CLAMP (MAX_TRACKS / (int) n_rows, 1, MAX_TRACKS_OF_CUT_ROW);
}

/* Heavy troops come first, and then each type's units together, so that their labels run in order.
 */
static int
compare_lines (gconstpointer a, gconstpointer b, gpointer rules)
{
  const MusterProfile *first = &(*(const MusterLine *const *) a)->profile;
  const MusterProfile *second = &(*(const MusterLine *const *) b)->profile;
  int order = muster_armati_is_light (first, rules) - muster_armati_is_light (second, rules);

  return order != 0 ? order : strcmp (first->type->id, second->type->id);
}

static GPtrArray *
sort_lines (const MusterRoster *roster)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_armati_sheet_has_units (roster, i))
      g_ptr_array_add (lines, &roster->lines[i]);
  g_ptr_array_sort_with_data (lines, compare_lines, (gpointer) roster->rules);

  return lines;
}

void
muster_armati_sheet_add_tracks (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection horse = { _ ("Mounted"), NULL,
                          muster_sheet_new_array (sheet, sizeof (MusterTrack)) };
  MusterSection foot = { _ ("Foot"), NULL, muster_sheet_new_array (sheet, sizeof (MusterTrack)) };
  MusterTracks tracks = { "FV", _ ("Hits"), _ ("Fatigue") };
  g_autoptr (GPtrArray) lines = sort_lines (roster);
  int limit = limit_tracks_per_row (roster, lines->len);

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLine *line = lines->pdata[i];

      append_tracks (sheet, roster, (guint) (line - roster->lines), MIN (line->count, limit),
                     muster_armati_is_mounted (line->profile.type) ? horse.items : foot.items);
      if (line->count > limit && tracks.remark == NULL)
        tracks.remark = muster_sheet_printf (
            sheet,
            ngettext (
                "This army is so large that only %d unit of each row has hit boxes.",
                "This army is so large that only the first %d units of each row have hit boxes.",
                limit),
            limit);
    }

  tracks.sections = keep_filled (sheet, (MusterSection[]){ horse, foot });
  tracks.counters = make_counters (sheet, roster);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TRACKS, .tracks = tracks });
}

int
muster_armati_sheet_count_units (const MusterRoster *roster)
{
  return muster_roster_count_kind (roster, MUSTER_SLOT_CORE) +
         muster_roster_count_kind (roster, MUSTER_SLOT_BONUS);
}

gboolean
muster_armati_sheet_has_units (const MusterRoster *roster, guint slot)
{
  return muster_slot_is_unit (muster_list_get_slot (roster->list, slot)) &&
         roster->lines[slot].count > 0;
}

gboolean
muster_armati_sheet_assumes_bp (const MusterRoster *roster, guint slot)
{
  const MusterRule *rule = muster_armati_get_bp_rule (roster, slot);

  return rule != NULL && muster_rule_values_is_unconfirmed (roster->rules, rule);
}

MusterPhrase
muster_armati_sheet_mark_assumed (const char *text)
{
  return (MusterPhrase){ text, .glyph = "assumed", .alt = "*", .is_quiet = TRUE };
}
