#include "cli/muster-cli-purchases.h"

#include "cli/muster-cli-input.h"
#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

/* Returns what stands before “=” as a new string, and reads the number after it. */
static char *
split_count (const char *text, int max, int *count, GError **error)
{
  const char *equals = strchr (text, '=');

  if (equals == NULL)
    muster_fail (error, _ ("A count is needed, as in “%s=1”"), text);
  else if (muster_cli_parse_number (equals + 1, max, count, error))
    return g_strndup (text, (gsize) (equals - text));

  return NULL;
}

static const MusterSlot *
find_row (const MusterList *list, MusterSlotKind kind, const char *text, GError **error)
{
  guint n_rows = 0;
  guint64 number;

  while (muster_list_find_row (list, kind, n_rows + 1) != NULL)
    n_rows++;

  if (n_rows > 0 && g_ascii_string_to_unsigned (text, 10, 1, n_rows, &number, NULL))
    return muster_list_find_row (list, kind, (guint) number);

  if (!muster_game_has_points (list->game))
    muster_fail (error, _ ("There is no row “%s”; the list has %u"), text, n_rows);
  else
    muster_fail (error,
                 kind == MUSTER_SLOT_CORE ? _ ("There is no core row “%s”; the list has %u")
                                          : _ ("There is no bonus row “%s”; the list has %u"),
                 text, n_rows);
  return NULL;
}

static const MusterSlot *
find_variant (const MusterList *list, const MusterSlot *row, const char *text, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  guint64 number;

  for (guint i = 1; i <= row->n_variants; i++)
    {
      const MusterSlot *variant = muster_list_get_slot (list, row->index + i);

      if (g_str_equal (muster_cli_get_variant_id (variant), text))
        return variant;
      muster_text_join (ids, ", ", muster_cli_get_variant_id (variant));
    }

  if (row->n_variants == 0)
    muster_fail (error, _ ("That row has no variants"));
  else if (g_ascii_string_to_unsigned (text, 10, 1, row->n_variants, &number, NULL))
    return muster_list_get_slot (list, row->index + (guint) number);
  else
    muster_fail (error, _ ("That row has no variant “%s”. It has: %s"), text, ids->str);

  return NULL;
}

/* Reads “[core:|bonus:]ROW[/VARIANT]”. Without points, every row is core. */
static const MusterSlot *
find_unit (const MusterList *list, const char *text, GError **error)
{
  gboolean is_core = g_str_has_prefix (text, MUSTER_CLI_CORE_PREFIX);
  gboolean is_bonus = g_str_has_prefix (text, MUSTER_CLI_BONUS_PREFIX);
  gboolean has_points = muster_game_has_points (list->game);
  g_autofree char *number = NULL;
  const MusterSlot *row;
  const char *slash;

  if (is_bonus && !has_points)
    {
      muster_fail (error, _ ("%s has no bonus rows"), list->game->name);
      return NULL;
    }
  if (is_core || is_bonus)
    text = strchr (text, ':') + 1;

  slash = strchr (text, '/');
  number = g_strndup (text, strcspn (text, "/"));
  row =
      find_row (list, is_core || !has_points ? MUSTER_SLOT_CORE : MUSTER_SLOT_BONUS, number, error);

  return row != NULL && slash != NULL ? find_variant (list, row, slash + 1, error) : row;
}

static gboolean
fail_unknown_option (const MusterList *list, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (muster_cli_is_list_switch (slot))
        muster_text_join (ids, ", ", slot->id);
      for (const MusterTerm *choice = slot->choices; choice != NULL && choice->id != NULL; choice++)
        muster_text_join (ids, ", ", choice->id);
    }

  if (ids->len == 0)
    return muster_fail (error, _ ("The list has no options"));
  return muster_fail (error, _ ("The list has no option “%s”. It has: %s"), id, ids->str);
}

const char *
muster_cli_get_variant_id (const MusterSlot *slot)
{
  return strchr (slot->id, '/') + 1;
}

gboolean
muster_cli_is_list_switch (const MusterSlot *slot)
{
  return slot->kind == MUSTER_SLOT_SWITCH && slot->extra == NULL &&
         !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT);
}

gboolean
muster_cli_buy_units (MusterArmyData *army, const char *text, GError **error)
{
  int count = 0;
  g_autofree char *row = split_count (text, MUSTER_MAX_COUNT, &count, error);
  const MusterSlot *slot = row != NULL ? find_unit (army->list, row, error) : NULL;

  if (slot == NULL)
    return FALSE;
  if (muster_slot_is_fixed (slot) && !muster_game_has_points (army->list->game))
    return muster_fail (error,
                        _ ("Units are not bought in %s. Swap them with --option, or choose a "
                           "row’s weapon with --buy ROW/VARIANT=N"),
                        army->list->game->name);
  if (muster_slot_is_fixed (slot))
    return muster_fail (error, _ ("Core units are not bought; only their variants are"));

  army->purchases[slot->index] = count;
  return TRUE;
}

gboolean
muster_cli_buy_terrain (MusterArmyData *army, const char *text, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  int count = 0;
  g_autofree char *id = split_count (text, MUSTER_MAX_COUNT, &count, error);
  const MusterType *type;

  if (id == NULL)
    return FALSE;
  if (army->list->game->terrain_types->id == NULL)
    return muster_fail (error, _ ("An army of %s has no terrain"), army->list->game->name);

  type = muster_cli_find_terrain (army->list->game, id, ids);
  if (type == NULL)
    return muster_fail (error, _ ("“%s” is not one of: %s"), id, ids->str);

  army->purchases[muster_list_find_slot (army->list, type->id)->index] = count;
  return TRUE;
}

gboolean
muster_cli_take_option (MusterArmyData *army, const char *text, GError **error)
{
  g_autofree char *id = g_strndup (text, strcspn (text, "="));
  const char *equals = strchr (text, '=');
  int value = 0;
  const MusterSlot *slot = muster_list_find_option (army->list, id, &value);
  int taken = TRUE;

  if (slot == NULL)
    return fail_unknown_option (army->list, id, error);
  if (equals != NULL && !muster_cli_parse_number (equals + 1, 1, &taken, error))
    return FALSE;
  if (!taken && slot->kind == MUSTER_SLOT_CHOICE)
    {
      g_autofree char *ids = muster_terms_join_ids (slot->choices);

      return muster_fail (error, _ ("A choice cannot be turned off. Take one of: %s"), ids);
    }

  army->purchases[slot->index] = taken ? value : 0;
  return TRUE;
}

gboolean
muster_cli_buy_extra (MusterArmyData *army, const char *id, const char *unit, GError **error)
{
  const MusterSlot *slot = muster_list_find_slot (army->list, id);
  const MusterSlot *picked;

  if (slot == NULL || slot->extra == NULL)
    return muster_fail (error, _ ("%s does not offer this"), army->list->game->name);

  if (slot->kind == MUSTER_SLOT_AMOUNT)
    return muster_cli_parse_number (unit, slot->extra->most, &army->purchases[slot->index], error);

  if (unit == NULL)
    army->purchases[slot->index] = TRUE;
  else if (g_str_equal (unit, "any"))
    army->purchases[slot->index] = MUSTER_PICK_UNNAMED;
  else if (g_str_equal (unit, "none"))
    army->purchases[slot->index] = MUSTER_PICK_NONE;
  else if ((picked = find_unit (army->list, unit, error)) != NULL)
    army->purchases[slot->index] = MUSTER_PICK_FIRST_SLOT + (int) picked->index;
  else
    return FALSE;

  return TRUE;
}
