/* The quick reference: the player's firing table, the troops' moves, and the turn in the words of
 * the table's own prompts. */

#include "games/impetus/sheets/muster-impetus-sheet-private.h"

#include "core/muster-rule-grid.h"
#include "core/muster-text.h"
#include "games/common/sheets/muster-sheet-notes.h"
#include "games/common/sheets/muster-sheet-reference.h"
#include "games/impetus/battle/muster-impetus-facts.h"
#include "games/impetus/battle/muster-impetus-units.h"

#include <glib/gi18n.h>

/* Nearly all the rules fall within an activation, so these prompts each begin a part of it. */
static const struct
{
  const char *prompt;
  const char *title;
  const char *glyph;
} parts[] = {
  { "shooting", N_ ("Shooting"), "missile" },
  { "damage", N_ ("Cohesion Test"), "dice" },
  { "melee", N_ ("Melee"), "melee" },
  { "retreat", N_ ("After a Melee"), "rout" },
};

static MusterTableRow
make_firing_row (const MusterReference *self, const MusterRuleGrid *grid, guint index)
{
  MusterTableRow row = { { { _ (grid->rows[index].name) } } };

  for (guint i = 0; grid->columns[i].id != NULL; i++)
    {
      int dice = muster_rule_values_get (
          self->state->rules,
          muster_rule_book_get_cell (muster_rule_values_get_book (self->state->rules), grid, index,
                                     i));

      row.cells[1 + i] = dice == MUSTER_UNKNOWN ? muster_phrase_blank ()
                                                : muster_phrase_strong (muster_sheet_printf (
                                                      self->sheet, dice != 0 ? "%+d" : "%d", dice));
    }

  return row;
}

/* The rows of the weapons that either army has. */
static void
add_firing_table (const MusterReference *self)
{
  const MusterRuleGrid *grid = muster_impetus_get_firing_table (self->state);
  MusterSection section =
      muster_sheet_new_section (self->sheet, _ ("Firing table"), sizeof (MusterTableRow));
  MusterTableColumn columns[MUSTER_TABLE_MAX_COLUMNS] = { { NULL, MUSTER_COLUMN_PROSE,
                                                            .name = _ ("Weapon") } };
  guint n_columns = 1;

  section.remark = _ ("by range and target");
  for (const MusterTerm *column = grid->columns; column->id != NULL; column++)
    {
      /* Translators: %c is a band of range, from 1. The target is on foot, or mounted. */
      const char *title = muster_sheet_printf (
          self->sheet, g_str_has_suffix (column->id, "foot") ? _ ("%c foot") : _ ("%c mtd"),
          *column->id);

      columns[n_columns++] = (MusterTableColumn){ title, MUSTER_COLUMN_CENTRED };
    }

  for (guint i = 0; grid->rows[i].id != NULL; i++)
    if (g_ptr_array_find_with_equal_func (
            self->facts.rule_ids,
            muster_rule_book_get_cell (muster_rule_values_get_book (self->state->rules), grid, i, 0)
                ->id,
            g_str_equal, NULL))
      {
        MusterTableRow row = make_firing_row (self, grid, i);

        g_array_append_val (section.items, row);
      }

  muster_sheet_add_table (self->sheet, columns, n_columns, &section, 1);
}

/* A line for each move, from the longest, with the labels of the units that have it. */
static void
add_moves (const MusterReference *self, const MusterVerdict *army, const char *title)
{
  MusterNotes notes =
      muster_reference_new_digest (self->sheet, (MusterPhrase){ title, .glyph = "move" });
  const MusterRoster *roster = &army->roster;

  for (int move = MUSTER_IMPETUS_MAX_STAT; move >= 0; move--)
    {
      g_autoptr (GArray) slots = g_array_new (FALSE, FALSE, sizeof (guint));
      const char *distance;

      for (guint i = 0; i < roster->list->slots->len; i++)
        if (muster_sheet_has_units (roster, i) &&
            roster->lines[i].profile.stats[MUSTER_IMPETUS_MOVE] == move)
          g_array_append_val (slots, i);
      if (slots->len == 0)
        continue;

      distance =
          muster_sheet_take (self->sheet, muster_impetus_format_distance (self->state, move));
      muster_phrases_add (
          notes.items, (MusterPhrase){ muster_sheet_printf (
                                           self->sheet, _ ("%s: %s"), distance,
                                           muster_sheet_format_runs (self->sheet, roster, slots)),
                                       distance });
    }

  muster_sheet_add_notes (self->sheet, notes);
}

static MusterPhrase
name_phase (MusterSheet *sheet, int phase, int number)
{
  const char *name =
      phase == PHASE_FIRST ? _ ("Activations") : _ (muster_impetus_play.phases[phase].name);

  return (MusterPhrase){ number > 0 ? muster_sheet_printf (sheet, "%d %s", number, name) : name,
                         .glyph = muster_impetus_play.phase_glyphs[phase] };
}

