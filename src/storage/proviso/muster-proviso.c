#include "storage/proviso/muster-proviso.h"

#include "core/muster-text.h"
#include "storage/proviso/muster-proviso-words.h"

static void
free_clause (gpointer data)
{
  MusterProvisoClause *clause = data;

  muster_troops_free (clause->troops);
  g_free (clause);
}

static void
free_choice (gpointer data)
{
  MusterProvisoChoice *choice = data;

  muster_troops_free (choice->troops);
  muster_exchange_free (choice->exchange);
  g_free (choice->id);
  g_free (choice->name);
  g_free (choice);
}

static void
replace_troops (MusterTroops **troops, const MusterGroup *group)
{
  const MusterList *list = (*troops)->list;

  muster_troops_free (*troops);
  *troops = muster_troops_new (list, group);
}

static guint
count_troops (const MusterProviso *self)
{
  if (muster_proviso_is_option (self))
    return 0;

  return muster_proviso_has_alternatives (self) || self->kind == MUSTER_PROVISO_RATIO ||
                 self->kind == MUSTER_PROVISO_NEEDS || self->kind == MUSTER_PROVISO_ATTACHED
             ? 2
             : 1;
}

static void
read_troops (MusterProviso *self, guint nth, const MusterGroup *group)
{
  if (nth == self->troops->len)
    muster_proviso_add_troops (self);

  muster_troops_free (self->troops->pdata[nth]);
  self->troops->pdata[nth] = muster_troops_new (self->list, group);
}

static void
read_clause (MusterProviso *self, const MusterClause *from)
{
  MusterProvisoClause *clause = muster_proviso_add_clause (self);
  const MusterSlot *slot = muster_list_get_slot (self->list, from->slot);

  clause->negated = from->negated;
  if (from->group == NULL)
    {
      clause->option = slot->kind == MUSTER_SLOT_CHOICE ? slot->choices[from->min].id : slot->id;
      return;
    }

  clause->option = NULL;
  replace_troops (&clause->troops, from->group);
  clause->at_least = from->min > 0 || from->max == G_MAXINT ? from->min : MUSTER_UNKNOWN;
  clause->at_most = from->max < G_MAXINT ? from->max : MUSTER_UNKNOWN;
}

static MusterProviso *
read_common (
    MusterList *list, MusterProvisoKind kind, const char *id, const char *text, const GArray *when)
{
  MusterProviso *self = muster_proviso_new (list, kind);

  self->is_new = FALSE;
  muster_text_assign (&self->id, id);
  muster_text_assign (&self->text, text);
  for (guint i = 0; when != NULL && i < when->len; i++)
    read_clause (self, &g_array_index (when, MusterClause, i));

  return self;
}

static MusterProviso *
read_restriction (MusterList *list, const MusterRestriction *from)
{
  gboolean is_package =
      from->kind == MUSTER_RESTRICTION_NEEDS && from->group == from->other && !from->all;
  MusterProviso *self =
      read_common (list, is_package ? MUSTER_PROVISO_PACKAGE : (MusterProvisoKind) from->kind,
                   from->id, from->text, from->when);

  self->unsure = from->unsure && from->kind != MUSTER_RESTRICTION_BY_HAND;
  self->amount = from->all ? 1 : from->amount;
  self->per = from->per;
  self->at_least = from->at_least;
  self->all = from->all;
  self->counts = (int) from->counts;

  read_troops (self, 0, from->group);
  if (from->other != NULL && !is_package)
    read_troops (self, 1, from->other);
  for (guint i = 0; from->groups != NULL && i < from->groups->len; i++)
    read_troops (self, i, from->groups->pdata[i]);

  return self;
}

static MusterProviso *
read_effect (MusterList *list, const MusterEffect *from)
{
  MusterProviso *self = read_common (list, MUSTER_PROVISO_EFFECT, from->id, from->text, from->when);

  read_troops (self, 0, from->group);
  self->values = from->patch.values;
  self->parts = from->patch.parts;
  muster_text_assign (&self->row_name, from->patch.values.name);
  muster_text_assign (&self->weapon, from->patch.values.weapon);
  memcpy (self->ratings, from->ratings, sizeof self->ratings);
  memcpy (self->raise, from->raise, sizeof self->raise);
  self->core_terrain = from->core_terrain;

  return self;
}

