/* The quick reference's table: how far each kind of the army's troops moves and shoots. */

#include "games/armati/sheets/muster-armati-sheet-private.h"

#include "core/battle/muster-prompt.h"
#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

enum
{
  PICTURE,
  TYPE,
  NAME,
  MOVE,
  RANGES,
  N_COLUMNS,
};

typedef struct
{
  MusterSheet *sheet;
  const MusterState *state;
} Table;

/* Returns a distance at the table's scale, or a blank. */
static const char *
format_distance (const Table *table, const char *rule_id)
{
  const MusterRuleValues *rules = table->state->rules;
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (rules), rule_id);
  int value = muster_rule_values_get (rules, rule);
  g_autofree char *distance = NULL;

  if (value == MUSTER_UNKNOWN)
    return MUSTER_PROMPT_BLANK;

  distance = muster_armati_format_distance (table->state, value);
  return muster_sheet_printf (
      table->sheet, "%s%s", distance,
      muster_rule_values_is_unconfirmed (rules, rule) ? MUSTER_PROMPT_ASSUMED : "");
}

static const char *
format_range (const Table *table, MusterSubject unit, Missile missile)
{
  const char *range =
      format_distance (table, muster_armati_get_range_rule (table->state, unit, missile));

  if (missile != MISSILE_ARTILLERY)
    return range;

  /* No list says which of the three ranges its artillery has. */
  return muster_sheet_printf (table->sheet, _ ("%s, %s or %s"), range,
                              format_distance (table, "range-artillery-medium"),
                              format_distance (table, "range-artillery-short"));
}

/* Only some weapons modify the roll, so one that the player has not entered gets no blank. */
static const char *
describe_missile (const Table *table, MusterSubject unit, Missile missile)
{
  const char *name = muster_armati_name_missile (missile);
  const char *range = format_range (table, unit, missile);
  int modifier =
      muster_rule_values_lookup (table->state->rules, muster_armati_get_weapon_rule (missile));
  g_autofree char *figure = muster_format_figure (modifier, TRUE);

  if (modifier == MUSTER_UNKNOWN || modifier == 0)
    /* Translators: a missile and its range, as in “Bows 24″”. */
    return muster_sheet_printf (table->sheet, C_ ("range", "%s %s"), name, range);
  return muster_sheet_printf (table->sheet, _ ("%s %s, %s to the die"), name, range, figure);
}

/* Of @unit and all that are of its type. */
static MusterPhrase
describe_ranges (const Table *table, const MusterUnits *units, MusterSubject unit)
{
  const MusterType *type = muster_armati_get_row (table->state, unit)->type;
  g_autoptr (GString) text = g_string_new (NULL);
  guint missiles = 0;

  for (guint i = 0; i < units->len; i++)
    if (muster_armati_get_row (table->state, units->at[i])->type == type)
      missiles |= muster_armati_get_missiles (table->state, units->at[i]);

  for (Missile missile = 0; missile < N_MISSILES; missile++)
    if ((missiles & 1U << missile) != 0)
      muster_text_join (text, " · ", describe_missile (table, unit, missile));

  return (MusterPhrase){ muster_sheet_keep (table->sheet, text->str) };
}

/* A list's notes overrule the usual distances, in prose that Muster cannot apply. */
static GArray *
collect_exceptions (MusterSheet *sheet, const MusterList *list)
{
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (list);
  g_autoptr (GRegex) of_distances = g_regex_new (
      "\\d *(″|”|\"|'')|\\b(inch|move|moving|range|reach|shoot)", G_REGEX_CASELESS, 0, NULL);
  GArray *exceptions = muster_sheet_new_array (sheet, sizeof (MusterPhrase));

  for (guint i = 0; i < notes->len; i++)
    if (g_regex_match (of_distances, notes->pdata[i], 0, NULL))
      {
        MusterPhrase note = muster_phrase_strong (muster_sheet_keep (sheet, notes->pdata[i]));

        g_array_append_val (exceptions, note);
      }

  return exceptions;
}

void
muster_armati_sheet_add_distances (MusterSheet *sheet, const MusterState *state)
{
  const MusterTableColumn columns[N_COLUMNS] = {
    [PICTURE] = { NULL, MUSTER_COLUMN_PICTURE },
    [TYPE] = { NULL, MUSTER_COLUMN_WORD, .name = _ ("Type") },
    [NAME] = { NULL, MUSTER_COLUMN_PROSE, .name = _ ("Name") },
    [MOVE] = { C_ ("distance", "Move"), MUSTER_COLUMN_WORD },
    [RANGES] = { _ ("Range"), MUSTER_COLUMN_PROSE },
  };
  Table table = { sheet, state };
  MusterUnits units = muster_state_list_units (state, MUSTER_SIDE_A);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  MusterNotes exceptions = { { _ ("List notes, in game inches"), .glyph = "note" },
                             collect_exceptions (sheet, state->armies[0]->roster.list),
                             .is_digest = TRUE };
  MusterSection section = { _ ("Troops"),
                            exceptions.items->len > 0 ? _ ("but see the list notes") : NULL,
                            muster_sheet_new_array (sheet, sizeof (MusterTableRow)) };

  for (guint i = 0; i < units.len; i++)
    {
      const MusterType *type = muster_armati_get_row (state, units.at[i])->type;
      MusterTableRow row = { 0 };

      if (!g_hash_table_add (listed, (gpointer) type))
        continue;

      row.cells[PICTURE].glyph = muster_sheet_keep (sheet, type->glyph);
      row.cells[TYPE] = muster_phrase_strong (muster_sheet_keep (sheet, type->id));
      row.cells[NAME].text = muster_sheet_keep (sheet, _ (type->name));
      row.cells[MOVE] = muster_phrase_strong (
          format_distance (&table, muster_armati_get_move_rule (state, units.at[i])));
      row.cells[RANGES] = describe_ranges (&table, &units, units.at[i]);
      g_array_append_val (section.items, row);
    }

  muster_sheet_add_table (sheet, columns, N_COLUMNS, &section, 1);
  muster_sheet_add_notes (sheet, exceptions);
}
