#include "config.h"

#include "gui/upgrade/muster-review-row.h"

#include "gui/widgets/muster-choice.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define LONGEST_UNFOLDED 400

struct _MusterReviewRow
{
  GtkListBoxRow parent_instance;

  GtkCheckButton *check;
  GtkBox *body;
  GtkLabel *title;
  GtkLabel *detail;
  MusterGlyphIcon *mark;

  GPtrArray *answers;
  GtkLabel *answer_label;
  GSimpleAction *choose;
  int answer;
};

enum
{
  ANSWERED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterReviewRow, muster_review_row, GTK_TYPE_LIST_BOX_ROW)

static void
emit_answered (MusterReviewRow *self)
{
  g_signal_emit (self, signals[ANSWERED], 0);
}

static void
on_chosen (MusterReviewRow *self, GVariant *answer)
{
  muster_review_row_set_answer (self, g_variant_get_int32 (answer));
  emit_answered (self);
}

static void
muster_review_row_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_REVIEW_ROW (object)->answers, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_review_row_parent_class)->finalize (object);
}

static void
muster_review_row_class_init (MusterReviewRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_review_row_finalize;

  signals[ANSWERED] = g_signal_new ("answered", MUSTER_TYPE_REVIEW_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "review-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReviewRow, check);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewRow, body);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewRow, detail);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewRow, mark);
  gtk_widget_class_bind_template_callback (widget_class, emit_answered);
}

static void
muster_review_row_init (MusterReviewRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->answer = MUSTER_REVIEW_UNANSWERED;
}

MusterReviewRow *
muster_review_row_new (const char *title, const char *detail)
{
  MusterReviewRow *self = g_object_new (MUSTER_TYPE_REVIEW_ROW, NULL);

  gtk_label_set_text (self->title, title);
  muster_review_row_set_detail (self, detail);

  return self;
}

void
muster_review_row_set_detail (MusterReviewRow *self, const char *detail)
{
  muster_label_show (self->detail, detail);
}

void
muster_review_row_mark (MusterReviewRow *self, gboolean is_in_order)
{
  MusterStanding standing = is_in_order ? MUSTER_STANDING_LEGAL : MUSTER_STANDING_BY_HAND;

  muster_glyph_icon_set_glyph (self->mark, is_in_order ? "check" : "warning");
  muster_widget_set_standing (self->mark, standing);
  gtk_widget_show (GTK_WIDGET (self->mark));
}

void
muster_review_row_add_lines (MusterReviewRow *self, const char *label, const char *text)
{
  GtkWidget *lines = muster_paragraph_new (text, "numeric");

  if (strlen (text) > LONGEST_UNFOLDED)
    lines = g_object_new (GTK_TYPE_EXPANDER, "label", label, "child", lines, NULL);
  gtk_box_append (self->body, lines);
}

/* The control takes the focus, which saves a Tab for each row. */
void
muster_review_row_set_ticked (MusterReviewRow *self, gboolean is_ticked)
{
  gtk_check_button_set_active (self->check, is_ticked);
  gtk_widget_show (GTK_WIDGET (self->check));
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), TRUE);
}

gboolean
muster_review_row_is_ticked (MusterReviewRow *self)
{
  return gtk_check_button_get_active (self->check);
}

void
muster_review_row_ask (MusterReviewRow *self, GPtrArray *answers, int answer)
{
  GtkMenuButton *button = muster_choice_button_new (&self->answer_label);
  g_autoptr (GMenu) menu = g_menu_new ();

  self->answers = g_ptr_array_ref (answers);
  self->choose = muster_choice_install (GTK_WIDGET (self), G_CALLBACK (on_chosen));
  for (guint i = 0; i < answers->len; i++)
    muster_choice_append (menu, answers->pdata[i], (int) i);
  muster_menu_button_defer (button, G_MENU_MODEL (menu));

  g_object_set (button, "halign", GTK_ALIGN_START, "margin-top", 3, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->title, self->answer_label, NULL, -1);
  gtk_box_append (self->body, GTK_WIDGET (button));
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  muster_review_row_set_answer (self, answer);
}

void
muster_review_row_set_answer (MusterReviewRow *self, int answer)
{
  self->answer = answer;
  gtk_label_set_text (self->answer_label,
                      answer >= 0 ? self->answers->pdata[answer] : _ ("Choose…"));
  g_simple_action_set_state (self->choose, g_variant_new_int32 (answer));
}

int
muster_review_row_get_answer (MusterReviewRow *self)
{
  return self->answer;
}
