#include "gui/table/muster-rows-view.h"

#include "gui/table/muster-box-children.h"
#include "gui/table/muster-offer-box.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#define SPACING 5
#define MOST_FACES 8 /* more would leave a phone no room for the words */

struct _MusterRowsView
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterRowsView, muster_rows_view, GTK_TYPE_BOX)

/* Returns the box of a row's glyph and words, which it makes when first asked. */
static GtkWidget *
ensure_lead (MusterOfferBox *line)
{
  GtkWidget *lead = gtk_widget_get_first_child (GTK_WIDGET (line));

  if (lead != NULL)
    return lead;

  lead = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_box_append (GTK_BOX (lead), muster_glyph_icon_new (NULL));
  gtk_box_append (GTK_BOX (lead),
                  g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "faces", NULL },
                                "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (lead),
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0, "hexpand", TRUE, NULL));
  muster_offer_box_set_lead (line, lead);

  return lead;
}

static void
show_faces (GtkWidget *box, const GPtrArray *faces)
{
  MusterGlyphIcon *icon = NULL;

  for (guint i = 0; faces != NULL && i < MIN (faces->len, MOST_FACES); i++)
    {
      icon = muster_box_reuse (box, icon, MUSTER_TYPE_GLYPH_ICON);
      muster_glyph_icon_set_glyph (icon, faces->pdata[i]);
    }
  muster_box_hide_rest (box, icon);
  gtk_widget_set_visible (box, icon != NULL && faces->len <= MOST_FACES);
}

static void
show_row (MusterOfferBox *line, MusterTabletop *tabletop, const MusterOfferRow *row)
{
  GtkWidget *lead = ensure_lead (line);
  GtkWidget *icon = gtk_widget_get_first_child (lead);
  const char *glyph = row->glyph == NULL && row->is_fault ? "warning" : row->glyph;

  muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (icon), glyph);
  gtk_widget_set_visible (icon, glyph != NULL);
  show_faces (gtk_widget_get_next_sibling (icon), row->faces);
  muster_label_show (gtk_widget_get_last_child (lead), row->text);
  gtk_widget_set_visible (lead, glyph != NULL || row->text != NULL);
  muster_widget_set_tint (line, row->side);
  muster_widget_set_class (line, "fault", row->is_fault);
  muster_offer_box_set_folds (line, row->folds);
  muster_offer_box_show (line, tabletop, row->offers);
}

static void
muster_rows_view_class_init (MusterRowsViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "offerrows");
}

static void
muster_rows_view_init (MusterRowsView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);

  /* GTK 4.8 may miss that a box's height has come to depend on its width, so it does from the
   * start. */
  muster_box_reuse (self, NULL, MUSTER_TYPE_OFFER_BOX);
}

void
muster_rows_view_show (MusterRowsView *self, MusterTabletop *tabletop, const GPtrArray *rows)
{
  MusterOfferBox *line = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      line = muster_box_reuse (self, line, MUSTER_TYPE_OFFER_BOX);
      show_row (line, tabletop, rows->pdata[i]);
    }
  muster_box_hide_rest (self, line);
  gtk_widget_set_visible (GTK_WIDGET (self), rows->len > 0);
}
