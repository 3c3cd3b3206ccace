#include "storage/muster-list-reader-private.h"
#include "storage/muster-list-reader.h"

#include <glib/gi18n.h>

#define MAX_CHOICES 32

static const MusterTerm side_ids[] = { { "a" }, { "b" }, { NULL } };

static const MusterType *
find_own_type (const MusterList *list, const char *id)
{
  for (guint i = 0; i < list->types->len; i++)
    if (g_str_equal (((const MusterType *) list->types->pdata[i])->id, id))
      return list->types->pdata[i];

  return NULL;
}

static void
fail_as_taken (const MusterJson *object, const char *id)
{
  muster_json_fail (object, _ ("the id “%s” is taken"), id);
}

/* Reads the id of a row, an option or a choice. The slots that every list has are added later, so a
 * clash with one of them is caught here, where its place is known. */
static const char *
read_own_id (MusterList *list, const MusterJson *item)
{
  const char *id = muster_list_read_id (list, item);

  if (g_str_equal (id, MUSTER_TOURNAMENT_SLOT) ||
      muster_types_lookup (list->game->terrain_types, id) != NULL)
    fail_as_taken (item, id);
  for (const MusterExtra *extra = list->game->extras; extra->id != NULL; extra++)
    if (g_str_equal (id, extra->id))
      fail_as_taken (item, id);

  return id;
}

static void
read_own_type (MusterList *list, const MusterJson *item)
{
  MusterType type = *muster_list_read_type (item, "like", list->game->troop_types);

  type.id = muster_list_read_id (list, item);
  type.name = muster_list_read_text (list, item, "name");
  if (find_own_type (list, type.id) != NULL ||
      muster_types_lookup (list->game->troop_types, type.id) != NULL)
    fail_as_taken (item, type.id);

  g_ptr_array_add (list->types, g_memdup2 (&type, sizeof type));
}

static void
read_field (const MusterField *field, const MusterJson *object, MusterPatch *patch)
{
  MusterJson place = muster_json_member (object, field->id);
  int *stats = &patch->values.stats[field->stat];

  if (field->kind == MUSTER_FIELD_FLAG)
    *stats = muster_json_to_flag (&place);
  else if (field->kind == MUSTER_FIELD_CHOICE)
    *stats = 1 + muster_json_to_term (&place, field->choices);
  else if (field->length == 0 || place.node == NULL)
    *stats = muster_json_to_int (&place, field->min, field->max);
  else
    muster_json_count (&place, field->length);

  for (guint i = 0; i < field->length; i++)
    {
      MusterJson element = muster_json_element (&place, i);

      stats[i] = muster_json_to_int (&element, field->min, field->max);
    }

  patch->parts |= muster_field_get_parts (field);
}

/* Whether the part is to be read, in which case it is added to @patch. */
static gboolean
take (MusterPatch *patch, guint part, const MusterJson *object, const char *key, gboolean required)
{
  if (!required && !muster_json_has (object, key))
    return FALSE;

  patch->parts |= part;
  return TRUE;
}

static int
read_cost (const MusterList *list, const MusterJson *object)
{
  MusterJson place = muster_json_member (object, "cost");

  if (!muster_game_has_points (list->game))
    muster_json_fail (&place, _ ("%s has no points"), list->game->name);

  return muster_json_to_int (&place, 0, MUSTER_MAX_COUNT);
}

/* Returns NULL after a fault. */
static MusterSlot *
add_slot (MusterList *list, const MusterJson *object, MusterSlotKind kind, const char *id)
{
  int value;

  if (list->slots->len >= MUSTER_MAX_SLOTS)
    muster_json_fail (object, _ ("the list has more than %d rows, variants and options"),
                      MUSTER_MAX_SLOTS);
  else if (muster_list_find_slot (list, id) != NULL ||
           muster_list_find_option (list, id, &value) != NULL)
    fail_as_taken (object, id);

  return muster_json_failed (object) ? NULL : muster_list_add_slot (list, kind, id);
}

