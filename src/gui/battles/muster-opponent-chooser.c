#include "config.h"

#include "gui/battles/muster-opponent-chooser.h"

#include "core/muster-error.h"
#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "gui/battles/muster-army-picker.h"
#include "gui/battles/muster-draft-window.h"
#include "gui/battles/muster-param-list.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"
#include "share/muster-delivery.h"

#include <glib/gi18n.h>

struct _MusterOpponentChooser
{
  GtkBox parent_instance;

  GtkWidget *saved_toggle;
  GtkWidget *file_toggle;
  GtkWidget *list_toggle;
  GtkStack *stack;
  MusterParamList *stranger;
  GtkDropDown *saved;
  AdwActionRow *file_row;
  AdwActionRow *list_row;
  GtkWidget *fill_in;

  GActionMap *actions;
  const MusterGame *game;
  MusterPlayer *player;
  MusterArmy *from_file;
  MusterArmy *draft;
};

G_DEFINE_FINAL_TYPE (MusterOpponentChooser, muster_opponent_chooser, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
shows (MusterOpponentChooser *self, const char *page)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), page) == 0;
}

static GtkWindow *
get_window (MusterOpponentChooser *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
forget_army (AdwActionRow *row, MusterArmy **army, const char *title, const char *subtitle)
{
  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  g_clear_object (army);
}

static void
describe_army (AdwActionRow *row, MusterArmy *army)
{
  const MusterVerdict *verdict = muster_army_get_verdict (army);
  g_autofree char *name = muster_text_to_line (verdict->army->name);
  g_autofree char *size = muster_verdict_dup_size (verdict, FALSE);
  g_autofree char *caption =
      g_strdup_printf ("%s · %s", size, _ (muster_standings[verdict->standing].name));

  g_object_set (row, "title", name, "subtitle", caption, NULL);
}

static void
on_changed (MusterOpponentChooser *self)
{
  if (self->player == NULL)
    return;

  if (self->from_file != NULL)
    describe_army (self->file_row, self->from_file);
  if (self->draft != NULL)
    describe_army (self->list_row, self->draft);
  gtk_widget_set_visible (self->fill_in, self->draft != NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
take_army (MusterOpponentChooser *self, MusterArmy **army, MusterArmyData *data)
{
  g_clear_object (army);
  *army = muster_army_new (data, muster_player_get_rules (self->player, data->list->game));
  g_signal_connect_object (*army, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  MusterOpponentChooser *self = data;
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmyData) army = muster_delivery_load_army (path != NULL ? path : name, &error);

  if (army == NULL)
    g_prefix_error (&error, "%s: ", name);
  else if (army->list->game != self->game)
    g_set_error (&error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("%s: This army is for %s, and yours is for %s."), name, army->list->game->name,
                 self->game->name);

  if (army != NULL && error == NULL)
    take_army (self, &self->from_file, army);
  else
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Open the Army"), error->message);
}

static void
choose_file (MusterOpponentChooser *self)
{
  muster_file_chooser_open_army (GTK_WIDGET (self), on_file_chosen, self);
}

static void
fill_in (MusterOpponentChooser *self)
{
  muster_draft_window_show (get_window (self), self->draft);
}

static void
on_list_chosen (MusterOpponentChooser *self, MusterArmyData *data)
{
  if (data->list->game != self->game)
    {
      muster_dialog_tell (GTK_WIDGET (self), _ ("Not for This Game"),
                          _ ("Your opponent’s list has to be for the same game as your army."));
      return;
    }

  take_army (self, &self->draft, data);
  fill_in (self);
}

static void
choose_list (MusterOpponentChooser *self)
{
  GtkWindow *catalogue = muster_catalogue_window_new (get_window (self));

  muster_catalogue_window_set_game (MUSTER_CATALOGUE_WINDOW (catalogue), self->game, TRUE);
  gtk_window_set_title (catalogue, _ ("Opponent’s List"));
  g_signal_connect_object (catalogue, "chosen", G_CALLBACK (on_list_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (catalogue);
}

static void
word_for_game (MusterOpponentChooser *self, const MusterGame *game)
{
  gtk_widget_set_tooltip_text (
      self->saved_toggle,
      muster_game_say (game, "opponent-saved", _ ("An army from your library")));
  gtk_widget_set_tooltip_text (self->file_toggle,
                               muster_game_say (game, "opponent-file", _ ("An army’s file")));
  gtk_widget_set_tooltip_text (
      self->list_toggle,
      muster_game_say (game, "opponent-list", _ ("A list from the catalogue, filled in now")));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->saved), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  muster_game_say (game, "opponent-army", _ ("Opponent’s Army")),
                                  -1);
  muster_widget_explain (self->fill_in,
                         muster_game_say (game, "change-army", _ ("Change the Army")));
}

static void
muster_opponent_chooser_dispose (GObject *object)
{
  MusterOpponentChooser *self = MUSTER_OPPONENT_CHOOSER (object);

  /* This action holds the stack, whose children hold the actions. */
  if (self->actions != NULL)
    g_action_map_remove_action (g_steal_pointer (&self->actions), "kind");
  g_clear_object (&self->player);
  g_clear_object (&self->from_file);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (muster_opponent_chooser_parent_class)->dispose (object);
}

static void
muster_opponent_chooser_class_init (MusterOpponentChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_opponent_chooser_dispose;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_OPPONENT_CHOOSER, G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_PARAM_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "opponent-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, saved_toggle);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, file_toggle);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, list_toggle);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, stranger);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, saved);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, file_row);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, list_row);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentChooser, fill_in);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
muster_opponent_chooser_init (MusterOpponentChooser *self)
{
  static const MusterAction actions[] = {
    { "choose-file", G_CALLBACK (choose_file) },
    { "choose-list", G_CALLBACK (choose_list) },
    { "fill-in", G_CALLBACK (fill_in) },
    { NULL },
  };
  g_autoptr (GPropertyAction) kind = NULL;

  self->actions = muster_actions_insert (self, "opponent", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_labels_allow_short_text (self);
  kind = g_property_action_new ("kind", self->stack, "visible-child-name");
  g_action_map_add_action (self->actions, G_ACTION (kind));
}

void
muster_opponent_chooser_set_library (MusterOpponentChooser *self,
                                     MusterLibrary *library,
                                     const MusterGame *game,
                                     MusterEntry *own)
{
  g_clear_object (&self->player);
  self->game = game;
  word_for_game (self, game);
  forget_army (self->file_row, &self->from_file, _ ("No file yet"),
               _ ("It will not be added to your library"));
  forget_army (self->list_row, &self->draft, _ ("No list yet"),
               muster_game_say (game, "fill-in", _ ("Choose one, and fill in the army")));
  muster_army_picker_fill (self->saved, library, self->game);
  muster_army_picker_pick (self->saved, own, FALSE);
  gtk_widget_set_visible (self->fill_in, FALSE);
  self->player = g_object_ref (muster_library_get_player (library));
}

void
muster_opponent_chooser_set_army (MusterOpponentChooser *self, MusterArmyData *army)
{
  gtk_stack_set_visible_child_name (self->stack, "file");
  take_army (self, &self->from_file, army);
}

void
muster_opponent_chooser_ask (MusterOpponentChooser *self,
                             const MusterState *state,
                             const GArray *params)
{
  g_autoptr (MusterCommand) nothing = muster_command_new ("set");

  muster_param_list_fill (self->stranger, state, params, MUSTER_PARAMS_ARGUMENTS, nothing);
}

MusterArmy *
muster_opponent_chooser_get_army (MusterOpponentChooser *self)
{
  MusterEntry *entry = muster_opponent_chooser_get_entry (self);

  if (entry != NULL)
    return muster_entry_get_army (entry);
  if (shows (self, "file"))
    return self->from_file;
  return shows (self, "list") ? self->draft : NULL;
}

MusterEntry *
muster_opponent_chooser_get_entry (MusterOpponentChooser *self)
{
  return shows (self, "saved") ? gtk_drop_down_get_selected_item (self->saved) : NULL;
}

gboolean
muster_opponent_chooser_read (MusterOpponentChooser *self, MusterCommand *command, GError **error)
{
  if (shows (self, "stranger"))
    return muster_param_list_read (self->stranger, command, error);
  if (muster_opponent_chooser_get_army (self) != NULL)
    return TRUE;

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       shows (self, "list")
                           ? _ ("Choose your opponent’s list first.")
                           : muster_game_say (self->game, "opponent-first",
                                              _ ("Choose your opponent’s army first.")));
  return FALSE;
}

void
muster_opponent_chooser_focus (MusterOpponentChooser *self)
{
  muster_param_list_focus (self->stranger);
}
