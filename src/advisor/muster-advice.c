#include "advisor/muster-advice.h"

#include "advisor/muster-inquiry.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

MusterSuggestion *
muster_suggestion_new (const MusterVerdict *verdict, const MusterVerdict *passed)
{
  MusterSuggestion *self = g_new0 (MusterSuggestion, 1);
  const MusterList *list = verdict->roster.list;

  self->army = muster_army_data_ref (passed->army);
  self->standing = passed->standing;
  self->cost = passed->roster.spent - verdict->roster.spent;
  self->spent_on_units = passed->roster.spent_on[MUSTER_SPENT_ON_UNITS];
  for (guint i = 0; i < list->slots->len; i++)
    {
      int change = passed->army->purchases[i] - verdict->army->purchases[i];

      self->steps +=
          muster_slot_is_counted (muster_list_get_slot (list, i)) ? ABS (change) : change != 0;
    }

  return self;
}

void
muster_suggestion_free (MusterSuggestion *self)
{
  muster_army_data_unref (self->army);
  g_free (self);
}

MusterAdvice *
muster_advice_new (void)
{
  MusterAdvice *self = g_new0 (MusterAdvice, 1);

  self->suggestions = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_suggestion_free);

  return self;
}

void
muster_advice_free (MusterAdvice *self)
{
  g_ptr_array_unref (self->suggestions);
  g_clear_pointer (&self->purchases_at_odds, muster_group_free);
  g_clear_pointer (&self->rules_at_odds, g_ptr_array_unref);
  g_free (self);
}

/* Returns a new array of the other rows that have @slot's label. */
static GPtrArray *
find_namesakes (const MusterList *list, const MusterSlot *slot, const char *label)
{
  GPtrArray *namesakes = g_ptr_array_new ();

  for (guint i = 0; muster_slot_is_unit (slot) && i < list->slots->len; i++)
    {
      const MusterSlot *other = muster_list_get_slot (list, i);
      g_autofree char *other_label = NULL;

      if (other == slot || other->kind != slot->kind || other->profile.type != slot->profile.type)
        continue;

      other_label = muster_slot_dup_label (other);
      if (g_str_equal (label, other_label))
        g_ptr_array_add (namesakes, (gpointer) other);
    }

  return namesakes;
}

/* Returns @slot's cell as a new string, or NULL unless it tells the row from all of @namesakes. */
static char *
dup_telling_cell (const MusterColumn *column, const MusterSlot *slot, const GPtrArray *namesakes)
{
  g_autofree char *cell = column->format (&slot->profile);

  if (column->glyph != NULL || *cell == '\0')
    return NULL;
  for (guint i = 0; i < namesakes->len; i++)
    {
      g_autofree char *other = column->format (&((MusterSlot *) namesakes->pdata[i])->profile);

      if (g_str_equal (cell, other))
        return NULL;
    }

  return column->is_notation ? g_strjoin (" ", column->title, cell, NULL) : g_steal_pointer (&cell);
}

/* The window does not number its rows, so this is something that it shows: words before figures. */
static char *
dup_distinction (const MusterGame *game, const MusterSlot *slot, const GPtrArray *namesakes)
{
  char *cell = NULL;

  for (gboolean figures = FALSE; figures <= TRUE; figures++)
    for (const MusterColumn *column = game->columns; column->id != NULL && cell == NULL; column++)
      if (column->is_notation == figures)
        cell = dup_telling_cell (column, slot, namesakes);

  for (guint i = 0; cell == NULL && i < namesakes->len; i++)
    if (slot->under == NULL ||
        !g_strcmp0 (slot->under, ((MusterSlot *) namesakes->pdata[i])->under))
      return NULL;

  return cell != NULL ? cell : g_strdup (slot->under);
}

/* Returns a new label that no other slot has. */
static char *
name_slot (const MusterList *list, const MusterSlot *slot)
{
  g_autofree char *label = muster_slot_dup_label (slot);
  g_autoptr (GPtrArray) namesakes = find_namesakes (list, slot, label);
  g_autofree char *distinction = NULL;

  /* A card is known by its name. */
  if (list->game->has_collections)
    return g_strdup (muster_slot_get_name (slot));
  if (namesakes->len == 0)
    return g_steal_pointer (&label);

  distinction = dup_distinction (list->game, slot, namesakes);
  if (distinction != NULL)
    return g_strdup_printf ("%s (%s)", label, distinction);

  /* Translators: a unit that shares its name with another, and its place in the list. */
  return g_strdup_printf (_ ("%s (row %u)"), label, slot->number);
}

static char *
list_purchases (const MusterGroup *purchases, const MusterVerdict *verdict)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < purchases->slots->len; i++)
    {
      const MusterSlot *slot =
          muster_list_get_slot (verdict->roster.list, g_array_index (purchases->slots, guint, i));
      g_autofree char *name = name_slot (verdict->roster.list, slot);

      g_string_append (text, i > 0 ? ", " : "");
      if (muster_slot_is_counted (slot))
        g_string_append_printf (text, "%d ", verdict->army->purchases[slot->index]);
      g_string_append (text, name);
    }

  return g_string_free (text, FALSE);
}