static void
read_variant (MusterList *list, const MusterJson *item, MusterSlot *row)
{
  const char *own_id = muster_list_read_id (list, item);
  g_autofree char *id = g_strconcat (row->id, "/", own_id, NULL);
  MusterPatch patch = muster_list_read_patch (list, item, FALSE);
  MusterSlot *slot;

  if (g_str_equal (own_id, "plain"))
    fail_as_taken (item, own_id);
  slot = add_slot (list, item, row->kind, id);
  if (slot == NULL)
    return;

  slot->row = row->index;
  slot->number = row->number;
  slot->under = row->under;
  slot->text = muster_list_read_text (list, item, "text");
  slot->profile = row->profile;
  slot->profile.count = MUSTER_UNKNOWN;
  if (row->kind == MUSTER_SLOT_CORE)
    slot->profile.cost = 0;
  muster_patch_apply (&patch, &slot->profile);
  row->n_variants++;
}

static void
read_row (MusterList *list, const MusterJson *item, MusterSlotKind kind)
{
  MusterSlot *slot = add_slot (list, item, kind, read_own_id (list, item));
  MusterPatch patch = muster_list_read_patch (list, item, TRUE);
  MusterJson variants = muster_json_member (item, "variants");

  if (slot == NULL)
    return;

  muster_patch_apply (&patch, &slot->profile);
  if (list->game->has_collections && muster_json_count (&variants, G_MAXUINT) > 0)
    muster_json_fail (&variants, _ ("a row of %s has no variants"), list->game->name);
  if (kind == MUSTER_SLOT_BONUS)
    slot->profile.cost = muster_json_get_int (item, "cost", 0, MUSTER_MAX_COUNT);
  slot->number = item->index + 1;
  slot->under = muster_list_read_optional_text (list, item, "under");
  if (list->game->has_scenarios)
    slot->side = muster_json_get_term (item, "side", side_ids);

  for (guint i = 0; i < muster_json_count (&variants, MAX_CHOICES); i++)
    {
      MusterJson variant = muster_json_element (&variants, i);

      read_variant (list, &variant, slot);
    }
}

/* Returns the number of rows. */
static guint
read_rows (MusterList *list, const MusterJson *root, MusterSlotKind kind, guint n_before)
{
  MusterJson rows = muster_json_member (root, kind == MUSTER_SLOT_CORE ? "core" : "bonus");
  guint n_rows = muster_json_count (&rows, G_MAXUINT);

  if (kind == MUSTER_SLOT_CORE && list->game->has_collections)
    {
      if (n_rows > 0)
        muster_json_fail (&rows, _ ("%s has no core, so all of its rows are “bonus”"),
                          list->game->name);
    }
  else if (rows.node == NULL && (kind == MUSTER_SLOT_CORE || muster_game_has_points (list->game)))
    muster_json_fail (&rows, _ ("this is missing"));
  if (n_rows > 0 && kind == MUSTER_SLOT_BONUS && !muster_game_has_points (list->game))
    muster_json_fail (&rows, _ ("%s has no points, so all of its rows are “core”"),
                      list->game->name);
  if (n_before + n_rows > MUSTER_MAX_ROWS)
    muster_json_fail (&rows,
                      ngettext ("the list has more than %d row", "the list has more than %d rows",
                                MUSTER_MAX_ROWS),
                      MUSTER_MAX_ROWS);

  for (guint i = 0; i < n_rows && !muster_json_failed (root); i++)
    {
      MusterJson row = muster_json_element (&rows, i);

      read_row (list, &row, kind);
    }

  return n_rows;
}

static MusterSlot *
add_terrain (MusterList *list, const MusterJson *object, const MusterType *type, int max)
{
  MusterSlot *slot = add_slot (list, object, MUSTER_SLOT_TERRAIN, type->id);

  if (slot != NULL)
    {
      slot->profile.type = type;
      slot->profile.count = max;
    }

  return slot;
}

static int
read_terrain_max (const MusterJson *object)
{
  return muster_json_get_int_or (object, "max", 0, MUSTER_MAX_COUNT, MUSTER_UNKNOWN);
}

static void
read_terrain_piece (MusterList *list, const MusterJson *item)
{
  const MusterType *type = muster_list_read_type (item, "type", list->game->terrain_types);
  MusterSlot *slot = add_terrain (list, item, type, read_terrain_max (item));

  if (slot != NULL)
    slot->text = muster_list_read_optional_text (list, item, "region");
}

