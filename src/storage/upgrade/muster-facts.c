#include "storage/upgrade/muster-facts.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

static void
clear_fact (gpointer fact)
{
  g_free (((MusterListFact *) fact)->value);
}

static char *
format_limit (int limit)
{
  return limit != MUSTER_UNKNOWN ? g_strdup_printf ("%d", limit) : g_strdup (_ ("not given"));
}

static char *
format_numbers (const MusterField *field, const int *stats)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MAX (field->length, 1); i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "/" : "", stats[i]);

  return g_string_free (text, FALSE);
}

/* In the players' notation, where the game has a column for it. */
static char *
format_field (const MusterGame *game, const MusterField *field, const MusterProfile *profile)
{
  const int *stats = &profile->stats[field->stat];

  if (field->kind == MUSTER_FIELD_FLAG)
    return g_strdup (*stats ? _ ("yes") : _ ("no"));
  if (field->kind == MUSTER_FIELD_CHOICE)
    return *stats > 0 ? g_strdup (_ (field->choices[*stats - 1].name)) : NULL;
  if (*stats < field->min)
    return NULL;

  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    if (g_str_equal (column->id, field->id))
      return column->format (profile);

  return format_numbers (field, stats);
}

/* A mark such as “(*)” says nothing in a sentence. */
static const char *
name_field (const MusterField *field)
{
  gboolean is_mark = strpbrk (field->name, G_CSET_a_2_z G_CSET_A_2_Z) == NULL;

  return is_mark && field->description != NULL ? _ (field->description) : _ (field->name);
}

static char *
format_rating (const MusterRating *rating, int value)
{
  if (rating->kind == MUSTER_RATING_FLAG)
    return g_strdup (value ? _ ("yes") : _ ("no"));
  return format_limit (rating->kind == MUSTER_RATING_PRINTED && value == 0 ? MUSTER_UNKNOWN
                                                                           : value);
}

static char *
format_choices (const MusterSlot *slot)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; slot->choices[i].id != NULL; i++)
    {
      const MusterYears *years = &slot->choice_years[i];

      muster_text_join (text, "; ", slot->choices[i].name);
      if (years->known)
        g_string_append_printf (text, " (%d–%d)", years->first, years->last);
    }

  return g_string_free (text, FALSE);
}

static void
add_unit (GArray *facts, const MusterList *list, const MusterSlot *slot)
{
  MusterPatch own =
      muster_patch_between (&muster_list_get_slot (list, slot->row)->profile, &slot->profile);
  gboolean is_variant = muster_slot_is_variant (slot);

  muster_facts_take (facts, muster_slot_is_fixed (slot) ? _ ("Units") : _ ("Maximum"),
                     format_limit (slot->profile.count));

  /* What a variant takes from its row is told once, with the row. */
  for (const MusterField *field = list->game->fields; field->id != NULL; field++)
    if (own.parts & muster_field_get_parts (field))
      own.parts |= muster_field_get_parts (field);
  muster_facts_add_profile (facts, list->game, &slot->profile,
                            ((is_variant ? own.parts : G_MAXUINT) | MUSTER_PATCH_COST) &
                                ~(guint) MUSTER_PATCH_COUNT);
  muster_facts_add_prose (facts, is_variant ? _ ("Variant") : _ ("Heading"),
                          is_variant ? slot->text : slot->under);
}

GArray *
muster_facts_new (void)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (MusterListFact));

  g_array_set_clear_func (facts, clear_fact);

  return facts;
}

void
muster_facts_take (GArray *facts, const char *name, char *value)
{
  MusterListFact fact = { name };

  fact.value = value != NULL ? value : g_strdup ("");
  g_array_append_val (facts, fact);
}

void
muster_facts_add_prose (GArray *facts, const char *name, const char *value)
{
  muster_facts_take (facts, name, g_strdup (value));
  g_array_index (facts, MusterListFact, facts->len - 1).is_prose = TRUE;
}

void
muster_facts_add_profile (GArray *facts,
                          const MusterGame *game,
                          const MusterProfile *profile,
                          guint parts)
{
  muster_facts_take (facts, _ ("Type"),
                     parts & MUSTER_PATCH_TYPE ? g_strdup (profile->type->id) : NULL);
  muster_facts_add_prose (facts, _ ("Name"), parts & MUSTER_PATCH_NAME ? profile->name : NULL);
  for (const MusterField *field = game->fields; field->id != NULL; field++)
    muster_facts_take (facts, name_field (field),
                       parts & muster_field_get_parts (field) ? format_field (game, field, profile)
                                                              : NULL);
  muster_facts_take (facts, _ ("Weapon"),
                     parts & MUSTER_PATCH_WEAPON ? g_strdup (profile->weapon) : NULL);
  muster_facts_take (facts, _ ("Cost"),
                     parts & MUSTER_PATCH_COST ? format_limit (profile->cost) : NULL);
  muster_facts_take (facts, _ ("Units"),
                     parts & MUSTER_PATCH_COUNT ? format_limit (profile->count) : NULL);
}

