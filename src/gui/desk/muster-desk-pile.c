#include "gui/desk/muster-desk-pile.h"

#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

static const struct
{
  const char *glyph;
  const char *style;
} piles[MUSTER_N_PILES] = {
  [MUSTER_OUTCOME_LEGAL] = { "check", "legal" },
  [MUSTER_OUTCOME_BY_HAND] = { "by-hand", "by-hand" },
  [MUSTER_OUTCOME_ILLEGAL] = { "warning", "illegal" },
  [MUSTER_OUTCOME_NOT_CHECKED] = { "note", "open" },
  [MUSTER_OUTCOME_WHICH_LIST] = { "assumed", "open" },
  [MUSTER_OUTCOME_TO_TYPE] = { "edit", "open" },
  [MUSTER_OUTCOME_UNREADABLE] = { "close", "illegal" },
  [MUSTER_PILE_SECOND] = { "split", "open" },
  [MUSTER_PILE_ACCEPTED] = { "check", "legal" },
  [MUSTER_PILE_REPLACED] = { "minus", "replaced" },
};

guint
muster_pile_of (MusterDeskEntry *entry)
{
  return muster_desk_entry_get_rival (entry) != NULL ? MUSTER_PILE_SECOND
                                                     : muster_pile_of_alone (entry);
}

guint
muster_pile_of_alone (MusterDeskEntry *entry)
{
  if (muster_desk_entry_is_replaced (entry))
    return MUSTER_PILE_REPLACED;

  return muster_desk_entry_is_accepted (entry) ? MUSTER_PILE_ACCEPTED
                                               : muster_desk_entry_get_check (entry)->outcome;
}

const char *
muster_pile_get_name (guint pile)
{
  if (pile == MUSTER_PILE_SECOND)
    return _ ("Second Entry");
  if (pile == MUSTER_PILE_REPLACED)
    return _ ("Replaced");

  return pile == MUSTER_PILE_ACCEPTED ? _ ("Accepted") : _ (muster_outcomes[pile].name);
}

const char *
muster_pile_get_glyph (guint pile)
{
  return piles[pile].glyph;
}

void
muster_pile_style (guint pile, gpointer widget)
{
  for (guint i = 0; i < MUSTER_N_PILES; i++)
    muster_widget_set_class (widget, piles[i].style,
                             g_str_equal (piles[i].style, piles[pile].style));
}

gboolean
muster_pile_is_to_do (MusterDeskEntry *entry)
{
  guint pile = muster_pile_of (entry);

  return pile != MUSTER_OUTCOME_LEGAL && pile < MUSTER_PILE_ACCEPTED;
}
