/* A list with nothing bought, and boxes in which to plan an army. */

#include "games/armati/sheets/muster-armati-sheets.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-light-division.h"
#include "games/armati/muster-armati.h"
#include "games/armati/sheets/muster-armati-sheet-table.h"

#include <glib/gi18n.h>

/* Where an army's sheet has its labels. */
#define MOST LABELS

enum
{
  CORE,
  BONUS,
  OTHERS,
  N_SECTIONS,
};

/* Every row once, as it is printed: the list's effects are among its notes. */
static void
restore_print (MusterRoster *roster)
{
  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      MusterLine *line = &roster->lines[i];

      line->profile = slot->profile;
      line->count = muster_slot_is_fixed (slot) ? slot->profile.count : 1;
      if (line->price_rule == NULL && !muster_slot_is_fixed (slot))
        line->price = slot->profile.cost;
    }

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    roster->ratings[i] = roster->listed_ratings[i] = roster->list->ratings[i];
}

static const char *
format_most (MusterSheet *sheet, const MusterList *list, const MusterSlot *slot)
{
  int most = slot->profile.count;

  if (slot->kind == MUSTER_SLOT_SWITCH || slot->kind == MUSTER_SLOT_UNIT_PICK)
    most = 1;
  else if (most == MUSTER_UNKNOWN)
    most = muster_list_get_slot (list, slot->row)->profile.count;

  return most == MUSTER_UNKNOWN ? "?" : muster_sheet_printf (sheet, "%d", most);
}

static const char *
describe_extra (MusterSheet *sheet, const MusterRoster *roster, const MusterSlot *slot)
{
  const char *name = muster_slot_get_name (slot);
  const MusterRule *rule;
  g_autofree char *condition = NULL;

  if (slot->extra->condition_rule == NULL)
    return name;

  rule = muster_rule_book_lookup (muster_rule_values_get_book (roster->rules),
                                  slot->extra->condition_rule);
  condition = muster_rule_format (rule, muster_rule_values_get (roster->rules, rule));
  /* Translators: an extra, and what earns it. */
  return muster_sheet_printf (sheet, _ ("%s. Condition: %s"), name, condition);
}

static MusterTableRow
make_row (MusterSheet *sheet, const MusterRoster *roster, const MusterSlot *slot)
{
  MusterTableRow row = muster_armati_sheet_make_row (sheet, roster, slot);
  MusterPhrase *cells = row.cells;
  g_autoptr (GString) name =
      g_string_new (slot->extra != NULL ? describe_extra (sheet, roster, slot) : cells[NAME].text);

  muster_text_join (name, " · ", muster_slot_is_variant (slot) ? NULL : slot->under);
  if (slot->profile.stats[MUSTER_ARMATI_LIGHT_EXEMPT])
    muster_text_join (name, " · ", _ ("not needed for the extra light division"));
  /* Translators: a variant, which takes the place of units of the row above it. */
  cells[NAME].text = muster_slot_is_variant (slot)
                         ? muster_sheet_printf (sheet, _ ("or %s"), name->str)
                         : muster_sheet_keep (sheet, name->str);
  cells[MOST].text = NULL;
  if (muster_slot_is_fixed (slot))
    return row;

  cells[COUNT] = cells[POINTS] = muster_phrase_blank ();
  cells[MOST].text = format_most (sheet, roster->list, slot);
  cells[COST] =
      muster_phrase_strong (muster_sheet_printf (sheet, "%d", roster->lines[slot->index].price));

  return row;
}

static void
add_table (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterTable table = { muster_armati_sheet_make_columns (sheet) };
  MusterSection sections[N_SECTIONS] = {
    [CORE] = muster_sheet_new_section (sheet, _ ("Core"), sizeof (MusterTableRow)),
    [BONUS] = muster_sheet_new_section (sheet, _ ("Bonus"), sizeof (MusterTableRow)),
    [OTHERS] = muster_sheet_new_section (sheet, _ ("Terrain and extras"), sizeof (MusterTableRow)),
  };

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      guint section = slot->kind == MUSTER_SLOT_CORE    ? CORE
                      : slot->kind == MUSTER_SLOT_BONUS ? BONUS
                                                        : OTHERS;
      MusterTableRow row;

      if (slot->kind == MUSTER_SLOT_CHOICE || g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
        continue;

      row = make_row (sheet, roster, slot);
      g_array_append_val (sections[section].items, row);
    }

  g_array_index (table.columns, MusterTableColumn, MOST) =
      (MusterTableColumn){ _ ("Max"), MUSTER_COLUMN_NUMBER };
  table.sections = muster_sheet_keep_filled (sheet, sections, N_SECTIONS);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TABLE, .table = table });
}

