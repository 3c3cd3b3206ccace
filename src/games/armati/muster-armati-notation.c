#include "games/armati/muster-armati-notation.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

#define NOT_KNOWN "not known"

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
      text, "%s%s%s—CR: H:%d; L:%d; BP:%d; Init:%d\n", list->name, list->years.known ? ", " : "",
      years, list->ratings[MUSTER_ARMATI_HEAVY], list->ratings[MUSTER_ARMATI_LIGHT],
      list->ratings[MUSTER_ARMATI_BREAK_POINT], list->ratings[MUSTER_ARMATI_INITIATIVE]);
}

static void
append_profile (GString *text, const MusterProfile *profile, char separator, gboolean with_cost)
{
  const int *stats = profile->stats;

  g_string_append (text, profile->type->id);
  if (!muster_text_is_empty (profile->name))
    g_string_append_printf (text, " (%s)", profile->name);
  muster_text_join (text, " ", muster_armati_get_name_mark (profile));
  g_string_append_printf (text, "%s%c%d [%d] %d%c%+d%c%s", stats[MUSTER_ARMATI_KEY] ? "+" : "",
                          separator, stats[MUSTER_ARMATI_FV_FRONT], stats[MUSTER_ARMATI_FV_FLANK],
                          stats[MUSTER_ARMATI_FV_SPECIAL], separator, stats[MUSTER_ARMATI_PROT],
                          separator, profile->weapon);
  if (with_cost)
    g_string_append_printf (text, "%s(%d)", *profile->weapon != '\0' ? " " : "", profile->cost);
  g_string_append_c (text, '\n');
}

static void
append_rows (GString *text, const MusterList *list, MusterSlotKind kind)
{
  const char *under = NULL;
  const MusterSlot *row;

  for (guint number = 1; (row = muster_list_find_row (list, kind, number)) != NULL; number++)
    {
      if (g_strcmp0 (row->under, under) != 0)
        g_string_append_printf (text, "%s:\n", row->under != NULL ? row->under : "Others");
      under = row->under;

      g_string_append_printf (text, "%d-", row->profile.count);
      append_profile (text, &row->profile, '\t', kind == MUSTER_SLOT_BONUS);
    }
}

/* The format has no place for variants, so they are notes, with no tab to make them look like rows.
 */
static void
append_variants (GString *text, const MusterList *list)
{
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      gboolean is_bonus = slot->kind == MUSTER_SLOT_BONUS;

      if (!muster_slot_is_variant (slot))
        continue;

      g_string_append_printf (text, "Variant of %s row %u, %s", is_bonus ? "bonus" : "core",
                              slot->number, slot->text);
      if (slot->profile.count != MUSTER_UNKNOWN)
        g_string_append_printf (text, " (%d Max)", slot->profile.count);
      g_string_append (text, ": ");
      append_profile (text, &slot->profile, ' ', is_bonus || slot->profile.cost > 0);
    }
}

/* Where a copy has lost its core terrain, an option lets the player name it. */
static gboolean
lets_player_name_core_terrain (const MusterList *list)
{
  for (guint i = 0; i < list->effects->len; i++)
    if (((const MusterEffect *) list->effects->pdata[i])->core_terrain != NULL)
      return TRUE;

  return FALSE;
}

static void
append_bonus_terrain (GString *text, const MusterList *list)
{
  g_autoptr (GString) pieces = g_string_new (NULL);
  gboolean is_lost = list->max_terrain == MUSTER_UNKNOWN;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind != MUSTER_SLOT_TERRAIN)
        continue;
      is_lost &= slot->profile.count == MUSTER_UNKNOWN;
      if (slot->profile.count == 0)
        continue;

      g_string_append (pieces, pieces->len > 0 ? "; " : "");
      if (slot->profile.count != MUSTER_UNKNOWN)
        g_string_append_printf (pieces, "%d", slot->profile.count);
      g_string_append (pieces, slot->id);
      if (slot->text != NULL)
        g_string_append_printf (pieces, " (%s)", slot->text);
    }

  if (is_lost)
    g_string_assign (pieces, NOT_KNOWN);
  g_string_append (text, "Bonus Terrain");
  if (list->max_terrain != MUSTER_UNKNOWN)
    g_string_append_printf (text, " (%d Max)", list->max_terrain);
  g_string_append_printf (text, ": %s\n", pieces->len > 0 ? pieces->str : "none");
}

static void
append_terrain (GString *text, const MusterList *list)
{
  if (list->core_terrain != NULL)
    g_string_append_printf (text, "Core Terrain: 1%s  ", list->core_terrain->id);
  else if (lets_player_name_core_terrain (list))
    g_string_append (text, "Core Terrain: " NOT_KNOWN "  ");
  append_bonus_terrain (text, list);
}

static void
append_notes (GString *text, const MusterList *list)
{
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (list);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) notes->pdata[i]);

  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      if (g_ptr_array_find (notes, restriction->text, NULL))
        continue;

      g_ptr_array_add (notes, (gpointer) restriction->text);
      g_string_append_printf (text, "Check by hand: %s\n", restriction->text);
    }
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
  GString *text = g_string_new (NULL);

  append_heading (text, list);
  append_rows (text, list, MUSTER_SLOT_CORE);
  g_string_append (text, "Bonus Units:\n");
  append_rows (text, list, MUSTER_SLOT_BONUS);
  append_terrain (text, list);
  append_variants (text, list);
  append_notes (text, list);

  return g_string_free (text, FALSE);
}
