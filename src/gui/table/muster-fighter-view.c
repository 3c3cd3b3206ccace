#include "config.h"

#include "gui/table/muster-fighter-view.h"

#include "core/muster-text.h"
#include "gui/table/muster-box-children.h"
#include "gui/table/muster-offer-box.h"
#include "gui/table/muster-offer-menu.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "print/muster-battle-sheet.h"

struct _MusterFighterView
{
  GtkBox parent_instance;

  MusterGlyphIcon *glyph;
  GtkOrientable *body;
  GtkOrientable *names;
  GtkLabel *title;
  GtkLabel *caption;
  MusterOfferBox *offers;
  GtkWidget *total;
  GtkWidget *more;
  GtkWidget *more_total;

  MusterTabletop *tabletop;
  const MusterFighter *fighter;
};

G_DEFINE_FINAL_TYPE (MusterFighterView, muster_fighter_view, GTK_TYPE_BOX)

/* Returns what applies as a new line: “Front 5 · Fatigued −1”. */
static char *
summarise (const MusterFighter *fighter)
{
  GString *text = g_string_new (fighter->odds);

  for (guint i = 0; i < fighter->offers->len; i++)
    {
      const MusterOffer *offer = fighter->offers->pdata[i];
      gboolean applies = offer->flags & MUSTER_OFFER_TOGGLE ? offer->flags & MUSTER_OFFER_ACTIVE
                                                            : offer->figure != NULL;

      if (applies)
        {
          muster_text_join (text, " · ", offer->label);
          muster_text_join (text, " ", offer->figure);
        }
    }

  return g_string_free (text, FALSE);
}

static gboolean
is_large (MusterFighterSize size)
{
  return size == MUSTER_FIGHTER_SOLE || size == MUSTER_FIGHTER_LARGE;
}

static void
set_size (MusterFighterView *self, MusterFighterSize size, gboolean narrow)
{
  gtk_orientable_set_orientation (self->body, is_large (size) ? GTK_ORIENTATION_VERTICAL
                                                              : GTK_ORIENTATION_HORIZONTAL);
  gtk_orientable_set_orientation (self->names, is_large (size) ? GTK_ORIENTATION_HORIZONTAL
                                                               : GTK_ORIENTATION_VERTICAL);

  /* Beside chips, names ask for no width of their own, so the chips stand in a column. */
  gtk_label_set_max_width_chars (self->title, is_large (size) ? -1 : 1);
  gtk_widget_set_hexpand (GTK_WIDGET (self->names), narrow);
  gtk_widget_set_hexpand (GTK_WIDGET (self->offers), !narrow);
  muster_offer_box_set_folds (self->offers, size != MUSTER_FIGHTER_SOLE);

  muster_widget_set_class (self, "large", is_large (size));
  muster_widget_set_class (self, "small", size == MUSTER_FIGHTER_SMALL);
  muster_widget_set_class (self, "brief", size == MUSTER_FIGHTER_BRIEF);
  gtk_widget_set_visible (GTK_WIDGET (self->glyph), !narrow);
}

/* However a unit's name is cut, its label must be left. */
static void
show_title (MusterFighterView *self, MusterFighterSize size, gboolean narrow)
{
  const MusterTile *tile =
      muster_board_find_tile (muster_tabletop_get_board (self->tabletop), self->fighter->subject);
  gboolean is_short =
      tile != NULL && tile->name != NULL && (narrow || size == MUSTER_FIGHTER_SMALL);

  gtk_label_set_ellipsize (self->title, is_short ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_MIDDLE);
  if (!is_short)
    muster_label_show (self->title, self->fighter->title);
  else if (size == MUSTER_FIGHTER_BRIEF)
    muster_label_show (self->title, tile->label);
  else
    muster_label_printf (self->title, "%s %s", tile->label, tile->name);
}

/* The name comes first, and the caption has the width that is left. On a phone with height to
 * spare, it has a line of its own. */
