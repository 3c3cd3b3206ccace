#include "gui/battles/muster-param-list.h"

#include "core/muster-error.h"
#include "gui/battles/muster-param-row.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterParamList
{
  AdwBin parent_instance;

  GtkListBox *rows;
  const MusterGame *game;
  MusterParamsKind kind;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterParamList, muster_param_list, ADW_TYPE_BIN)

static GtkWidget *
get_row (MusterParamList *self, int index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, index));
}

/* An argument whose initial value is 0 has, as a rule, none. */
static char *
dup_initial_text (MusterParamList *self, const MusterState *state, const MusterParam *param)
{
  if ((param->initial == 0 && self->kind == MUSTER_PARAMS_ARGUMENTS) ||
      !muster_param_row_offers (state, param, param->initial))
    return NULL;

  return muster_param_format (param, self->game, param->initial);
}

static gboolean
may_be_blank (MusterParamList *self, const MusterParam *param)
{
  gboolean has_none = param->kind >= MUSTER_PARAM_TYPE;

  return !(param->flags & MUSTER_PARAM_REQUIRED) &&
         (self->kind == MUSTER_PARAMS_ARGUMENTS || has_none);
}

/* A field that is left blank becomes unknown or none, if it can. */
static gboolean
read_blank_field (const MusterParam *param, int *value)
{
  *value = param->flags & MUSTER_PARAM_UNKNOWABLE ? MUSTER_UNKNOWN : 0;

  return param->kind != MUSTER_PARAM_NUMBER || param->flags & MUSTER_PARAM_UNKNOWABLE;
}

static gboolean
is_needless (MusterParamList *self,
             const MusterParam *param,
             int value,
             const MusterCommand *command)
{
  if (value != param->initial)
    return FALSE;

  /* A switch that nobody touched is no answer. */
  return self->kind == MUSTER_PARAMS_FIELDS ||
         (param->kind == MUSTER_PARAM_FLAG && !(param->flags & MUSTER_PARAM_REQUIRED) &&
          muster_command_get (command, param->id) == NULL);
}

static gboolean
read_row (MusterParamList *self, GtkWidget *row, MusterCommand *command, GError **error)
{
  const MusterParam *param = muster_param_row_get_param (row);
  gboolean is_required = param->flags & MUSTER_PARAM_REQUIRED;
  g_autofree char *text = muster_param_row_dup_text (row);
  g_autofree char *spelt = NULL;
  int value = 0;

  if (text == NULL && self->kind == MUSTER_PARAMS_ARGUMENTS && !is_required)
    {
      muster_command_set (command, param->id, NULL);
      return TRUE;
    }

  if (text != NULL && !muster_param_parse (param, self->game, text, &value, error))
    return FALSE;
  if (text == NULL && (!read_blank_field (param, &value) || (is_required && value == 0)))
    {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("this cannot be left blank"));
      return FALSE;
    }

  spelt = muster_param_format (param, self->game, value);
  muster_command_set (command, param->id, is_needless (self, param, value, command) ? NULL : spelt);

  return TRUE;
}

static void
focus_row (GtkWidget *row)
{
  GtkEditable *editable = muster_param_row_get_editable (row);

  gtk_widget_grab_focus (editable != NULL ? GTK_WIDGET (editable) : row);
}

static gboolean
has_marked_row (MusterParamList *self)
{
  GtkWidget *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (gtk_widget_has_css_class (row, "error"))
      return TRUE;

  return FALSE;
}

static gboolean
is_result (GtkWidget *row)
{
  return (muster_param_row_get_param (row)->flags & MUSTER_PARAM_RESULT) != 0;
}

/* A result is given in one way only. */
static void
on_row_changed (GtkWidget *row)
{
  MusterParamList *self = MUSTER_PARAM_LIST (gtk_widget_get_ancestor (row, MUSTER_TYPE_PARAM_LIST));
  g_autofree char *text = NULL;
  GtkWidget *other;

  /* A combo row lets its choices go as it is disposed of. */
  if (self == NULL)
    return;

  text = muster_param_row_dup_text (row);
  for (int i = 0; text != NULL && is_result (row) && (other = get_row (self, i)) != NULL; i++)
    if (other != row && is_result (other))
      muster_param_row_clear (other);

  gtk_widget_remove_css_class (row, "error");
  if (!has_marked_row (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
add_row (MusterParamList *self, GtkWidget *row)
{
  gtk_list_box_append (self->rows, row);
  muster_param_row_watch (row, on_row_changed);
}

static void
muster_param_list_class_init (MusterParamListClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_param_list_init (MusterParamList *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "params");
}

void
muster_param_list_fill (MusterParamList *self,
                        const MusterState *state,
                        const GArray *params,
                        MusterParamsKind kind,
                        const MusterCommand *command)
{
  self->game = state->game;
  self->kind = kind;
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->rows));

  for (guint i = 0; i < params->len; i++)
    {
      const MusterParam *param = &g_array_index (params, MusterParam, i);
      const char *given = muster_command_get (command, param->id);
      g_autofree char *text =
          given != NULL ? g_strdup (given) : dup_initial_text (self, state, param);

      if (!(param->flags & MUSTER_PARAM_UNLISTED))
        add_row (self, muster_param_row_new (state, param, text, may_be_blank (self, param)));
    }

  gtk_widget_set_visible (GTK_WIDGET (self), get_row (self, 0) != NULL);
}

void
muster_param_list_set_asked (MusterParamList *self, const char *id, gboolean is_asked)
{
  GtkWidget *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (g_str_equal (muster_param_row_get_param (row)->id, id))
      gtk_widget_set_visible (row, is_asked);
}

gboolean
muster_param_list_read (MusterParamList *self, MusterCommand *command, GError **error)
{
  GtkWidget *wrong = NULL;
  GtkWidget *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    {
      if (!gtk_widget_get_visible (row))
        muster_command_set (command, muster_param_row_get_param (row)->id, NULL);
      else if (wrong == NULL && !read_row (self, row, command, error))
        wrong = row;
      muster_widget_set_class (row, "error", row == wrong);
    }

  if (wrong == NULL)
    return TRUE;

  g_prefix_error (error, "%s: ", _ (muster_param_row_get_param (wrong)->name));
  focus_row (wrong);

  return FALSE;
}

gboolean
muster_param_list_focus (MusterParamList *self)
{
  GtkWidget *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (muster_param_row_get_editable (row) != NULL)
      {
        focus_row (row);
        return TRUE;
      }

  return FALSE;
}
