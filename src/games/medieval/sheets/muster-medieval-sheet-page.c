/* What a scenario's sheets share. */

#include "games/medieval/sheets/muster-medieval-sheet-private.h"

#include "core/battle/muster-prompt.h"
#include "core/muster-scenario.h"
#include "core/muster-text.h"
#include "games/medieval/battle/muster-medieval-combat.h"

#include <glib/gi18n.h>

static MusterMedievalForce
count_force (const MusterMedievalPage *self, int side)
{
  MusterMedievalForce force = { muster_sheet_keep (self->sheet, muster_scenario_get_side_name (
                                                                    self->scenario, side)),
                                self->scenario->side_ratings[side] };

  if (force.name == NULL)
    force.name = "?";
  for (guint i = 0; i < MUSTER_MEDIEVAL_N_TROOPS; i++)
    {
      force.counts[i] =
          muster_scenario_count (self->scenario, side, &muster_medieval_troop_types[i]);
      force.n_units += force.counts[i];
    }

  return force;
}

static void
add_heading (const MusterMedievalPage *self, const char *kind)
{
  MusterSheet *sheet = self->sheet;
  const MusterList *scenario = self->scenario;
  const char *sides =
      muster_sheet_printf (sheet, _ ("%s v %s"), self->forces[0].name, self->forces[1].name);
  g_autofree char *years = muster_list_format_years (scenario);
  g_autoptr (GString) subtitle = g_string_new (sides);

  muster_text_join (subtitle, " · ", years);
  sheet->title = muster_sheet_printf (sheet, "%s – %s", scenario->name, kind);
  muster_sheet_set_kicker (sheet, scenario, kind);
  sheet->heading.title = muster_sheet_keep (sheet, scenario->name);
  sheet->heading.subtitle = (MusterPhrase){ muster_sheet_keep (sheet, subtitle->str), sides };
}

MusterMedievalPage
muster_medieval_page_begin (const MusterSheetOrder *order, const char *kind)
{
  const MusterList *scenario = order->army->army->list;
  MusterMedievalPage self = { muster_sheet_new (), scenario, order->army->rules,
                              muster_medieval_get_set (scenario) };

  for (int i = 0; i < MUSTER_N_SIDES; i++)
    self.forces[i] = count_force (&self, i);
  add_heading (&self, kind);

  return self;
}

MusterSheet *
muster_medieval_page_end (MusterMedievalPage *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  muster_text_join (text, " ", self->has_assumed ? _ ("* Assumed, not yet confirmed.") : NULL);
  muster_text_join (text, " ",
                    self->has_unknown ? _ ("Fill in the blanks from your copy of the game, or "
                                           "enter them in Muster and print again.")
                                      : NULL);
  muster_phrases_add (self->sheet->foot,
                      (MusterPhrase){ muster_sheet_keep (self->sheet, text->str) });
  muster_sheet_add_source (self->sheet, self->scenario);

  return self->sheet;
}

gboolean
muster_medieval_page_may_field (const MusterMedievalPage *self,
                                guint side,
                                MusterMedievalTroops troops)
{
  if (self->forces[side].n_units > 0)
    return self->forces[side].counts[troops] > 0;

  return muster_scenario_has_type (self->scenario, &muster_medieval_troop_types[troops]);
}

const char *
muster_medieval_page_mark (MusterMedievalPage *self, const MusterRule *rule)
{
  if (muster_rule_values_get (self->rules, rule) == MUSTER_UNKNOWN ||
      !muster_rule_values_is_unconfirmed (self->rules, rule))
    return "";

  self->has_assumed = TRUE;
  return MUSTER_PROMPT_ASSUMED;
}

MusterPhrase
muster_medieval_page_write_rule (MusterMedievalPage *self, const MusterRule *rule)
{
  int value = muster_rule_values_get (self->rules, rule);
  g_autofree char *text = NULL;

  if (value == MUSTER_UNKNOWN)
    {
      self->has_unknown = TRUE;
      return muster_phrase_blank ();
    }

  text = muster_rule_format (rule, value);
  return (MusterPhrase){ muster_sheet_printf (self->sheet, "%s%s", text,
                                              muster_medieval_page_mark (self, rule)) };
}

MusterPhrase
muster_medieval_page_write_value (MusterMedievalPage *self,
                                  MusterMedievalTroops troops,
                                  const char *column)
{
  const MusterRule *rule =
      muster_medieval_find_cell (self->rules, &muster_medieval_troop_types[troops], column);

  return rule != NULL ? muster_medieval_page_write_rule (self, rule) : (MusterPhrase){ "–" };
}
