#include "config.h"

#include "gui/table/muster-offer-box.h"

#include "gui/table/muster-offer-menu.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

#define GAP 5
#define KEY_GAP 2 /* six keys and a tool fill a phone's width */
#define MOST_NARROW_KEYS 6
#define LEAD_GAP 10
#define MOST_LEAD_LINES 4
#define MOST_IN_LINE 3 /* of the buttons that share their room */

struct _MusterOfferBox
{
  GtkWidget parent_instance;

  MusterLook look;
  GtkWidget *lead;
  GPtrArray *buttons;
  int n_shown;
  gboolean prefers_one_line;
  gboolean is_narrow;
  GtkWidget *more; /* while it folds */

  MusterTabletop *tabletop;
  const GPtrArray *offers;
};

G_DEFINE_FINAL_TYPE (MusterOfferBox, muster_offer_box, GTK_TYPE_WIDGET)

static int
get_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);

  return least;
}

static int
get_natural_width (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);

  return natural;
}

static void
place (MusterOfferBox *self, GtkWidget *child, GtkAllocation area)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (GTK_WIDGET (self)) - area.x - area.width;
  gtk_widget_size_allocate (child, &area, -1);
}

static int
get_gap (MusterOfferBox *self)
{
  return self->look >= MUSTER_LOOK_KEY && self->look != MUSTER_LOOK_PICK ? KEY_GAP : GAP;
}

static int
measure_chips (MusterOfferBox *self)
{
  int width = 0;

  for (int i = 0; i < self->n_shown; i++)
    width += get_natural_width (self->buttons->pdata[i]) + (i > 0 ? get_gap (self) : 0);

  return width;
}

/* The lead wraps beside a few chips, and stands above many that leave it no room. */
static int
measure_lead (MusterOfferBox *self, int width)
{
  int chips = self->n_shown > 0 ? measure_chips (self) + LEAD_GAP : 0;
  int least = get_least (self->lead, GTK_ORIENTATION_HORIZONTAL, -1);
  int natural = get_natural_width (self->lead);
  /* Its pictures do not wrap, so the words have only what is beyond its least width. */
  gboolean is_beside =
      chips <= width / 2 && natural - least <= MOST_LEAD_LINES * (width - chips - least);

  return MAX (MIN (natural, is_beside ? width - chips : width), least);
}

/* Returns the height that the chips take in @width. */
static int
flow (MusterOfferBox *self, int width, gboolean allocate)
{
  int chip_height =
      self->n_shown > 0 ? get_least (self->buttons->pdata[0], GTK_ORIENTATION_VERTICAL, -1) : 0;
  GtkAllocation line = { .height = chip_height };

  if (self->lead != NULL && gtk_widget_get_visible (self->lead))
    {
      int lead_width = measure_lead (self, width);
      int lead_height = get_least (self->lead, GTK_ORIENTATION_VERTICAL, lead_width);
      int chips = measure_chips (self);
      gboolean is_beside =
          lead_width + LEAD_GAP + chips <= width || (chips > width && lead_width <= width / 3);

      line.height = is_beside ? MAX (chip_height, lead_height) : lead_height;
      line.x = is_beside ? lead_width + LEAD_GAP : width;
      if (allocate)
        place (self, self->lead, (GtkAllocation){ 0, 0, lead_width, line.height });
    }

  for (int i = 0; i < self->n_shown; i++)
    {
      GtkWidget *chip = self->buttons->pdata[i];
      int chip_width = MIN (get_natural_width (chip), width);

      if (line.x > 0 && line.x + chip_width > width)
        line = (GtkAllocation){ .y = line.y + line.height + GAP, .height = chip_height };
      if (allocate)
        place (self, chip,
               (GtkAllocation){ line.x, line.y + (line.height - chip_height) / 2, chip_width,
                                chip_height });
      line.x += chip_width + GAP;
    }

  return line.y + line.height;
}

static guint
get_priority (MusterOfferBox *self, int index)
{
  return muster_offer_button_get_offer (self->buttons->pdata[index])->priority;
}

/* The width of a chip and of all those that it would give way to. */
static int
measure_claim (MusterOfferBox *self, int index)
{
  guint priority = get_priority (self, index);
  int width = -get_gap (self);

  for (int i = 0; i < self->n_shown; i++)
    if (get_priority (self, i) > priority || (get_priority (self, i) == priority && i <= index))
      width += get_natural_width (self->buttons->pdata[i]) + get_gap (self);

  return width;
}

