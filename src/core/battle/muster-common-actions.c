#include "core/battle/muster-common-actions.h"

#include "core/battle/muster-rule-actions.h"
#include "core/muster-error.h"

#include <glib/gi18n.h>

#define MAX_ID_LENGTH 100
#define REQUIRED MUSTER_PARAM_REQUIRED
#define ANY_TIME MUSTER_ACTION_AFTER_END

/* The next phase that the battle has, or -1 at the end of a turn. */
static int
find_phase_after (const MusterState *state, int phase)
{
  return g_bit_nth_lsf (muster_state_get_phases (state), phase);
}

static int
get_turn (const MusterMove *move)
{
  return muster_state_get (move->state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN);
}

void
muster_move_advance (MusterMove *move)
{
  const MusterPlay *play = move->state->game->play;
  int from = muster_state_get_phase (move->state);
  int to;

  muster_move_settle (move);
  if (play->leave_phase != NULL)
    play->leave_phase (move);
  muster_move_settle (move);

  to = find_phase_after (move->state, from);
  if (to >= 0 && (from >= play->first_phase || to < play->first_phase))
    muster_move_tell (move, "phase phase=%s", play->phases[to].id);
  else
    {
      int turn = MIN (get_turn (move) + 1, MUSTER_MAX_TURN);

      to = find_phase_after (move->state, play->first_phase - 1);
      muster_move_tell (move, "turn turn=%d", turn);
      muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN, turn);
    }
  muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_PHASE, to);
  muster_move_settle (move);

  if (play->enter_phase != NULL)
    play->enter_phase (move);
  muster_move_settle (move);
}

static void
next_turn (MusterMove *move)
{
  int first = find_phase_after (move->state, move->state->game->play->first_phase - 1);
  gboolean was_over = muster_state_is_over (move->state);

  /* A battle may be decided on the way. */
  do
    muster_move_advance (move);
  while (muster_state_get_phase (move->state) != first && move->error == NULL &&
         muster_state_is_over (move->state) == was_over);
}

static void
go_to_phase (MusterMove *move)
{
  const MusterPlay *play = move->state->game->play;
  int to = muster_move_get (move, "to");

  if (!(muster_state_get_phases (move->state) & MUSTER_PHASE_BIT (to)))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("This battle is played without “%s”."),
                      _ (play->phases[to].name));
  else if (to == muster_state_get_phase (move->state))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("That is the present phase."));
  else if (to < play->first_phase && get_turn (move) > 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("“%s” comes only before the first turn."),
                      _ (play->phases[to].name));
  else if (to < muster_state_get_phase (move->state))
    {
      muster_move_tell (move, "back phase=%s", play->phases[to].id);
      muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_PHASE, to);
      return;
    }

  while (move->error == NULL && muster_state_get_phase (move->state) != to)
    muster_move_advance (move);
}

static MusterSubject
get_target (const MusterCommand *command)
{
  const char *unit = muster_command_get (command, "unit");
  const char *side = muster_command_get (command, "side");
  MusterSubject subject = muster_subject_parse (unit != NULL ? unit : side != NULL ? side : "");

  /* A bad id still selects the fields, so that the error is about the id. */
  if (unit != NULL)
    return subject != MUSTER_NOBODY && subject < MUSTER_SIDE_A ? subject : 0;
  if (side != NULL)
    return subject == MUSTER_SIDE_B ? MUSTER_SIDE_B : MUSTER_SIDE_A;
  return MUSTER_THE_BATTLE;
}

static void
set_field (MusterMove *move, MusterSubject subject, guint index, const MusterParam *field)
{
  static const char *const kinds[] = { "set-unit", "set-side", "set-battle" };
  int before = muster_state_get (move->state, subject, index);
  int value = muster_move_get (move, field->id);
  g_autofree char *old_text = muster_param_format (field, move->state->game, before);
  g_autofree char *new_text = muster_param_format (field, move->state->game, value);
  MusterSubjectKind kind = muster_subject_get_kind (subject);
  MusterCommand *event;

  if (value == before)
    return;

  if (kind == MUSTER_SUBJECT_SIDE && field->kind == MUSTER_PARAM_UNIT && value != 0 &&
      muster_side_of (value - 1) != subject)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s is not on that side."),
                      muster_state_get_name (move->state, value - 1));

  event = muster_move_tell (move, "%s field=%s", kinds[kind], field->id);
  if (kind != MUSTER_SUBJECT_BATTLE)
    muster_command_set (event, kind == MUSTER_SUBJECT_UNIT ? "unit" : "side",
                        muster_subject_get_id (subject));
  muster_command_set (event, "was", old_text);
  muster_command_set (event, "value", new_text);

  if (field->flags & MUSTER_PARAM_DERIVED)
    muster_move_add (move, subject, field->offset, value - before);
  else
    muster_move_set (move, subject, index, value);
  muster_move_settle (move);
}

