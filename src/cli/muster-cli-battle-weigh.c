#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-common-actions.h"
#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

static gboolean
has_units (const MusterState *state, const MusterParam *param, int value)
{
  MusterUnits units = muster_param_to_units (param->kind == MUSTER_PARAM_UNITS ? value : 0);

  if (param->kind == MUSTER_PARAM_UNIT && value > 0)
    muster_units_add (&units, value - 1);
  for (guint i = 0; i < units.len; i++)
    if (!muster_state_has_unit (state, units.at[i]))
      return FALSE;

  return TRUE;
}

/* A board passes over what it cannot read, which here would give the odds of another fight. */
static gboolean
check_arguments (const MusterState *state, const MusterCommand *command, GError **error)
{
  const MusterActionKind *action = muster_actions_lookup (state->game, command->name);

  if (action == NULL || action->params == NULL)
    return muster_fail (error, _ ("There is no fight “%s”"), command->name);

  for (guint i = 0; i < command->keys->len; i++)
    {
      const char *key = command->keys->pdata[i];
      const MusterParam *param = muster_params_lookup (action->params, key);
      int value;

      if (param == NULL || param->flags & MUSTER_PARAM_RESULT)
        return muster_fail (error, _ ("“%s” takes no “%s”"), "battle weigh", key);
      if (!muster_param_parse (param, state->game, command->values->pdata[i], &value, error))
        {
          g_prefix_error (error, "%s: ", key);
          return FALSE;
        }
      if (!has_units (state, param, value))
        return muster_fail (error, _ ("%s: this battle has no unit “%s”"), key,
                            (const char *) command->values->pdata[i]);
    }

  return TRUE;
}

/* For a hand that does not fit the battle, the panel is about something else. For one that lacks an
 * enemy, it has nothing to say. */
static gboolean
shows_fight (const MusterBoard *board, const MusterCommand *command)
{
  const MusterPanel *panel = &board->panel;
  MusterSubject unit = muster_board_get_held (board, command->name, "unit");
  const MusterTile *tile =
      unit != MUSTER_NOBODY && unit < MUSTER_SIDE_A ? muster_board_find_tile (board, unit) : NULL;

  if (!g_str_equal (board->hand->name, command->name) || panel->fighters->len == 0 ||
      panel->rows->len + panel->outcomes->len + panel->tray.n_dice == 0)
    return FALSE;

  /* Where units are chosen by their type, a fight need not name one. */
  if (muster_command_get (command, "unit") == NULL)
    return board->sides[0].picks->len + board->sides[1].picks->len > 0;

  return tile != NULL && tile->is_selected;
}

static void
print_fighter (const MusterFighter *fighter)
{
  g_autoptr (GString) words = g_string_new (fighter->dice);

  muster_text_join (words, " ", fighter->total);
  muster_text_join (words, " · ", fighter->odds);
  muster_text_join (words, " · ", fighter->caption);
  muster_cli_print_line ("%-4s %s: %s", muster_subject_get_id (fighter->subject), fighter->title,
                         words->str);
}

static void
print_tray (const MusterTray *tray)
{
  g_autoptr (GString) dice = g_string_new (tray->title);
  g_autoptr (GString) faces = g_string_new (NULL);

  if (tray->n_dice == 0)
    return;

  muster_text_join (dice, " · ", tray->caption);
  muster_text_join (dice, " · ", tray->note);
  for (guint i = 0; i < tray->keys->len; i++)
    {
      const MusterOffer *key = tray->keys->pdata[i];
      g_autofree char *face = g_strdup_printf ("%s: %s", key->label, key->brief);

      muster_text_join (faces, " · ", face);
    }
  muster_cli_print_line ("%s", dice->str);
  muster_cli_print_line ("%s", faces->str);
}

/* A cell of a grid that the panel asks for in a row of its own. */
static void
print_wanted_cells (const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const GPtrArray *offers = ((const MusterOfferRow *) rows->pdata[i])->offers;

      for (guint j = 0; j < offers->len; j++)
        if (((const MusterOffer *) offers->pdata[j])->kind == MUSTER_OFFER_GRID)
          muster_cli_print_line ("%s %s", _ ("Unknown:"),
                                 ((const MusterOffer *) offers->pdata[j])->command);
    }
}

static void
print_chances (const GPtrArray *offers)
{
  for (guint i = 0; i < offers->len; i++)
    {
      const MusterOffer *offer = offers->pdata[i];

      if (offer->chance >= 0)
        muster_cli_print_line ("%6.2f%%  %s", 100 * offer->chance, offer->label);
    }
}

static void
print_rules (const char *heading, const GPtrArray *rules)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < rules->len; i++)
    muster_text_join (ids, ", ", ((const MusterRule *) rules->pdata[i])->id);
  if (rules->len > 0)
    muster_cli_print_line ("%s %s", heading, ids->str);
}

static void
print_fight (const MusterBoard *board)
{
  const MusterPanel *panel = &board->panel;

  for (guint i = 0; i < panel->fighters->len; i++)
    print_fighter (panel->fighters->pdata[i]);
  muster_cli_print_rows (panel->rows);
  muster_cli_print_rows (board->notices);
  print_tray (&panel->tray);
  print_chances (panel->outcomes);
  print_chances (panel->tray.odds);
  if (board->asked->len == 0)
    print_wanted_cells (panel->rows);
  print_rules (_ ("Unknown:"), board->asked);
  print_rules (_ ("Assumed:"), board->assumed);
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_battle_weigh, args, NULL, NULL, error);
  g_autoptr (MusterBattleFile) file =
      operands != NULL ? muster_cli_open_battle (operands[0], error) : NULL;
  g_autoptr (MusterCommand) command = NULL;
  g_autoptr (MusterBoard) board = NULL;
  g_autofree char *hand = NULL;
  const MusterState *state;

  if (file == NULL)
    return MUSTER_CLI_TROUBLE;

  state = muster_battle_get_state (muster_battle_file_get_battle (file));
  command = muster_command_new_from_words ((const char *const *) operands + 1, error);
  if (command == NULL || !check_arguments (state, command, error))
    {
      muster_file_prefix_error (error, operands[0]);
      return MUSTER_CLI_TROUBLE;
    }

  hand = muster_command_to_line (command);
  board = muster_board_new (state, hand);
  if (board->hand == NULL || !shows_fight (board, command))
    {
      muster_cli_warn (_ ("%s: That fight cannot be had now. Check the phase, and that its units "
                          "are enemies and on the table."),
                       operands[0]);
      return MUSTER_CLI_ILLEGAL;
    }

  print_fight (board);

  return MUSTER_CLI_DONE;
}

const MusterCliCommand muster_cli_battle_weigh = {
  .name = "battle weigh",
  .operands = N_ ("FILE ACTION [KEY=VALUE]…"),
  .summary = N_ ("Print the dice and the chances of a fight, without fighting it"),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .run = run,
};