/* Every type has a slot, so that buying one that is not on offer is a finding like any other. */
static void
read_terrain (MusterList *list, const MusterJson *root)
{
  MusterJson terrain = muster_json_member (root, "terrain");
  guint first = list->slots->len;

  if (list->game->terrain_types->id == NULL)
    {
      g_autoptr (GList) keys = muster_json_list_keys (&terrain);

      if (keys != NULL)
        muster_json_fail (&terrain, _ ("a list of %s has no terrain"), list->game->name);
      return;
    }

  if (muster_json_has (&terrain, "core"))
    list->core_terrain = muster_list_read_type (&terrain, "core", list->game->terrain_types);
  list->max_terrain = read_terrain_max (&terrain);
  muster_list_read_each (list, &terrain, "bonus", read_terrain_piece);

  for (const MusterType *type = list->game->terrain_types; type->id != NULL; type++)
    {
      const MusterSlot *slot = muster_list_find_slot (list, type->id);

      if (slot == NULL || slot->index < first)
        add_terrain (list, &terrain, type, 0);
    }
}

static void
read_swap (MusterList *list, const MusterJson *item, const MusterSlot *option, int value)
{
  MusterJson swap = muster_json_member (item, "swap");
  g_autoptr (GList) ids = muster_json_list_keys (&swap);

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      MusterJson place = muster_json_member (&swap, id->data);
      const MusterSlot *row = muster_list_find_slot (list, id->data);
      int change = muster_json_to_int (&place, -MUSTER_MAX_COUNT, MUSTER_MAX_COUNT);

      if (row == NULL || !muster_slot_is_fixed (row))
        muster_json_fail (&place, _ ("there is no core row “%s”"), (const char *) id->data);
      else
        g_array_append_vals (list->swaps, &(MusterSwap){ option->index, value, row->index, change },
                             1);
    }
}

static void
read_choices (MusterList *list, const MusterJson *item, MusterSlot *slot)
{
  MusterJson choices = muster_json_member (item, "choices");
  guint n_choices = muster_json_count (&choices, MAX_CHOICES);

  slot->choices = g_new0 (MusterTerm, n_choices + 1);
  slot->choice_years = g_new0 (MusterYears, n_choices);
  if (n_choices < 2)
    muster_json_fail (&choices, _ ("at least two are needed here"));

  for (guint i = 0; i < n_choices; i++)
    {
      MusterJson choice = muster_json_element (&choices, i);
      const char *id = read_own_id (list, &choice);
      int value;

      if (muster_list_find_slot (list, id) != NULL ||
          muster_list_find_option (list, id, &value) != NULL)
        fail_as_taken (&choice, id);
      slot->choices[i] = (MusterTerm){ id, muster_list_read_text (list, &choice, "name") };
      slot->choice_years[i] = muster_list_read_years (&choice);
      read_swap (list, &choice, slot, (int) i);
    }

  if (muster_json_has (item, "default"))
    slot->initial = muster_json_get_term (item, "default", slot->choices);
}

static void
read_option (MusterList *list, const MusterJson *item)
{
  MusterSlotKind kind = muster_json_has (item, "choices") ? MUSTER_SLOT_CHOICE : MUSTER_SLOT_SWITCH;
  MusterSlot *slot = add_slot (list, item, kind, read_own_id (list, item));

  if (slot == NULL)
    return;

  if (kind == MUSTER_SLOT_CHOICE)
    read_choices (list, item, slot);
  else
    {
      slot->profile.cost = muster_json_has (item, "cost") ? read_cost (list, item) : 0;
      read_swap (list, item, slot, TRUE);
    }
  slot->profile.name = muster_list_read_text (list, item, "name");
}

static void
refuse_choices (const MusterList *list, const MusterJson *root)
{
  static const char *const keys[] = { "options", "types", "effects", NULL };
  MusterJson core = muster_json_member (root, "core");

  for (guint i = 0; keys[i] != NULL; i++)
    {
      MusterJson place = muster_json_member (root, keys[i]);

      if (muster_json_count (&place, G_MAXUINT) > 0)
        muster_json_fail (&place, _ ("a scenario’s forces are fixed, so it cannot have this"));
    }
  for (guint i = 0; i < list->slots->len; i++)
    if (muster_slot_is_variant (muster_list_get_slot (list, i)))
      muster_json_fail (&core, _ ("a scenario’s forces are fixed, so its rows have no variants"));
}

