/* A table with tabs, which reads back and pastes into a spreadsheet. */

#include "games/acies/text/muster-acies-text-private.h"

#include "core/muster-text.h"
#include "import/muster-heading.h"

/* An apostrophe keeps a cell from being taken for a formula, and quotes from being taken for such
 * a guard or for e-mail quoting. */
static void
append_cell (GString *text, const char *words)
{
  g_autofree char *plain = muster_text_to_plain (words);
  g_autoptr (GString) cell = g_string_new (plain);

  if (*plain != '\0' && strchr (MUSTER_FORMULA_STARTS, *plain) != NULL)
    g_string_append_printf (text, "'%s\t", plain);
  else if (*plain != '\0' && strchr ("\"'>", *plain) != NULL)
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_printf (text, "\"%s\"\t", cell->str);
    }
  else
    g_string_append_printf (text, "%s\t", plain);
}

static void
append_card (GString *text, const MusterProfile *card)
{
  g_autoptr (GString) abilities = g_string_new (NULL);

  for (const MusterField *field = muster_acies.fields; field->id != NULL; field++)
    if (field->kind == MUSTER_FIELD_FLAG && card->stats[field->stat])
      muster_text_join (abilities, ", ", field->id);

  append_cell (text, card->name);
  g_string_append_printf (text, "%s\t%d\t", card->type->id, card->cost);
  if (card->stats[MUSTER_ACIES_COHESION] > 0)
    g_string_append_printf (text, "%d", card->stats[MUSTER_ACIES_COHESION]);
  g_string_append_printf (text, "\t%s\t", abilities->str);
  append_cell (text, card->weapon);
  if (card->count != MUSTER_UNKNOWN)
    g_string_append_printf (text, "%d", card->count);
  g_string_append_c (text, '\n');
}

char *
muster_acies_format_list (const MusterList *list)
{
  GString *text = g_string_new (NULL);

  muster_text_append_fact (text, MUSTER_ACIES_TEXT_TITLE, list->name);
  muster_heading_append_source (text, list);
  g_string_append (text, "Name\tKind\tCost\tCohesion\tAbilities\tText\tCopies\n");
  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (list, i)); i++)
    append_card (text, &muster_list_get_slot (list, i)->profile);
  for (guint i = 0; i < list->notes->len; i++)
    muster_text_append_fact (text, "Note", list->notes->pdata[i]);

  return g_string_free (text, FALSE);
}
