#include "config.h"

#include "gui/table/muster-tray-view.h"

#include "core/muster-text.h"
#include "gui/table/muster-box-children.h"
#include "gui/table/muster-offer-box.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

#define MOST_SLOTS 7 /* with more dice, the latest are shown */

struct _MusterTrayView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *purpose;
  GtkLabel *caption;
  GtkWidget *back;
  GtkWidget *slots;
  MusterOfferBox *keys;
  GtkLabel *note;
  GtkWidget *odds;

  MusterTabletop *tabletop;
};

G_DEFINE_FINAL_TYPE (MusterTrayView, muster_tray_view, GTK_TYPE_BOX)

static const MusterTray *
get_tray (MusterTrayView *self)
{
  return &muster_tabletop_get_board (self->tabletop)->panel.tray;
}

static void
take_back (MusterTrayView *self)
{
  if (get_tray (self)->back != NULL)
    muster_tabletop_take (self->tabletop, GTK_WIDGET (self), get_tray (self)->back);
}

static void
show_slots (MusterTrayView *self, const MusterTray *tray)
{
  guint first = tray->entered->len >= MOST_SLOTS ? tray->entered->len + 1 - MOST_SLOTS : 0;
  g_autoptr (GString) words = g_string_new (NULL);
  MusterGlyphIcon *slot = NULL;

  for (guint i = first; i < MIN (tray->n_dice, first + MOST_SLOTS); i++)
    {
      slot = muster_box_reuse (self->slots, slot, MUSTER_TYPE_GLYPH_ICON);
      muster_glyph_icon_set_glyph (slot, i < tray->entered->len ? tray->entered->pdata[i] : NULL);
      muster_widget_set_class (slot, "empty", i >= tray->entered->len);
    }
  muster_box_hide_rest (self->slots, slot);

  g_string_printf (words,
                   ngettext ("%u of %u die tapped in", "%u of %u dice tapped in", tray->n_dice),
                   tray->entered->len, tray->n_dice);
  muster_text_join (words, " · ", tray->back != NULL ? tray->back->label : NULL);
  muster_widget_explain (self->back, words->str);
}

static void
show_result (GtkWidget *cell, const MusterOffer *result)
{
  g_autofree char *chance = muster_offer_format_chance (result->chance);
  g_autoptr (GString) words = g_string_new (result->label);

  if (gtk_widget_get_first_child (cell) == NULL)
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (cell), GTK_ORIENTATION_VERTICAL);
      gtk_box_append (GTK_BOX (cell), gtk_progress_bar_new ());
      gtk_box_append (GTK_BOX (cell),
                      g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, NULL));
    }

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_widget_get_first_child (cell)),
                                 result->chance);
  muster_label_printf_markup (gtk_widget_get_last_child (cell), "<b>%s</b>\n%s", chance,
                              result->label);
  muster_text_join (words, " · ", result->ways != NULL ? result->ways : chance);
  muster_widget_explain (gtk_widget_get_first_child (cell), words->str);
  gtk_widget_set_tooltip_text (cell, words->str);
}

static void
show_odds (MusterTrayView *self, const GPtrArray *odds)
{
  GtkWidget *cell = NULL;

  for (guint i = 0; i < odds->len; i++)
    {
      cell = muster_box_reuse (self->odds, cell, GTK_TYPE_BOX);
      show_result (cell, odds->pdata[i]);
    }
  muster_box_hide_rest (self->odds, cell);
  gtk_widget_set_visible (self->odds, cell != NULL);
}

static void
muster_tray_view_class_init (MusterTrayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_OFFER_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "tray-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, title);
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, purpose);
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, back);
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, slots);
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, keys);
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, note);
  gtk_widget_class_bind_template_child (widget_class, MusterTrayView, odds);
  gtk_widget_class_bind_template_callback (widget_class, take_back);
  gtk_widget_class_set_css_name (widget_class, "tray");
}

static void
muster_tray_view_init (MusterTrayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_offer_box_set_look (self->keys, MUSTER_LOOK_FACE);
  muster_label_reveal_when_cut (self->caption);
  muster_label_reveal_when_cut (self->note);
}

void
muster_tray_view_show (MusterTrayView *self, MusterTabletop *tabletop)
{
  const MusterTray *tray;

  self->tabletop = tabletop;
  tray = get_tray (self);
  muster_offer_box_show (self->keys, tabletop, tray->keys);
  gtk_widget_set_visible (GTK_WIDGET (self), tray->keys->len > 0);
  if (tray->keys->len == 0)
    return;

  muster_label_show (self->title, tray->title);
  muster_label_show (self->purpose, muster_tabletop_get_board (tabletop)->panel.title);
  muster_label_show (self->caption, tray->caption);
  muster_label_show (self->note, tray->note);
  show_slots (self, tray);
  show_odds (self, tray->odds);
}
