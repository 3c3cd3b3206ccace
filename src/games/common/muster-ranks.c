#include "games/common/muster-ranks.h"

#include <glib/gi18n.h>

const MusterTerm muster_destinations[] = {
  [TO_BEFORE] = { "before", N_ ("On the left of") },
  [TO_AFTER] = { "after", N_ ("On the right of") },
  [TO_BEHIND] = { "behind", N_ ("Behind") },
  [TO_ALONE_BEFORE] = { "alone-before", N_ ("Apart, on the left of") },
  [TO_ALONE_AFTER] = { "alone-after", N_ ("Apart, on the right of") },
  [TO_LEFT] = { "left", N_ ("One step left") },
  [TO_RIGHT] = { "right", N_ ("One step right") },
  { NULL },
};

static int
get_order (const MusterState *state, MusterSubject unit, guint field)
{
  int order = muster_state_get (state, unit, field);

  return order > 0 ? order : G_MAXINT;
}

MusterUnits
muster_ranks_list (const MusterState *state, MusterSubject side, guint field)
{
  MusterUnits ranks = muster_state_list_units (state, side);

  for (guint i = 1; i < ranks.len; i++)
    {
      guint place = i;

      while (place > 0 &&
             get_order (state, ranks.at[place - 1], field) > get_order (state, ranks.at[i], field))
        place--;
      muster_ranks_put (&ranks, ranks.at[i], place);
    }

  return ranks;
}

void
muster_ranks_put (MusterUnits *ranks, MusterSubject unit, guint place)
{
  muster_units_remove (ranks, unit);
  place = MIN (place, ranks->len);
  memmove (&ranks->at[place + 1], &ranks->at[place], (ranks->len - place) * sizeof unit);
  ranks->at[place] = unit;
  ranks->len++;
}

void
muster_ranks_write (const MusterUnits *ranks, MusterMove *move, guint field)
{
  for (guint i = 0; i < ranks->len; i++)
    muster_move_update (move, ranks->at[i], field, (int) i + 1);
}