static MusterProviso *
read_option (MusterList *list, const MusterSlot *slot)
{
  MusterProviso *self =
      read_common (list, slot->choices != NULL ? MUSTER_PROVISO_CHOICE : MUSTER_PROVISO_SWITCH,
                   slot->id, slot->profile.name, NULL);

  self->amount = slot->profile.cost;
  if (slot->choices == NULL)
    muster_exchange_read (self->exchange, slot, TRUE);
  g_ptr_array_set_size (self->choices, 0);
  for (int i = 0; slot->choices != NULL && slot->choices[i].id != NULL; i++)
    {
      MusterProvisoChoice *choice = muster_proviso_add_choice (self);
      g_autofree char *made_up = NULL;

      muster_text_assign (&choice->id, slot->choices[i].id);
      choice->is_default = i == slot->initial;
      muster_exchange_read (choice->exchange, slot, i);
      if (slot->choice_years[i].known)
        {
          choice->first_year = slot->choice_years[i].first;
          choice->last_year = slot->choice_years[i].last;
        }

      /* A name that was made from the years or the swap goes on following them. */
      made_up = muster_proviso_name_choice (choice);
      if (!g_str_equal (made_up, slot->choices[i].name))
        muster_text_assign (&choice->name, slot->choices[i].name);
    }

  return self;
}

static MusterProviso *
read_mixing_rule (MusterList *list, const MusterMixingRule *from)
{
  MusterProviso *self = read_common (list, (MusterProvisoKind) (MUSTER_PROVISO_APART + from->kind),
                                     from->id, from->text, from->when);

  for (guint i = 0; i < from->groups->len; i++)
    read_troops (self, i, from->groups->pdata[i]);

  return self;
}

static gboolean
is_own_option (const MusterList *list, const MusterSlot *slot)
{
  return (slot->kind == MUSTER_SLOT_SWITCH || slot->kind == MUSTER_SLOT_CHOICE) &&
         slot->extra == NULL && slot != list->side_slot &&
         !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT);
}

/* A sentence that was composed goes on following the form. */
static void
release_composed_text (gpointer data, G_GNUC_UNUSED gpointer unused)
{
  MusterProviso *self = data;
  g_autofree char *composed = muster_proviso_compose (self);

  if (self->kind != MUSTER_PROVISO_BY_HAND && !muster_proviso_is_option (self) &&
      g_str_equal (composed, self->text))
    muster_text_assign (&self->text, "");
}

MusterProviso *
muster_proviso_new (MusterList *list, MusterProvisoKind kind)
{
  MusterProviso *self = g_new0 (MusterProviso, 1);

  self->list = muster_list_ref (list);
  self->kind = kind;
  self->id = muster_list_json_make_id (muster_proviso_is_option (self) ? "o" : "r");
  self->is_new = TRUE;
  self->text = g_strdup ("");
  self->when = g_ptr_array_new_with_free_func (free_clause);
  self->troops = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_troops_free);
  self->amount = kind == MUSTER_PROVISO_ONE_OF || kind == MUSTER_PROVISO_SWITCH ? 0 : 1;
  self->per = 1;
  self->counts = muster_game_has_points (list->game) ? MUSTER_COUNTS_BY_RULE : MUSTER_COUNTS_ALL;
  self->exchange = muster_exchange_new (list);
  self->row_name = g_strdup ("");
  self->weapon = g_strdup ("");
  self->choices = g_ptr_array_new_with_free_func (free_choice);

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    self->ratings[i] = MUSTER_UNKNOWN;
  while (self->troops->len < count_troops (self))
    muster_proviso_add_troops (self);
  while (kind == MUSTER_PROVISO_CHOICE && self->choices->len < 2)
    muster_proviso_add_choice (self);

  return self;
}

void
muster_proviso_free (MusterProviso *self)
{
  g_ptr_array_unref (self->when);
  g_ptr_array_unref (self->troops);
  g_ptr_array_unref (self->choices);
  muster_exchange_free (self->exchange);
  g_free (self->id);
  g_free (self->text);
  g_free (self->row_name);
  g_free (self->weapon);
  muster_list_unref (self->list);
  g_free (self);
}

