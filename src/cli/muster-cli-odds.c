#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-play.h"
#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

/* Returns the kind with its keys, as in “shot prot=N”, new. */
static char *
format_usage (const MusterOddsKind *kind)
{
  GString *usage = g_string_new (kind->id);

  for (const MusterParam *param = kind->params; param != NULL && param->id != NULL; param++)
    {
      g_autofree char *key = muster_cli_format_param (param);

      muster_text_join (usage, " ", key);
    }

  return g_string_free (usage, FALSE);
}

/* @id may be NULL. */
static const MusterOddsKind *
find_kind (const MusterGame *game, const char *id, GError **error)
{
  g_autoptr (GString) usages = g_string_new (NULL);

  for (const MusterOddsKind *kind = game->play->odds; kind->id != NULL; kind++)
    {
      g_autofree char *usage = format_usage (kind);

      if (g_strcmp0 (kind->id, id) == 0)
        return kind;
      muster_text_join (usages, "; ", usage);
    }

  if (id == NULL)
    muster_fail (error, _ ("Say which odds: %s"), usages->str);
  else
    muster_fail (error, _ ("There are no odds “%s”, only: %s"), id, usages->str);
  return NULL;
}

static gboolean
check_keys (const MusterOddsKind *kind, const MusterCommand *question, GError **error)
{
  g_autofree char *ids = muster_params_join_ids (kind->params);

  for (guint i = 0; i < question->keys->len; i++)
    if (muster_params_lookup (kind->params, question->keys->pdata[i]) == NULL)
      return muster_fail (error, _ ("“%s” takes no “%s”, only: %s"), kind->id,
                          (const char *) question->keys->pdata[i], ids);

  return TRUE;
}

static gboolean
read_values (const MusterGame *game,
             const MusterOddsKind *kind,
             const MusterCommand *question,
             GArray *values,
             GError **error)
{
  for (const MusterParam *param = kind->params; param != NULL && param->id != NULL; param++)
    {
      const char *text = muster_command_get (question, param->id);
      int value = param->initial;

      if (text == NULL && param->flags & MUSTER_PARAM_REQUIRED)
        return muster_fail (error, _ ("“%s” needs “%s”"), kind->id, param->id);
      if (text != NULL && !muster_param_parse (param, game, text, &value, error))
        {
          g_prefix_error (error, "%s: ", param->id);
          return FALSE;
        }
      if (param->flags & MUSTER_PARAM_REQUIRED && param->kind == MUSTER_PARAM_TYPE && value == 0)
        return muster_fail (error, _ ("“%s” needs “%s”"), kind->id, param->id);
      g_array_append_val (values, value);
    }

  return TRUE;
}

static void
append_chance (const MusterChance *chance, gpointer json)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  muster_json_append_key (json, chance->id);
  for (guint i = 0; i < MAX (chance->len, 1); i++)
    g_string_append_printf (json, "%s%s",
                            i > 0             ? ", "
                            : chance->len > 0 ? "["
                                              : "",
                            g_ascii_formatd (number, sizeof number, "%.6f", chance->values[i]));
  g_string_append (json, chance->len > 0 ? "]" : "");
}

static gboolean
compute (const MusterGame *game,
         const MusterOddsKind *kind,
         const int *values,
         GString *json,
         GError **error)
{
  g_autoptr (MusterPlayer) player = kind->weigh != NULL ? muster_cli_load_player () : NULL;

  if (player != NULL)
    return kind->weigh (values, muster_player_get_rules (player, game), append_chance, json, error);

  kind->compute (values, append_chance, json);
  return TRUE;
}

static gboolean
print_odds (const MusterGame *game, GStrv words, GError **error)
{
  const MusterOddsKind *kind = find_kind (game, words[0], error);
  g_autoptr (MusterCommand) question =
      kind != NULL ? muster_command_new_from_words ((const char *const *) words, error) : NULL;
  g_autoptr (GArray) values = g_array_new (TRUE, TRUE, sizeof (int));
  g_autoptr (GString) json = g_string_new ("{");

  if (question == NULL || !check_keys (kind, question, error) ||
      !read_values (game, kind, question, values, error))
    return FALSE;

  if (!compute (game, kind, &g_array_index (values, int, 0), json, error))
    return FALSE;

  g_string_append (json, "}\n");
  muster_cli_print_json (json->str, json->len);

  return TRUE;
}

static gboolean
check_has_odds (const MusterGame *game, GError **error)
{
  return (game->play->odds != NULL && game->play->odds->id != NULL) ||
         muster_fail (error, _ ("Muster does not know how combat works in %s, so it has no odds"),
                      game->name);
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_odds, args, NULL, NULL, error);
  const MusterGame *game = operands != NULL ? muster_cli_find_game (operands[0], error) : NULL;

  return game != NULL && muster_cli_check_playable (game, error) && check_has_odds (game, error) &&
                 print_odds (game, operands + 1, error)
             ? MUSTER_CLI_DONE
             : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_odds = {
  .name = "odds",
  .operands = N_ ("GAME KIND [KEY=VALUE]…"),
  .summary = N_ ("Print exact chances, as JSON"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .run = run,
};
