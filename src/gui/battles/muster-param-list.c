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

G_DEFINE_FINAL_TYPE (MusterParamList, muster_param_list, ADW_TYPE_BIN)

static GtkWidget *
get_row (MusterParamList *self, int index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, index));
}

/* An argument whose initial value is 0 has, as a rule, none. */
static char *
dup_initial_text (MusterParamList *self, const MusterParam *param)
{
  if (param->initial == 0 && self->kind == MUSTER_PARAMS_ARGUMENTS)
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

static void
muster_param_list_class_init (G_GNUC_UNUSED MusterParamListClass *klass)
{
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
      g_autofree char *text = given != NULL ? g_strdup (given) : dup_initial_text (self, param);

      if (!(param->flags & MUSTER_PARAM_UNLISTED))
        gtk_list_box_append (self->rows,
                             muster_param_row_new (state, param, text, may_be_blank (self, param)));
    }

  gtk_widget_set_visible (GTK_WIDGET (self), get_row (self, 0) != NULL);
}

gboolean
muster_param_list_read (MusterParamList *self, MusterCommand *command, GError **error)
{
  GtkWidget *wrong = NULL;
  GtkWidget *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    {
      if (wrong == NULL && !read_row (self, row, command, error))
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
