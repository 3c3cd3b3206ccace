/* What a verdict finds and what it rests on. */

#include "games/common/sheets/muster-sheet-parts.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

static MusterPhrase
word_finding (MusterSheet *sheet, const MusterFinding *finding, const MusterRoster *roster)
{
  MusterPhrase phrase = { muster_sheet_take (sheet, muster_finding_dup_message (finding, roster)) };
  g_auto (MusterWording) wording = { 0 };

  if (finding->severity == MUSTER_SEVERITY_WARNING)
    return phrase;

  muster_finding_word (finding, roster, &wording);
  phrase.strong = muster_sheet_keep (sheet, wording.title);
  phrase.glyph = muster_standing_get_glyph (finding->severity == MUSTER_SEVERITY_ERROR
                                                ? MUSTER_STANDING_ILLEGAL
                                                : MUSTER_STANDING_BY_HAND);

  return phrase;
}

MusterPhrase
muster_sheet_name_standing (const MusterVerdict *verdict)
{
  return (MusterPhrase){ _ (muster_standings[verdict->standing].name),
                         .glyph = muster_standing_get_glyph (verdict->standing) };
}

void
muster_sheet_add_alert (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterGame *game = verdict->army->list->game;
  MusterNotes alert;

  if (verdict->standing == MUSTER_STANDING_LEGAL)
    return;

  alert = (MusterNotes){ { verdict->standing == MUSTER_STANDING_ILLEGAL
                               ? muster_game_say (game, "sheet-illegal", _ ("This army is illegal"))
                               : muster_game_say (game, "sheet-by-hand",
                                                  _ ("This army must be checked by hand")) },
                         muster_sheet_new_array (sheet, sizeof (MusterPhrase)) };
  alert.title.glyph = muster_standing_get_glyph (verdict->standing);
  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity > MUSTER_SEVERITY_WARNING)
        muster_phrases_add (alert.items, word_finding (sheet, finding, &verdict->roster));
    }

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_ALERT, .notes = alert });
}

void
muster_sheet_add_remarks (MusterSheet *sheet, const MusterVerdict *verdict)
{
  MusterNotes notes = muster_sheet_new_notes (
      sheet, muster_game_say (verdict->army->list->game, "remarks", _ ("For the umpire")));

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity == MUSTER_SEVERITY_WARNING)
        muster_phrases_add (notes.items, word_finding (sheet, finding, &verdict->roster));
    }

  muster_sheet_add_notes (sheet, notes);
}

void
muster_sheet_add_assumptions (MusterSheet *sheet,
                              const GPtrArray *rules,
                              const MusterRuleValues *values)
{
  const char *lead = _ ("Assumed, not yet confirmed:");
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rules->len; i++)
    {
      const MusterRule *rule = rules->pdata[i];
      g_autofree char *value = muster_rule_format (rule, muster_rule_values_get (values, rule));

      g_string_append_printf (text, "%s%s = %s", i > 0 ? "; " : "", _ (rule->title), value);
    }

  if (rules->len > 0)
    muster_phrases_add (
        sheet->foot,
        (MusterPhrase){ muster_sheet_printf (sheet, "%s %s.", lead, text->str), lead, "assumed" });
}

static const char *
format_source (MusterSheet *sheet, const MusterList *list)
{
  g_autofree char *book = muster_list_format_source (list);
  const char *name = book != NULL ? book : _ ("an unnamed source");
  g_autoptr (GUri) uri = NULL;

  if (!muster_text_is_empty (list->source_url))
    uri = g_uri_parse (list->source_url, G_URI_FLAGS_ENCODED, NULL);
  if (uri == NULL || muster_text_is_empty (g_uri_get_host (uri)))
    return muster_sheet_printf (sheet, "%s", name);

  return muster_sheet_printf (sheet, "%s (%s)", name, g_uri_get_host (uri));
}

void
muster_sheet_add_foot (MusterSheet *sheet, const MusterVerdict *verdict)
{
  muster_sheet_add_assumptions (sheet, verdict->assumed, verdict->rules);
  muster_sheet_add_source (sheet, verdict->army->list);
}

void
muster_sheet_add_source (MusterSheet *sheet, const MusterList *list)
{
  const char *status =
      list->game->has_scenarios ? _ ("Scenario") : _ (muster_list_statuses[list->status].name);

  /* Translators: a status such as “Draft list”, where the list was published, and its version. */
  muster_phrases_add (sheet->foot,
                      (MusterPhrase){ muster_sheet_printf (
                          sheet, _ ("%s from %s, version %s. Made with Muster, an unofficial aid."),
                          status, format_source (sheet, list), list->version) });
}
