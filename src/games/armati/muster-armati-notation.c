#include "games/armati/muster-armati-notation.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

const MusterTerm muster_armati_dismount_marks[] = {
  { "d", "(d)" },
  { "d!", "(d!)" },
  { NULL },
};

static char *
format_key (const MusterProfile *profile)
{
  return g_strdup (profile->stats[MUSTER_ARMATI_KEY] ? _ ("Key") : "");
}

static char *
format_weapon (const MusterProfile *profile)
{
  return g_strdup (profile->weapon);
}

const MusterColumn muster_armati_columns[] = {
  { "key", N_ ("Key"), N_ ("Key unit: its loss counts towards the army’s break point"), "key",
    .format = format_key },
  { "fv", "FV", N_ ("Fighting value: front [flank] special"), .is_notation = TRUE, .is_main = TRUE,
    .format = muster_armati_format_fv },
  { "prot", "PROT", N_ ("Protection against missiles"), .is_notation = TRUE,
    .format = muster_armati_format_prot },
  { "weapon", N_ ("Weapon"), N_ ("Weapon"), .format = format_weapon },
  { NULL },
};

static void
append_heading (GString *text, const MusterList *list)
{
  g_autofree char *years = muster_list_format_years (list);

  if (list->periods->len > 0)
    g_string_append_printf (text, "Period: %s\n", (const char *) list->periods->pdata[0]);
  g_string_append_printf (
      text, "%s%s%s—CR: H:%d; L:%d; BP:%d; Init:%d\n", list->name, list->has_years ? ", " : "",
      years, list->ratings[MUSTER_ARMATI_HEAVY], list->ratings[MUSTER_ARMATI_LIGHT],
      list->ratings[MUSTER_ARMATI_BREAK_POINT], list->ratings[MUSTER_ARMATI_INITIATIVE]);
}

static void
append_profile (GString *text, const MusterProfile *profile, gboolean with_cost)
{
  const char *mark = muster_armati_get_name_mark (profile);
  const int *stats = profile->stats;

  g_string_append (text, profile->type->id);
  if (!muster_text_is_empty (profile->name))
    g_string_append_printf (text, " (%s)", profile->name);
  muster_text_join (text, " ", mark);
  g_string_append_printf (text, "%s\t%d [%d] %d\t%+d\t%s", stats[MUSTER_ARMATI_KEY] ? "+" : "",
                          stats[MUSTER_ARMATI_FV_FRONT], stats[MUSTER_ARMATI_FV_FLANK],
                          stats[MUSTER_ARMATI_FV_SPECIAL], stats[MUSTER_ARMATI_PROT],
                          profile->weapon);
  if (with_cost)
    g_string_append_printf (text, "%s(%d)", *profile->weapon != '\0' ? " " : "", profile->cost);
  g_string_append_c (text, '\n');
}

static void
append_rows (GString *text, const MusterList *list, MusterSlotKind kind)
{
  const MusterSlot *row;

  for (guint number = 1; (row = muster_list_find_row (list, kind, number)) != NULL; number++)
    {
      g_string_append_printf (text, "%d-", row->profile.count);
      append_profile (text, &row->profile, kind == MUSTER_SLOT_BONUS);
    }
}

static void
append_terrain (GString *text, const MusterList *list)
{
  g_autoptr (GString) pieces = g_string_new (NULL);

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind != MUSTER_SLOT_TERRAIN || slot->profile.count == 0)
        continue;

      g_string_append (pieces, pieces->len > 0 ? "; " : "");
      if (slot->profile.count != MUSTER_UNKNOWN)
        g_string_append_printf (pieces, "%d", slot->profile.count);
      g_string_append (pieces, slot->id);
      if (slot->text != NULL)
        g_string_append_printf (pieces, " (%s)", slot->text);
    }

  if (list->core_terrain != NULL)
    g_string_append_printf (text, "Core Terrain: 1%s  ", list->core_terrain->id);
  g_string_append (text, "Bonus Terrain");
  if (list->max_terrain != MUSTER_UNKNOWN)
    g_string_append_printf (text, " (%d Max)", list->max_terrain);
  g_string_append_printf (text, ": %s\n", pieces->len > 0 ? pieces->str : "none");
}

char *
muster_armati_format_fv (const MusterProfile *profile)
{
  return g_strdup_printf ("%d[%d]%d", profile->stats[MUSTER_ARMATI_FV_FRONT],
                          profile->stats[MUSTER_ARMATI_FV_FLANK],
                          profile->stats[MUSTER_ARMATI_FV_SPECIAL]);
}

char *
muster_armati_format_prot (const MusterProfile *profile)
{
  return g_strdup_printf ("%+d", profile->stats[MUSTER_ARMATI_PROT]);
}

const char *
muster_armati_get_name_mark (const MusterProfile *profile)
{
  int dismount = profile->stats[MUSTER_ARMATI_DISMOUNT];

  return dismount > 0 ? muster_armati_dismount_marks[dismount - 1].name : NULL;
}

char *
muster_armati_format_list (const MusterList *list)
{
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (list);
  GString *text = g_string_new (NULL);

  append_heading (text, list);
  append_rows (text, list, MUSTER_SLOT_CORE);
  g_string_append (text, "Bonus Units:\n");
  append_rows (text, list, MUSTER_SLOT_BONUS);
  append_terrain (text, list);
  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) notes->pdata[i]);

  return g_string_free (text, FALSE);
}