static void
add_phase (MusterReference *self, int phase, int number)
{
  g_autoptr (GPtrArray) prompts = muster_reference_list_prompts (self, IN_PHASE (phase));
  MusterNotes notes =
      muster_reference_new_digest (self->sheet, name_phase (self->sheet, phase, number));

  for (guint i = 0; i < prompts->len; i++)
    {
      const MusterPrompt *prompt = prompts->pdata[i];

      for (guint j = 0; j < G_N_ELEMENTS (parts); j++)
        if (g_str_equal (prompt->id, parts[j].prompt))
          {
            muster_sheet_add_notes (self->sheet, notes);
            notes = muster_reference_new_digest (
                self->sheet, (MusterPhrase){ _ (parts[j].title), .glyph = parts[j].glyph });
          }
      muster_reference_add_prompt (self, notes.items, prompt);
    }

  muster_sheet_add_notes (self->sheet, notes);
}

static void
add_turn (MusterReference *self)
{
  static const int phases[] = { PHASE_SET_UP, PHASE_INITIATIVE, PHASE_FIRST, PHASE_END };

  for (guint i = 0; i < G_N_ELEMENTS (phases); i++)
    add_phase (self, phases[i], (int) i);
  muster_sheet_add_notes (
      self->sheet,
      muster_reference_digest (self, (MusterPhrase){ _ ("At Any Time"), .glyph = "general" }, 0));
  muster_reference_add_sources (self, NULL);
}

/* A list's special rules overrule the usual ones. */
static void
add_list_notes (MusterSheet *sheet, const MusterVerdict *army)
{
  const MusterList *list = army->army->list;
  g_autoptr (GPtrArray) texts = muster_list_collect_notes (list);
  MusterNotes notes = muster_sheet_new_notes (
      sheet, muster_sheet_printf (sheet, _ ("%s: %s"), _ ("List notes"), list->name));

  for (guint i = 0; i < texts->len; i++)
    muster_phrases_add (notes.items, (MusterPhrase){ muster_sheet_keep (sheet, texts->pdata[i]) });
  muster_sheet_add_notes (sheet, notes);
}

static void
extend_heading (MusterSheet *sheet, const MusterSheetOrder *order)
{
  const MusterRuleValues *rules = order->army->rules;
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (rules), MUSTER_IMPETUS_EDITION_RULE);
  g_autofree char *edition = muster_rule_format (rule, muster_rule_values_get (rules, rule));
  g_autoptr (GString) subtitle = g_string_new (sheet->heading.subtitle.text);

  muster_text_join (subtitle, " · ", muster_sheet_printf (sheet, _ ("Edition: %s"), edition));
  if (order->opponent != NULL)
    muster_text_join (subtitle, " · ",
                      muster_sheet_printf (sheet, _ ("Against %s"), order->opponent->army->name));
  sheet->heading.subtitle.text = muster_sheet_keep (sheet, subtitle->str);
}

static gboolean
is_first_edition (const MusterVerdict *army)
{
  return army == NULL || muster_impetus_is_first_edition (army->army->list);
}

static void
add_no_rules (MusterSheet *sheet)
{
  MusterNotes notes = muster_sheet_new_notes (sheet, _ ("Rules"));

  muster_phrases_add (
      notes.items,
      (MusterPhrase){ _ ("Muster knows only the first edition, whose rules do not hold in Basic "
                         "Impetus 2.0. Use your rulebook’s own reference.") });
  muster_sheet_add_notes (sheet, notes);
  muster_phrases_add (sheet->foot, (MusterPhrase){ _ ("Made with Muster, an unofficial aid.") });
}

MusterSheet *
muster_impetus_build_reference_sheet (const MusterSheetOrder *order)
{
  MusterVerdict *armies[MUSTER_N_SIDES] = { (MusterVerdict *) order->army,
                                            (MusterVerdict *) order->opponent };
  g_autoptr (MusterState) state = muster_state_new (&muster_impetus, armies, order->army->rules);
  gboolean has_rules = is_first_edition (order->army) && is_first_edition (order->opponent);
  MusterSheet *sheet = muster_sheet_new ();
  g_auto (MusterReference) self = { NULL };

  state->fields[MUSTER_THE_BATTLE][BATTLE_SCALE] = (int) order->scale;
  muster_reference_init (&self, sheet, state);
  muster_reference_add_heading (sheet, order);
  muster_impetus_sheet_add_badges (sheet, &order->army->roster);
  if (!has_rules)
    {
      add_no_rules (sheet);
      return sheet;
    }

  extend_heading (sheet, order);
  muster_impetus_gather_facts (state, &self.facts);
  add_firing_table (&self);
  add_moves (&self, order->army, C_ ("distances", "Moves"));
  if (order->opponent != NULL)
    add_moves (&self, order->opponent, _ ("Opponent’s Moves"));
  add_turn (&self);
  add_list_notes (sheet, order->army);
  if (order->opponent != NULL && order->opponent->army->list != order->army->army->list)
    add_list_notes (sheet, order->opponent);
  muster_reference_add_foot (sheet);

  return sheet;
}
