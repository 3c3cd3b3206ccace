#include "games/armati/muster-armati.h"

#include "games/armati/battle/muster-armati-play.h"
#include "games/armati/muster-armati-formula.h"
#include "games/armati/muster-armati-idioms.h"
#include "games/armati/muster-armati-light-division.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-row-fields.h"
#include "games/armati/muster-armati-row-notes.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/sheets/muster-armati-sheets.h"
#include "games/armati/text/muster-armati-text.h"

#include <glib/gi18n.h>

#define ROUNDING_RULE "bp-rounding"

/* The choices of ROUNDING_RULE. */
enum
{
  ROUND_DOWN,
  ROUND_UP,
};

static const MusterTerm editions[] = {
  { "2nd", N_ ("Armati 2nd edition") },
  { "advanced", N_ ("Advanced Armati") },
  { NULL },
};

static const MusterTerm periods[] = {
  { "biblical", "Biblical" },
  { "antiquity", "Antiquity" },
  { "age-of-empires", "Age of Empires" },
  { "triumph-of-cavalry", "Triumph of Cavalry" },
  { "age-of-cavalry", "Age of Cavalry" },
  { "age-of-chivalry", "Age of Chivalry" },
  { "renaissance", "Renaissance" },
  { NULL },
};

static const MusterRating ratings[] = {
  [MUSTER_ARMATI_HEAVY] = { "heavy", "H", N_ ("Heavy divisions that the army can control") },
  [MUSTER_ARMATI_LIGHT] = { "light", "L", N_ ("Light divisions that the army can control") },
  [MUSTER_ARMATI_BREAK_POINT] = { "break_point", "BP",
                                  N_ ("Break point: the key units whose loss breaks the army") },
  [MUSTER_ARMATI_INITIATIVE] = { "initiative", "Init", N_ ("Initiative") },
  { NULL },
};

static const MusterType terrain_types[] = {
  { "GR", N_ ("Gentle rise"), "gentle-rise" },
  { "SH", N_ ("Steep hill"), "steep-hill" },
  { "RG", N_ ("Rough ground"), "rough-ground" },
  { "W", N_ ("Woods"), "woods", .alias = "WD" },
  { NULL },
};

static const MusterExtra extras[] = {
  { MUSTER_ARMATI_VETERAN_SLOT, N_ ("Veteran Unit"), "veteran", .picks_unit = TRUE },
  { MUSTER_ARMATI_LIGHT_DIVISION_SLOT, N_ ("Extra Light Division"), "division",
    .condition_rule = MUSTER_ARMATI_LIGHT_CONDITION_RULE },
  { NULL },
};

static const char *
get_budget_rule (const MusterList *list)
{
  return muster_armati_is_advanced (list) ? "advanced-budget" : "budget";
}

static const char *
get_price_rule (const MusterList *list, const MusterSlot *slot)
{
  gboolean advanced = muster_armati_is_advanced (list);

  if (slot->kind == MUSTER_SLOT_TERRAIN)
    return "terrain-cost";
  if (slot->kind == MUSTER_SLOT_UNIT_PICK)
    return advanced ? "advanced-veteran-cost" : "veteran-cost";
  return advanced ? "advanced-light-division-cost" : "light-division-cost";
}

static const char *
get_key_units_rule (const MusterList *list)
{
  return muster_armati_is_advanced (list) ? "advanced-key-units-per-bp" : "key-units-per-bp";
}

static void
judge (MusterVerdict *verdict)
{
  MusterRoster *roster = &verdict->roster;
  int key = muster_armati_count_key (roster, MUSTER_SLOT_BONUS);
  int per_point = muster_verdict_consult (verdict, get_key_units_rule (roster->list));

  if (muster_verdict_consult (verdict, ROUNDING_RULE) == ROUND_UP)
    key += per_point - 1;
  roster->ratings[MUSTER_ARMATI_BREAK_POINT] += key / per_point;

  muster_armati_judge_light_division (verdict);
}

static int
sum_break_point (MusterOutline *outline)
{
  const MusterRoster *roster = outline->roster;
  int per_point = muster_rule_values_lookup (roster->rules, get_key_units_rule (roster->list));

  outline->constant += (gint64) roster->ratings[MUSTER_ARMATI_BREAK_POINT] * per_point;
  if (muster_rule_values_lookup (roster->rules, ROUNDING_RULE) == ROUND_UP)
    outline->constant += per_point - 1;
  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_list_get_slot (roster->list, i)->kind == MUSTER_SLOT_BONUS &&
        roster->lines[i].profile.stats[MUSTER_ARMATI_KEY])
      muster_outline_add (outline, i, MUSTER_MEASURE_COUNT, 1);

  return per_point;
}

static const MusterCounsel counsel = {
  .goal = { "break-point", N_ ("Highest break point") },
  .rating = MUSTER_ARMATI_BREAK_POINT,
  .sum_rating = sum_break_point,
  .add_demands = muster_armati_outline_light_division,
};