static void
set_by_hand (MusterMove *move)
{
  MusterSubject subject = get_target (move->command);
  MusterSubjectKind kind = muster_subject_get_kind (subject);

  /* Hits come last, since the figure that limits them may be set along with them. */
  for (guint i = move->state->game->play->n_fields[kind]; i-- > 0;)
    {
      const MusterParam *field = muster_fields_get (move->state->game, kind, i);

      if (field->flags & MUSTER_PARAM_BY_HAND && muster_move_has (move, field->id))
        set_field (move, subject, i, field);
    }

  if (move->entry->events->len == 0)
    muster_move_fail (move, MUSTER_ERROR_NO_CHANGE, _ ("That changes nothing."));
}

static void
set_rule (MusterMove *move)
{
  const char *id = muster_command_get (move->command, "id");
  const char *text = muster_command_get (move->command, "value");
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (move->state->rules), id);
  int value;

  if (rule == NULL)
    muster_move_fail (move, MUSTER_ERROR_NOT_FOUND, _ ("Muster has no rule value “%s”"), id);
  else if (muster_rule_parse (rule, text, &value, &move->error))
    {
      muster_command_set (muster_move_tell (move, "rule rule=%s", rule->id), "value", text);
      muster_move_set (move, MUSTER_THE_RULES, rule->index, value);
    }
}

static void
add_note (MusterMove *move)
{
  muster_command_set (muster_move_tell (move, "note"), "text",
                      g_quark_to_string ((GQuark) muster_move_get (move, "text")));
}

/* Returns the new time at which the clock next reads “17:30”, or NULL. */
static GDateTime *
parse_time_of_day (const char *text)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_auto (GStrv) parts = g_strsplit_set (text, ":.", -1);
  g_autoptr (GDateTime) today = NULL;
  guint64 hour;
  guint64 minute;

  if (g_strv_length (parts) != 2 || strlen (parts[1]) != 2 ||
      !g_ascii_string_to_unsigned (parts[0], 10, 0, 23, &hour, NULL) ||
      !g_ascii_string_to_unsigned (parts[1], 10, 0, 59, &minute, NULL))
    return NULL;

  today = g_date_time_new_local (g_date_time_get_year (now), g_date_time_get_month (now),
                                 g_date_time_get_day_of_month (now), (int) hour, (int) minute, 0);

  return g_date_time_add_days (today, g_date_time_compare (today, now) > 0 ? 0 : 1);
}

static void
set_clock (MusterMove *move)
{
  const char *until = g_quark_to_string ((GQuark) muster_move_get (move, "until"));
  g_autoptr (GDateTime) deadline = parse_time_of_day (until);
  g_autofree char *moment = deadline != NULL ? g_date_time_format_iso8601 (deadline) : NULL;

  if (deadline == NULL && !g_str_equal (until, "off"))
    {
      muster_move_fail (move, MUSTER_ERROR_INVALID,
                        _ ("until: this should be a time of day, as in 17:30, or “off”"));
      return;
    }

  if (deadline != NULL)
    muster_move_tell (move, "clock time=%02d:%02d", g_date_time_get_hour (deadline),
                      g_date_time_get_minute (deadline));
  else
    muster_move_tell (move, "clock-off");
  muster_move_set_text (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_DEADLINE, moment);
}

static void
end (MusterMove *move)
{
  MusterEnding ending = muster_move_get (move, "by");
  MusterWinner winner = muster_move_get (move, "winner");

  if (ending == MUSTER_ENDING_NONE || winner == MUSTER_WINNER_NONE)
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("Say how the battle ended, and who won."));
  else if (ending == MUSTER_ENDING_CONCESSION && winner == MUSTER_WINNER_DRAW)
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("A concession needs a winner."));

  muster_move_tell (move, "end-%s", muster_endings[ending].id);
  muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_ENDING, (int) ending);
  muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_DECLARED, (int) winner);
}

