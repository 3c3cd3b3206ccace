#include "share/muster-printout.h"

#include "core/muster-error.h"
#include "print/muster-text-writer.h"

#include <glib/gi18n.h>

const MusterFormat muster_formats[] = {
  [MUSTER_FORMAT_PDF] = { "pdf", N_ ("PDF"), "pdf" },
  [MUSTER_FORMAT_TEXT] = { "text", N_ ("Plain Text"), "txt", TRUE },
  { NULL },
};

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, message);
  return FALSE;
}

gboolean
muster_printout_check (const MusterPrintout *self, GError **error)
{
  if (muster_formats[self->format].is_text && (self->kind->flags & MUSTER_SHEET_PAPER_ONLY))
    return refuse (error, _ ("This sheet is for paper, and has no form as text"));
  if (self->armies->len > 1)
    return refuse (error, _ ("This format holds one army"));

  return TRUE;
}

GPtrArray *
muster_printout_build_sheets (const MusterPrintout *self)
{
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_sheet_free);

  for (guint i = 0; i < self->armies->len; i++)
    g_ptr_array_add (sheets, self->kind->build (&(MusterSheetOrder){
                                 self->armies->pdata[i], self->opponent, self->scale }));

  return sheets;
}

GBytes *
muster_printout_write (const MusterPrintout *self, GError **error)
{
  g_autoptr (GPtrArray) sheets = NULL;
  char *text;

  if (!muster_printout_check (self, error))
    return NULL;

  sheets = muster_printout_build_sheets (self);
  if (self->format == MUSTER_FORMAT_PDF)
    return muster_sheet_to_pdf (sheets->pdata[0], self->paper, error);

  text = muster_sheet_to_text (sheets->pdata[0]);
  return g_bytes_new_take (text, strlen (text));
}