GArray *
muster_facts_of_heading (const MusterList *list)
{
  GArray *facts = muster_facts_new ();
  GString *periods = g_string_new (NULL);
  g_autofree char *source = muster_list_format_source (list);

  for (guint i = 0; i < list->periods->len; i++)
    muster_text_join (periods, ", ", list->periods->pdata[i]);

  muster_facts_add_prose (facts, _ ("Name"), list->name);
  muster_facts_take (facts, _ ("Edition"), g_strdup (_ (list->edition->name)));
  muster_facts_take (facts, _ ("Years"), muster_list_format_years (list));
  muster_facts_take (facts, _ ("Periods"), g_string_free (periods, FALSE));
  muster_facts_take (facts, _ ("Status"), g_strdup (_ (muster_list_statuses[list->status].name)));
  muster_facts_add_prose (facts, _ ("Source"), source);
  muster_facts_add_prose (facts, _ ("Address"), list->source_url);
  muster_facts_add_prose (facts, _ ("Proofread by"), list->checked_by);
  muster_facts_add_prose (facts, _ ("Proofread on"), list->checked_on);

  return facts;
}

GArray *
muster_facts_of_ratings (const MusterGame *game, const int *ratings)
{
  GArray *facts = muster_facts_new ();

  for (guint i = 0; game->ratings[i].id != NULL; i++)
    muster_facts_take (facts, _ (game->ratings[i].name),
                       format_rating (&game->ratings[i], ratings[i]));

  return facts;
}

GArray *
muster_facts_of_terrain (const MusterList *list)
{
  GArray *facts = muster_facts_new ();

  muster_facts_take (facts, _ ("Core terrain"),
                     list->core_terrain != NULL ? g_strdup (_ (list->core_terrain->name)) : NULL);
  muster_facts_take (facts, _ ("Bonus pieces in all"), format_limit (list->max_terrain));

  return facts;
}

GArray *
muster_facts_of_type (const MusterList *list, const MusterType *type)
{
  GArray *facts = muster_facts_new ();
  const MusterType *like = list->game->troop_types;

  while (like->id != NULL && (like->traits != type->traits || like->glyph != type->glyph))
    like++;
  muster_facts_add_prose (facts, _ ("Name"), type->name);
  muster_facts_take (facts, _ ("Fights like"), g_strdup (like->id));

  return facts;
}

GArray *
muster_facts_of_slot (const MusterList *list, const MusterSlot *slot)
{
  GArray *facts = muster_facts_new ();
  g_autofree char *sides = slot == list->side_slot ? format_choices (slot) : NULL;

  if (muster_slot_is_unit (slot))
    add_unit (facts, list, slot);
  else if (slot->kind == MUSTER_SLOT_TERRAIN)
    {
      muster_facts_take (facts, _ ("Maximum"), format_limit (slot->profile.count));
      muster_facts_add_prose (facts, _ ("Region"), slot->text);
    }
  else
    {
      muster_facts_add_prose (facts, _ ("Name"), slot->profile.name);
      muster_facts_take (facts, _ ("Cost"), format_limit (slot->profile.cost));
    }

  if (slot == list->side_slot)
    muster_facts_add_prose (facts, _ ("Names"), sides);
  else if (slot->kind == MUSTER_SLOT_CHOICE)
    {
      muster_facts_take (facts, _ ("Choices"), format_choices (slot));
      muster_facts_take (facts, _ ("Usual choice"), g_strdup (slot->choices[slot->initial].name));
    }

  return facts;
}

char *
muster_slot_dup_title (const MusterList *list, const MusterSlot *slot)
{
  g_autofree char *label = muster_slot_dup_label (slot);

  if (slot == list->side_slot)
    return g_strdup (_ ("Side"));
  if (!muster_slot_is_unit (slot))
    return g_steal_pointer (&label);
  if (list->side_slot != NULL)
    /* Translators: a type of unit, and the side of a scenario that has it. */
    return g_strdup_printf (C_ ("side", "%s (%s)"), muster_slot_get_name (slot),
                            list->side_slot->choices[slot->side].name);
  if (!muster_game_has_points (list->game) || list->game->has_collections)
    return g_strdup_printf (_ ("%s (row %u)"), label, slot->number);

  /* Translators: a row's type and name, and its number. */
  return g_strdup_printf (slot->kind == MUSTER_SLOT_CORE ? _ ("%s (core %u)") : _ ("%s (bonus %u)"),
                          label, slot->number);
}

char *
muster_slot_dup_figures (const MusterGame *game, const MusterSlot *slot)
{
  GString *text = g_string_new (NULL);
  g_autofree char *cost =
      g_strdup_printf (ngettext ("%d point", "%d points", slot->profile.cost), slot->profile.cost);

  for (const MusterColumn *column = game->columns; muster_slot_is_unit (slot) && column->id != NULL;
       column++)
    {
      g_autofree char *cell = column->format (&slot->profile);

      muster_text_join (text, " ", cell);
    }
  if (slot->kind == MUSTER_SLOT_BONUS || (slot->profile.cost > 0 && !muster_slot_is_fixed (slot)))
    muster_text_join (text, ", ", cost);

  return g_string_free (text, FALSE);
}
