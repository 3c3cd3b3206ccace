#include "config.h"

#include "gui/table/muster-panel-view.h"

#include "core/muster-text.h"
#include "gui/builder/muster-assumptions.h"
#include "gui/table/muster-box-children.h"
#include "gui/table/muster-fighter-view.h"
#include "gui/table/muster-latest-line.h"
#include "gui/table/muster-odds-bar.h"
#include "gui/table/muster-offer-box.h"
#include "gui/table/muster-pad.h"
#include "gui/table/muster-panel-keys.h"
#include "gui/table/muster-rows-view.h"
#include "gui/table/muster-tray-view.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define MOST_LARGE_FIGHTERS 2
#define MOST_WITH_LARGE_ON_PHONE 4 /* fighters and outcomes together */
#define MOST_ABREAST 3
#define MOST_OUTCOMES_IN_LINE 3

struct _MusterPanelView
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  MusterRowsView *news;
  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *caption;
  GtkWidget *upper;
  GtkWidget *versus;
  GtkLabel *versus_label;
  GtkWidget *lower;
  MusterRowsView *rows;
  GtkWidget *narrow_place;
  GtkWidget *wide_place;
  MusterOddsBar *odds_bar;
  MusterOfferBox *outcomes;
  GtkWidget *pad_scroller;
  GtkWidget *pad_place;
  MusterPad *pad;
  MusterTrayView *tray; /* made when first needed */
  MusterOfferBox *tools;
  MusterLatestLine *latest;
  MusterAssumptions *assumptions;

  MusterTabletop *tabletop;
  gboolean narrow;
  gboolean has_default;
  char *matter;
};

G_DEFINE_FINAL_TYPE (MusterPanelView, muster_panel_view, GTK_TYPE_BOX)

static void
show_words (MusterPanelView *self, const MusterPanel *panel)
{
  gboolean has_fighters = panel->fighters->len > 0;
  g_autoptr (GString) between =
      g_string_new (panel->caption != NULL || panel->tray.keys->len > 0 ? NULL : panel->title);

  muster_text_join (between, " · ", panel->caption);
  gtk_widget_set_visible (self->heading, !has_fighters);
  gtk_widget_set_visible (self->versus, has_fighters && between->len > 0);
  muster_label_show (self->title, has_fighters ? NULL : panel->title);
  muster_label_show (self->caption, has_fighters ? NULL : panel->caption);
  muster_label_show (self->versus_label, has_fighters ? between->str : NULL);
}

static guint
count_fighters (const MusterPanel *panel, MusterSubject side)
{
  guint n_fighters = 0;

  for (guint i = 0; i < panel->fighters->len; i++)
    n_fighters +=
        muster_side_of (((const MusterFighter *) panel->fighters->pdata[i])->subject) == side;

  return n_fighters;
}

/* The largest that leaves the outcomes their room. On a phone, a side may have only one line. */
static MusterFighterSize
choose_size (MusterPanelView *self, const MusterPanel *panel, MusterSubject side)
{
  guint n_abreast = count_fighters (panel, side);
  gboolean is_alone = panel->fighters->len == 1;

  if (!self->narrow && panel->tray.keys->len > 0)
    return MUSTER_FIGHTER_SOLE;
  if (!self->narrow || panel->outcomes->len == 0)
    return is_alone                                      ? MUSTER_FIGHTER_SOLE
           : panel->fighters->len <= MOST_LARGE_FIGHTERS ? MUSTER_FIGHTER_LARGE
                                                         : MUSTER_FIGHTER_SMALL;
  if (n_abreast == 1 && panel->fighters->len + panel->outcomes->len <= MOST_WITH_LARGE_ON_PHONE)
    return MUSTER_FIGHTER_LARGE;

  return n_abreast > 1 && n_abreast <= MOST_ABREAST ? MUSTER_FIGHTER_BRIEF : MUSTER_FIGHTER_SMALL;
}

