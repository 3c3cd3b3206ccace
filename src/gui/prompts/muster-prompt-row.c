#include "config.h"

#include "gui/prompts/muster-prompt-row.h"

#include "core/muster-text.h"
#include "gui/prompts/muster-prompt-detail.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterPromptRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkWidget *summary;
  GtkInscription *line;
  GtkInscription *caption;

  MusterPrompt *prompt;
  MusterTabletop *tabletop; /* while it is open */
  GtkWidget *detail;
};

G_DEFINE_FINAL_TYPE (MusterPromptRow, muster_prompt_row, GTK_TYPE_LIST_BOX_ROW)

/* Returns a new line. The player's note comes early, where it is not cut off. */
static char *
format_caption (const MusterPrompt *prompt)
{
  g_autofree char *note = muster_text_to_line (prompt->note);
  GString *caption = g_string_new (prompt->is_hidden ? _ ("Hidden") : "");

  muster_text_join (caption, " · ", prompt->is_unconfirmed ? _ ("Assumed") : NULL);
  muster_text_join (caption, " · ", note);
  muster_text_join (caption, " · ", prompt->source);

  return g_string_free (caption, FALSE);
}

static void
show_summary (MusterPromptRow *self)
{
  g_autofree char *caption = format_caption (self->prompt);

  gtk_inscription_set_text (self->line, self->prompt->line);
  gtk_inscription_set_text (self->caption, caption);
  muster_widget_set_class (self->line, "dim-label", self->prompt->is_hidden);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->prompt->line, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption,
                                  -1);
}

static void
show_detail (MusterPromptRow *self)
{
  if (self->detail != NULL)
    {
      if (muster_focus_find_child (self) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self));
      gtk_box_remove (self->box, g_steal_pointer (&self->detail));
    }

  if (self->tabletop != NULL)
    {
      self->detail = muster_prompt_detail_new (self->tabletop, self->prompt);
      gtk_box_append (self->box, self->detail);
    }

  gtk_widget_set_visible (self->summary, self->detail == NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED,
                               self->detail != NULL, -1);
}

/* Without @prompt the row is spare. Returns whether it has changed. */
static gboolean
set_prompt (MusterPromptRow *self, MusterPrompt *prompt)
{
  g_autoptr (MusterPrompt) old = NULL;

  if (prompt == self->prompt ||
      (prompt != NULL && self->prompt != NULL && muster_prompt_equal (prompt, self->prompt)))
    return FALSE;

  old = g_steal_pointer (&self->prompt);
  if (prompt == NULL || old == NULL || !g_str_equal (old->id, prompt->id))
    g_clear_object (&self->tabletop);

  if (prompt != NULL)
    {
      self->prompt = muster_prompt_ref (prompt);
      show_summary (self);
    }
  if (self->detail != NULL)
    show_detail (self);
  gtk_widget_set_visible (GTK_WIDGET (self), prompt != NULL);

  return TRUE;
}

static void
muster_prompt_row_finalize (GObject *object)
{
  MusterPromptRow *self = MUSTER_PROMPT_ROW (object);

  g_clear_pointer (&self->prompt, muster_prompt_unref);
  g_clear_object (&self->tabletop);

  G_OBJECT_CLASS (muster_prompt_row_parent_class)->finalize (object);
}

static void
muster_prompt_row_class_init (MusterPromptRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_prompt_row_finalize;

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "prompt-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPromptRow, box);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptRow, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptRow, line);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptRow, caption);
}

static void
muster_prompt_row_init (MusterPromptRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->line);
}

MusterPrompt *
muster_prompt_row_get_prompt (MusterPromptRow *self)
{
  return self->prompt;
}

gboolean
muster_prompt_row_is_open (MusterPromptRow *self)
{
  return self->tabletop != NULL;
}

void
muster_prompt_row_open (MusterPromptRow *self, MusterTabletop *tabletop)
{
  if (g_set_object (&self->tabletop, tabletop))
    show_detail (self);
}

gboolean
muster_prompt_rows_show (GtkListBox *rows, const GPtrArray *prompts)
{
  gboolean changed = FALSE;

  for (guint i = 0;; i++)
    {
      gpointer row = gtk_list_box_get_row_at_index (rows, (int) i);

      if (row == NULL && i >= prompts->len)
        return changed;

      if (row == NULL)
        gtk_list_box_append (rows, row = g_object_new (MUSTER_TYPE_PROMPT_ROW, NULL));
      changed |= set_prompt (row, i < prompts->len ? prompts->pdata[i] : NULL);
    }
}
