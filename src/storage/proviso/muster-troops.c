#include "storage/proviso/muster-troops.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

/* A name that stands in a finding's title names no more rows than this. */
#define MAX_ROWS_NAMED 3

static guint
count_in_row (const MusterTroops *self, const MusterSlot *row)
{
  guint count = 0;

  for (guint i = 0; i <= row->n_variants; i++)
    count += self->ticked[row->index + i];

  return count;
}

static gboolean
is_whole_row (const MusterTroops *self, const MusterSlot *slot)
{
  return !muster_slot_is_variant (slot) && count_in_row (self, slot) == 1 + slot->n_variants;
}

/* Returns a new label that sets @slot apart from its namesakes that are not ticked. */
static char *
qualify (const MusterTroops *self, const MusterSlot *slot, const GPtrArray *labels)
{
  const char *label = labels->pdata[slot->index];
  gboolean is_core = slot->kind == MUSTER_SLOT_CORE;
  gboolean has_namesake = FALSE;

  for (guint i = 0; muster_slot_is_unit (slot) && i < labels->len; i++)
    {
      const MusterSlot *other = muster_list_get_slot (self->list, i);

      if (self->ticked[i] || !g_str_equal (labels->pdata[i], label))
        continue;
      if (!muster_game_has_points (self->list->game))
        return g_strdup_printf (_ ("%s of row %u"), label, slot->number);
      if (other->kind == slot->kind)
        return g_strdup_printf (is_core ? _ ("%s of core row %u") : _ ("%s of bonus row %u"), label,
                                slot->number);
      has_namesake = TRUE;
    }

  /* Translators: as in “bonus HC Nobles”. */
  return has_namesake ? g_strdup_printf (is_core ? _ ("core %s") : _ ("bonus %s"), label)
                      : g_strdup (label);
}

static GPtrArray *
list_names (const MusterTroops *self)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->list->slots->len; i++)
    g_ptr_array_add (labels, muster_slot_dup_label (muster_list_get_slot (self->list, i)));

  for (guint i = 0; i < labels->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->list, i);
      g_autofree char *label = self->ticked[i] ? qualify (self, slot, labels) : NULL;
      g_autofree char *name = NULL;

      if (label == NULL)
        continue;

      if (slot->n_variants > 0 && !is_whole_row (self, slot))
        /* Translators: the units of a row that are of none of its variants. */
        name = g_strdup_printf (_ ("%s (as listed)"), label);
      else
        {
          name = g_steal_pointer (&label);
          i += slot->n_variants;
        }
      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, g_steal_pointer (&name));
    }

  return names;
}

static char *
join_names (const GPtrArray *names, guint most, gboolean with_and)
{
  g_autoptr (GString) first = g_string_new (NULL);
  guint n_first = MIN (names->len, most) - 1;
  guint n_more = names->len - n_first;

  /* Translators: it stands in a sentence for rows that are still to be ticked. */
  if (names->len < 2)
    return g_strdup (names->len == 1 ? names->pdata[0] : _ ("[rows]"));

  for (guint i = 0; i < n_first; i++)
    muster_text_join (first, ", ", names->pdata[i]);
  if (n_more == 1)
    return g_strdup_printf (with_and ? _ ("%s and %s") : _ ("%s or %s"), first->str,
                            (char *) names->pdata[n_first]);
  return g_strdup_printf (ngettext ("%s or %u other row", "%s or %u other rows", n_more),
                          first->str, n_more);
}

/* The sub-heading under which just the ticked rows stand, or NULL. */
static const char *
find_heading (const MusterTroops *self)
{
  const char *heading = NULL;

  for (guint i = 0; i < self->list->slots->len && heading == NULL; i++)
    if (self->ticked[i])
      heading = muster_list_get_slot (self->list, i)->under;

  for (guint i = 0; i < self->list->slots->len && heading != NULL; i++)
    if (self->ticked[i] != (g_strcmp0 (muster_list_get_slot (self->list, i)->under, heading) == 0))
      return NULL;

  return heading;
}

static char *
dup_short_name (const MusterTroops *self)
{
  g_autoptr (GPtrArray) names = list_names (self);
  const char *heading = names->len > 1 ? find_heading (self) : NULL;

  return heading != NULL ? g_strdup (heading) : join_names (names, MAX_ROWS_NAMED, FALSE);
}

