#include "games/common/muster-grounds.h"

int
muster_grounds_add (MusterGrounds *self, const MusterRule *rule)
{
  guint place = 0;

  while (place < self->len && self->at[place] != rule)
    place++;
  if (place == self->len && place < MUSTER_MAX_GROUNDS)
    self->at[self->len++] = rule;

  return muster_rule_values_get (self->rules, rule);
}

int
muster_grounds_consult (MusterGrounds *self, const char *rule_id)
{
  return muster_grounds_add (
      self, muster_rule_book_lookup (muster_rule_values_get_book (self->rules), rule_id));
}

const MusterRule *
muster_grounds_find_unknown (const MusterGrounds *self)
{
  for (guint i = 0; i < self->len; i++)
    if (muster_rule_values_get (self->rules, self->at[i]) == MUSTER_UNKNOWN)
      return self->at[i];

  return NULL;
}
