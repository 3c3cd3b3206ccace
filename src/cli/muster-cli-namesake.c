#include "cli/muster-cli-namesake.h"

#include "cli/muster-cli-output.h"
#include "core/muster-text.h"
#include "core/muster-verdict.h"
#include "storage/muster-list-json.h"

#include <glib/gi18n.h>

/* More would not fit in a restriction's text. */
#define MOST_MISMATCHES_QUOTED 3

static MusterReading *
read_as_entry (const MusterCliSource *source)
{
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));
  MusterAnswer answer = { source->first_part, MUSTER_ANSWER_KIND, MUSTER_PART_ENTRY };

  g_array_append_val (answers, answer);

  return muster_reading_new (source->delivery->rest, answers, NULL);
}

/* Returns new sentences on how the text fails as an entry, or NULL if it does not. */
static char *
find_doubt (const MusterCliSource *source, MusterPlayer *player)
{
  g_autoptr (MusterReading) reading = read_as_entry (source);
  g_autoptr (GPtrArray) mismatches = NULL;
  g_autoptr (MusterList) known = NULL;
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;
  GString *doubt;

  if (reading != NULL)
    known =
        muster_cli_find_entry_list (muster_reading_get_part (reading, source->first_part), NULL);
  if (known == NULL)
    return NULL;

  army = muster_claim_make_army (reading, source->first_part, known,
                                 muster_player_get_rules (player, known->game), &mismatches);
  verdict = muster_verdict_new (army, muster_player_get_rules (player, known->game));
  if (muster_mismatches_get_severity (mismatches) < MUSTER_SEVERITY_MANUAL &&
      verdict->standing != MUSTER_STANDING_ILLEGAL)
    return NULL;

  doubt = g_string_new (NULL);
  g_string_printf (doubt,
                   _ ("The text bears the name of the list “%s”, but does not pass as an army on "
                      "it."),
                   known->id);
  for (guint i = 0, n_quoted = 0; i < mismatches->len && n_quoted < MOST_MISMATCHES_QUOTED; i++)
    {
      const MusterMismatch *mismatch = mismatches->pdata[i];

      if (mismatch->severity < MUSTER_SEVERITY_MANUAL)
        continue;
      muster_text_join (doubt, " ", mismatch->message);
      n_quoted++;
    }

  return g_string_free (doubt, FALSE);
}

static MusterList *
add_doubt (const MusterList *list, const char *doubt, GError **error)
{
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  JsonObject *restriction = muster_json_add_item (json, "restrictions", "namesake");

  json_object_set_string_member (restriction, "kind", "by-hand");
  json_object_set_string_member (restriction, "text", doubt);

  return muster_list_from_json (json, error);
}

MusterList *
muster_cli_doubt_namesake (const MusterCliSource *source,
                           MusterList *list,
                           MusterPlayer *player,
                           GError **error)
{
  const MusterPart *part = muster_reading_get_part (source->reading, source->first_part);
  g_autofree char *doubt = part->may_be_entry && !muster_game_has_points (list->game) &&
                                   !muster_cli_part_stands_alone (part)
                               ? find_doubt (source, player)
                               : NULL;

  if (doubt == NULL)
    return muster_list_ref (list);

  muster_cli_tell (source->name, part->first_line, doubt);
  muster_cli_warn (_ ("%s: The army is to be checked by hand. If the text is a list of its own, "
                      "rename it or import it."),
                   source->name);

  return add_doubt (list, doubt, error);
}