/* Those in view keep their order, so that a tap on one of them moves none. */
static void
fold (MusterOfferBox *self, int width, int height)
{
  gboolean all_fit = measure_chips (self) <= width;
  int more_width = get_natural_width (self->more);
  int room = width - more_width - get_gap (self);
  int x = 0;

  for (int i = 0; i < self->n_shown; i++)
    {
      GtkWidget *chip = self->buttons->pdata[i];
      int chip_width = get_natural_width (chip);
      gboolean fits = all_fit || measure_claim (self, i) <= room;

      gtk_widget_set_child_visible (chip, fits);
      if (fits)
        {
          place (self, chip, (GtkAllocation){ x, 0, chip_width, height });
          x += chip_width + get_gap (self);
        }
    }

  gtk_widget_set_child_visible (self->more, !all_fit);
  if (!all_fit)
    place (self, self->more, (GtkAllocation){ x, 0, more_width, height });
}

static gboolean
runs_across (MusterOfferBox *self)
{
  return self->look == MUSTER_LOOK_BRIEF || self->look >= MUSTER_LOOK_KEY;
}

/* How many equal buttons stand across, or down. */
static int
count_cells (MusterOfferBox *self, GtkOrientation orientation)
{
  int most = self->look < MUSTER_LOOK_KEY ? MOST_IN_LINE
             : self->is_narrow            ? MOST_NARROW_KEYS
                                          : G_MAXINT16;
  int n_lines = MAX ((self->n_shown + most - 1) / most, 1);

  if (runs_across (self) != (orientation == GTK_ORIENTATION_HORIZONTAL))
    return n_lines;

  return MAX ((self->n_shown + n_lines - 1) / n_lines, 1);
}

static int
get_edge (MusterOfferBox *self, int size, int n_cells, int cell)
{
  return (size + get_gap (self)) * cell / n_cells;
}

static void
share (MusterOfferBox *self, int width, int height)
{
  int across = count_cells (self, GTK_ORIENTATION_HORIZONTAL);
  int down = count_cells (self, GTK_ORIENTATION_VERTICAL);

  for (int i = 0; i < self->n_shown; i++)
    {
      int column = runs_across (self) ? i % across : i / down;
      int row = runs_across (self) ? i / across : i % down;
      GtkAllocation cell = { get_edge (self, width, across, column),
                             get_edge (self, height, down, row) };

      cell.width = get_edge (self, width, across, column + 1) - get_gap (self) - cell.x;
      cell.height = get_edge (self, height, down, row + 1) - get_gap (self) - cell.y;
      gtk_widget_set_child_visible (self->buttons->pdata[i], TRUE);
      place (self, self->buttons->pdata[i], cell);
    }
  if (self->more != NULL)
    gtk_widget_set_child_visible (self->more, FALSE);
}

/* The most that any child needs, in a box that is @width wide or, for -1, in any. */
static int
measure_largest (MusterOfferBox *self, GtkOrientation orientation, int width)
{
  int largest = self->lead != NULL ? get_least (self->lead, orientation, -1) : 0;

  for (int i = 0; i < self->n_shown; i++)
    {
      int across = count_cells (self, GTK_ORIENTATION_HORIZONTAL);
      int cell = width >= 0 ? get_edge (self, width, across, 1) - get_gap (self) : -1;

      largest = MAX (largest, get_least (self->buttons->pdata[i], orientation, cell));
    }

  return largest;
}

static void
muster_offer_box_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          G_GNUC_UNUSED int *minimum_baseline,
                          G_GNUC_UNUSED int *natural_baseline)
{
  MusterOfferBox *self = MUSTER_OFFER_BOX (widget);
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  if (self->look != MUSTER_LOOK_CHIP && self->more == NULL)
    {
      /* A column has the panel's height, whatever its words need. */
      int cell = measure_largest (self, orientation, across || !runs_across (self) ? -1 : for_size);

      *minimum = (cell + get_gap (self)) * count_cells (self, orientation) - get_gap (self);
    }
  else if (self->more != NULL)
    *minimum =
        across ? get_least (self->more, orientation, -1) : measure_largest (self, orientation, -1);
  else if (across)
    *minimum = measure_largest (self, orientation, -1);
  else
    *minimum = flow (self, for_size >= 0 ? for_size : G_MAXINT16, FALSE);
  *natural = across && self->prefers_one_line ? MAX (measure_chips (self), *minimum) : *minimum;

  /* A tool's word may be longer in another language, and takes what room there is. */
  for (int i = 0; across && self->look == MUSTER_LOOK_TOOL && i < self->n_shown; i++)
    *natural = MAX (*natural, get_natural_width (self->buttons->pdata[i]));
}