static void
show_fighters (MusterPanelView *self, const MusterPanel *panel, MusterSubject side, GtkWidget *box)
{
  MusterFighterSize size = choose_size (self, panel, side);
  /* On a phone the pad, which names them too, needs their room. */
  gboolean are_shown = !self->narrow || !gtk_widget_get_visible (GTK_WIDGET (self->pad));
  MusterFighterView *view = NULL;

  for (guint i = 0; are_shown && i < panel->fighters->len; i++)
    {
      const MusterFighter *fighter = panel->fighters->pdata[i];

      if (muster_side_of (fighter->subject) == side)
        {
          view = muster_box_reuse (box, view, MUSTER_TYPE_FIGHTER_VIEW);
          muster_fighter_view_show (view, self->tabletop, fighter, size, self->narrow);
        }
    }
  muster_box_hide_rest (box, view);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (box), size == MUSTER_FIGHTER_BRIEF
                                                            ? GTK_ORIENTATION_HORIZONTAL
                                                            : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_visible (box, view != NULL);
}

static void
show_rows (MusterPanelView *self, const MusterPanel *panel)
{
  g_autoptr (GPtrArray) keyed = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  for (guint i = 0; i < panel->rows->len; i++)
    g_ptr_array_add (muster_panel_is_on_pad (panel, panel->rows->pdata[i]) ? keyed : others,
                     panel->rows->pdata[i]);
  muster_rows_view_show (self->news, self->tabletop, panel->news);
  muster_rows_view_show (self->rows, self->tabletop, others);
  muster_pad_show (self->pad, self->tabletop, keyed, self->narrow);
}

/* Returns whether there is one. */
static gboolean
show_tray (MusterPanelView *self, const MusterPanel *panel)
{
  if (self->tray == NULL && panel->tray.keys->len == 0)
    return FALSE;
  if (self->tray == NULL)
    {
      self->tray = g_object_new (MUSTER_TYPE_TRAY_VIEW, NULL);
      gtk_box_append (GTK_BOX (self->wide_place), GTK_WIDGET (self->tray));
    }

  muster_box_adopt (self->narrow ? self->narrow_place : self->wide_place, self->tray);
  muster_tray_view_show (self->tray, self->tabletop);

  return panel->tray.keys->len > 0;
}

/* The pad stands where the outcomes were, so that it needs no scrolling to. */
static void
show_decision (MusterPanelView *self, const MusterPanel *panel)
{
  gboolean has_odds = muster_odds_bar_show (self->odds_bar, panel->outcomes);
  gboolean has_pad = gtk_widget_get_visible (GTK_WIDGET (self->pad));
  gboolean has_outcomes = panel->outcomes->len > 0 && !has_pad;
  gboolean has_any = show_tray (self, panel) || has_outcomes || has_pad;

  muster_offer_box_set_look (self->outcomes,
                             self->narrow ? MUSTER_LOOK_BRIEF : MUSTER_LOOK_OUTCOME);
  muster_offer_box_show (self->outcomes, self->tabletop, panel->outcomes);
  muster_offer_box_show (self->tools, self->tabletop, panel->tools);
  muster_widget_set_class (self->outcomes, "many", panel->outcomes->len > MOST_OUTCOMES_IN_LINE);

  gtk_widget_set_visible (GTK_WIDGET (self->odds_bar), has_odds && has_outcomes && !self->narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->outcomes), has_outcomes);
  gtk_widget_set_visible (GTK_WIDGET (self->tools), panel->tools->len > 0);
  gtk_widget_set_visible (self->pad_scroller, has_pad && !self->narrow);
  gtk_widget_set_visible (self->narrow_place, has_any && self->narrow);
  gtk_widget_set_visible (self->wide_place, has_any && !self->narrow);
}

/* Another matter is read from its top; a change within one leaves the player's place alone. */
static void
rewind_if_new (MusterPanelView *self, const MusterPanel *panel)
{
  GString *matter = g_string_new (panel->title);

  for (guint i = 0; i < panel->fighters->len; i++)
    muster_text_join (matter, " ", ((const MusterFighter *) panel->fighters->pdata[i])->title);
  muster_text_join (matter, " ", gtk_widget_get_visible (GTK_WIDGET (self->pad)) ? "pad" : NULL);
  if (g_strcmp0 (self->matter, matter->str) != 0)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  g_free (self->matter);
  self->matter = g_string_free (matter, FALSE);
}

/* Narrow, the outcomes stand between the fighters, in place of the caption. */
static void
set_narrow (MusterPanelView *self, gboolean narrow)
{
  self->narrow = narrow;
  muster_box_adopt (narrow ? self->narrow_place : self->pad_place, self->pad);
  muster_box_adopt (narrow ? self->narrow_place : self->wide_place, self->outcomes);
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->versus)), self->versus,
                               narrow ? self->lower : self->upper);
}

