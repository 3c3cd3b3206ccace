#include "config.h"

#include "gui/table/muster-notices.h"

#include "gui/table/muster-asked-line.h"
#include "gui/table/muster-box-children.h"
#include "gui/table/muster-rows-view.h"

struct _MusterNotices
{
  AdwBin parent_instance;

  GtkWidget *content;
  MusterRowsView *rows;
  GtkWidget *asked;
};

G_DEFINE_FINAL_TYPE (MusterNotices, muster_notices, ADW_TYPE_BIN)

/* A scrolled window would ask for the height that its lines have before they wrap. */
static void
muster_notices_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        G_GNUC_UNUSED int *minimum_baseline,
                        G_GNUC_UNUSED int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, NULL, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (MUSTER_NOTICES (widget)->content, orientation, for_size, natural, NULL,
                        NULL, NULL);
  *natural = MAX (*natural, *minimum);
}

static void
muster_notices_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static GtkSizeRequestMode
muster_notices_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_notices_class_init (MusterNoticesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = muster_notices_measure;
  widget_class->size_allocate = muster_notices_size_allocate;
  widget_class->get_request_mode = muster_notices_get_request_mode;

  g_type_ensure (MUSTER_TYPE_ROWS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "notices.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterNotices, content);
  gtk_widget_class_bind_template_child (widget_class, MusterNotices, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterNotices, asked);
}

static void
muster_notices_init (MusterNotices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

void
muster_notices_show (MusterNotices *self, MusterTabletop *tabletop)
{
  const MusterBoard *board = muster_tabletop_get_board (tabletop);
  MusterAskedLine *line = NULL;

  muster_rows_view_show (self->rows, tabletop, board->notices);
  for (guint i = 0; i < board->asked->len; i++)
    {
      line = muster_box_reuse (self->asked, line, MUSTER_TYPE_ASKED_LINE);
      muster_asked_line_show (line, tabletop, board->asked->pdata[i]);
    }
  muster_box_hide_rest (self->asked, line);
  gtk_widget_set_visible (self->asked, line != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), line != NULL || board->notices->len > 0);
}