static JsonArray *
build_members (const MusterTroops *self)
{
  JsonArray *members = json_array_new ();

  for (guint i = 0; i < self->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->list, i);
      gboolean is_plain = slot->n_variants > 0 && !is_whole_row (self, slot);
      g_autofree char *id = g_strconcat (slot->id, is_plain ? "/plain" : NULL, NULL);

      if (!self->ticked[i])
        continue;

      json_array_add_string_element (members, id);
      if (!is_plain)
        i += slot->n_variants;
    }

  return members;
}

static gboolean
has_names (JsonObject *group, const char *name, const char *one)
{
  return group != NULL && g_str_equal (json_object_get_string_member (group, "name"), name) &&
         g_str_equal (json_object_get_string_member_with_default (group, "one", ""), one);
}

static gboolean
has_members_of_origin (const MusterTroops *self)
{
  for (guint i = 0; i < self->origin->slots->len; i++)
    if (!self->ticked[g_array_index (self->origin->slots, guint, i)])
      return FALSE;

  return muster_troops_count (self) == self->origin->slots->len;
}

MusterTroops *
muster_troops_new (const MusterList *list, const MusterGroup *group)
{
  MusterTroops *self = g_new0 (MusterTroops, 1);
  g_autofree char *made_up = NULL;

  self->list = list;
  self->origin = group;
  self->ticked = g_new0 (gboolean, list->slots->len);
  if (group != NULL)
    {
      muster_troops_tick_group (self, group);
      made_up = dup_short_name (self);
    }

  /* A name that was made from the rows goes on following them. */
  self->name = g_strdup (group == NULL || g_str_equal (group->name, made_up) ? "" : group->name);
  self->one = g_strdup (group == NULL || group->one == NULL ? "" : group->one);

  return self;
}

void
muster_troops_free (MusterTroops *self)
{
  g_free (self->ticked);
  g_free (self->name);
  g_free (self->one);
  g_free (self);
}

void
muster_troops_tick_group (MusterTroops *self, const MusterGroup *group)
{
  for (guint i = 0; i < group->slots->len; i++)
    self->ticked[g_array_index (group->slots, guint, i)] = TRUE;
}

guint
muster_troops_count (const MusterTroops *self)
{
  guint count = 0;

  for (guint i = 0; i < self->list->slots->len; i++)
    count += self->ticked[i];

  return count;
}

gboolean
muster_troops_overlap (const MusterTroops *a, const MusterTroops *b)
{
  for (guint i = 0; i < a->list->slots->len; i++)
    if (a->ticked[i] && b->ticked[i])
      return TRUE;

  return FALSE;
}

char *
muster_troops_describe (const MusterTroops *self)
{
  g_autoptr (GPtrArray) names = list_names (self);

  return join_names (names, G_MAXUINT, FALSE);
}

char *
muster_troops_describe_all (const MusterTroops *self)
{
  g_autoptr (GPtrArray) names = list_names (self);

  return join_names (names, G_MAXUINT, TRUE);
}

char *
muster_troops_dup_name (const MusterTroops *self, int count)
{
  if (count == 1 && *self->one != '\0')
    return g_strdup (self->one);

  return *self->name != '\0' ? g_strdup (self->name) : muster_troops_describe (self);
}

char *
muster_troops_write (const MusterTroops *self, JsonObject *json)
{
  g_autofree char *name = *self->name != '\0' ? g_strdup (self->name) : dup_short_name (self);
  g_autoptr (JsonArray) members = build_members (self);
  JsonArray *groups = muster_json_ensure_array (json, "groups");
  JsonObject *group;
  char *id;

  if (self->origin != NULL && has_members_of_origin (self) &&
      has_names (muster_json_find_item (json, "groups", self->origin->id, NULL), name, self->one))
    return g_strdup (self->origin->id);

  for (guint i = 0; i < json_array_get_length (groups); i++)
    {
      group = json_array_get_object_element (groups, i);
      if (has_names (group, name, self->one) &&
          json_array_equal (json_object_get_array_member (group, "members"), members))
        return g_strdup (json_object_get_string_member (group, "id"));
    }

  id = muster_list_json_make_id ("g");
  group = muster_json_add_item (json, "groups", id);
  json_object_set_string_member (group, "name", name);
  muster_json_set_text (group, "one", self->one);
  json_object_set_array_member (group, "members", g_steal_pointer (&members));

  return id;
}
