#include "config.h"

#include "gui/table/muster-score-bar.h"

#include "gui/table/line/muster-score-view.h"
#include "gui/table/muster-offer-box.h"
#include "gui/table/muster-offer-menu.h"
#include "gui/table/muster-score-stepper.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "print/muster-battle-sheet.h"

struct _MusterScoreBar
{
  GtkWidget parent_instance;

  MusterTabletop *tabletop;
  MusterSubject side;
  gboolean is_narrow;
  gboolean is_upright;

  GtkWidget *heading; /* bound so that disposing of the template unparents it */
  MusterGlyphIcon *emblem;
  GtkWidget *name;
  GtkWidget *subtitle;
  MusterOfferBox *offers;
  MusterOfferBox *offers_below;
  GtkWidget *scores;
};

G_DEFINE_FINAL_TYPE (MusterScoreBar, muster_score_bar, GTK_TYPE_WIDGET)

static const MusterBoardSide *
get_side (MusterScoreBar *self)
{
  return &muster_tabletop_get_board (self->tabletop)->sides[muster_side_index (self->side)];
}

static void
on_score_clicked (MusterScoreBar *self, GtkWidget *button)
{
  MusterScoreView *view = MUSTER_SCORE_VIEW (gtk_button_get_child (GTK_BUTTON (button)));
  const MusterOffer *tap = muster_score_view_get_score (view)->tap;

  if (tap->kind == MUSTER_OFFER_MENU)
    muster_offer_menu_popup (self->tabletop, button, NULL, tap->choices);
  else
    muster_tabletop_take (self->tabletop, GTK_WIDGET (self), tap);
}

static GType
choose_score_type (const MusterScore *score)
{
  return score->is_stepped    ? MUSTER_TYPE_SCORE_STEPPER
         : score->tap != NULL ? GTK_TYPE_BUTTON
                              : MUSTER_TYPE_SCORE_VIEW;
}

static GtkWidget *
create_score (MusterScoreBar *self, GType type)
{
  GtkWidget *view;
  GtkWidget *button;

  if (type != GTK_TYPE_BUTTON)
    return g_object_new (type, NULL);

  view = g_object_new (MUSTER_TYPE_SCORE_VIEW, NULL);
  button = g_object_new (GTK_TYPE_BUTTON, "child", view, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  view, NULL, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_score_clicked), self);

  return button;
}

static void
show_scores (MusterScoreBar *self, const GPtrArray *scores, MusterScoreSize size)
{
  GtkBox *box = GTK_BOX (self->scores);
  GtkWidget *last = NULL;
  GtkWidget *child = gtk_widget_get_first_child (self->scores);

  for (guint i = 0; i < scores->len; i++)
    {
      const MusterScore *score = scores->pdata[i];

      if (score->is_minor && self->is_upright)
        continue;
      if (child == NULL || G_OBJECT_TYPE (child) != choose_score_type (score))
        {
          child = create_score (self, choose_score_type (score));
          gtk_box_insert_child_after (box, child, last);
        }
      if (score->is_stepped)
        muster_score_stepper_show (MUSTER_SCORE_STEPPER (child), self->tabletop, score, size);
      else
        muster_score_view_show (MUSTER_SCORE_VIEW (score->tap != NULL
                                                       ? gtk_button_get_child (GTK_BUTTON (child))
                                                       : child),
                                score, size);
      last = child;
      child = gtk_widget_get_next_sibling (child);
    }

  while (gtk_widget_get_last_child (self->scores) != last)
    gtk_box_remove (box, gtk_widget_get_last_child (self->scores));
}

