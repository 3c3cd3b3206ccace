#include "config.h"

#include "gui/battles/muster-start-window.h"

#include "gui/battles/muster-army-picker.h"
#include "gui/battles/muster-opponent-chooser.h"
#include "gui/battles/muster-param-list.h"
#include "gui/export/muster-export-window.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define OPTIONS_KEY "battle-options"

struct _MusterStartWindow
{
  AdwWindow parent_instance;

  GtkLabel *problem;
  GtkScrolledWindow *scroller;
  GtkDropDown *own;
  GtkWidget *own_note;
  MusterOpponentChooser *opponent;
  GtkWidget *opponent_note;
  MusterParamList *options;
  GtkWidget *sheet_button;

  MusterLibrary *library;
  const MusterGame *game; /* whose fields are being asked for */
};

G_DEFINE_FINAL_TYPE (MusterStartWindow, muster_start_window, ADW_TYPE_WINDOW)

static MusterEntry *
get_own (MusterStartWindow *self)
{
  return gtk_drop_down_get_selected_item (self->own);
}

static MusterRuleValues *
get_rules (MusterStartWindow *self)
{
  return muster_player_get_rules (muster_library_get_player (self->library), self->game);
}

static GArray *
list_fields (const MusterGame *game, MusterSubjectKind kind, MusterParamFlags flag)
{
  GArray *fields = g_array_new (FALSE, FALSE, sizeof (MusterParam));
  const MusterParam *field;

  for (guint i = 0; (field = muster_fields_get (game, kind, i)) != NULL; i++)
    if (field->flags & flag)
      g_array_append_vals (fields, field, 1);

  return fields;
}

/* Returns the new “set” that gave the last battle of @game its options. */
static MusterCommand *
recall_options (const MusterGame *game)
{
  g_autoptr (GVariant) all = g_settings_get_value (muster_settings_get (), OPTIONS_KEY);
  MusterCommand *options = NULL;
  const char *line;

  if (g_variant_lookup (all, game->id, "&s", &line))
    options = muster_command_parse (line, NULL);

  return options != NULL ? options : muster_command_new ("set");
}

static void
remember_options (const MusterGame *game, const MusterCommand *options)
{
  g_autoptr (GVariant) all = g_settings_get_value (muster_settings_get (), OPTIONS_KEY);
  g_auto (GVariantDict) changed = G_VARIANT_DICT_INIT (all);
  g_autofree char *line = muster_command_to_line (options);

  g_variant_dict_insert (&changed, game->id, "s", line);
  g_settings_set_value (muster_settings_get (), OPTIONS_KEY, g_variant_dict_end (&changed));
}

static void
ask_for_game (MusterStartWindow *self, const MusterGame *game)
{
  g_autoptr (GArray) figures = list_fields (game, MUSTER_SUBJECT_SIDE, MUSTER_PARAM_STRANGER);
  g_autoptr (GArray) options = list_fields (game, MUSTER_SUBJECT_BATTLE, MUSTER_PARAM_OPTION);
  g_autoptr (MusterCommand) last = recall_options (game);
  g_autoptr (MusterState) blank = NULL;

  self->game = game;
  gtk_widget_set_visible (self->sheet_button,
                          muster_game_find_sheet (game, MUSTER_SHEET_TAKES_OPPONENT) != NULL);
  blank = muster_state_new (game, (MusterVerdict *[MUSTER_N_SIDES]){ NULL }, get_rules (self));

  /* Only the opponent knows his figures. */
  for (guint i = 0; i < figures->len; i++)
    g_array_index (figures, MusterParam, i).initial = 0;
  muster_opponent_chooser_ask (self->opponent, blank, figures);
  muster_param_list_fill (self->options, blank, options, MUSTER_PARAMS_FIELDS, last);
}

static gboolean
is_illegal (MusterArmy *army)
{
  return army != NULL && muster_army_get_verdict (army)->standing == MUSTER_STANDING_ILLEGAL;
}