static MusterSection
describe_setting (MusterSheet *sheet, const MusterList *list)
{
  MusterSection section = muster_sheet_new_section (sheet, _ ("Terrain"), sizeof (MusterFact));

  muster_facts_append (section.items, _ ("Core"),
                       muster_armati_sheet_describe_core_terrain (sheet, list->core_terrain));
  muster_facts_append (
      section.items, _ ("Bonus"),
      (MusterPhrase){ list->max_terrain == MUSTER_UNKNOWN
                          ? _ ("limit not known")
                          : muster_sheet_printf (sheet,
                                                 ngettext ("at most %d piece", "at most %d pieces",
                                                           list->max_terrain),
                                                 list->max_terrain) });

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind != MUSTER_SLOT_CHOICE)
        continue;

      section.title = _ ("Terrain and options");
      for (const MusterTerm *choice = slot->choices; choice->id != NULL; choice++)
        muster_facts_append (
            section.items,
            muster_sheet_printf (sheet, _ ("%s: %s"), muster_slot_get_name (slot), choice->name),
            muster_phrase_blank ());
    }

  return section;
}

static gboolean
list_changes_rating (const MusterList *list, guint rating)
{
  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if (effect->ratings[rating] != MUSTER_UNKNOWN || effect->raise[rating] != 0)
        return TRUE;
    }

  return FALSE;
}

/* A box for each rating that can come to more than is printed. */
static MusterSection
describe_ratings (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection section = muster_sheet_new_section (sheet, _ ("Ratings"), sizeof (MusterFact));
  g_autofree char *key_rise = muster_armati_word_break_point_rule (roster);
  const char *rises[MUSTER_MAX_RATINGS] = {
    [MUSTER_ARMATI_LIGHT] = _ ("extra division"),
    [MUSTER_ARMATI_BREAK_POINT] = key_rise,
  };

  muster_facts_append (section.items, _ ("Bonus key units"), muster_phrase_blank ());
  for (guint i = 0; muster_armati.ratings[i].id != NULL; i++)
    {
      gboolean varies = list_changes_rating (roster->list, i);
      g_autoptr (GString) sum = g_string_new (NULL);

      g_string_printf (sum, varies ? _ ("%s: %d (see the notes)") : _ ("%s: %d"),
                       muster_armati.ratings[i].notation, roster->ratings[i]);
      muster_text_join (sum, " + ", rises[i]);
      if (varies || rises[i] != NULL)
        muster_facts_append (section.items, muster_sheet_keep (sheet, sum->str),
                             muster_phrase_blank ());
    }

  return section;
}

static MusterSection
describe_totals (MusterSheet *sheet, int budget)
{
  MusterSection section = muster_sheet_new_section (sheet, _ ("Totals"), sizeof (MusterFact));
  MusterFact total = {
    { muster_sheet_printf (sheet, ngettext ("Total, of %d point", "Total, of %d points", budget),
                           budget) },
    muster_phrase_blank (),
    .is_boxed = TRUE,
  };

  muster_facts_append (section.items, _ ("Units"), muster_phrase_blank ());
  muster_facts_append (section.items, _ ("Terrain and extras"), muster_phrase_blank ());
  g_array_append_val (section.items, total);

  return section;
}

static void
add_summary (MusterSheet *sheet, const MusterRoster *roster, int budget)
{
  const MusterSection sections[] = {
    describe_setting (sheet, roster->list),
    describe_ratings (sheet, roster),
    describe_totals (sheet, budget),
  };

  muster_sheet_add_facts (sheet, sections, G_N_ELEMENTS (sections));
}

/* The unconfirmed values that a plan on this page may come to rest on. */
static void
add_assumptions (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterRuleValues *values = verdict->rules;
  g_autoptr (GPtrArray) rules = g_ptr_array_new ();
  g_autoptr (GPtrArray) assumed = g_ptr_array_new ();

  for (guint i = 0; i < verdict->roster.list->slots->len; i++)
    g_ptr_array_add (rules, (gpointer) verdict->roster.lines[i].price_rule);
  g_ptr_array_extend (rules, verdict->consulted, NULL, NULL);
  g_ptr_array_add (rules, (gpointer) muster_rule_book_lookup (muster_rule_values_get_book (values),
                                                              MUSTER_ARMATI_LIGHT_CONDITION_RULE));

  for (guint i = 0; i < rules->len; i++)
    if (rules->pdata[i] != NULL && muster_rule_values_is_unconfirmed (values, rules->pdata[i]) &&
        !g_ptr_array_find (assumed, rules->pdata[i], NULL))
      g_ptr_array_add (assumed, rules->pdata[i]);

  muster_sheet_add_assumptions (sheet, assumed, values);
}

MusterSheet *
muster_armati_build_blank_sheet (const MusterSheetOrder *order)
{
  MusterList *list = order->army->army->list;
  const MusterRuleValues *rules = order->army->rules;
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank (list, muster_rule_values_get_book (rules));
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, rules);
  g_auto (MusterRoster) roster = { 0 };
  MusterSheet *sheet = muster_sheet_new ();

  muster_roster_init (&roster, list, army->purchases, rules);
  restore_print (&roster);

  muster_sheet_add_heading (sheet, army, _ ("Blank list"));
  muster_armati_sheet_add_badges (sheet, &roster);
  muster_sheet_add_blank_fields (sheet);
  add_table (sheet, &roster);
  add_summary (sheet, &roster, order->army->army->budget);
  muster_armati_sheet_add_list_notes (sheet, &roster);
  add_assumptions (sheet, verdict);
  muster_sheet_add_source (sheet, list);

  return sheet;
}