/* While narrow, those with words take a row of their own. @offers may be NULL. */
static void
show_offers (MusterScoreBar *self, const GPtrArray *offers)
{
  g_autoptr (GPtrArray) beside = g_ptr_array_new ();
  g_autoptr (GPtrArray) below = g_ptr_array_new ();

  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      MusterOffer *offer = offers->pdata[i];

      g_ptr_array_add (self->is_narrow && !(offer->flags & MUSTER_OFFER_ICONIC) ? below : beside,
                       offer);
    }

  muster_offer_box_show (self->offers, self->tabletop, beside);
  muster_offer_box_show (self->offers_below, self->tabletop, below);
  gtk_widget_set_visible (GTK_WIDGET (self->offers_below), below->len > 0);
}

static MusterScoreSize
choose_score_size (MusterScoreBar *self, gboolean is_stranger)
{
  const MusterState *state = muster_tabletop_get_state (self->tabletop);

  if (self->is_narrow)
    return MUSTER_SCORE_COMPACT;

  return is_stranger || muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_SCOREBOARD)
             ? MUSTER_SCORE_LARGE
             : MUSTER_SCORE_USUAL;
}

static gboolean
has_stepper (const GPtrArray *scores)
{
  for (guint i = 0; i < scores->len; i++)
    if (((const MusterScore *) scores->pdata[i])->is_stepped)
      return TRUE;

  return FALSE;
}

static void
refresh (MusterScoreBar *self)
{
  const MusterBoardSide *side;
  gboolean is_stranger;
  gboolean is_crowded;

  if (self->tabletop == NULL)
    return;

  side = get_side (self);
  is_stranger = side->groups->len == 0 && side->picks->len == 0 && !side->is_hidden &&
                !has_stepper (side->scores);

  /* Steppers take all of a phone's width, so a game that has them repeats its offers elsewhere. */
  is_crowded = self->is_narrow && has_stepper (side->scores);
  muster_widget_set_class (self, "stepped", is_crowded);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), !is_crowded);
  muster_widget_set_class (self, "stranger", is_stranger);
  muster_label_show (self->name, side->name);
  muster_label_show (self->subtitle, self->is_narrow ? NULL : side->subtitle);
  show_offers (self, is_crowded ? NULL : side->offers);
  show_scores (self, side->scores, choose_score_size (self, is_stranger));
}

static void
muster_score_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MUSTER_TYPE_SCORE_BAR);
  g_clear_object (&MUSTER_SCORE_BAR (object)->tabletop);

  G_OBJECT_CLASS (muster_score_bar_parent_class)->dispose (object);
}

static void
muster_score_bar_class_init (MusterScoreBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_score_bar_dispose;

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);
  g_type_ensure (MUSTER_TYPE_OFFER_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "score-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterScoreBar, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterScoreBar, emblem);
  gtk_widget_class_bind_template_child (widget_class, MusterScoreBar, name);
  gtk_widget_class_bind_template_child (widget_class, MusterScoreBar, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MusterScoreBar, offers);
  gtk_widget_class_bind_template_child (widget_class, MusterScoreBar, offers_below);
  gtk_widget_class_bind_template_child (widget_class, MusterScoreBar, scores);
  gtk_widget_class_set_css_name (widget_class, "scorebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
muster_score_bar_init (MusterScoreBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_offer_box_prefer_one_line (self->offers);
  muster_label_reveal_when_cut (self->name);
  muster_label_reveal_when_cut (self->subtitle);
}

void
muster_score_bar_attach (MusterScoreBar *self, MusterTabletop *tabletop, MusterSubject side)
{
  self->tabletop = g_object_ref (tabletop);
  self->side = side;
  muster_widget_set_side (self->emblem, side);
  muster_widget_set_side (self->name, side);
  muster_widget_set_class (self, "near", side == MUSTER_SIDE_A);
  muster_glyph_icon_set_glyph (self->emblem, muster_side_get_emblem (side));
  g_signal_connect_object (tabletop, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}

void
muster_score_bar_fit (MusterScoreBar *self, gboolean upright, gboolean narrow)
{
  if (self->is_upright == upright && self->is_narrow == narrow)
    return;

  self->is_upright = upright;
  self->is_narrow = narrow;
  muster_widget_set_class (self, "compact", narrow);
  refresh (self);
}