static void
name_matter (MusterPanelView *self)
{
  const MusterBoard *board = muster_tabletop_get_board (self->tabletop);
  const char *name = board->panel.title != NULL ? board->panel.title : _ (board->state->game->name);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Taps leave the focus where it was, but Enter belongs to the offer that they have lit. */
static void
follow_default (MusterPanelView *self, const MusterPanel *panel)
{
  gboolean had_default = self->has_default;

  self->has_default = muster_panel_find_default_offer (panel) != NULL;
  name_matter (self);
  if (self->has_default && !had_default &&
      !(gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    muster_panel_view_hold_focus (self);
}

static gboolean
take_default (GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
  MusterTabletop *tabletop = MUSTER_PANEL_VIEW (widget)->tabletop;
  const MusterOffer *offer;

  if (!gtk_widget_is_focus (widget))
    return FALSE;

  offer = muster_panel_find_default_offer (&muster_tabletop_get_board (tabletop)->panel);
  if (offer != NULL)
    muster_tabletop_take (tabletop, widget, offer);

  return TRUE;
}

/* It is no stop for Tab, which goes on from it into the panel, or back out of it. */
static gboolean
muster_panel_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_is_focus (widget) && direction != GTK_DIR_TAB_FORWARD &&
      direction != GTK_DIR_RIGHT)
    return FALSE;

  return GTK_WIDGET_CLASS (muster_panel_view_parent_class)->focus (widget, direction);
}

static void
muster_panel_view_finalize (GObject *object)
{
  g_free (MUSTER_PANEL_VIEW (object)->matter);

  G_OBJECT_CLASS (muster_panel_view_parent_class)->finalize (object);
}

static void
muster_panel_view_class_init (MusterPanelViewClass *klass)
{
  static const guint enter_keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_panel_view_finalize;
  widget_class->focus = muster_panel_view_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  for (guint i = 0; i < G_N_ELEMENTS (enter_keys); i++)
    gtk_widget_class_add_binding (widget_class, enter_keys[i], 0, take_default, NULL);

  g_type_ensure (MUSTER_TYPE_ASSUMPTIONS);
  g_type_ensure (MUSTER_TYPE_LATEST_LINE);
  g_type_ensure (MUSTER_TYPE_ODDS_BAR);
  g_type_ensure (MUSTER_TYPE_OFFER_BOX);
  g_type_ensure (MUSTER_TYPE_PAD);
  g_type_ensure (MUSTER_TYPE_ROWS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "panel-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, news);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, title);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, upper);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, versus);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, versus_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, lower);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, narrow_place);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, wide_place);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, odds_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, outcomes);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, pad_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, pad_place);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, pad);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, tools);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, latest);
  gtk_widget_class_bind_template_child (widget_class, MusterPanelView, assumptions);
}

static void
muster_panel_view_init (MusterPanelView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  muster_scroller_follow_focus (self->scroller);
  muster_offer_box_set_look (self->tools, MUSTER_LOOK_TOOL);
}

void
muster_panel_view_show (MusterPanelView *self, MusterTabletop *tabletop, gboolean narrow)
{
  const MusterBoard *board = muster_tabletop_get_board (tabletop);
  const MusterPanel *panel = &board->panel;

  self->tabletop = tabletop;
  if (self->narrow != narrow)
    set_narrow (self, narrow);

  muster_widget_set_class (self, "private", board->is_private);
  show_words (self, panel);
  show_rows (self, panel);
  show_fighters (self, panel, MUSTER_SIDE_B, self->upper);
  show_fighters (self, panel, MUSTER_SIDE_A, self->lower);
  show_decision (self, panel);
  rewind_if_new (self, panel);
  follow_default (self, panel);

  gtk_widget_set_child_visible (GTK_WIDGET (self->latest),
                                !board->sides[0].is_hidden && !board->sides[1].is_hidden);
  muster_latest_line_show (self->latest, muster_tabletop_get_battle (tabletop));
  muster_assumptions_show (self->assumptions, board->assumed, board->state->rules);
}

void
muster_panel_view_hold_focus (MusterPanelView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
}
