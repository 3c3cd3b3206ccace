#include "print/muster-pages.h"

#include "print/muster-text-writer.h"

#include <pango/pangocairo.h>

struct MusterPages
{
  char *text;
};

MusterPages *
muster_pages_new (const MusterSheet *sheet, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height)
{
  MusterPages *self = g_new0 (MusterPages, 1);

  self->text = muster_sheet_to_text (sheet);
  return self;
}

void
muster_pages_free (MusterPages *self)
{
  g_free (self->text);
  g_free (self);
}

guint
muster_pages_get_count (G_GNUC_UNUSED const MusterPages *self)
{
  return 1;
}

void
muster_pages_draw (const MusterPages *self, cairo_t *cr, G_GNUC_UNUSED guint index)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_text (layout, self->text, -1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, 36, 36);
  pango_cairo_show_layout (cr, layout);
  g_object_unref (layout);
}