static void
reopen (MusterMove *move)
{
  if (!muster_state_is_over (move->state))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("The battle is not over."));
  else if (muster_state_get (move->state, MUSTER_THE_BATTLE, MUSTER_BATTLE_ENDING) == 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("The figures decide this result. To play on, strike out or correct the "
                         "entry that is wrong, or set a figure by hand."));

  muster_move_tell (move, "reopen");
  muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_ENDING, MUSTER_ENDING_NONE);
}

#define ROLL_PARAM                                                                                 \
  {                                                                                                \
    "roll", N_ ("Roll for what nobody has said"), MUSTER_PARAM_FLAG,                               \
        .flags = MUSTER_PARAM_UNLISTED, .initial = TRUE                                            \
  }

static const MusterParam next_params[] = { ROLL_PARAM, { NULL } };

static const MusterParam phase_params[] = {
  { "to", N_ ("Phase"), MUSTER_PARAM_PHASE, .flags = REQUIRED },
  ROLL_PARAM,
  { NULL },
};

static const MusterParam set_params[] = {
  { "unit", N_ ("Unit"), MUSTER_PARAM_UNIT, .flags = REQUIRED | MUSTER_PARAM_UNLISTED },
  { "side", N_ ("Side"), MUSTER_PARAM_SIDE, .flags = REQUIRED | MUSTER_PARAM_UNLISTED },
  { NULL },
};

static const MusterParam rule_params[] = {
  { "id", N_ ("Rule value"), MUSTER_PARAM_TEXT, 0, MAX_ID_LENGTH,
    REQUIRED | MUSTER_PARAM_UNLISTED },
  { "value", N_ ("Value"), MUSTER_PARAM_TEXT, 0, MAX_ID_LENGTH, REQUIRED },
  { NULL },
};

