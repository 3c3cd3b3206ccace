#include "config.h"

#include "gui/battles/muster-command-form.h"

#include "core/battle/muster-common-actions.h"
#include "core/battle/muster-log.h"
#include "core/muster-error.h"
#include "core/muster-text.h"
#include "gui/battles/muster-param-list.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterCommandForm
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *submit_button;
  GtkScrolledWindow *scroller;
  GtkLabel *lines;
  MusterParamList *params;
  GtkLabel *problem;

  MusterTabletop *tabletop;
  MusterCommand *command; /* as the form began */
  guint corrected;        /* the number of the entry whose command that is, or 0 */
  char *then;
};

G_DEFINE_FINAL_TYPE (MusterCommandForm, muster_command_form, ADW_TYPE_WINDOW)

/* Returns the new “correct” that makes the entry's command into @wanted. */
static MusterCommand *
new_correction (MusterCommandForm *self, const MusterCommand *wanted)
{
  MusterCommand *correction = muster_command_new ("correct");

  muster_command_set_number (correction, "entry", (int) self->corrected);
  for (guint i = 0; i < self->command->keys->len; i++)
    if (muster_command_get (wanted, self->command->keys->pdata[i]) == NULL)
      muster_command_set (correction, self->command->keys->pdata[i], "");
  for (guint i = 0; i < wanted->keys->len; i++)
    if (g_strcmp0 (muster_command_get (self->command, wanted->keys->pdata[i]),
                   wanted->values->pdata[i]) != 0)
      muster_command_set (correction, wanted->keys->pdata[i], wanted->values->pdata[i]);

  return correction;
}

/* Returns the new command that the form stands for, if there is sense in giving it. A refusal or a
 * question is left to the tabletop. */
static MusterCommand *
read_command (MusterCommandForm *self, GError **error)
{
  g_autoptr (MusterCommand) wanted = muster_command_copy (self->command);
  g_autoptr (MusterCommand) command = NULL;
  g_autoptr (MusterLogEntry) entry = NULL;
  MusterRequest request = { 0 };

  if (!muster_param_list_read (self->params, wanted, error))
    return NULL;

  request.command = command =
      self->corrected != 0 ? new_correction (self, wanted) : g_steal_pointer (&wanted);
  if (self->corrected != 0 && command->keys->len == 1)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NO_CHANGE, _ ("That changes nothing."));
  else
    entry = muster_battle_plan (muster_tabletop_get_battle (self->tabletop), &request, error);
  g_clear_pointer (&request.answers, g_ptr_array_unref);

  if (g_error_matches (*error, MUSTER_ERROR, MUSTER_ERROR_REFUSED) ||
      g_error_matches (*error, MUSTER_ERROR, MUSTER_ERROR_QUESTION))
    g_clear_error (error);

  return *error == NULL ? g_steal_pointer (&command) : NULL;
}

/* The window grows to hold it, so that it covers no row. */
static void
show_problem (MusterCommandForm *self, const char *message)
{
  int width;
  int height;

  muster_label_show (self->problem, message);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, -1);
}

static void
hide_problem (MusterCommandForm *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

static void
submit (MusterCommandForm *self)
{
  G_GNUC_UNUSED g_autoptr (MusterCommandForm) kept = g_object_ref (self);
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (MusterTabletop) tabletop = g_object_ref (self->tabletop);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterCommand) command = read_command (self, &error);
  g_autofree char *line = command != NULL ? muster_command_to_line (command) : NULL;

  if (error != NULL && !g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_NO_CHANGE))
    {
      show_problem (self, error->message);
      return;
    }

  gtk_window_destroy (GTK_WINDOW (self));
  if (line != NULL)
    muster_tabletop_do (tabletop, parent, line, self->then);
}

/* The name of the unit or side that a command concerns, or an empty one. */
static const char *
get_subject_name (const MusterState *state, const MusterCommand *command)
{
  const char *unit = muster_command_get (command, "unit");
  const char *id = unit != NULL ? unit : muster_command_get (command, "side");
  MusterSubject subject = id != NULL ? muster_subject_parse (id) : MUSTER_NOBODY;

  return subject != MUSTER_NOBODY ? muster_state_get_name (state, subject) : "";
}

/* They say what the bare arguments do not, such as whose die is whose. */
static void
show_corrected_lines (MusterCommandForm *self, MusterBattle *battle)
{
  g_autoptr (GArray) lines = muster_log_list_lines (battle);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLogLine *line = &g_array_index (lines, MusterLogLine, i);

      if (line->number == self->corrected)
        muster_text_join (text, "\n", line->text);
    }

  muster_label_show (self->lines, text->str);
}

