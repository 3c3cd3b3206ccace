#include "gui/table/muster-pad.h"

#include "gui/table/muster-box-children.h"
#include "gui/table/muster-offer-box.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-label.h"

#define MOST_NAMED_ABOVE 3 /* more dice have their names beside them, where there is the width */
#define MOST_NARROW_KEYS 6 /* with a tool beside them, they fill a phone's width */

struct _MusterPad
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterPad, muster_pad, GTK_TYPE_BOX)

/* Returns the keys with the last of them in one menu, so that they keep to one line. */
static const GPtrArray *
fold_keys (MusterBoard *board, const GPtrArray *keys)
{
  const MusterOffer *first = keys->pdata[MOST_NARROW_KEYS - 1];
  GPtrArray *line = muster_board_add_row (board, NULL, NULL)->offers;
  MusterOffer *menu =
      muster_board_add_menu (board, NULL, muster_board_printf (board, "%s+", first->label));

  menu->flags = MUSTER_OFFER_TOGGLE;
  for (guint i = 0; i < keys->len; i++)
    {
      MusterOffer *key = keys->pdata[i];
      gboolean is_folded = i >= MOST_NARROW_KEYS - 1;

      if (is_folded && key->kind == MUSTER_OFFER_MENU)
        g_ptr_array_extend (menu->choices, key->choices, NULL, NULL);
      else
        g_ptr_array_add (is_folded ? menu->choices : line, key);
      if (is_folded && key->flags & MUSTER_OFFER_ACTIVE)
        {
          menu->label = key->label;
          menu->flags |= MUSTER_OFFER_ACTIVE;
        }
    }
  g_ptr_array_add (line, menu);

  return line;
}

static void
fill_line (GtkBox *line)
{
  MusterOfferBox *keys = g_object_new (MUSTER_TYPE_OFFER_BOX, "hexpand", TRUE, NULL);

  muster_offer_box_set_look (keys, MUSTER_LOOK_KEY);
  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                      "max-width-chars", 1, "xalign", 0.0, NULL));
  gtk_box_append (line, GTK_WIDGET (keys));
}

static void
show_line (GtkWidget *line,
           MusterTabletop *tabletop,
           const MusterOfferRow *row,
           gboolean beside,
           gboolean narrow)
{
  gboolean folds = narrow && row->is_die && row->offers->len > MOST_NARROW_KEYS;

  if (gtk_widget_get_first_child (line) == NULL)
    fill_line (GTK_BOX (line));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (line),
                                  beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  muster_widget_set_tint (line, row->side);
  muster_label_show (gtk_widget_get_first_child (line), row->text);
  muster_offer_box_show (MUSTER_OFFER_BOX (gtk_widget_get_last_child (line)), tabletop,
                         folds ? fold_keys (muster_tabletop_get_board (tabletop), row->offers)
                               : row->offers);
}

static void
muster_pad_class_init (MusterPadClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pad");
}

static void
muster_pad_init (MusterPad *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
muster_pad_show (MusterPad *self, MusterTabletop *tabletop, const GPtrArray *rows, gboolean narrow)
{
  GtkWidget *line = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const MusterOfferRow *row = rows->pdata[i];

      line = muster_box_reuse (self, line, GTK_TYPE_BOX);
      show_line (line, tabletop, row, row->is_die && !narrow && rows->len > MOST_NAMED_ABOVE,
                 narrow);
      muster_offer_box_set_narrow (MUSTER_OFFER_BOX (gtk_widget_get_last_child (line)), narrow);
    }
  muster_box_hide_rest (self, line);
  gtk_widget_set_visible (GTK_WIDGET (self), rows->len > 0);
}
