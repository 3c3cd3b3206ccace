#include "share/muster-printout.h"

#include "core/muster-english.h"
#include "core/muster-error.h"
#include "print/muster-csv-writer.h"
#include "print/muster-html-writer.h"
#include "print/muster-markdown-writer.h"
#include "print/muster-png-writer.h"
#include "print/muster-text-writer.h"
#include "share/muster-army-code.h"
#include "share/muster-parcel.h"
#include "share/muster-seal.h"

#include <glib/gi18n.h>

const MusterFormat muster_formats[] = {
  [MUSTER_FORMAT_PDF] = { "pdf", "PDF", "pdf" },
  [MUSTER_FORMAT_TEXT] = { "text", N_ ("Plain Text"), "txt", TRUE },
  [MUSTER_FORMAT_MARKDOWN] = { "markdown", N_ ("Markdown"), "md", TRUE },
  [MUSTER_FORMAT_HTML] = { "html", N_ ("Web Page"), "html", TRUE },
  [MUSTER_FORMAT_CSV] = { "csv", N_ ("Spreadsheet"), "csv", TRUE },
  [MUSTER_FORMAT_PNG] = { "png", N_ ("Picture"), "png" },
  [MUSTER_FORMAT_CODE] = { "code", N_ ("Code"), "txt", TRUE },
  { NULL },
};

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, message);
  return FALSE;
}

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

static const MusterGame *
get_game (const MusterVerdict *verdict)
{
  return verdict->army->list->game;
}

const MusterSheetKind *
muster_printout_find_kind (const MusterPrintout *self, const MusterGame *game)
{
  if (self->kind == get_game (self->armies->pdata[0])->sheets)
    return game->sheets;

  for (const MusterSheetKind *kind = game->sheets; kind->id != NULL; kind++)
    if (g_str_equal (kind->id, self->kind->id))
      return kind;

  return NULL;
}

static gboolean
check_games (const MusterPrintout *self, GError **error)
{
  const char *name = _ (self->kind->name);

  for (guint i = 0; i < self->armies->len; i++)
    {
      const MusterVerdict *verdict = self->armies->pdata[i];

      if (muster_printout_find_kind (self, get_game (verdict)) != NULL)
        continue;

      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                   _ ("“%s” is for %s, which has no sheet “%s”"), verdict->army->name,
                   get_game (verdict)->name, name);
      return FALSE;
    }

  return TRUE;
}

/* The opponent and the scale are those of the first army's game, and mean nothing to another. */
static MusterSheet *
build_sheet (const MusterPrintout *self, const MusterVerdict *verdict)
{
  if (get_game (verdict) == get_game (self->armies->pdata[0]))
    return self->kind->build (&(MusterSheetOrder){ verdict, self->opponent, self->scale });

  return muster_printout_find_kind (self, get_game (verdict))
      ->build (&(MusterSheetOrder){ verdict });
}

/* No receiver has a player's collection, so its code holds the list too. */
static char *
encode_whole (MusterArmyData *army, GError **error)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();

  g_ptr_array_add (armies, army);

  return muster_parcel_encode (armies, error);
}

static GBytes *
write_code (const MusterVerdict *verdict, GError **error)
{
  g_autoptr (MusterArmyData) army = muster_army_new_as_sent (verdict);
  g_autofree char *code = get_game (verdict)->has_collections
                              ? encode_whole (army, error)
                              : muster_army_code_encode (army, error);

  return code != NULL ? take_text (g_strconcat (code, "\n", NULL)) : NULL;
}

static GBytes *
write_pdf (const MusterPrintout *self, GPtrArray *sheets, GError **error)
{
  g_autoptr (GPtrArray) armies =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_data_unref);
  g_autofree char *keywords = NULL;

  for (guint i = 0; i < self->armies->len; i++)
    if (muster_printout_find_kind (self, get_game (self->armies->pdata[i]))->flags &
        MUSTER_SHEET_CARRIES_ARMY)
      g_ptr_array_add (armies, muster_army_new_as_sent (self->armies->pdata[i]));
  if (armies->len == 0)
    return muster_sheets_to_pdf (sheets, self->paper, NULL, error);

  keywords = muster_parcel_encode (armies, error);

  return keywords != NULL ? muster_sheets_to_pdf (sheets, self->paper, keywords, error) : NULL;
}