static char *
explain_break_point (const MusterRoster *roster)
{
  int total = roster->ratings[MUSTER_ARMATI_BREAK_POINT];
  int key = muster_armati_count_key (roster, MUSTER_SLOT_BONUS);
  int per_point = muster_rule_values_lookup (roster->rules, get_key_units_rule (roster->list));
  gboolean rounds_up = muster_rule_values_lookup (roster->rules, ROUNDING_RULE) == ROUND_UP;
  int base = total - (key + (rounds_up ? per_point - 1 : 0)) / per_point;

  if (key == 0)
    return NULL;
  if (key % per_point == 0)
    return g_strdup_printf (_ ("%d + %d bonus key ÷ %d"), base, key, per_point);
  return g_strdup_printf (rounds_up ? _ ("%d + %d bonus key ÷ %d, rounded up")
                                    : _ ("%d + %d bonus key ÷ %d, rounded down"),
                          base, key, per_point);
}

char *
muster_armati_word_break_point_rule (const MusterRoster *roster)
{
  int per_point = muster_rule_values_lookup (roster->rules, get_key_units_rule (roster->list));

  return g_strdup_printf (muster_rule_values_lookup (roster->rules, ROUNDING_RULE) == ROUND_UP
                              ? _ ("bonus key ÷ %d, rounded up")
                              : _ ("bonus key ÷ %d, rounded down"),
                          per_point);
}

static char *
explain_rating (const MusterRoster *roster, guint rating)
{
  int listed = roster->listed_ratings[rating];
  int rise = roster->ratings[rating] - listed;
  char *explanation = rating == MUSTER_ARMATI_BREAK_POINT ? explain_break_point (roster) : NULL;

  if (explanation != NULL || rise == 0)
    return explanation;
  if (rating == MUSTER_ARMATI_HEAVY || rating == MUSTER_ARMATI_LIGHT)
    return g_strdup_printf (ngettext ("%d + %d extra division", "%d + %d extra divisions", rise),
                            listed, rise);
  return g_strdup_printf (_ ("%d + %d by the list’s notes"), listed, rise);
}

static char *
describe_extra (const MusterVerdict *verdict, const MusterSlot *slot)
{
  if (slot->kind == MUSTER_SLOT_UNIT_PICK)
    return g_strdup (_ ("+1 unit BP, and tires one round later"));

  return muster_armati_describe_light_division (verdict);
}

const MusterSlot *
muster_armati_get_veteran (const MusterRoster *roster)
{
  return muster_roster_get_picked (
      roster, muster_list_find_slot (roster->list, MUSTER_ARMATI_VETERAN_SLOT)->index);
}

const MusterGame muster_armati = {
  .id = "armati",
  .name = "Armati",
  .text_example = "Hill Tribes  CR: H:3 L:3 BP:2 Init:4\n"
                  "4 WB+ Warriors 5[1]3 +1 Various\n"
                  "2 SI Slingers 3[1]2 +2 Slings\n"
                  "Bonus:\n"
                  "3 HC+ Nobles 4[0]0 +1 Spears 10\n"
                  "Core terrain: 1 SH\n"
                  "Bonus terrain (2 max): 2 SH, 1 W",
  .row_example = "2 HC (d) Nobles K 5[1]0 +1 Lances 11",
  .secrets_told = N_ ("It gives away any veteran, but never your notes."),
  .secrets_kept = N_ ("It gives away neither your notes nor the veteran."),
  .editions = editions,
  .periods = periods,
  .scales = muster_armati_scales,
  .fields = muster_armati_fields,
  .ratings = ratings,
  .troop_types = muster_armati_troop_types,
  .terrain_types = terrain_types,
  .extras = extras,
  .columns = muster_armati_columns,
  .idioms = muster_armati_idioms,
  .counsel = &counsel,
  .play = &muster_armati_play,
  .get_budget_rule = get_budget_rule,
  .get_price_rule = get_price_rule,
  .judge = judge,
  .explain_rating = explain_rating,
  .describe_extra = describe_extra,
  .get_name_mark = muster_armati_get_name_mark,
  .describe_row = muster_armati_describe_row,
  .format_list = muster_armati_format_list,
  .weigh_line = muster_armati_weigh_line,
  .read_text = muster_armati_read_text,
  .read_row = muster_armati_read_row,
  .suggest_cost = muster_armati_suggest_cost,
  .value_core = muster_armati_value_core,
  .sheets = muster_armati_sheets,
};

gboolean
muster_armati_is_advanced (const MusterList *list)
{
  return g_str_equal (list->edition->id, "advanced");
}

gboolean
muster_armati_is_renaissance (const MusterList *list)
{
  for (guint i = 0; i < list->periods->len; i++)
    if (g_ascii_strcasecmp (list->periods->pdata[i], "renaissance") == 0)
      return TRUE;

  return FALSE;
}

int
muster_armati_count_key (const MusterRoster *roster, MusterSlotKind kind)
{
  int count = 0;

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_list_get_slot (roster->list, i)->kind == kind &&
        roster->lines[i].profile.stats[MUSTER_ARMATI_KEY])
      count += roster->lines[i].count;

  return count;
}