static void
read_sides (MusterList *list, const MusterJson *root)
{
  MusterJson sides = muster_json_member (root, "sides");
  MusterSlot *slot = add_slot (list, &sides, MUSTER_SLOT_CHOICE, MUSTER_SIDE_SLOT);

  if (slot == NULL)
    return;

  refuse_choices (list, root);
  muster_json_count (&sides, MUSTER_N_SIDES);
  slot->profile.name = MUSTER_SIDE_SLOT;
  slot->choices = g_new0 (MusterTerm, MUSTER_N_SIDES + 1);
  slot->choice_years = g_new0 (MusterYears, MUSTER_N_SIDES);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    {
      MusterJson side = muster_json_element (&sides, i);

      slot->choices[i] =
          (MusterTerm){ side_ids[i].id, muster_list_read_text (list, &side, "name") };
      muster_list_read_ratings (list, &side, list->side_ratings[i]);
    }
  list->side_slot = slot;
}

static MusterSlotKind
get_extra_kind (const MusterExtra *extra)
{
  if (extra->picks_unit)
    return MUSTER_SLOT_UNIT_PICK;

  return extra->most > 0 ? MUSTER_SLOT_AMOUNT : MUSTER_SLOT_SWITCH;
}

MusterPatch
muster_list_read_patch (MusterList *list, const MusterJson *object, gboolean whole)
{
  MusterPatch patch = { 0 };
  MusterProfile *values = &patch.values;
  const char *weapon_key = muster_game_get_weapon_key (list->game);

  if (take (&patch, MUSTER_PATCH_TYPE, object, "type", whole))
    {
      values->type = find_own_type (list, muster_json_get_string (object, "type"));
      if (values->type == NULL)
        values->type = muster_list_read_type (object, "type", list->game->troop_types);
    }
  if (take (&patch, MUSTER_PATCH_NAME, object, "name", FALSE))
    values->name = muster_list_read_text (list, object, "name");
  if (take (&patch, MUSTER_PATCH_WEAPON, object, weapon_key, FALSE))
    values->weapon = muster_list_read_text (list, object, weapon_key);
  if (take (&patch, MUSTER_PATCH_COST, object, "cost", FALSE))
    values->cost = read_cost (list, object);
  if (take (&patch, MUSTER_PATCH_COUNT, object, "count", whole))
    values->count =
        list->game->has_collections
            ? muster_json_get_int_or (object, "count", 0, MUSTER_MAX_COUNT, MUSTER_UNKNOWN)
            : muster_json_get_int (object, "count", 0, MUSTER_MAX_COUNT);

  for (const MusterField *field = list->game->fields; field->id != NULL; field++)
    if ((whole && field->required) || muster_json_has (object, field->id))
      read_field (field, object, &patch);

  return patch;
}

void
muster_list_read_slots (MusterList *list, const MusterJson *root)
{
  MusterSlot *slot;

  muster_list_read_each (list, root, "types", read_own_type);
  read_rows (list, root, MUSTER_SLOT_BONUS, read_rows (list, root, MUSTER_SLOT_CORE, 0));
  read_terrain (list, root);

  for (const MusterExtra *extra = list->game->extras; extra->id != NULL; extra++)
    {
      slot = add_slot (list, root, get_extra_kind (extra), extra->id);
      if (slot == NULL)
        continue;

      slot->extra = extra;
      slot->profile.count = MAX (extra->most, 1);
      slot->initial = extra->is_automatic ? MUSTER_PICK_UNNAMED : 0;
    }

  if (list->game->has_scenarios)
    read_sides (list, root);
  muster_list_read_each (list, root, "options", read_option);
  slot = add_slot (list, root, MUSTER_SLOT_SWITCH, MUSTER_TOURNAMENT_SLOT);
  if (slot != NULL)
    slot->initial = !list->game->has_collections;
}
