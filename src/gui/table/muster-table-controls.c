#include "config.h"

#include "gui/table/muster-table-controls.h"

#include "core/battle/muster-log.h"
#include "core/muster-text.h"
#include "gui/table/muster-waiting-button.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

struct _MusterTableControls
{
  GtkBox parent_instance;

  GtkWidget *undo;
  GtkWidget *undo_words;
  GtkInscription *undo_detail;
  GtkWidget *redo;
  GtkWidget *prompts;
  GtkLabel *n_prompts;
  MusterWaitingButton *waiting;
  GtkWidget *next;
  GtkLabel *next_label;
  GtkWidget *next_arrow;
};

G_DEFINE_FINAL_TYPE (MusterTableControls, muster_table_controls, GTK_TYPE_BOX)

static char *
describe_entry (MusterTabletop *tabletop, guint number)
{
  MusterBattle *battle = muster_tabletop_get_battle (tabletop);
  MusterSubject side = muster_log_find_side (muster_battle_get_entry (battle, number));

  if (number == 0)
    return NULL;
  if (side != MUSTER_NOBODY &&
      muster_tabletop_get_board (tabletop)->sides[muster_side_index (side)].is_hidden)
    return g_strdup (_ ("The other side’s change"));

  return muster_log_describe_entry (battle, number);
}

static void
explain (GtkWidget *button, const char *name, const char *detail)
{
  g_autoptr (GString) words = g_string_new (name);

  muster_text_join (words, " · ", detail);
  muster_widget_explain (button, words->str);
}

static void
muster_table_controls_class_init (MusterTableControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_WAITING_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "table-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, undo);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, undo_words);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, undo_detail);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, redo);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, prompts);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, n_prompts);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, waiting);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, next);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, next_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTableControls, next_arrow);
}

static void
muster_table_controls_init (MusterTableControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_table_controls_show (MusterTableControls *self,
                            MusterTabletop *tabletop,
                            gboolean upright,
                            gboolean narrow)
{
  MusterBattle *battle = muster_tabletop_get_battle (tabletop);
  const MusterOffer *next = muster_tabletop_get_board (tabletop)->next;
  const char *label = next != NULL ? next->label : _ ("Result");
  g_autofree char *to_undo = describe_entry (tabletop, muster_battle_get_undo_entry (battle));
  g_autofree char *to_redo = describe_entry (tabletop, muster_battle_get_redo_entry (battle));
  gboolean is_crowded;

  gtk_inscription_set_text (self->undo_detail, to_undo != NULL ? to_undo : _ ("Nothing yet"));
  gtk_widget_set_visible (self->undo_words, !narrow);
  explain (self->undo, _ ("Undo"), to_undo);

  muster_waiting_button_show (self->waiting, upright ? muster_tabletop_get_board (tabletop) : NULL,
                              narrow);

  is_crowded = narrow && (to_redo != NULL || gtk_widget_get_visible (GTK_WIDGET (self->waiting)));
  /* Elsewhere its coming would move Undo from under the pointer. */
  gtk_widget_set_visible (
      self->redo,
      !narrow || (to_redo != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->waiting))));
  explain (self->redo, _ ("Redo"), to_redo);

  gtk_widget_set_visible (self->next, !muster_tabletop_get_board (tabletop)->is_timeless);
  gtk_label_set_text (self->next_label, label);
  /* With a fourth button on a phone, the words come first. */
  gtk_widget_set_visible (self->next_arrow, !is_crowded);
  gtk_widget_set_visible (GTK_WIDGET (self->n_prompts), !is_crowded);
  explain (self->next, label, next != NULL ? next->detail : NULL);
}

void
muster_table_controls_count_prompts (MusterTableControls *self, int n_prompts)
{
  gtk_widget_set_visible (self->prompts, n_prompts >= 0);
  if (n_prompts >= 0)
    muster_label_printf (self->n_prompts, "%d", n_prompts);
}