static GBytes *
write_sealed_text (const MusterSheet *sheet, const MusterVerdict *verdict, GError **error)
{
  g_autoptr (MusterArmyData) army = muster_army_new_as_sent (verdict);
  g_autofree char *text = muster_sheet_to_text (sheet);
  char *sealed = muster_seal_text (text, army, error);

  return sealed != NULL ? take_text (sealed) : NULL;
}

static GBytes *
write_csv (const MusterPrintout *self)
{
  G_GNUC_UNUSED g_autoptr (MusterEnglish) english = muster_english_begin ();
  g_autoptr (GPtrArray) sheets = muster_printout_build_sheets (self);

  return take_text (muster_sheet_to_csv (sheets->pdata[0]));
}

gboolean
muster_printout_check (const MusterPrintout *self, GError **error)
{
  if (self->armies->len == 0)
    return refuse (error, _ ("There is no army to export"));
  if (self->format == MUSTER_FORMAT_PDF)
    return check_games (self, error);

  if (self->kind->flags & MUSTER_SHEET_PAPER_ONLY)
    return refuse (error, _ ("This sheet is for paper, so only a PDF can hold it"));
  if (self->armies->len > 1)
    return refuse (error, _ ("Only a PDF can hold several armies"));
  if (self->format == MUSTER_FORMAT_CODE && !(self->kind->flags & MUSTER_SHEET_CARRIES_ARMY))
    return refuse (error, _ ("A code gives the whole army, so it cannot stand for this sheet"));
  if (self->format == MUSTER_FORMAT_CODE && !get_game (self->armies->pdata[0])->has_collections)
    return muster_army_code_check (((const MusterVerdict *) self->armies->pdata[0])->army, error);

  return TRUE;
}

GPtrArray *
muster_printout_build_sheets (const MusterPrintout *self)
{
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_sheet_free);

  for (guint i = 0; i < self->armies->len; i++)
    g_ptr_array_add (sheets, build_sheet (self, self->armies->pdata[i]));

  return sheets;
}

GBytes *
muster_printout_write (const MusterPrintout *self, GError **error)
{
  g_autoptr (GPtrArray) sheets = NULL;

  if (!muster_printout_check (self, error))
    return NULL;
  if (self->format == MUSTER_FORMAT_CODE)
    return write_code (self->armies->pdata[0], error);
  if (self->format == MUSTER_FORMAT_CSV)
    return write_csv (self);

  sheets = muster_printout_build_sheets (self);
  if (self->format == MUSTER_FORMAT_PDF)
    return write_pdf (self, sheets, error);
  if (self->format == MUSTER_FORMAT_TEXT && (self->kind->flags & MUSTER_SHEET_CARRIES_ARMY))
    return write_sealed_text (sheets->pdata[0], self->armies->pdata[0], error);

  return muster_format_write_sheet (self->format, sheets->pdata[0], self->paper, error);
}

GBytes *
muster_format_write_sheet (MusterFormatId format,
                           const MusterSheet *sheet,
                           MusterPaper paper,
                           GError **error)
{
  switch (format)
    {
    case MUSTER_FORMAT_PDF:
      return muster_sheet_to_pdf (sheet, paper, error);
    case MUSTER_FORMAT_TEXT:
      return take_text (muster_sheet_to_text (sheet));
    case MUSTER_FORMAT_MARKDOWN:
      return take_text (muster_sheet_to_markdown (sheet));
    case MUSTER_FORMAT_HTML:
      return take_text (muster_sheet_to_html (sheet));
    case MUSTER_FORMAT_CSV:
      return take_text (muster_sheet_to_csv (sheet));
    case MUSTER_FORMAT_PNG:
      return muster_sheet_to_png (sheet, error);
    case MUSTER_FORMAT_CODE:
      break;
    }

  refuse (error, _ ("Only an army has a code"));
  return NULL;
}
