#include "core/muster-text.h"
#include "games/impetus/muster-impetus-troops.h"
#include "games/impetus/text/muster-impetus-listing.h"
#include "games/impetus/text/muster-impetus-text.h"

/* The format is in English, whatever the locale, so that any copy of Muster reads it back. Only the
 * rows of the default army begin with a digit. */

static const MusterSlot *
get_variant (const MusterList *list, const MusterSlot *row, guint index)
{
  return muster_list_get_slot (list, row->index + 1 + index);
}

static gboolean
are_variants_weapons (const MusterList *list, const MusterSlot *row)
{
  for (guint i = 0; i < row->n_variants; i++)
    {
      const MusterProfile *variant = &get_variant (list, row, i)->profile;

      if ((muster_patch_between (&row->profile, variant).parts & ~(guint) MUSTER_PATCH_COUNT) !=
              MUSTER_PATCH_WEAPON ||
          muster_text_is_empty (variant->weapon))
        return FALSE;
    }

  return !muster_text_is_empty (row->profile.weapon) &&
         row->n_variants < MUSTER_IMPETUS_MAX_WEAPONS;
}

/* A variant has no count, and is written with none. */
static void
append_row (GString *text, const MusterList *list, const MusterSlot *slot, int count)
{
  MusterImpetusRowText row = { slot->profile };
  const int *stats = slot->profile.stats;

  if (!muster_text_is_empty (slot->profile.weapon))
    row.weapons[row.n_weapons++].weapon = slot->profile.weapon;
  for (guint i = 0; i < slot->n_variants && are_variants_weapons (list, slot); i++)
    row.weapons[row.n_weapons++].weapon = get_variant (list, slot, i)->profile.weapon;

  if (count != MUSTER_UNKNOWN)
    g_string_append_printf (text, "%d ", count);
  g_string_append_printf (text, "%s%s %d %d %d %d", slot->profile.type->id,
                          stats[MUSTER_IMPETUS_LEADS] ? "(*)" : "", stats[MUSTER_IMPETUS_MOVE],
                          stats[MUSTER_IMPETUS_VBU], stats[MUSTER_IMPETUS_BONUS],
                          stats[MUSTER_IMPETUS_VD]);
  if (stats[MUSTER_IMPETUS_VD_WITH_GENERAL] > 0)
    g_string_append_printf (text, "/%d(*)", stats[MUSTER_IMPETUS_VD_WITH_GENERAL]);
  muster_impetus_text_append_notes (text, &row);
}

static gboolean
is_in_army (const MusterSlot *slot)
{
  return muster_slot_is_fixed (slot) && slot->profile.count > 0;
}

/* “S”, or “FP (row 2)” where the type is not enough. */
static void
append_reference (GString *text, const MusterList *list, const MusterSlot *row)
{
  gboolean is_unique = muster_impetus_text_find_type (row->profile.type->id) != NULL;
  guint number = 0;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *other = muster_list_get_slot (list, i);

      number += is_in_army (other) && i <= row->index;
      is_unique &= other == row || !is_in_army (other) || other->profile.type != row->profile.type;
    }

  g_string_append (text, row->profile.type->id);
  if (!is_unique)
    g_string_append_printf (text, " (row %u)", number);
}

static void
append_swap (
    GString *text, const MusterList *list, const MusterSlot *option, int value, char *label)
{
  g_autofree char *taken = label;
  g_autoptr (GString) losses = g_string_new (NULL);
  g_autoptr (GString) gains = g_string_new (NULL);
  g_autofree char *words = NULL;

  for (guint i = 0; i < list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (list->swaps, MusterSwap, i);
      const MusterSlot *row = muster_list_get_slot (list, swap->row);
      GString *side = swap->change < 0 ? losses : gains;

      if (swap->option != option->index || swap->value != value || swap->change == 0)
        continue;

      g_string_append (side, side->len > 0 ? " + " : "");
      if (is_in_army (row))
        {
          g_string_append_printf (side, "%d ", ABS (swap->change));
          append_reference (side, list, row);
        }
      else
        append_row (side, list, row, ABS (swap->change));
    }

  words = g_strdup_printf ("%s out, in: %s", losses->len > 0 ? losses->str : "nothing",
                           gains->len > 0 ? gains->str : "nothing");
  muster_text_append_fact (text, taken, losses->len + gains->len > 0 ? words : "no change");
}

static void
append_option (GString *text, const MusterList *list, const MusterSlot *slot)
{
  if (slot->kind == MUSTER_SLOT_SWITCH)
    append_swap (text, list, slot, TRUE, g_strdup_printf ("Option \"%s\"", slot->profile.name));

  for (int i = 0; slot->kind == MUSTER_SLOT_CHOICE && slot->choices[i].id != NULL; i++)
    append_swap (text, list, slot, i,
                 g_strdup_printf ("Option \"%s\", choice \"%s\"%s", slot->profile.name,
                                  slot->choices[i].name,
                                  i > 0 && i == slot->initial ? " (default)" : ""));
}

