#include "gui/compare/muster-contrast-row.h"

#include "core/muster-text.h"
#include "gui/compare/muster-piece-strip.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"
#include "gui/widgets/muster-wrap-bin.h"

#define FIRST_XALIGN 1.0F
#define MIDDLE_XALIGN 0.5F
#define SECOND_XALIGN 0.0F

struct _MusterContrastRow
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterContrastRow, muster_contrast_row, GTK_TYPE_BOX)

static GtkBox *
new_box (GtkOrientation orientation, const char *css_class)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", orientation, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (box, css_class);

  return GTK_BOX (box);
}

static GtkWidget *
new_text (const char *text, const char *css_class, float xalign)
{
  GtkWidget *label = muster_paragraph_new (text, css_class);

  g_object_set (label, "width-chars", -1, "max-width-chars", -1, "xalign", xalign, "justify",
                xalign > MIDDLE_XALIGN   ? GTK_JUSTIFY_RIGHT
                : xalign < MIDDLE_XALIGN ? GTK_JUSTIFY_LEFT
                                         : GTK_JUSTIFY_CENTER,
                NULL);

  return label;
}

static const char *
get_text (const MusterShowing *showing)
{
  return showing->text != NULL ? showing->text : "–";
}

static gboolean
is_counted (const MusterContrast *contrast)
{
  return contrast->kind == MUSTER_CONTRAST_FIGURE || contrast->kind == MUSTER_CONTRAST_PIECES;
}

/* Each army's half is read from the middle outwards. */
static void
add_outwards (GtkBox *box, int side, GtkWidget *child)
{
  if (side == 0)
    gtk_box_prepend (box, child);
  else
    gtk_box_append (box, child);
}

static GtkWidget *
new_amount (const MusterContrast *contrast, int side)
{
  const MusterShowing *showing = &contrast->sides[side];
  GtkWidget *label = gtk_label_new (get_text (showing));

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (label, "amount");
  muster_widget_set_class (label, "nothing", showing->amount == 0);
  muster_widget_set_class (label, "more",
                           muster_contrast_get_change (contrast) * (side == 0 ? -1 : 1) > 0);

  return label;
}

static void
add_strip (GtkBox *box, const MusterContrast *contrast, int side)
{
  GtkWidget *strip = muster_piece_strip_new (contrast->glyph, contrast->sides[side].amount,
                                             contrast->sides[!side].amount);
  gboolean is_mirrored = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL;

  gtk_widget_set_direction (strip,
                            (side == 0) != is_mirrored ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
  add_outwards (box, side, strip);
}

static GtkWidget *
new_value (const MusterContrast *contrast, int side, gboolean with_strip)
{
  const MusterShowing *showing = &contrast->sides[side];
  GtkBox *box = new_box (GTK_ORIENTATION_HORIZONTAL, "value");

  add_outwards (box, side,
                is_counted (contrast) ? new_amount (contrast, side)
                                      : new_text (showing->text, NULL, SECOND_XALIGN));

  if (contrast->kind == MUSTER_CONTRAST_STANDING)
    {
      gtk_box_prepend (box, muster_glyph_icon_new (muster_standing_get_glyph (showing->amount)));
      gtk_widget_add_css_class (GTK_WIDGET (box), "standing");
      muster_widget_set_standing (box, showing->amount);
    }

  if (with_strip)
    add_strip (box, contrast, side);
  else
    gtk_widget_set_halign (GTK_WIDGET (box), side == 0 ? GTK_ALIGN_END : GTK_ALIGN_START);

  return GTK_WIDGET (box);
}

static GtkWidget *
new_side (const MusterContrast *contrast, int side, gboolean with_strip)
{
  GtkBox *box = new_box (GTK_ORIENTATION_VERTICAL, "side");
  float xalign = side == 0 ? FIRST_XALIGN : SECOND_XALIGN;

  gtk_box_append (box, contrast->kind == MUSTER_CONTRAST_WORDS
                           ? new_text (get_text (&contrast->sides[side]), NULL, xalign)
                           : new_value (contrast, side, with_strip));
  if (contrast->sides[side].detail != NULL)
    gtk_box_append (box, new_text (contrast->sides[side].detail, "detail", xalign));
  if (contrast->sides[0].detail != NULL || contrast->sides[1].detail != NULL)
    gtk_widget_set_valign (GTK_WIDGET (box), GTK_ALIGN_START);

  return muster_wrap_bin_new (GTK_WIDGET (box));
}

/* A mark says that the armies differ, so that colour does not say it alone. */
static GtkWidget *
new_change (const MusterContrast *contrast)
{
  int change = muster_contrast_get_change (contrast);
  g_autofree char *text =
      change != 0 ? g_strdup_printf ("%s%d", change > 0 ? "+" : "−", ABS (change)) : g_strdup ("≠");
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, "change");

  return label;
}

