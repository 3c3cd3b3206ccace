#include "config.h"

#include "gui/prompts/muster-prompt-editor.h"

#include "core/muster-text.h"
#include "gui/prompts/muster-prompt-changes.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterPromptEditor
{
  AdwWindow parent_instance;

  GtkLabel *subject;
  GtkEntry *line;
  GtkTextView *note;
  GtkLabel *too_long;
  GtkWidget *phases_group;
  GtkFlowBox *phases;

  MusterNotebook *notebook;
  MusterJotting *jotting;
  gboolean is_own;
};

G_DEFINE_FINAL_TYPE (MusterPromptEditor, muster_prompt_editor, ADW_TYPE_WINDOW)

/* Returns the new text of an entry or a buffer, without the space around it. */
static char *
dup_text (gpointer object)
{
  char *text = NULL;

  g_object_get (object, "text", &text, NULL);

  return g_strstrip (text);
}

static guint
get_chosen_phases (MusterPromptEditor *self)
{
  GtkFlowBoxChild *child;
  guint phases = 0;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->phases, i)) != NULL; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_flow_box_child_get_child (child))))
      phases |= MUSTER_PHASE_BIT (i);

  return phases;
}

static void
validate (MusterPromptEditor *self)
{
  g_autofree char *line = dup_text (self->line);
  gboolean fits = gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (self->note)) <=
                  MUSTER_MAX_PROMPT_NOTE_LENGTH;

  gtk_widget_set_visible (GTK_WIDGET (self->too_long), !fits);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.save",
                                 fits && (!self->is_own || *line != '\0'));
}

static void
on_save (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  MusterPromptEditor *self = MUSTER_PROMPT_EDITOR (widget);
  g_autofree char *line = dup_text (self->line);
  g_autofree char *note = dup_text (gtk_text_view_get_buffer (self->note));

  muster_text_assign (&self->jotting->line, line);
  muster_text_assign (&self->jotting->note, note);
  self->jotting->phases = get_chosen_phases (self);
  if (muster_prompt_changes_save (widget, self->notebook, self->jotting))
    gtk_window_close (GTK_WINDOW (self));
}

static void
add_phases (MusterPromptEditor *self)
{
  const MusterTerm *phases = self->jotting->game->play->phases;

  for (guint i = 0; phases[i].id != NULL; i++)
    {
      GtkWidget *check = gtk_check_button_new_with_label (_ (phases[i].name));

      gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                                   (self->jotting->phases & MUSTER_PHASE_BIT (i)) != 0);
      gtk_flow_box_append (self->phases, check);
      gtk_widget_set_focusable (gtk_widget_get_parent (check), FALSE);
    }
}

static void
fill (MusterPromptEditor *self, const MusterPrompt *prompt)
{
  gtk_editable_set_text (GTK_EDITABLE (self->line), self->jotting->line);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->note), self->jotting->note, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->subject), !self->is_own);
  gtk_widget_set_visible (GTK_WIDGET (self->line), self->is_own);
  gtk_widget_set_visible (self->phases_group, self->is_own);

  if (self->is_own)
    {
      gtk_window_set_title (GTK_WINDOW (self),
                            prompt == NULL ? _ ("New Prompt") : _ ("Edit Prompt"));
      add_phases (self);
    }
  else
    gtk_label_set_text (self->subject, prompt->line);

  validate (self);
}

static void
muster_prompt_editor_finalize (GObject *object)
{
  MusterPromptEditor *self = MUSTER_PROMPT_EDITOR (object);

  g_clear_object (&self->notebook);
  g_clear_pointer (&self->jotting, muster_jotting_free);

  G_OBJECT_CLASS (muster_prompt_editor_parent_class)->finalize (object);
}

static void
muster_prompt_editor_class_init (MusterPromptEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_prompt_editor_finalize;

  gtk_widget_class_install_action (widget_class, "editor.save", NULL, on_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "prompt-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPromptEditor, subject);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptEditor, line);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptEditor, note);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptEditor, too_long);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptEditor, phases_group);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptEditor, phases);
  gtk_widget_class_bind_template_callback (widget_class, validate);
}

static void
muster_prompt_editor_init (MusterPromptEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->line, MUSTER_MAX_PROMPT_LENGTH);
  muster_label_printf (self->too_long,
                       ngettext ("A note may have at most %d character",
                                 "A note may have at most %d characters",
                                 MUSTER_MAX_PROMPT_NOTE_LENGTH),
                       MUSTER_MAX_PROMPT_NOTE_LENGTH);
}

void
muster_prompt_editor_show (GtkWidget *parent, MusterTabletop *tabletop, const MusterPrompt *prompt)
{
  const MusterState *state = muster_tabletop_get_state (tabletop);
  MusterPromptEditor *self =
      g_object_new (MUSTER_TYPE_PROMPT_EDITOR, "transient-for", gtk_widget_get_root (parent), NULL);

  self->notebook = g_object_ref (muster_prompt_changes_get_notebook (tabletop));
  self->jotting = prompt != NULL ? muster_notebook_dup (self->notebook, state->game, prompt->id)
                                 : muster_jotting_new (state->game, NULL);
  self->is_own = prompt == NULL || prompt->kind == MUSTER_PROMPT_OWN;
  if (prompt == NULL)
    self->jotting->phases = MUSTER_PHASE_BIT (muster_state_get_phase (state));

  fill (self, prompt);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->is_own ? GTK_WIDGET (self->line) : GTK_WIDGET (self->note));
  gtk_window_present (GTK_WINDOW (self));
}
