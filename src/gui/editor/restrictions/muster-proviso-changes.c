#include "gui/editor/restrictions/muster-proviso-changes.h"

#include "core/muster-figures.h"
#include "gui/editor/restrictions/muster-proviso-rows.h"
#include "gui/editor/restrictions/muster-troops-row.h"

#include <glib/gi18n.h>

typedef enum
{
  CHANGE_ROWS,
  CHANGE_RATING,
  CHANGE_RAISE,
  CHANGE_TERRAIN,
} ChangeKind;

typedef struct
{
  ChangeKind kind;
  char *title;
  guint parts;
  const MusterField *field;
  guint rating;
} Change;

static void
clear_change (gpointer data)
{
  g_free (((Change *) data)->title);
}

static void
add (GArray *changes, Change change)
{
  g_array_append_val (changes, change);
}

static GArray *
list_changes (const MusterGame *game)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Change));

  g_array_set_clear_func (changes, clear_change);
  add (changes, (Change){ CHANGE_ROWS, g_strdup (_ ("Units in each row")), MUSTER_PATCH_COUNT });
  if (muster_game_has_points (game))
    add (changes, (Change){ CHANGE_ROWS, g_strdup (_ ("Cost")), MUSTER_PATCH_COST });
  add (changes, (Change){ CHANGE_ROWS, g_strdup (_ ("Type")), MUSTER_PATCH_TYPE });
  add (changes, (Change){ CHANGE_ROWS, g_strdup (_ ("Name")), MUSTER_PATCH_NAME });
  add (changes, (Change){ CHANGE_ROWS, g_strdup (_ ("Weapon")), MUSTER_PATCH_WEAPON });
  for (const MusterField *field = game->fields; field->id != NULL; field++)
    add (changes, (Change){ CHANGE_ROWS, g_strdup (_ (field->name)), muster_field_get_parts (field),
                            field });

  for (guint i = 0; game->ratings[i].id != NULL; i++)
    if (muster_rating_can_change (&game->ratings[i]))
      add (changes, (Change){ CHANGE_RATING,
                              g_strdup_printf (_ ("%s becomes"),
                                               muster_rating_get_label (&game->ratings[i])),
                              .rating = i });
  for (guint i = 0; game->ratings[i].id != NULL; i++)
    if (game->ratings[i].kind == MUSTER_RATING_LISTED)
      add (changes, (Change){ CHANGE_RAISE,
                              /* Translators: %s is a rating, and a number follows. */
                              g_strdup_printf (_ ("%s rises by"),
                                               muster_rating_get_label (&game->ratings[i])),
                              .rating = i });
  if (game->terrain_types[0].id != NULL)
    add (changes, (Change){ CHANGE_TERRAIN, g_strdup (_ ("Core terrain")) });

  return changes;
}

static gboolean
is_made_by (const Change *change, const MusterProviso *effect)
{
  if (change->kind == CHANGE_ROWS)
    return (effect->parts & change->parts) != 0;
  if (change->kind == CHANGE_RATING)
    return effect->ratings[change->rating] != MUSTER_UNKNOWN;
  if (change->kind == CHANGE_RAISE)
    return effect->raise[change->rating] > 0;
  return effect->core_terrain != NULL;
}

static void
on_type_picked (AdwComboRow *row, G_GNUC_UNUSED GParamSpec *pspec, const MusterType **value)
{
  const GPtrArray *types = g_object_get_data (G_OBJECT (row), "types");

  if (adw_combo_row_get_selected (row) < types->len)
    *value = types->pdata[adw_combo_row_get_selected (row)];
  muster_proviso_row_announce (row);
}

static GtkWidget *
new_type_row (const char *title,
              const MusterType *standard,
              const GPtrArray *own,
              const MusterType **value)
{
  GPtrArray *types = g_ptr_array_new ();
  g_auto (GStrv) names = NULL;
  guint selected = 0;
  GtkWidget *row;

  for (; standard->id != NULL; standard++)
    g_ptr_array_add (types, (gpointer) standard);
  for (guint i = 0; own != NULL && i < own->len; i++)
    g_ptr_array_add (types, own->pdata[i]);

  names = g_new0 (char *, types->len + 1);
  for (guint i = 0; i < types->len; i++)
    {
      const MusterType *type = types->pdata[i];

      names[i] = g_strdup_printf (_ ("%s: %s"), type->id, _ (type->name));
      if (type == *value)
        selected = i;
    }

  row = muster_pick_row_new_unbound (title, (const char *const *) names, selected);
  g_object_set_data_full (G_OBJECT (row), "types", types, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_type_picked), value);

  return row;
}

static GtkWidget *
new_field_row (const char *title, const MusterField *field, int *stats)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (field->kind == MUSTER_FIELD_FLAG)
    return muster_flag_row_new (title, NULL, stats);
  if (field->kind == MUSTER_FIELD_NUMBER)
    return muster_number_row_new (title, stats, MAX (field->length, 1), field->min, field->max);

  for (const MusterTerm *choice = field->choices; choice->id != NULL; choice++)
    g_ptr_array_add (names, _ (choice->name));
  g_ptr_array_add (names, NULL);

  return muster_pick_row_new (title, (const char *const *) names->pdata, stats, 1);
}