static const MusterParam note_params[] = {
  { "text", N_ ("Note"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NOTE_LENGTH, REQUIRED },
  { NULL },
};

static const MusterParam clock_params[] = {
  { "until", N_ ("Time of day, as in 17:30"), MUSTER_PARAM_TEXT, 0, MAX_ID_LENGTH, REQUIRED },
  { NULL },
};

static const MusterParam end_params[] = {
  { "by", N_ ("Ended by"), MUSTER_PARAM_CHOICE, .flags = REQUIRED, .choices = muster_endings,
    .initial = MUSTER_ENDING_TIME },
  { "winner", N_ ("Winner"), MUSTER_PARAM_CHOICE, .flags = REQUIRED, .choices = muster_winners },
  { NULL },
};

static const MusterParam entry_params[] = {
  { "entry", N_ ("Entry"), MUSTER_PARAM_TEXT, 0, MAX_ID_LENGTH, REQUIRED | MUSTER_PARAM_UNLISTED },
  { NULL },
};

const MusterActionKind muster_common_actions[] = {
  { "next", N_ ("Next"), next_params, muster_move_advance, .flags = MUSTER_ACTION_FINAL },
  { "next-turn", N_ ("Next Turn"), next_params, next_turn, .flags = MUSTER_ACTION_FINAL },
  { "phase", N_ ("Go to Phase"), phase_params, go_to_phase, .flags = MUSTER_ACTION_FINAL },
  { "set", N_ ("Set by Hand"), set_params, set_by_hand, .flags = ANY_TIME },
  { "rule", N_ ("Set a Rule Value"), rule_params, set_rule, .flags = ANY_TIME },
  { "rules", N_ ("Set Rule Values"), muster_rule_actions_params, muster_rule_actions_run,
    .flags = ANY_TIME | MUSTER_ACTION_FINAL },
  { "note", N_ ("Add a Note"), note_params, add_note, .flags = ANY_TIME },
  { "clock", N_ ("Set the Clock"), clock_params, set_clock,
    .flags = ANY_TIME | MUSTER_ACTION_FINAL },
  { "end", N_ ("End the Battle"), end_params, end },
  { "reopen", N_ ("Reopen the Battle"), NULL, reopen, .flags = ANY_TIME },
  { "undo", N_ ("Undo"), .flags = ANY_TIME },
  { "redo", N_ ("Redo"), .flags = ANY_TIME },
  { "strike", N_ ("Strike Out"), entry_params, .flags = ANY_TIME },
  { "restore", N_ ("Restore"), entry_params, .flags = ANY_TIME },
  { "correct", N_ ("Correct"), entry_params, .flags = ANY_TIME },
  { NULL },
};

const MusterLogEventKind muster_common_events[] = {
  { MUSTER_LOG_EVENT_UPKEEP },
  { "start" },
  { "turn", N_ ("Turn {turn} begins"), .flags = MUSTER_LOG_EVENT_FIXED | MUSTER_LOG_EVENT_MINOR },
  /* Translators: the name of a phase cannot be inflected, so it may need a colon before it. */
  { "phase", N_ ("On to {phase}"), .flags = MUSTER_LOG_EVENT_FIXED | MUSTER_LOG_EVENT_MINOR },
  { "back", N_ ("Back to {phase}"), .flags = MUSTER_LOG_EVENT_FIXED | MUSTER_LOG_EVENT_MINOR },
  { "set-unit", N_ ("{unit}, set by hand: {field} from {was} to {value}") },
  { "set-side", N_ ("{side}, set by hand: {field} from {was} to {value}") },
  { "set-battle", N_ ("Set by hand: {field} from {was} to {value}"),
    .flags = MUSTER_LOG_EVENT_MINOR },
  { "rule", N_ ("{rule}: {value}"), .flags = MUSTER_LOG_EVENT_MINOR },
  { "rules", NN_ ("{count} rule value is set", "{count} rule values are set"),
    MUSTER_LOG_EVENT_MINOR },
  { "note", N_ ("Note: {text}") },
  { "clock", N_ ("The clock is set to {time}"), .flags = MUSTER_LOG_EVENT_MINOR },
  { "clock-off", N_ ("The clock is stopped"), .flags = MUSTER_LOG_EVENT_MINOR },
  { "end-time", N_ ("Time is called") },
  { "end-concession", N_ ("The battle is conceded") },
  { "end-agreement", N_ ("The players agree to stop") },
  { "reopen", N_ ("The battle is reopened") },
  { NULL },
};

GPtrArray *
muster_actions_list (const MusterGame *game)
{
  GPtrArray *actions = g_ptr_array_new ();

  for (guint i = 0; game->play->actions[i] != NULL; i++)
    for (const MusterActionKind *action = game->play->actions[i]; action->id != NULL; action++)
      g_ptr_array_add (actions, (gpointer) action);
  for (const MusterActionKind *action = muster_common_actions; action->id != NULL; action++)
    g_ptr_array_add (actions, (gpointer) action);

  return actions;
}

const MusterActionKind *
muster_actions_lookup (const MusterGame *game, const char *id)
{
  g_autoptr (GPtrArray) actions = muster_actions_list (game);

  for (guint i = 0; i < actions->len; i++)
    if (g_str_equal (((const MusterActionKind *) actions->pdata[i])->id, id))
      return actions->pdata[i];

  return NULL;
}

GArray *
muster_actions_list_params (const MusterState *state, const MusterCommand *command)
{
  const MusterActionKind *action = muster_actions_lookup (state->game, command->name);
  GArray *params = g_array_new (TRUE, FALSE, sizeof (MusterParam));
  MusterSubject subject = get_target (command);
  MusterSubjectKind kind = muster_subject_get_kind (subject);
  const MusterParam *param = action != NULL ? action->params : NULL;

  if (param != set_params)
    {
      for (; param != NULL && param->id != NULL; param++)
        g_array_append_vals (params, param, 1);
      return params;
    }

  if (kind != MUSTER_SUBJECT_BATTLE)
    g_array_append_vals (params, &set_params[kind], 1);
  for (guint i = 0; (param = muster_fields_get (state->game, kind, i)) != NULL; i++)
    if (param->flags & MUSTER_PARAM_BY_HAND && !muster_state_hides (state, subject, param))
      {
        MusterParam field = *param;

        field.initial = muster_state_get (state, subject, i);
        g_array_append_val (params, field);
      }

  return params;
}
