#include "games/medieval/muster-medieval.h"
#include "games/medieval/text/muster-medieval-text.h"
#include "import/muster-heading.h"

/* The format is in English, whatever the locale, so that any copy of Muster reads it back. */

static void
append_side (GString *text, const MusterList *list, int side)
{
  const int *ratings = list->side_ratings[side];
  gboolean has_forces = FALSE;

  g_string_append_c (text, '\n');
  muster_text_append_fact (text, "Side", list->side_slot->choices[side].name);
  g_string_append_printf (text, "Command %d, tokens %d, ", ratings[MUSTER_MEDIEVAL_COMMAND],
                          ratings[MUSTER_MEDIEVAL_TOKENS]);
  if (ratings[MUSTER_MEDIEVAL_LEADERS] != MUSTER_UNKNOWN)
    g_string_append_printf (text, "leaders %d, ", ratings[MUSTER_MEDIEVAL_LEADERS]);
  g_string_append_printf (text, "banners to win %d%s%s\n", ratings[MUSTER_MEDIEVAL_BANNERS],
                          ratings[MUSTER_MEDIEVAL_BEGINS] ? ", begins" : "",
                          ratings[MUSTER_MEDIEVAL_MID_EASTERN] ? ", Mid-Eastern army" : "");

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (!muster_slot_is_fixed (slot) || slot->side != side)
        continue;

      g_string_append_printf (text, "%d %s", slot->profile.count, slot->profile.type->name);
      if (*slot->profile.name != '\0')
        g_string_append_printf (text, " (%s)", slot->profile.name);
      g_string_append_c (text, '\n');
      has_forces = TRUE;
    }
  if (!has_forces)
    g_string_append (text, "Forces: not entered\n");
}

char *
muster_medieval_format_list (const MusterList *list)
{
  g_autofree char *title = muster_heading_write_title (list);
  g_autoptr (GString) foot = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\nSet: %s\n", title, list->edition->name);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    append_side (text, list, side);

  muster_heading_append_notes (foot, list);
  muster_heading_append_source (foot, list);
  if (foot->len > 0)
    g_string_append_printf (text, "\n%s", foot->str);

  return g_string_free (text, FALSE);
}