static void
place_caption (MusterFighterView *self, MusterFighterSize size, gboolean narrow)
{
  const MusterPanel *panel = &muster_tabletop_get_board (self->tabletop)->panel;
  gboolean is_below = narrow && is_large (size) && panel->tray.keys->len == 0 &&
                      (panel->outcomes->len == 0 || panel->fighters->len == 1);
  GtkBox *box = GTK_BOX (is_below ? self->body : self->names);

  muster_box_adopt (box, self->caption);
  gtk_box_reorder_child_after (box, GTK_WIDGET (self->caption),
                               gtk_widget_get_first_child (GTK_WIDGET (box)));
}

/* On a phone it leaves the chips their width: it follows a name that is above them, and is
 * otherwise @is_stacked under its dice. */
static void
show_total (MusterFighterView *self, gboolean narrow, gboolean is_stacked)
{
  const MusterFighter *fighter = self->fighter;
  gboolean follows_name = narrow && !is_stacked;
  gboolean has_caption_beside =
      gtk_widget_get_visible (GTK_WIDGET (self->caption)) &&
      gtk_widget_get_parent (GTK_WIDGET (self->caption)) == GTK_WIDGET (self->names);

  muster_box_adopt (follows_name ? GTK_WIDGET (self->names) : GTK_WIDGET (self), self->total);
  gtk_widget_set_hexpand (self->total, follows_name && !has_caption_beside);
  if (fighter->total != NULL)
    muster_label_printf_markup (
        self->total, "<span size='%s' weight='normal' alpha='70%%'>%s%s</span>%s",
        !narrow      ? "50%"
        : is_stacked ? "70%"
                     : "85%",
        fighter->dice != NULL ? fighter->dice : "", is_stacked ? "\n" : " ", fighter->total);
}

static void
show_menu (MusterFighterView *self)
{
  if (gtk_widget_get_mapped (self->more))
    muster_offer_menu_popup (self->tabletop, self->more, NULL, self->fighter->offers);
}

static void
muster_fighter_view_class_init (MusterFighterViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_OFFER_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "fighter-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, body);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, names);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, title);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, offers);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, total);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, more);
  gtk_widget_class_bind_template_child (widget_class, MusterFighterView, more_total);
  gtk_widget_class_bind_template_callback (widget_class, show_menu);
}

static void
muster_fighter_view_init (MusterFighterView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->title);
  muster_label_reveal_when_cut (self->caption);
  muster_offer_box_prefer_one_line (self->offers);
}

void
muster_fighter_view_show (MusterFighterView *self,
                          MusterTabletop *tabletop,
                          const MusterFighter *fighter,
                          MusterFighterSize size,
                          gboolean narrow)
{
  gboolean is_brief = size == MUSTER_FIGHTER_BRIEF;
  gboolean has_offers = fighter->offers->len > 0;
  gboolean is_tight = narrow && (is_brief || size == MUSTER_FIGHTER_SMALL);
  gboolean has_menu = is_brief && has_offers;
  g_autofree char *summary = is_tight ? summarise (fighter) : NULL;
  const char *shield = muster_side_get_emblem (muster_side_of (fighter->subject));

  self->tabletop = tabletop;
  self->fighter = fighter;
  set_size (self, size, narrow);
  muster_widget_set_tint (self, fighter->subject);
  muster_glyph_icon_set_glyph (self->glyph, fighter->glyph != NULL ? fighter->glyph : shield);
  show_title (self, size, narrow);
  place_caption (self, size, narrow);
  muster_label_show (self->caption, muster_text_is_empty (summary) ? fighter->caption : summary);

  if (has_menu)
    muster_label_show (self->more_total, fighter->total);
  else
    show_total (self, narrow, is_tight);
  gtk_widget_set_visible (self->total, !has_menu && fighter->total != NULL);
  gtk_widget_set_visible (self->more, has_menu);

  if (!is_brief)
    muster_offer_box_show (self->offers, tabletop, fighter->offers);
  gtk_widget_set_visible (GTK_WIDGET (self->offers), !is_brief && has_offers);
}