char *
muster_advice_explain (const MusterAdvice *self, const MusterVerdict *verdict)
{
  GString *text;

  if (!self->is_proven)
    return g_strdup (_ ("The list is too large to search in time, and nothing legal was found."));
  if (self->rules_at_odds == NULL)
    return g_strdup (verdict->standing == MUSTER_STANDING_LEGAL
                         ? _ ("There is nothing to mend.")
                         : _ ("No change to the purchases or the options makes it legal."));

  text = g_string_new (NULL);
  if (self->purchases_at_odds->slots->len > 0)
    {
      g_autofree char *purchases = list_purchases (self->purchases_at_odds, verdict);

      g_string_printf (text, _ ("Nothing that keeps all of this is legal: %s."), purchases);
    }
  for (guint i = 0; i < self->rules_at_odds->len; i++)
    muster_text_join (text, " ", self->rules_at_odds->pdata[i]);
  if (text->len == 0)
    g_string_append (text, _ ("Nothing that can be added makes it legal."));

  return g_string_free (text, FALSE);
}

/* A variant of a core row takes units from the row, and gives them back. */
static char *
describe_conversion (const MusterList *list, const MusterSlot *variant, int change)
{
  const MusterSlot *row = muster_list_get_slot (list, variant->row);
  const char *usual = row->profile.weapon;
  const char *other = variant->profile.weapon;
  g_autofree char *name = name_slot (list, row);

  /* The label of a row without a name has its weapon, which is what changes. */
  if (muster_text_is_empty (row->profile.name) && variant->profile.type == row->profile.type &&
      !muster_text_is_empty (usual) && !muster_text_is_empty (other) && !g_str_equal (usual, other))
    /* Translators: as in “Change 3 S from Short bow B to Crossbow B”. */
    return g_strdup_printf (_ ("Change %d %s from %s to %s"), ABS (change), row->profile.type->id,
                            change > 0 ? usual : other, change > 0 ? other : usual);

  /* Translators: a number of units, their name, and the name of a variant of them. */
  return g_strdup_printf (change > 0 ? _ ("Change %d %s to “%s”")
                                     : _ ("Change %d %s back from “%s”"),
                          ABS (change), name, variant->text);
}

static char *
describe_count (const MusterList *list, const MusterSlot *slot, int change)
{
  g_autofree char *name = name_slot (list, slot);

  if (slot->kind == MUSTER_SLOT_AMOUNT)
    return g_strdup_printf (change > 0 ? _ ("%s: Add %d") : _ ("%s: Drop %d"), name, ABS (change));
  if (slot->kind == MUSTER_SLOT_CORE)
    return describe_conversion (list, slot, change);
  return g_strdup_printf (change > 0 ? _ ("Add %d %s") : _ ("Drop %d %s"), ABS (change), name);
}

static char *
describe_automatic_pick (const MusterSuggestion *self,
                         const MusterVerdict *verdict,
                         const MusterSlot *slot)
{
  g_autoptr (MusterVerdict) after = muster_verdict_try (verdict, self->army->purchases);
  const MusterSlot *picked = muster_roster_get_picked (&after->roster, slot->index);
  g_autofree char *unit = picked != NULL ? muster_slot_dup_label (picked) : NULL;

  return unit != NULL ? g_strdup_printf (_ ("%s: Join %s"), muster_slot_get_name (slot), unit)
                      : NULL;
}

static char *
describe_option (const MusterSuggestion *self, const MusterVerdict *verdict, const MusterSlot *slot)
{
  const char *name = muster_slot_get_name (slot);
  int before = verdict->army->purchases[slot->index];
  int after = self->army->purchases[slot->index];
  char *pick = describe_automatic_pick (self, verdict, slot);

  if (pick != NULL)
    return pick;
  if (slot->kind == MUSTER_SLOT_CHOICE)
    return g_strdup_printf (_ ("%s: Choose %s"), name, slot->choices[after].name);
  if (after == 0)
    return g_strdup_printf (_ ("Drop %s"), name);
  if (before == 0)
    return g_strdup_printf (_ ("Take %s"), name);
  return g_strdup_printf (_ ("%s: Name no unit"), name);
}

GPtrArray *
muster_suggestion_describe (const MusterSuggestion *self, const MusterVerdict *verdict)
{
  const MusterList *list = verdict->roster.list;
  GPtrArray *changes = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      int before = verdict->army->purchases[i];
      int after = self->army->purchases[i];

      if (before != after)
        g_ptr_array_add (changes, muster_slot_is_counted (slot)
                                      ? describe_count (list, slot, after - before)
                                      : describe_option (self, verdict, slot));
    }

  return changes;
}
