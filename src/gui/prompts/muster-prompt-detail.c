#include "config.h"

#include "gui/prompts/muster-prompt-detail.h"

#include "gui/prompts/muster-prompt-changes.h"
#include "gui/prompts/muster-prompt-editor.h"
#include "gui/prompts/muster-rule-search.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterPromptDetail
{
  GtkBox parent_instance;

  GtkLabel *line;
  GtkBox *paragraphs;
  GtkLabel *note;
  GtkLabel *basis;
  GtkLabel *source;
  GtkWidget *values;
  GtkButton *edit;
  GtkButton *hide;
  GtkWidget *remove;

  MusterTabletop *tabletop;
  MusterPrompt *prompt;
};

G_DEFINE_FINAL_TYPE (MusterPromptDetail, muster_prompt_detail, GTK_TYPE_BOX)

static void
on_edit (MusterPromptDetail *self)
{
  muster_prompt_editor_show (muster_widget_leave_popover (self), self->tabletop, self->prompt);
}

static void
on_hide (MusterPromptDetail *self)
{
  muster_prompt_changes_toggle_hidden (muster_widget_leave_popover (self), self->tabletop,
                                       self->prompt->id);
}

static void
on_remove (MusterPromptDetail *self)
{
  muster_prompt_changes_delete (muster_widget_leave_popover (self), self->tabletop,
                                self->prompt->id);
}

static void
on_values (MusterPromptDetail *self)
{
  muster_rule_search_show_values (muster_widget_leave_popover (self), self->tabletop,
                                  self->prompt->unconfirmed);
}

static void
show_texts (MusterPromptDetail *self, const MusterPrompt *prompt)
{
  g_auto (GStrv) paragraphs = g_strsplit (prompt->more, "\n", -1);

  gtk_label_set_text (self->line, prompt->line);
  for (guint i = 0; paragraphs[i] != NULL; i++)
    gtk_box_append (self->paragraphs, muster_paragraph_new (paragraphs[i], NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->paragraphs), paragraphs[0] != NULL);

  muster_label_show (self->note, prompt->note);

  gtk_label_set_text (self->source, prompt->source);
  gtk_label_set_text (self->basis, _ (muster_bases[prompt->basis].name));
  muster_widget_set_class (self->basis, "unconfirmed", prompt->is_unconfirmed);
  gtk_widget_set_visible (GTK_WIDGET (self->basis), prompt->kind == MUSTER_PROMPT_RULE);
}

static void
show_buttons (MusterPromptDetail *self, const MusterPrompt *prompt)
{
  gboolean is_own = prompt->kind == MUSTER_PROMPT_OWN;

  if (is_own)
    gtk_button_set_label (self->edit, _ ("Edit…"));
  if (prompt->is_hidden)
    gtk_button_set_label (self->hide, _ ("Show Again"));

  gtk_widget_set_visible (GTK_WIDGET (self->hide), prompt->phases != 0 || prompt->is_hidden);
  gtk_widget_set_visible (self->remove, is_own);
  gtk_widget_set_visible (self->values, prompt->unconfirmed->len > 0);
}

static void
muster_prompt_detail_finalize (GObject *object)
{
  MusterPromptDetail *self = MUSTER_PROMPT_DETAIL (object);

  g_clear_object (&self->tabletop);
  g_clear_pointer (&self->prompt, muster_prompt_unref);

  G_OBJECT_CLASS (muster_prompt_detail_parent_class)->finalize (object);
}

static void
muster_prompt_detail_class_init (MusterPromptDetailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_prompt_detail_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "prompt-detail.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, line);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, paragraphs);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, note);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, basis);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, source);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, values);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, edit);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, hide);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptDetail, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_hide);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_values);
}

static void
muster_prompt_detail_init (MusterPromptDetail *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_prompt_detail_new (MusterTabletop *tabletop, MusterPrompt *prompt)
{
  MusterPromptDetail *self = g_object_new (MUSTER_TYPE_PROMPT_DETAIL, NULL);

  self->tabletop = g_object_ref (tabletop);
  self->prompt = muster_prompt_ref (prompt);
  show_texts (self, prompt);
  show_buttons (self, prompt);

  return GTK_WIDGET (self);
}
