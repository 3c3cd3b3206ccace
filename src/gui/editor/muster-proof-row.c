#include "config.h"

#include "gui/editor/muster-proof-row.h"

#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-style.h"

struct _MusterProofRow
{
  GtkListBoxRow parent_instance;

  MusterGlyphIcon *tick;
  GtkOrientable *texts;
  GtkLabel *words;
  GtkLabel *figures;
  GtkActionable *correct;
};

G_DEFINE_FINAL_TYPE (MusterProofRow, muster_proof_row, GTK_TYPE_LIST_BOX_ROW)

static gboolean
correct (GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
  GtkActionable *button = MUSTER_PROOF_ROW (widget)->correct;

  return gtk_widget_activate_action_variant (widget, gtk_actionable_get_action_name (button),
                                             gtk_actionable_get_action_target_value (button));
}

static void
muster_proof_row_class_init (MusterProofRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, correct, NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_CHECKBOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "proof-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterProofRow, tick);
  gtk_widget_class_bind_template_child (widget_class, MusterProofRow, texts);
  gtk_widget_class_bind_template_child (widget_class, MusterProofRow, words);
  gtk_widget_class_bind_template_child (widget_class, MusterProofRow, figures);
  gtk_widget_class_bind_template_child (widget_class, MusterProofRow, correct);
}

static void
muster_proof_row_init (MusterProofRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_proof_row_new (void)
{
  return g_object_new (MUSTER_TYPE_PROOF_ROW, NULL);
}

void
muster_proof_row_show (MusterProofRow *self,
                       const MusterProofLine *line,
                       PangoTabArray *tabs,
                       gboolean narrow)
{
  g_autofree char *spoken = NULL;

  gtk_orientable_set_orientation (self->texts,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_markup (self->words, line->words);
  gtk_label_set_markup (self->figures, line->figures != NULL ? line->figures : "");
  gtk_label_set_tabs (self->figures, tabs);
  gtk_widget_set_visible (GTK_WIDGET (self->figures), line->figures != NULL);
  gtk_actionable_set_action_target (self->correct, "(ss)", line->page,
                                    line->slot_id != NULL ? line->slot_id : "");
  gtk_actionable_set_action_name (self->correct, "editor.correct");

  spoken =
      g_strjoin (" ", gtk_label_get_text (self->words), gtk_label_get_text (self->figures), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void
muster_proof_row_set_ticked (MusterProofRow *self, gboolean ticked)
{
  muster_glyph_icon_set_glyph (self->tick, ticked ? "check" : NULL);
  muster_widget_set_class (self, "ticked", ticked);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_CHECKED,
      ticked ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
}
