#include "core/battle/muster-prompt-book.h"

static gboolean
has_any (guint64 facts, guint64 wanted)
{
  return wanted == 0 || (facts & wanted) != 0;
}

static gboolean
fits_side (const MusterCondition *self, const MusterFacts *facts, int side)
{
  int enemy = MUSTER_N_SIDES - 1 - side;
  guint64 own = facts->known[side] | (self->against != 0 ? facts->possible[side] : 0);

  return has_any (own, self->troops) && (own & self->during) == self->during &&
         has_any (facts->known[enemy] | facts->possible[enemy], self->against);
}

gboolean
muster_placeholder_find (const char *text, const MusterRuleBook *rules, MusterPlaceholder *found)
{
  const char *open = strchr (text, '{');
  const char *close = open != NULL ? strchr (open, '}') : NULL;
  const char *name;
  g_autofree char *id = NULL;

  if (close == NULL)
    return FALSE;

  found->is_signed = open[1] == '+';
  name = found->is_signed ? open + 2 : open + 1;
  id = g_strndup (name, (gsize) (close - name));
  found->rule = muster_rule_book_lookup (rules, id);
  found->start = open;
  found->end = close + 1;

  return TRUE;
}

gboolean
muster_condition_fits_rules (const MusterCondition *self, const MusterRuleValues *values)
{
  for (guint i = 0; i < self->readings->len; i++)
    {
      const MusterRuleReading *reading = &g_array_index (self->readings, MusterRuleReading, i);

      if (muster_rule_values_get (values, reading->rule) != reading->value)
        return FALSE;
    }

  return TRUE;
}

gboolean
muster_condition_fits_table (const MusterCondition *self,
                             const MusterState *state,
                             const MusterFacts *facts)
{
  for (guint field = 0; self->options >> field != 0; field++)
    if ((self->options >> field & 1) != 0 && !muster_state_get (state, MUSTER_THE_BATTLE, field))
      return FALSE;

  return fits_side (self, facts, 0) || fits_side (self, facts, 1);
}

gboolean
muster_prompt_book_is_distance (const MusterPromptBook *self, const MusterRule *rule)
{
  return g_ptr_array_find (self->distances, rule, NULL);
}