static void
muster_offer_box_size_allocate (GtkWidget *widget,
                                int width,
                                int height,
                                G_GNUC_UNUSED int baseline)
{
  MusterOfferBox *self = MUSTER_OFFER_BOX (widget);

  if (self->more != NULL && (self->look == MUSTER_LOOK_CHIP || measure_chips (self) > width))
    fold (self, width, height);
  else if (self->look == MUSTER_LOOK_CHIP)
    flow (self, width, TRUE);
  else
    share (self, width, height);
}

static GtkSizeRequestMode
muster_offer_box_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_offer_box_dispose (GObject *object)
{
  g_clear_pointer (&MUSTER_OFFER_BOX (object)->buttons, g_ptr_array_unref);
  g_clear_pointer (&MUSTER_OFFER_BOX (object)->lead, gtk_widget_unparent);
  g_clear_pointer (&MUSTER_OFFER_BOX (object)->more, gtk_widget_unparent);

  G_OBJECT_CLASS (muster_offer_box_parent_class)->dispose (object);
}

static void
muster_offer_box_class_init (MusterOfferBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_offer_box_dispose;
  widget_class->measure = muster_offer_box_measure;
  widget_class->size_allocate = muster_offer_box_size_allocate;
  widget_class->get_request_mode = muster_offer_box_get_request_mode;

  gtk_widget_class_set_css_name (widget_class, "offers");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
muster_offer_box_init (MusterOfferBox *self)
{
  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
}

void
muster_offer_box_set_look (MusterOfferBox *self, MusterLook look)
{
  if (self->look == look)
    return;

  self->look = look;
  self->n_shown = 0;
  g_ptr_array_set_size (self->buttons, 0);
  muster_offer_box_set_folds (self, look == MUSTER_LOOK_SYMBOL);
}

void
muster_offer_box_prefer_one_line (MusterOfferBox *self)
{
  self->prefers_one_line = TRUE;
}

static void
show_all (MusterOfferBox *self)
{
  if (gtk_widget_get_mapped (self->more))
    muster_offer_menu_popup (self->tabletop, self->more, NULL, self->offers);
}

void
muster_offer_box_set_narrow (MusterOfferBox *self, gboolean narrow)
{
  if (self->is_narrow != narrow)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->is_narrow = narrow;
}

void
muster_offer_box_set_folds (MusterOfferBox *self, gboolean folds)
{
  if (folds == (self->more != NULL))
    return;

  g_clear_pointer (&self->more, gtk_widget_unparent);
  for (guint i = 0; i < self->buttons->len; i++)
    gtk_widget_set_child_visible (self->buttons->pdata[i], TRUE);
  if (folds)
    {
      self->more = gtk_button_new_from_icon_name ("view-more-horizontal-symbolic");
      gtk_widget_add_css_class (self->more, "chip");
      muster_widget_explain (self->more, _ ("Show All"));
      g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (show_all), self);
      gtk_widget_set_parent (self->more, GTK_WIDGET (self));
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
muster_offer_box_set_lead (MusterOfferBox *self, GtkWidget *lead)
{
  self->lead = lead;
  gtk_widget_insert_after (lead, GTK_WIDGET (self), NULL);
}

void
muster_offer_box_show (MusterOfferBox *self, MusterTabletop *tabletop, const GPtrArray *offers)
{
  while (self->buttons->len < offers->len)
    {
      GtkWidget *button = muster_offer_button_new (self->look, self->buttons->len);

      gtk_widget_insert_before (button, GTK_WIDGET (self), self->more);
      g_ptr_array_add (self->buttons, button);
    }

  self->tabletop = tabletop;
  self->offers = offers;
  self->n_shown = (int) offers->len;
  for (guint i = 0; i < self->buttons->len; i++)
    muster_offer_button_show (self->buttons->pdata[i], tabletop,
                              i < offers->len ? offers->pdata[i] : NULL);

  /* The priorities may have changed, though no size has. */
  if (self->more != NULL)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}
