#include "gui/table/muster-score-stepper.h"

#include "core/muster-text.h"
#include "gui/table/muster-box-children.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-tooltip.h"

struct _MusterScoreStepper
{
  GtkBox parent_instance;

  GtkWidget *less;
  GtkWidget *more;
  GtkWidget *glyph;
  GtkWidget *place;
  GtkWidget *compact_place;
  MusterScoreView *view;

  MusterTabletop *tabletop;
};

G_DEFINE_FINAL_TYPE (MusterScoreStepper, muster_score_stepper, GTK_TYPE_BOX)

static void
step (MusterScoreStepper *self, GtkWidget *button)
{
  const MusterScore *score = muster_score_view_get_score (self->view);
  const MusterOffer *offer = button == self->more ? score->more : score->less;

  if (offer != NULL)
    muster_tabletop_take (self->tabletop, GTK_WIDGET (self), offer);
}

static GtkWidget *
create_button (MusterScoreStepper *self, GtkWidget *child)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "focus-on-click", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_halign (child, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (step), self);

  return button;
}

static void
muster_score_stepper_class_init (MusterScoreStepperClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scorestepper");
}

static void
muster_score_stepper_init (MusterScoreStepper *self)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  self->view = g_object_new (MUSTER_TYPE_SCORE_VIEW, NULL);
  self->glyph = muster_glyph_icon_new (NULL);
  self->place = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->compact_place = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->less = create_button (self, muster_glyph_icon_new ("minus"));
  self->more = create_button (self, face);

  gtk_box_append (GTK_BOX (face), self->glyph);
  gtk_box_append (GTK_BOX (face), self->compact_place);
  gtk_box_append (GTK_BOX (face), muster_glyph_icon_new ("plus"));
  gtk_box_append (GTK_BOX (self->place), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (self), self->place);
  gtk_box_append (GTK_BOX (self), self->less);
  gtk_box_append (GTK_BOX (self), self->more);
}

static void
show_button (GtkWidget *button, const MusterScore *score, const MusterOffer *offer)
{
  g_autoptr (GString) words = g_string_new (offer != NULL ? offer->label : NULL);
  g_autofree char *value = g_strdup_printf ("%s %d", score->label, score->value);

  muster_text_join (words, " · ", value);
  muster_widget_explain (button, words->str);
  gtk_widget_set_sensitive (button, offer != NULL);
}

void
muster_score_stepper_show (MusterScoreStepper *self,
                           MusterTabletop *tabletop,
                           const MusterScore *score,
                           MusterScoreSize size)
{
  gboolean is_compact = size == MUSTER_SCORE_COMPACT;

  self->tabletop = tabletop;
  muster_score_view_show (self->view, score, size);
  muster_box_adopt (is_compact ? self->compact_place : self->place, self->view);
  muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (self->glyph), score->glyph);
  gtk_widget_set_visible (self->glyph, is_compact);
  gtk_widget_set_visible (self->compact_place, is_compact);
  gtk_widget_set_visible (self->place, !is_compact);
  show_button (self->less, score, score->less);
  show_button (self->more, score, score->more);
}
