#include "gui/rules/muster-grid-row.h"

#include "core/battle/muster-prompt-book.h"
#include "core/muster-rule-grid.h"
#include "gui/rules/muster-grid-window.h"

#include <glib/gi18n.h>

struct _MusterGridRow
{
  AdwActionRow parent_instance;

  MusterLibrary *library;
  const MusterGame *game;
  const MusterRuleGrid *grid;
  GStrv rows;
};

G_DEFINE_FINAL_TYPE (MusterGridRow, muster_grid_row, ADW_TYPE_ACTION_ROW)

static const MusterRuleValues *
get_values (MusterGridRow *self)
{
  return muster_player_get_rules (muster_library_get_player (self->library), self->game);
}

static void
update (MusterGridRow *self)
{
  g_autofree char *summary =
      muster_rule_grid_summarise (self->grid, get_values (self), (const char *const *) self->rows);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), summary);
}

static void
open_grid (MusterGridRow *self)
{
  muster_grid_window_show (GTK_WIDGET (self), self->library, self->game, NULL,
                           (const char *const *) self->rows);
}

static void
muster_grid_row_finalize (GObject *object)
{
  g_clear_object (&MUSTER_GRID_ROW (object)->library);
  g_strfreev (MUSTER_GRID_ROW (object)->rows);

  G_OBJECT_CLASS (muster_grid_row_parent_class)->finalize (object);
}

static void
muster_grid_row_class_init (MusterGridRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_grid_row_finalize;
}

static void
muster_grid_row_init (MusterGridRow *self)
{
  adw_action_row_add_prefix (ADW_ACTION_ROW (self),
                             gtk_image_new_from_icon_name ("view-grid-symbolic"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  g_signal_connect (self, "activated", G_CALLBACK (open_grid), NULL);
}

MusterGridRow *
muster_grid_row_new (MusterLibrary *library, const MusterGame *game, const MusterRuleGrid *grid)
{
  MusterGridRow *self = g_object_new (MUSTER_TYPE_GRID_ROW, "use-markup", FALSE, "title",
                                      _ (grid->title), "activatable", TRUE, NULL);

  self->library = g_object_ref (library);
  self->game = game;
  self->grid = grid;
  g_signal_connect_object (muster_library_get_player (library), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);

  return self;
}

void
muster_grid_row_limit (MusterGridRow *self, const GPtrArray *rule_ids)
{
  g_clear_pointer (&self->rows, g_strfreev);
  if (rule_ids != NULL && rule_ids->len > 0)
    self->rows = muster_rule_grid_list_rows (muster_rule_values_get_book (get_values (self)),
                                             self->grid, rule_ids);

  /* An empty grid would be summed up as all published. */
  if (self->rows != NULL && self->rows[0] == NULL)
    g_clear_pointer (&self->rows, g_strfreev);
  update (self);
}

void
muster_grid_row_limit_to_armies (MusterGridRow *self, MusterVerdict *const armies[MUSTER_N_SIDES])
{
  g_autoptr (MusterState) state = muster_state_new (self->game, armies, armies[0]->rules);
  g_autoptr (GPtrArray) rule_ids = g_ptr_array_new ();

  self->game->play->gather_facts (state, &(MusterFacts){ .rule_ids = rule_ids });
  muster_grid_row_limit (self, rule_ids);
}
