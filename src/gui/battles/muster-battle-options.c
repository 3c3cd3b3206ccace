#include "gui/battles/muster-battle-options.h"

#include "gui/muster-settings.h"

#define OPTIONS_KEY "battle-options"

/* A game's rule value of this id is asked for with the options. */
#define EDITION_RULE "edition"

static const MusterRule *
find_edition_rule (const MusterRuleValues *rules)
{
  return muster_rule_book_lookup (muster_rule_values_get_book (rules), EDITION_RULE);
}

/* Turns the answer into a setting of the battle, and makes it the player's value from now on. */
static gboolean
take_edition (MusterPlayer *player,
              const MusterGame *game,
              MusterCommand *options,
              GPtrArray *settings,
              GError **error)
{
  const char *answer = muster_command_get (options, EDITION_RULE);
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_copy (muster_player_get_rules (player, game));
  const MusterRule *rule = find_edition_rule (rules);
  MusterCommand *setting;

  if (rule == NULL || answer == NULL)
    return TRUE;

  setting = muster_command_new ("rule");
  muster_command_set (setting, "id", rule->id);
  muster_command_set (setting, "value", answer);
  g_ptr_array_add (settings, setting);
  muster_rule_values_set (rules, rule, muster_terms_find (rule->choices, answer),
                          MUSTER_RULE_CONFIRMED);
  muster_player_set_rules (player, game, rules);
  muster_command_set (options, EDITION_RULE, NULL);

  return muster_player_save (player, error);
}

/* Returns the new “set” that gave the last battle of @game its options. */
static MusterCommand *
recall_options (const MusterGame *game)
{
  g_autoptr (GVariant) all = g_settings_get_value (muster_settings_get (), OPTIONS_KEY);
  MusterCommand *options = NULL;
  const char *line;

  if (g_variant_lookup (all, game->id, "&s", &line))
    options = muster_command_parse (line, NULL);

  return options != NULL ? options : muster_command_new ("set");
}

static void
remember_options (const MusterGame *game, const MusterCommand *options)
{
  g_autoptr (GVariant) all = g_settings_get_value (muster_settings_get (), OPTIONS_KEY);
  g_auto (GVariantDict) changed = G_VARIANT_DICT_INIT (all);
  g_autofree char *line = muster_command_to_line (options);

  g_variant_dict_insert (&changed, game->id, "s", line);
  g_settings_set_value (muster_settings_get (), OPTIONS_KEY, g_variant_dict_end (&changed));
}

GArray *
muster_battle_options_list_fields (const MusterGame *game,
                                   MusterSubjectKind kind,
                                   MusterParamFlags flag)
{
  GArray *fields = g_array_new (FALSE, FALSE, sizeof (MusterParam));
  const MusterParam *field;

  for (guint i = 0; (field = muster_fields_get (game, kind, i)) != NULL; i++)
    if (field->flags & flag)
      g_array_append_vals (fields, field, 1);

  return fields;
}

void
muster_battle_options_ask (MusterParamList *rows, MusterLibrary *library, const MusterGame *game)
{
  g_autoptr (GArray) options =
      muster_battle_options_list_fields (game, MUSTER_SUBJECT_BATTLE, MUSTER_PARAM_OPTION);
  g_autoptr (MusterCommand) last = recall_options (game);
  MusterRuleValues *rules = muster_player_get_rules (muster_library_get_player (library), game);
  g_autoptr (MusterState) blank =
      muster_state_new (game, (MusterVerdict *[MUSTER_N_SIDES]){ NULL }, rules);
  const MusterRule *rule = find_edition_rule (rules);

  /* A figure such as a budget overrules the armies' own, so it is never proposed. */
  for (guint i = 0; i < options->len; i++)
    if (g_array_index (options, MusterParam, i).flags & MUSTER_PARAM_UNKNOWABLE)
      muster_command_set (last, g_array_index (options, MusterParam, i).id, NULL);

  if (rule != NULL)
    {
      MusterParam edition = { rule->id, rule->title, MUSTER_PARAM_CHOICE, .choices = rule->choices,
                              .initial = muster_rule_values_get (rules, rule) };

      g_array_prepend_val (options, edition);
    }
  muster_param_list_fill (rows, blank, options, MUSTER_PARAMS_FIELDS, last);
}

void
muster_battle_options_ask_edition (MusterParamList *rows, gboolean is_asked)
{
  muster_param_list_set_asked (rows, EDITION_RULE, is_asked);
}

MusterBattleFile *
muster_battle_options_start (MusterParamList *rows,
                             MusterLibrary *library,
                             MusterBattleHeader *header,
                             GPtrArray *settings,
                             GError **error)
{
  const MusterGame *game = header->armies[0] != NULL ? header->armies[0]->list->game : header->game;
  MusterPlayer *player = muster_library_get_player (library);
  MusterCommand *options = muster_command_new ("set");

  g_ptr_array_insert (settings, 0, options);
  if (!muster_param_list_read (rows, options, error) ||
      !take_edition (player, game, options, settings, error) ||
      !muster_battle_header_begin (header, muster_player_get_rules (player, game), settings, error))
    return NULL;

  remember_options (game, options);

  return muster_battle_library_create (muster_library_get_battles (library), header, error);
}