static GtkWidget *
new_subject (const MusterContrast *contrast, gboolean with_glyph)
{
  GtkBox *box = new_box (GTK_ORIENTATION_VERTICAL, "subject");
  GtkBox *title = new_box (GTK_ORIENTATION_HORIZONTAL, "value");
  GtkWidget *line = gtk_center_box_new ();

  if (with_glyph && contrast->glyph != NULL)
    gtk_box_append (title, muster_glyph_icon_new (contrast->glyph));
  gtk_box_append (title, new_text (contrast->title, "name", MIDDLE_XALIGN));
  if (contrast->meaning != NULL)
    muster_widget_explain (title, contrast->meaning);

  gtk_center_box_set_center_widget (GTK_CENTER_BOX (line), GTK_WIDGET (title));
  if (contrast->differs)
    gtk_center_box_set_end_widget (GTK_CENTER_BOX (line), new_change (contrast));
  gtk_box_append (box, line);
  if (!muster_text_is_empty (contrast->detail))
    gtk_box_append (box, new_text (contrast->detail, "detail", MIDDLE_XALIGN));

  return muster_wrap_bin_new (GTK_WIDGET (box));
}

static void
fill_wide (GtkBox *row, const MusterContrast *contrast)
{
  gboolean has_strips = contrast->kind == MUSTER_CONTRAST_PIECES && contrast->glyph != NULL;

  gtk_box_set_homogeneous (row, TRUE);
  gtk_box_append (row, new_side (contrast, 0, has_strips));
  gtk_box_append (row, new_subject (contrast, !has_strips));
  gtk_box_append (row, new_side (contrast, 1, has_strips));
}

/* Bare numbers fit beside their subject at any width. */
static void
fill_brief (GtkBox *row, const MusterContrast *contrast)
{
  GtkWidget *subject = new_subject (contrast, TRUE);

  gtk_widget_set_hexpand (subject, TRUE);
  gtk_box_append (row, new_amount (contrast, 0));
  gtk_box_append (row, subject);
  gtk_box_append (row, new_amount (contrast, 1));
}

static void
fill_stacked (GtkBox *row, const MusterContrast *contrast)
{
  GtkBox *sides = new_box (GTK_ORIENTATION_HORIZONTAL, "sides");

  gtk_box_set_homogeneous (sides, TRUE);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    gtk_box_append (sides, new_side (contrast, side, FALSE));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (row), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (row, new_subject (contrast, TRUE));
  gtk_box_append (row, GTK_WIDGET (sides));
}

/* A box would pass the focus on. A row takes it, so that the arrow keys read down the table. */
static gboolean
muster_contrast_row_focus (GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

static void
muster_contrast_row_class_init (MusterContrastRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = muster_contrast_row_focus;
  gtk_widget_class_set_css_name (widget_class, "contrast");
  /* Since GTK 4.12 a box is generic, which may have no name. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
muster_contrast_row_init (MusterContrastRow *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
muster_contrast_row_new (const MusterContrast *contrast, gboolean is_narrow)
{
  GtkBox *row = g_object_new (MUSTER_TYPE_CONTRAST_ROW, NULL);
  g_autofree char *spoken = muster_contrast_dup_line (contrast);

  if (!is_narrow)
    fill_wide (row, contrast);
  else if (is_counted (contrast) && contrast->sides[0].detail == NULL &&
           contrast->sides[1].detail == NULL)
    fill_brief (row, contrast);
  else
    fill_stacked (row, contrast);

  muster_widget_set_class (row, "differs", contrast->differs);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);

  return GTK_WIDGET (row);
}
