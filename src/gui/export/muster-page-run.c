#include "gui/export/muster-page-run.h"

#include "print/muster-pages.h"

typedef struct
{
  guint sheet;
  guint page;
} Place;

struct MusterPageRun
{
  GPtrArray *sheets;
  MusterTypesetter *typesetter;
  double width;
  double height;

  guint n_counted; /* sheets */
  GArray *places;  /* of each page */
  MusterPages *pages;
  guint laid_out; /* the sheet that those are of */
};

static const MusterPages *
lay_out (MusterPageRun *self, guint sheet)
{
  if (self->pages == NULL || self->laid_out != sheet)
    {
      g_clear_pointer (&self->pages, muster_pages_free);
      self->pages = muster_pages_new_full (self->sheets->pdata[sheet], self->typesetter,
                                           self->width, self->height);
      self->laid_out = sheet;
    }

  return self->pages;
}

MusterPageRun *
muster_page_run_new (GPtrArray *sheets, double width, double height)
{
  MusterPageRun *self = g_new0 (MusterPageRun, 1);

  self->sheets = g_ptr_array_ref (sheets);
  self->typesetter = muster_typesetter_new ();
  self->width = width;
  self->height = height;
  self->places = g_array_new (FALSE, FALSE, sizeof (Place));

  return self;
}

void
muster_page_run_free (MusterPageRun *self)
{
  g_clear_pointer (&self->pages, muster_pages_free);
  muster_typesetter_unref (self->typesetter);
  g_array_unref (self->places);
  g_ptr_array_unref (self->sheets);
  g_free (self);
}

gboolean
muster_page_run_count_more (MusterPageRun *self)
{
  if (self->n_counted < self->sheets->len)
    {
      Place place = { self->n_counted++, 0 };
      guint n_pages = muster_pages_get_count (lay_out (self, place.sheet));

      for (; place.page < n_pages; place.page++)
        g_array_append_val (self->places, place);
    }

  return self->n_counted < self->sheets->len;
}

guint
muster_page_run_get_count (const MusterPageRun *self)
{
  return self->places->len;
}

void
muster_page_run_draw (MusterPageRun *self, cairo_t *cr, guint index)
{
  const Place *place;

  g_return_if_fail (index < self->places->len);

  place = &g_array_index (self->places, Place, index);
  muster_pages_draw (lay_out (self, place->sheet), cr, place->page);
}
