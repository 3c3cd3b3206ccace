#include "gui/desk/muster-desk-text.h"

#include "gui/export/muster-export.h"
#include "print/muster-text-writer.h"

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace_literal (regex, text, -1, 0, replacement, 0, NULL);
}

char *
muster_desk_text_narrow (const char *text)
{
  gboolean has_wide_table = g_regex_match_simple ("^(?=.{50}).*   ", text, G_REGEX_MULTILINE, 0);

  return has_wide_table ? replace (text, " {3,}", "  ") : g_strdup (text);
}

char *
muster_desk_text_write_army (MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (MusterPrintout) printout = muster_export_new_printout (verdict, MUSTER_FORMAT_TEXT);
  g_autoptr (GPtrArray) sheets = muster_printout_build_sheets (printout);
  g_autofree char *text = muster_sheet_to_text (sheets->pdata[0]);
  g_autofree char *unruled = replace (text, "^[-=!]{3,}\\n", "");

  return replace (unruled, " {2,}", " ");
}