static void
update (MusterStartWindow *self)
{
  MusterArmy *own = self->library && get_own (self) ? muster_entry_get_army (get_own (self)) : NULL;

  if (own == NULL)
    return;

  if (muster_army_get_data (own)->list->game != self->game)
    ask_for_game (self, muster_army_get_data (own)->list->game);
  gtk_widget_set_visible (self->own_note, is_illegal (own));
  gtk_widget_set_visible (self->opponent_note,
                          is_illegal (muster_opponent_chooser_get_army (self->opponent)));
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

/* An army that remembers its line is set out by the game itself. */
static void
enlist (MusterBattleHeader *header,
        GPtrArray *settings,
        MusterSubject side,
        MusterArmy *army,
        MusterEntry *entry)
{
  MusterArmyData *data = muster_army_data_ref (muster_army_get_data (army));

  header->armies[muster_side_index (side)] = data;
  if (entry != NULL && !muster_entry_is_outside (entry))
    header->sources[muster_side_index (side)] = g_path_get_basename (muster_entry_get_path (entry));
  if (data->postings->len == 0)
    {
      MusterCommand *propose = muster_command_new ("propose");

      muster_command_set (propose, "side", muster_subject_get_id (side));
      g_ptr_array_add (settings, propose);
    }
}

static MusterCommand *
add_set (GPtrArray *settings)
{
  g_ptr_array_add (settings, muster_command_new ("set"));

  return settings->pdata[settings->len - 1];
}

static MusterBattleFile *
create_battle (MusterStartWindow *self, GError **error)
{
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);
  MusterCommand *options = add_set (settings);
  MusterCommand *figures = add_set (settings);
  MusterArmy *opponent = muster_opponent_chooser_get_army (self->opponent);
  g_auto (MusterBattleHeader) header = { 0 };

  muster_command_set (figures, "side", muster_subject_get_id (MUSTER_SIDE_B));
  if (!muster_opponent_chooser_read (self->opponent, figures, error) ||
      !muster_param_list_read (self->options, options, error))
    return NULL;

  enlist (&header, settings, MUSTER_SIDE_A, muster_entry_get_army (get_own (self)), get_own (self));
  if (opponent != NULL)
    enlist (&header, settings, MUSTER_SIDE_B, opponent,
            muster_opponent_chooser_get_entry (self->opponent));
  if (!muster_battle_header_begin (&header, get_rules (self), settings, error))
    return NULL;

  remember_options (self->game, options);

  return muster_battle_library_create (muster_library_get_battles (self->library), &header, error);
}

static void
start (MusterStartWindow *self)
{
  MusterWindow *window = MUSTER_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file = NULL;

  if (get_own (self) == NULL)
    return;

  file = create_battle (self, &error);
  if (file == NULL)
    {
      gtk_label_set_text (self->problem, error->message);
      gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
      return;
    }

  gtk_window_destroy (GTK_WINDOW (self));
  muster_window_show_battle (window, file);
}

static void
show_sheet (MusterStartWindow *self)
{
  MusterArmy *opponent = muster_opponent_chooser_get_army (self->opponent);
  gboolean can_fight =
      opponent != NULL && muster_army_get_data (opponent)->list->game == self->game;

  if (get_own (self) != NULL)
    muster_export_window_show_sheet (
        GTK_WINDOW (self), muster_game_find_sheet (self->game, MUSTER_SHEET_TAKES_OPPONENT),
        muster_entry_get_army (get_own (self)), can_fight ? opponent : NULL);
}

static void
muster_start_window_dispose (GObject *object)
{
  g_clear_object (&MUSTER_START_WINDOW (object)->library);

  G_OBJECT_CLASS (muster_start_window_parent_class)->dispose (object);
}

static void
muster_start_window_class_init (MusterStartWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_start_window_dispose;

  g_type_ensure (MUSTER_TYPE_OPPONENT_CHOOSER);
  g_type_ensure (MUSTER_TYPE_PARAM_LIST);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "start-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, own);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, own_note);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, opponent);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, opponent_note);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, options);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, sheet_button);
  gtk_widget_class_bind_template_callback (widget_class, show_sheet);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
muster_start_window_init (MusterStartWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

void
muster_start_window_show (MusterWindow *window)
{
  MusterStartWindow *self = g_object_new (MUSTER_TYPE_START_WINDOW, "transient-for", window, NULL);
  MusterLibrary *library = muster_window_get_library (window);

  muster_army_picker_fill (self->own, library);
  muster_army_picker_pick (self->own, muster_window_get_entry (window), TRUE);
  if (get_own (self) == NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      muster_dialog_tell (GTK_WIDGET (window), _ ("No Army Yet"),
                          _ ("A battle needs an army of your own. Make one with “New Army”."));
      return;
    }

  muster_opponent_chooser_set_library (self->opponent, library, get_own (self));
  self->library = g_object_ref (library);
  update (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  muster_opponent_chooser_focus (self->opponent);
  gtk_window_present (GTK_WINDOW (self));
}
