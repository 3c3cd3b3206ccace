#include "gui/export/muster-export-words.h"

#include "core/muster-text.h"
#include "storage/muster-entry.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* So that a long name leaves room in a file's for what tells one sheet from another. */
#define MAX_NAME_CHARACTERS 32

static const MusterArmyData *
get_army (const MusterPrintout *printout)
{
  return ((const MusterVerdict *) printout->armies->pdata[0])->army;
}

const char *
muster_export_get_title (const MusterPrintout *printout)
{
  const MusterArmyData *army = get_army (printout);

  if (printout->title != NULL)
    return printout->title;

  return printout->kind->flags & MUSTER_SHEET_LIST_ONLY ? army->list->name : army->name;
}

static char *
dup_subject (const MusterPrintout *printout)
{
  g_autofree char *name = muster_text_cut (muster_export_get_title (printout), MAX_NAME_CHARACTERS);
  guint n_others = printout->armies->len - 1;

  if (n_others == 0 || printout->title != NULL)
    return g_steal_pointer (&name);

  /* Translators: %s is the name of an army. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", n_others), name, n_others);
}

char *
muster_export_dup_name (const MusterPrintout *printout)
{
  gboolean is_code = printout->format == MUSTER_FORMAT_CODE;
  gboolean is_usual = printout->kind == get_army (printout)->list->game->sheets && !is_code;
  g_autofree char *subject = dup_subject (printout);

  if (is_usual)
    return printout->armies->len == 1 && printout->title == NULL
               ? g_strdup (get_army (printout)->name)
               : g_steal_pointer (&subject);

  return g_strdup_printf ("%s – %s", subject,
                          is_code ? _ (muster_formats[printout->format].name)
                                  : _ (printout->kind->name));
}

char *
muster_export_dup_text (const MusterPrintout *printout, GBytes *contents)
{
  const char *text = g_bytes_get_data (contents, NULL);

  /* The mark is for a spreadsheet that opens a file. Pasted, it would be part of the first cell. */
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);

  return printout->format == MUSTER_FORMAT_CODE ? g_strchomp (g_strdup (text)) : g_strdup (text);
}

static gboolean
carries_army (const MusterPrintout *printout)
{
  MusterFormatId format = printout->format;

  return printout->kind->flags & MUSTER_SHEET_CARRIES_ARMY &&
         (format == MUSTER_FORMAT_PDF || format == MUSTER_FORMAT_TEXT ||
          format == MUSTER_FORMAT_CODE);
}

static const char *
describe_use (const MusterPrintout *printout)
{
  if (carries_army (printout))
    return _ ("It can be opened in Muster.");
  if (printout->format == MUSTER_FORMAT_HTML)
    return _ ("This is the source of one page that any browser opens.");
  if (printout->kind->flags & MUSTER_SHEET_PAPER_ONLY)
    return _ ("Print it at actual size.");

  return NULL;
}

/* Of several games in one PDF, it is one with secrets that the player must be told about. */
static const MusterGame *
find_telling_game (const MusterPrintout *printout)
{
  for (guint i = 0; i < printout->armies->len; i++)
    {
      const MusterGame *game =
          ((const MusterVerdict *) printout->armies->pdata[i])->army->list->game;

      if (game->secrets_told != NULL)
        return game;
    }

  return get_army (printout)->list->game;
}

static const char *
describe_secrets (const MusterPrintout *printout)
{
  const MusterGame *game = find_telling_game (printout);
  gboolean keeps = (printout->kind->flags & MUSTER_SHEET_KEEPS_SECRETS) != 0;
  const char *sentence = keeps ? game->secrets_kept : game->secrets_told;

  if (game->has_scenarios)
    return _ ("It shows both sides, and holds nothing secret.");
  if (muster_printout_find_kind (printout, game)->flags & MUSTER_SHEET_LIST_ONLY)
    return muster_game_has_points (game)
               ? _ ("It holds the list, and nothing that you have bought.")
               : _ ("It holds the list, and none of your choices.");

  return sentence != NULL ? _ (sentence) : _ ("Your notes are left out.");
}

char *
muster_export_describe_contents (const MusterPrintout *printout)
{
  GString *text = g_string_new (NULL);
  guint n_armies = printout->armies->len;

  if (n_armies > 1)
    g_string_printf (
        text, ngettext ("One PDF holds %u army.", "One PDF holds %u armies.", n_armies), n_armies);
  muster_text_join (text, " ", describe_use (printout));
  muster_text_join (text, " ", describe_secrets (printout));

  return g_string_free (text, FALSE);
}

const char *
muster_export_describe_copied (const MusterPrintout *printout)
{
  if (printout->format == MUSTER_FORMAT_CODE)
    return get_army (printout)->list->game->has_scenarios
               ? _ ("Copied the scenario’s code")
               : muster_game_say (get_army (printout)->list->game, "copied-code",
                                  _ ("Copied the army’s code"));

  return muster_formats[printout->format].is_text ? _ ("Copied the sheet as text")
                                                  : _ ("Copied the sheet as a picture");
}

char *
muster_export_list_names (const GPtrArray *entries)
{
  if (entries->len == 0)
    return g_strdup (_ ("None in this PDF"));
  if (entries->len == 1)
    return muster_text_to_line (muster_entry_get_name (entries->pdata[0]));

  return g_strdup_printf (ngettext ("%u more in this PDF", "%u more in this PDF", entries->len),
                          entries->len);
}