static const char *
get_title (const MusterActionKind *action, const MusterCommand *command)
{
  gboolean sets_battle = g_str_equal (action->id, "set") &&
                         muster_command_get (command, "unit") == NULL &&
                         muster_command_get (command, "side") == NULL;

  return sets_battle ? _ ("Battle Options") : _ (action->name);
}

static void
unlist_unused (GArray *params,
               const MusterActionKind *action,
               const MusterState *state,
               const MusterCommand *command)
{
  for (guint i = 0; action->uses != NULL && i < params->len; i++)
    {
      MusterParam *param = &g_array_index (params, MusterParam, i);

      if (muster_command_get (command, param->id) == NULL &&
          !action->uses (state, command, param->id))
        param->flags |= MUSTER_PARAM_UNLISTED;
    }
}

static void
fill (MusterCommandForm *self, const MusterActionKind *action)
{
  MusterBattle *battle = muster_tabletop_get_battle (self->tabletop);
  g_autoptr (MusterState) past =
      self->corrected != 0 ? muster_battle_replay (battle, self->corrected, NULL, NULL) : NULL;
  const MusterState *state = past != NULL ? past : muster_battle_get_state (battle);
  g_autoptr (GArray) params = muster_actions_list_params (state, self->command);
  const char *name = get_title (action, self->command);
  /* Translators: the name of an action, whose entry in the log is being corrected. */
  g_autofree char *title =
      past != NULL ? g_strdup_printf (_ ("Correct: %s"), name) : g_strdup (name);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, get_subject_name (state, self->command));
  if (self->corrected != 0)
    show_corrected_lines (self, battle);
  unlist_unused (params, action, state, self->command);
  muster_param_list_fill (self->params, state, params,
                          g_str_equal (action->id, "set") ? MUSTER_PARAMS_FIELDS
                                                          : MUSTER_PARAMS_ARGUMENTS,
                          self->command);
}

static void
muster_command_form_finalize (GObject *object)
{
  MusterCommandForm *self = MUSTER_COMMAND_FORM (object);

  g_clear_object (&self->tabletop);
  g_clear_pointer (&self->command, muster_command_free);
  g_free (self->then);

  G_OBJECT_CLASS (muster_command_form_parent_class)->finalize (object);
}

static void
muster_command_form_class_init (MusterCommandFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_command_form_finalize;

  g_type_ensure (MUSTER_TYPE_PARAM_LIST);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "command-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCommandForm, title);
  gtk_widget_class_bind_template_child (widget_class, MusterCommandForm, submit_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCommandForm, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterCommandForm, lines);
  gtk_widget_class_bind_template_child (widget_class, MusterCommandForm, params);
  gtk_widget_class_bind_template_child (widget_class, MusterCommandForm, problem);
  gtk_widget_class_bind_template_callback (widget_class, hide_problem);
  gtk_widget_class_bind_template_callback (widget_class, submit);
}

static void
muster_command_form_init (MusterCommandForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

/* The number of the entry that @command corrects, or 0. */
static guint
find_corrected (MusterBattle *battle, const MusterCommand *command)
{
  const char *text = muster_command_get (command, "entry");
  guint number = text != NULL ? (guint) g_ascii_strtoull (text, NULL, 10) : 0;

  return g_str_equal (command->name, "correct") &&
                 muster_battle_get_standing_entry (battle, number) != NULL
             ? number
             : 0;
}

void
muster_command_form_show (GtkWidget *parent,
                          MusterTabletop *tabletop,
                          const char *command,
                          const char *then)
{
  MusterBattle *battle = muster_tabletop_get_battle (tabletop);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  g_autoptr (MusterCommand) given = muster_command_parse (command, NULL);
  guint corrected = given != NULL ? find_corrected (battle, given) : 0;
  const MusterCommand *asked =
      corrected != 0 ? muster_battle_get_standing_entry (battle, corrected)->command : given;
  const MusterActionKind *action =
      asked != NULL ? muster_actions_lookup (muster_battle_get_header (battle)->game, asked->name)
                    : NULL;
  MusterCommandForm *self;

  g_return_if_fail (action != NULL);

  self = g_object_new (MUSTER_TYPE_COMMAND_FORM, "transient-for", window, NULL);
  self->tabletop = g_object_ref (tabletop);
  self->command = muster_command_copy (asked);
  self->corrected = corrected;
  self->then = g_strdup (then);
  fill (self, action);

  /* As tall as its rows, within the window that it stands over. */
  gtk_scrolled_window_set_max_content_height (self->scroller,
                                              MAX (gtk_widget_get_height (window) * 4 / 5, 240));
  muster_window_fit_parent (GTK_WINDOW (self));
  if (!muster_param_list_focus (self->params))
    gtk_widget_grab_focus (self->submit_button);
  gtk_window_present (GTK_WINDOW (self));
}