static GtkWidget *
new_change_row (const Change *change, MusterProviso *effect)
{
  const MusterGame *game = effect->list->game;
  MusterProfile *values = &effect->values;
  const char *title = change->title;

  if (change->kind == CHANGE_RATING)
    return muster_number_row_new (title, &effect->ratings[change->rating], 1, 0, MUSTER_MAX_RATING);
  if (change->kind == CHANGE_RAISE)
    return muster_number_row_new (title, &effect->raise[change->rating], 1, 1, MUSTER_MAX_RATING);
  if (change->kind == CHANGE_TERRAIN)
    return new_type_row (title, game->terrain_types, NULL, &effect->core_terrain);
  if (change->field != NULL)
    return new_field_row (title, change->field, &values->stats[change->field->stat]);
  if (change->parts == MUSTER_PATCH_TYPE)
    return new_type_row (title, game->troop_types, effect->list->types, &values->type);
  if (change->parts & (MUSTER_PATCH_NAME | MUSTER_PATCH_WEAPON))
    return muster_words_row_new (title, change->parts == MUSTER_PATCH_NAME ? &effect->row_name
                                                                           : &effect->weapon);
  return muster_number_row_new (title,
                                change->parts == MUSTER_PATCH_COST ? &values->cost : &values->count,
                                1, 0, MUSTER_MAX_COUNT);
}

static void
begin_row_change (MusterProviso *effect, const Change *change)
{
  const MusterTroops *troops = muster_proviso_get_troops (effect, 0);
  MusterPatch now = { { .type = effect->list->game->troop_types }, change->parts };
  const MusterField *field = change->field;

  for (guint i = effect->list->slots->len; i-- > 0;)
    if (troops->ticked[i] && !muster_slot_is_variant (muster_list_get_slot (effect->list, i)))
      now.values = muster_list_get_slot (effect->list, i)->profile;
  muster_patch_apply (&now, &effect->values);

  /* What a row leaves unset has no value that a change could hold. */
  for (guint i = 0; field != NULL && i < MAX (field->length, 1); i++)
    {
      int *stat = &effect->values.stats[field->stat + i];

      if (field->kind == MUSTER_FIELD_FLAG)
        *stat = !*stat;
      else
        *stat = MAX (*stat, field->kind == MUSTER_FIELD_CHOICE ? 1 : field->min);
    }
}

GtkWidget *
muster_proviso_fill_changes (GtkBox *box, MusterProviso *effect, guint wanted)
{
  g_autoptr (GArray) changes = list_changes (effect->list->game);
  GtkListBox *card = NULL;
  GtkWidget *wanted_row = NULL;

  if (effect->parts != 0)
    {
      card = muster_proviso_card_add (box);
      gtk_list_box_append (card, muster_troops_row_new (_ ("For these rows"), NULL,
                                                        muster_proviso_get_troops (effect, 0),
                                                        MUSTER_TROOPS_UNITS_ONLY));
    }

  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);
      GtkWidget *row = is_made_by (change, effect) ? new_change_row (change, effect) : NULL;
      GtkWidget *remove;

      if (row == NULL)
        continue;

      remove = muster_remove_button_new (_ ("Remove This Change"), "form.remove-change", i);
      if (ADW_IS_ENTRY_ROW (row))
        adw_entry_row_add_suffix (ADW_ENTRY_ROW (row), remove);
      else
        adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);

      if (card == NULL)
        card = muster_proviso_card_add (box);
      gtk_list_box_append (card, row);
      if (i == wanted)
        wanted_row = row;
    }

  return wanted_row;
}

GMenuModel *
muster_proviso_changes_build_menu (const MusterGame *game)
{
  g_autoptr (GArray) changes = list_changes (game);
  g_autoptr (GMenu) submenu = NULL;
  GMenu *menu = g_menu_new ();
  const char *previous = NULL;

  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);
      g_autoptr (GMenuItem) item = g_menu_item_new (change->title, NULL);
      const char *section = change->field != NULL ? change->field->section : NULL;

      if (change->kind != CHANGE_ROWS)
        section = game->terrain_types[0].id != NULL ? N_ ("Ratings and Terrain") : N_ ("Ratings");
      if (section != NULL && g_strcmp0 (section, previous) != 0)
        {
          g_clear_object (&submenu);
          submenu = g_menu_new ();
          g_menu_append_submenu (menu, _ (section), G_MENU_MODEL (submenu));
        }
      previous = section;

      g_menu_item_set_action_and_target (item, "form.add-change", "u", i);
      g_menu_append_item (section != NULL ? submenu : menu, item);
    }

  return G_MENU_MODEL (menu);
}

void
muster_proviso_set_change (MusterProviso *effect, guint number, gboolean is_made)
{
  g_autoptr (GArray) changes = list_changes (effect->list->game);
  const Change *change = &g_array_index (changes, Change, number);

  if (is_made_by (change, effect) == is_made)
    return;

  effect->parts ^= change->parts;
  if (change->kind == CHANGE_RATING)
    effect->ratings[change->rating] =
        is_made ? effect->list->ratings[change->rating] : MUSTER_UNKNOWN;
  else if (change->kind == CHANGE_RAISE)
    effect->raise[change->rating] = is_made ? 1 : 0;
  else if (change->kind == CHANGE_TERRAIN)
    effect->core_terrain = is_made ? effect->list->game->terrain_types : NULL;
  else if (is_made)
    begin_row_change (effect, change);
}
