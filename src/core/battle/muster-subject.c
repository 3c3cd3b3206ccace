#include "core/battle/muster-subject.h"

#include <string.h>

static const char *const named[] = { "a", "b", "battle", "rules" };

static MusterSubject
parse_unit (const char *id)
{
  char letter = g_ascii_tolower (*id);
  guint64 number;

  if ((letter != 'a' && letter != 'b') ||
      !g_ascii_string_to_unsigned (id + 1, 10, 1, MUSTER_MAX_UNITS, &number, NULL))
    return MUSTER_NOBODY;

  return muster_unit_of (letter == 'a' ? MUSTER_SIDE_A : MUSTER_SIDE_B, (int) number - 1);
}

static MusterSubject
parse_pair (const char *id)
{
  g_auto (GStrv) parts = g_strsplit (id, "-", 2);
  MusterSubject unit = parse_unit (parts[0]);
  MusterSubject enemy = parse_unit (parts[1]);

  if (unit == MUSTER_NOBODY || enemy == MUSTER_NOBODY ||
      muster_side_of (unit) == muster_side_of (enemy))
    return MUSTER_NOBODY;

  return muster_pair_of (unit, enemy);
}

MusterSubjectKind
muster_subject_get_kind (MusterSubject subject)
{
  if (subject < MUSTER_SIDE_A)
    return MUSTER_SUBJECT_UNIT;
  if (subject <= MUSTER_SIDE_B)
    return MUSTER_SUBJECT_SIDE;
  if (subject == MUSTER_THE_BATTLE)
    return MUSTER_SUBJECT_BATTLE;
  return subject == MUSTER_THE_RULES ? MUSTER_SUBJECT_RULES : MUSTER_SUBJECT_PAIR;
}

const char *
muster_subject_get_id (MusterSubject subject)
{
  char id[sizeof "a99-b99"];

  g_return_val_if_fail (subject != MUSTER_NOBODY, "");

  if (subject < MUSTER_SIDE_A)
    g_snprintf (id, sizeof id, "%s%d", named[muster_side_index (subject)],
                subject % MUSTER_MAX_UNITS + 1);
  else if (subject >= MUSTER_FIRST_PAIR)
    g_snprintf (id, sizeof id, "a%d-b%d", muster_pair_get_unit (subject, MUSTER_SIDE_A) + 1,
                muster_pair_get_unit (subject, MUSTER_SIDE_B) % MUSTER_MAX_UNITS + 1);
  else
    return named[subject - MUSTER_SIDE_A];

  return g_intern_string (id);
}

MusterSubject
muster_subject_parse (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_ascii_strcasecmp (id, named[i]) == 0)
      return MUSTER_SIDE_A + (int) i;

  return strchr (id, '-') != NULL ? parse_pair (id) : parse_unit (id);
}

int
muster_units_find (const MusterUnits *self, MusterSubject unit)
{
  for (guint i = 0; i < self->len; i++)
    if (self->at[i] == unit)
      return (int) i;

  return -1;
}

void
muster_units_add (MusterUnits *self, MusterSubject unit)
{
  if (muster_units_find (self, unit) < 0)
    self->at[self->len++] = unit;
}

void
muster_units_remove (MusterUnits *self, MusterSubject unit)
{
  int place = muster_units_find (self, unit);

  if (place >= 0)
    memmove (&self->at[place], &self->at[place + 1], (--self->len - place) * sizeof self->at[0]);
}

char *
muster_units_to_ids (const MusterUnits *self)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? "," : "", muster_subject_get_id (self->at[i]));

  return g_string_free (ids, FALSE);
}