GPtrArray *
muster_provisos_read (MusterList *list)
{
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_proviso_free);

  for (guint i = 0; i < list->restrictions->len; i++)
    g_ptr_array_add (all, read_restriction (list, list->restrictions->pdata[i]));
  for (guint i = 0; i < list->slots->len; i++)
    if (is_own_option (list, muster_list_get_slot (list, i)))
      g_ptr_array_add (all, read_option (list, muster_list_get_slot (list, i)));
  for (guint i = 0; i < list->effects->len; i++)
    g_ptr_array_add (all, read_effect (list, list->effects->pdata[i]));
  for (guint i = 0; i < list->mixing_rules->len; i++)
    g_ptr_array_add (all, read_mixing_rule (list, list->mixing_rules->pdata[i]));
  g_ptr_array_foreach (all, release_composed_text, NULL);

  return all;
}

MusterTroops *
muster_proviso_add_troops (MusterProviso *self)
{
  MusterTroops *troops = muster_troops_new (self->list, NULL);

  g_ptr_array_add (self->troops, troops);

  return troops;
}

MusterProvisoClause *
muster_proviso_add_clause (MusterProviso *self)
{
  MusterProvisoClause *clause = g_new0 (MusterProvisoClause, 1);

  clause->option = MUSTER_TOURNAMENT_SLOT;
  clause->troops = muster_troops_new (self->list, NULL);
  clause->at_least = 1;
  clause->at_most = MUSTER_UNKNOWN;
  g_ptr_array_add (self->when, clause);

  return clause;
}

MusterProvisoChoice *
muster_proviso_add_choice (MusterProviso *self)
{
  MusterProvisoChoice *choice = g_new0 (MusterProvisoChoice, 1);

  choice->id = muster_list_json_make_id ("o");
  choice->name = g_strdup ("");
  choice->first_year = choice->last_year = MUSTER_UNKNOWN;
  choice->is_default = self->choices->len == 0;
  choice->troops = muster_troops_new (self->list, NULL);
  choice->exchange = muster_exchange_new (self->list);
  g_ptr_array_add (self->choices, choice);

  return choice;
}

MusterPatch
muster_proviso_get_patch (const MusterProviso *self)
{
  MusterPatch patch = { self->values, self->parts };

  patch.values.name = self->row_name;
  patch.values.weapon = self->weapon;

  return patch;
}

guint
muster_proviso_count_exchanges (const MusterProviso *self)
{
  return self->kind == MUSTER_PROVISO_SWITCH ? 1 : self->choices->len;
}

MusterExchange *
muster_proviso_get_exchange (const MusterProviso *self, guint nth)
{
  return self->kind == MUSTER_PROVISO_SWITCH
             ? self->exchange
             : ((MusterProvisoChoice *) self->choices->pdata[nth])->exchange;
}

gboolean
muster_proviso_has_swap (const MusterProviso *self)
{
  for (guint i = 0; i < muster_proviso_count_exchanges (self); i++)
    if (!muster_exchange_is_empty (muster_proviso_get_exchange (self, i)))
      return TRUE;

  return FALSE;
}

gboolean
muster_proviso_names_slot (const MusterProviso *self, const MusterSlot *slot)
{
  for (guint i = 0; i < self->troops->len; i++)
    if (muster_proviso_get_troops (self, i)->ticked[slot->index])
      return TRUE;
  for (guint i = 0; i < self->when->len; i++)
    if (((const MusterProvisoClause *) self->when->pdata[i])->troops->ticked[slot->index])
      return TRUE;
  for (guint i = 0; i < muster_proviso_count_exchanges (self); i++)
    if (muster_exchange_names_row (muster_proviso_get_exchange (self, i), slot))
      return TRUE;

  return FALSE;
}

gboolean
muster_proviso_is_open_note (const MusterProviso *self)
{
  return self->kind == MUSTER_PROVISO_BY_HAND && self->when->len == 0 &&
         muster_troops_count (muster_proviso_get_troops (self, 0)) == 0;
}

void
muster_proviso_tick_marked (const MusterProviso *note, MusterTroops *troops)
{
  const MusterGroup *limited_to = muster_proviso_get_troops (note, 0)->origin;

  /* The note may be of an earlier state of the list. */
  for (guint i = 0; i < troops->list->groups->len; i++)
    {
      const MusterGroup *group = troops->list->groups->pdata[i];

      if (g_str_equal (group->id, limited_to != NULL ? limited_to->id : note->id))
        muster_troops_tick_group (troops, group);
    }
}