/* The name of the one option or choice that @when asks about, or NULL. */
static const char *
get_condition (const MusterList *list, const GArray *when, gboolean *is_negated)
{
  const MusterClause *clause =
      when != NULL && when->len == 1 ? &g_array_index (when, MusterClause, 0) : NULL;
  const MusterSlot *slot =
      clause != NULL && clause->group == NULL ? muster_list_get_slot (list, clause->slot) : NULL;

  if (slot == NULL || (slot->kind != MUSTER_SLOT_CHOICE && slot->kind != MUSTER_SLOT_SWITCH))
    return NULL;

  *is_negated = clause->negated;
  return slot->kind == MUSTER_SLOT_CHOICE ? slot->choices[clause->min].name : slot->profile.name;
}

/* The option for which an effect only gives the VDT as printed, or NULL. */
static const char *
get_printing_option (const MusterList *list, const MusterEffect *effect)
{
  gboolean is_negated = FALSE;
  const char *name = get_condition (list, effect->when, &is_negated);

  return list->ratings[MUSTER_IMPETUS_PRINTED_VDT] > 0 && !is_negated &&
                 effect->ratings[MUSTER_IMPETUS_PRINTED_VDT] > 0 && effect->patch.parts == 0
             ? name
             : NULL;
}

static void
append_printed (GString *text, const int *ratings)
{
  g_string_append_printf (text, "%d", ratings[MUSTER_IMPETUS_PRINTED_VDT]);
  if (ratings[MUSTER_IMPETUS_PRINTED_BREAK_POINT] > 0)
    g_string_append_printf (text, "/%d", ratings[MUSTER_IMPETUS_PRINTED_BREAK_POINT]);
}

static void
append_title (GString *text, const MusterList *list)
{
  g_autofree char *title = muster_heading_write_title (list);

  g_string_append (text, title);
  if (list->ratings[MUSTER_IMPETUS_PRINTED_VDT] > 0)
    {
      g_string_append (text, " (VDT=");
      append_printed (text, list->ratings);
      for (guint i = 0; i < list->effects->len; i++)
        {
          const MusterEffect *effect = list->effects->pdata[i];

          if (get_printing_option (list, effect) == NULL)
            continue;
          g_string_append_printf (text, "; with %s ", get_printing_option (list, effect));
          append_printed (text, effect->ratings);
        }
      g_string_append_c (text, ')');
    }
  g_string_append_c (text, '\n');
}

static void
append_sums (GString *text, const MusterList *list)
{
  int printed = list->ratings[MUSTER_IMPETUS_PRINTED_VDT];
  int n_units;
  int vdt = muster_impetus_text_sum_up (list, &n_units);

  g_string_append_printf (text, "Sums: %d %s, VDT %d", n_units, n_units == 1 ? "unit" : "units",
                          vdt);
  if (printed > 0 && printed != vdt)
    g_string_append_printf (text, " (printed as %d)", printed);
  if (muster_impetus_is_first_edition (list))
    g_string_append_printf (text, ", breaks at %d", muster_impetus_get_break_point (vdt));
  g_string_append_c (text, '\n');
}

static void
append_variants (GString *text, const MusterList *list, const MusterSlot *row, guint number)
{
  for (guint i = 0; i < row->n_variants && !are_variants_weapons (list, row); i++)
    {
      const MusterSlot *variant = get_variant (list, row, i);
      g_autofree char *label = g_strdup_printf ("Variant of row %u \"%s\"", number, variant->text);
      g_autoptr (GString) profile = g_string_new (NULL);

      append_row (profile, list, variant, MUSTER_UNKNOWN);
      muster_text_append_fact (text, label, profile->str);
    }
}

/* Restrictions and effects come back as their sentences, to be checked by hand. */
static void
append_by_hand (GString *text, const MusterList *list, const GArray *when, const char *sentence)
{
  gboolean is_negated = FALSE;
  const char *option = get_condition (list, when, &is_negated);
  g_autofree char *label =
      option != NULL
          ? g_strdup_printf ("Check by hand %s \"%s\"", is_negated ? "without" : "with", option)
          : g_strdup ("Check by hand");

  muster_text_append_fact (text, label, sentence);
}

static void
append_prose (GString *text, const MusterList *list)
{
  for (guint i = 0; i < list->types->len; i++)
    {
      const MusterType *type = list->types->pdata[i];

      g_string_append_printf (text, "Type %s: like %s, %s\n", type->id,
                              muster_impetus_troop_types[muster_impetus_get_troops (type)].id,
                              type->name);
    }
  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      append_by_hand (text, list, restriction->when, restriction->text);
    }
  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if (get_printing_option (list, effect) == NULL)
        append_by_hand (text, list, effect->when, effect->text);
    }
  muster_heading_append_notes (text, list);
}

char *
muster_impetus_format_list (const MusterList *list)
{
  g_autoptr (GString) variants = g_string_new (NULL);
  g_autoptr (GString) options = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  guint n_rows = 0;

  append_title (text, list);
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (is_in_army (slot))
        {
          append_row (text, list, slot, slot->profile.count);
          g_string_append_c (text, '\n');
          append_variants (variants, list, slot, ++n_rows);
        }
      else if (slot->extra == NULL && !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
        append_option (options, list, slot);
    }

  append_sums (text, list);
  g_string_append (text, variants->str);
  g_string_append (text, options->str);
  append_prose (text, list);
  muster_text_append_fact (text, "Edition", list->edition->name);
  muster_heading_append_source (text, list);

  return g_string_free (text, FALSE);
}
