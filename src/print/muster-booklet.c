#include "print/muster-booklet.h"

#include "print/muster-pages.h"

#include <glib/gi18n.h>

struct MusterBooklet
{
  GPtrArray *sheets;
  GPtrArray *pages; /* of MusterPages, one for each sheet */
  guint *starts;    /* each sheet's first page, and then the number of pages */
};

MusterBooklet *
muster_booklet_new (GPtrArray *sheets, double width, double height)
{
  MusterBooklet *self = g_new0 (MusterBooklet, 1);
  g_autoptr (MusterTypesetter) typesetter = muster_typesetter_new ();

  self->sheets = g_ptr_array_ref (sheets);
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_pages_free);
  self->starts = g_new0 (guint, sheets->len + 1);

  for (guint i = 0; i < sheets->len; i++)
    {
      MusterPages *pages = muster_pages_new_full (sheets->pdata[i], typesetter, width, height);

      g_ptr_array_add (self->pages, pages);
      self->starts[i + 1] = self->starts[i] + muster_pages_get_count (pages);
    }

  return self;
}

void
muster_booklet_free (MusterBooklet *self)
{
  g_ptr_array_unref (self->pages);
  g_ptr_array_unref (self->sheets);
  g_free (self->starts);
  g_free (self);
}

guint
muster_booklet_get_count (const MusterBooklet *self)
{
  return self->starts[self->pages->len];
}

guint
muster_booklet_get_first_page (const MusterBooklet *self, guint sheet)
{
  g_return_val_if_fail (sheet < self->pages->len, 0);

  return self->starts[sheet];
}

void
muster_booklet_draw (const MusterBooklet *self, cairo_t *cr, guint index)
{
  guint sheet = 0;

  g_return_if_fail (index < muster_booklet_get_count (self));

  while (self->starts[sheet + 1] <= index)
    sheet++;
  muster_pages_draw (self->pages->pdata[sheet], cr, index - self->starts[sheet]);
}

char *
muster_sheets_dup_title (const GPtrArray *sheets)
{
  const MusterSheet *first = sheets->pdata[0];
  guint n_others = sheets->len - 1;

  if (n_others == 0)
    return g_strdup (first->title);

  /* Translators: %s is the title of the first sheet in a document that holds several. */
  return g_strdup_printf (ngettext ("%s and %u more army", "%s and %u more armies", n_others),
                          first->title, n_others);
}
