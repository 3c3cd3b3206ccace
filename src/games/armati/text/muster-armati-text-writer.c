#include "core/muster-text.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"
#include "games/armati/text/muster-armati-text-details.h"
#include "games/armati/text/muster-armati-text.h"
#include "import/muster-heading.h"

/* The format is in English, whatever the locale, so that any copy of Muster reads it back. */
#define NOT_KNOWN "not known"

/* The other pieces that an option makes the core terrain, as in “ or RG”. Where a copy has lost its
 * core terrain, such an option lets the player name it. */
static char *
list_core_choices (const MusterList *list)
{
  GString *choices = g_string_new (NULL);

  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterType *type = ((const MusterEffect *) list->effects->pdata[i])->core_terrain;

      if (type != NULL && type != list->core_terrain)
        g_string_append_printf (choices, " or %s", type->id);
    }

  return g_string_free (choices, FALSE);
}

static void
append_heading (GString *text, const MusterList *list)
{
  g_autofree char *years = muster_years_write (&list->years);
  g_autofree char *name = muster_text_to_plain (list->name);

  if (list->periods->len > 0)
    g_string_append_printf (text, "Period: %s\n", (const char *) list->periods->pdata[0]);
  g_string_append_printf (
      text, "%s%s%s—CR: H:%d; L:%d; BP:%d; Init:%d\n", name, list->years.known ? ", " : "", years,
      list->ratings[MUSTER_ARMATI_HEAVY], list->ratings[MUSTER_ARMATI_LIGHT],
      list->ratings[MUSTER_ARMATI_BREAK_POINT], list->ratings[MUSTER_ARMATI_INITIATIVE]);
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
      muster_armati_text_append_profile (text, &row->profile, '\t', kind == MUSTER_SLOT_BONUS);
    }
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
  g_autofree char *choices = list_core_choices (list);

  if (list->core_terrain != NULL)
    g_string_append_printf (text, "Core Terrain: 1%s%s  ", list->core_terrain->id, choices);
  else if (*choices != '\0')
    g_string_append (text, "Core Terrain: " NOT_KNOWN "  ");
  else if (!muster_armati_is_advanced (list))
    g_string_append (text, "Core Terrain: none  ");
  append_bonus_terrain (text, list);
}

/* Whether the effect only leaves out core rows that stand under headings, one of them “or”. */
static gboolean
is_alternative_core (const MusterList *list, const MusterEffect *effect)
{
  gboolean has_or = FALSE;

  if (effect->patch.parts != MUSTER_PATCH_COUNT || effect->patch.values.count != 0)
    return FALSE;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (muster_group_has (effect->group, i) &&
          (slot->kind != MUSTER_SLOT_CORE || slot->under == NULL))
        return FALSE;
      has_or |= slot->kind == MUSTER_SLOT_CORE && muster_armati_text_is_or (slot->under);
    }

  return has_or;
}

/* What the headings and the terrain line say already is not said again. */
static void
append_notes (GString *text, const MusterList *list)
{
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (list);

  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      if (!g_ptr_array_find (notes, restriction->text, NULL) &&
          !g_str_equal (restriction->id, LOST_CORE_TERRAIN))
        g_ptr_array_add (notes, (gpointer) restriction->text);
    }

  for (guint i = 0; i < list->effects->len; i++)
    if (is_alternative_core (list, list->effects->pdata[i]))
      g_ptr_array_remove (notes, (gpointer) ((const MusterEffect *) list->effects->pdata[i])->text);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) notes->pdata[i]);
}

static void
append_source (GString *text, const MusterList *list)
{
  if (muster_armati_is_advanced (list))
    g_string_append (text, "Edition: Advanced Armati\n");
  else
    g_string_append (text, "Edition: Armati 2nd edition\n");

  if (list->source_name != NULL && list->source_page != NULL)
    g_string_append_printf (text, "Source: %s, page %s\n", list->source_name, list->source_page);
  else if (list->source_name != NULL)
    g_string_append_printf (text, "Source: %s\n", list->source_name);
  else if (list->source_page != NULL)
    g_string_append_printf (text, "Page: %s\n", list->source_page);
}

void
muster_armati_text_append_profile (GString *text,
                                   const MusterProfile *profile,
                                   char separator,
                                   gboolean with_cost)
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

char *
muster_armati_format_list (const MusterList *list)
{
  g_autoptr (GString) body = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;
  GString *text = g_string_new (NULL);

  append_rows (body, list, MUSTER_SLOT_CORE);
  g_string_append (body, "Bonus Units:\n");
  append_rows (body, list, MUSTER_SLOT_BONUS);
  append_terrain (body, list);
  muster_armati_details_append (body, list);
  append_notes (body, list);
  append_source (body, list);

  /* The reader takes typographic marks for plain ones, so only plain ones come back unchanged. */
  append_heading (text, list);
  lines = g_strsplit (body->str, "\n", -1);
  for (guint i = 0; lines[i + 1] != NULL; i++)
    {
      g_autofree char *plain = muster_text_to_plain (lines[i]);

      g_string_append_printf (text, "%s\n", plain);
    }

  return g_string_free (text, FALSE);
}
