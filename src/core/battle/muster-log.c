#include "core/battle/muster-log.h"

#include "core/battle/muster-common-actions.h"

#include <glib/gi18n.h>

/* The arguments that are shown by name. */
static const MusterParam named_arguments[] = {
  { "unit", .kind = MUSTER_PARAM_UNIT },
  { "other", .kind = MUSTER_PARAM_UNIT },
  { "units", .kind = MUSTER_PARAM_UNITS },
  { "others", .kind = MUSTER_PARAM_UNITS },
  { "side", .kind = MUSTER_PARAM_SIDE },
  { "phase", .kind = MUSTER_PARAM_PHASE },
  { NULL },
};

typedef struct
{
  GArray *lines;
  gboolean broken[MUSTER_SIDE_A];
  int winner;
} Report;

static const MusterLogEventKind *
find_kind (const MusterGame *game, const MusterLogEvent *event)
{
  const MusterLogEventKind *tables[] = { game->play->events, muster_common_events };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MusterLogEventKind *kind = tables[i]; kind->id != NULL; kind++)
      if (g_str_equal (kind->id, event->what->name))
        return kind;

  return NULL;
}

static const MusterParam *
find_field (const MusterState *state, const MusterCommand *what)
{
  const char *id = muster_command_get (what, "field");
  MusterSubjectKind kind = muster_command_get (what, "unit") != NULL   ? MUSTER_SUBJECT_UNIT
                           : muster_command_get (what, "side") != NULL ? MUSTER_SUBJECT_SIDE
                                                                       : MUSTER_SUBJECT_BATTLE;
  int index = id != NULL ? muster_fields_find (state->game, kind, id) : -1;

  return index >= 0 ? muster_fields_get (state->game, kind, (guint) index) : NULL;
}

static char *
word_argument (const MusterState *state, const MusterCommand *what, const char *key)
{
  const char *text = muster_command_get (what, key);
  const char *unit = muster_command_get (what, "unit");
  const char *rule_id = muster_command_get (what, "rule");
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (state->rules), rule_id ? rule_id : "");
  const MusterParam *field = find_field (state, what);
  gboolean is_value = g_str_equal (key, "value") || g_str_equal (key, "was");
  const MusterParam *param = is_value ? field : muster_params_lookup (named_arguments, key);
  const MusterPlay *play = state->game->play;
  char *words;
  int value;

  if (text == NULL || *text == '\0')
    return g_strdup ("—");
  if (is_value && field != NULL && unit != NULL &&
      muster_state_hides (state, muster_subject_parse (unit), field))
    return g_strdup ("?");

  words = play->word_argument != NULL ? play->word_argument (state, key, text) : NULL;
  if (words != NULL)
    return words;
  if (field != NULL && g_str_equal (key, "field"))
    return g_strdup (_ (field->name));
  if (rule != NULL && g_str_equal (key, "rule"))
    return g_strdup (_ (rule->title));
  if (rule != NULL && is_value && muster_rule_parse (rule, text, &value, NULL))
    return muster_rule_format (rule, value);
  if (param != NULL && muster_param_parse (param, state->game, text, &value, NULL))
    return muster_state_describe (state, param, value);

  return g_strdup (text);
}

static const char *
get_template (const MusterLogEventKind *kind, const MusterCommand *what)
{
  const char *count = muster_command_get (what, "count");

  /* Stored events call this count by another name. */
  if (count == NULL)
    count = muster_command_get (what, "damage");
  if (kind->plural == NULL || count == NULL)
    return _ (kind->text);

  return ngettext (kind->text, kind->plural, g_ascii_strtoull (count, NULL, 10));
}

static MusterSubject
find_side (const MusterLogEvent *event)
{
  static const char *const keys[] = { "side", "unit", "units" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *id = muster_command_get (event->what, keys[i]);

      if (id != NULL)
        return *id == 'a' ? MUSTER_SIDE_A : MUSTER_SIDE_B;
    }

  return MUSTER_NOBODY;
}

static gboolean
is_step (const MusterLogEvent *event)
{
  for (guint i = 0; i < event->changes->len; i++)
    {
      const MusterChange *change = &g_array_index (event->changes, MusterChange, i);

      if (change->subject == MUSTER_THE_BATTLE && change->field == MUSTER_BATTLE_PHASE)
        return TRUE;
    }

  return FALSE;
}

static MusterLogLine *
add_line (Report *report, const MusterPassage *passage, MusterSubject side, char *text)
{
  MusterLogLine line = {
    .number = passage->number,
    .turn = muster_state_get (passage->state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN),
    .phase = muster_state_get_phase (passage->state),
    .side = side,
    .text = text,
  };

  g_array_append_val (report->lines, line);

  return &g_array_index (report->lines, MusterLogLine, report->lines->len - 1);
}

/* These are never stored, so they follow when an earlier entry is struck out. */
static void
add_consequences (Report *report, const MusterPassage *passage)
{
  const MusterState *state = passage->state;
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);
  int winner = muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_WINNER);

  for (guint i = 0; i < units.len; i++)
    {
      MusterSubject unit = units.at[i];
      gboolean broken = !muster_state_is_standing (state, unit);

      if (broken && !report->broken[unit])
        add_line (report, passage, muster_side_of (unit),
                  state->game->play->describe_loss (state, unit));
      report->broken[unit] = broken;
    }

  if (winner != MUSTER_WINNER_NONE && winner != report->winner)
    add_line (report, passage, MUSTER_NOBODY, muster_state_dup_status (state));
  report->winner = winner;
}

static void
add_passage (const MusterPassage *passage, gpointer data)
{
  const MusterGame *game = passage->state->game;
  const MusterLogEventKind *kind = find_kind (game, passage->event);
  char *text = muster_log_word_event (passage->state, passage->event);

  if (text != NULL)
    {
      MusterLogLine *line = add_line (data, passage, find_side (passage->event), text);

      line->part = passage->part;
      line->is_minor = kind != NULL && kind->flags & MUSTER_LOG_EVENT_MINOR;
      line->is_step = is_step (passage->event);
      line->is_struck = passage->is_struck;
      line->is_corrected = passage->is_corrected;
      line->is_forced = passage->entry->forced;
      line->can_strike = !passage->has_lapsed && muster_log_can_strike (game, passage->event) &&
                         (passage->part == 1 || passage->event->changes->len > 0);
      line->can_correct = muster_log_can_correct (game, passage->entry);
    }

  if (passage->part == passage->entry->events->len)
    add_consequences (data, passage);
}

static void
clear_line (gpointer line)
{
  g_free (((MusterLogLine *) line)->text);
}

/* An entry that moves the battle on is known by where it arrives, and any other by how it begins.
 */
static char *
summarise (const MusterState *state, const MusterLogEntry *entry, guint part)
{
  const MusterLogEvent *chosen = part > 0 ? entry->events->pdata[part - 1] : NULL;

  for (guint i = 0; part == 0 && i < entry->events->len; i++)
    {
      const MusterLogEvent *event = entry->events->pdata[i];
      const MusterLogEventKind *kind = find_kind (state->game, event);

      if (is_step (event) || (chosen == NULL && (kind == NULL || kind->text != NULL)))
        chosen = event;
    }

  return chosen != NULL ? muster_log_word_event (state, chosen) : NULL;
}

GArray *
muster_log_list_lines (MusterBattle *battle)
{
  Report report = { g_array_new (FALSE, FALSE, sizeof (MusterLogLine)) };

  g_array_set_clear_func (report.lines, clear_line);
  muster_state_free (muster_battle_replay (battle, G_MAXUINT, add_passage, &report));

  return report.lines;
}

char *
muster_log_describe_entry (MusterBattle *battle, guint number)
{
  const MusterLogEntry *entry = muster_battle_get_entry (battle, number);
  const MusterLogEntry *told =
      entry->command != NULL ? entry : muster_battle_get_standing_entry (battle, entry->target);
  g_autofree char *text =
      told != NULL ? summarise (muster_battle_get_state (battle), told, entry->part) : NULL;

  if (text == NULL)
    return g_strdup_printf (_ ("Entry %u"), number);
  if (entry->kind == MUSTER_LOG_ACTION)
    return g_steal_pointer (&text);

  return g_strdup_printf (entry->kind == MUSTER_LOG_STRIKE    ? _ ("Struck out: %s")
                          : entry->kind == MUSTER_LOG_RESTORE ? _ ("Restored: %s")
                                                              : _ ("Corrected: %s"),
                          text);
}

char *
muster_log_word_event (const MusterState *state, const MusterLogEvent *event)
{
  const MusterLogEventKind *kind = find_kind (state->game, event);
  g_auto (GStrv) pieces = NULL;
  GString *text;

  if (kind == NULL)
    return muster_command_to_line (event->what);
  if (kind->text == NULL)
    return NULL;

  /* The odd pieces stood between braces. */
  pieces = g_strsplit_set (get_template (kind, event->what), "{}", -1);
  text = g_string_new (NULL);
  for (guint i = 0; pieces[i] != NULL; i++)
    {
      g_autofree char *argument = i % 2 == 1 ? word_argument (state, event->what, pieces[i]) : NULL;

      g_string_append (text, argument != NULL ? argument : pieces[i]);
    }

  return g_string_free (text, FALSE);
}

MusterSubject
muster_log_find_side (const MusterLogEntry *entry)
{
  return entry->events->len > 0 ? find_side (entry->events->pdata[0]) : MUSTER_NOBODY;
}

gboolean
muster_log_can_strike (const MusterGame *game, const MusterLogEvent *event)
{
  const MusterLogEventKind *kind = find_kind (game, event);

  return kind == NULL || (kind->text != NULL && !(kind->flags & MUSTER_LOG_EVENT_FIXED));
}

/* Whether the form for a correction, which shows the arguments, might give something away. */
static gboolean
holds_secret (const MusterGame *game, const MusterActionKind *action, const MusterCommand *command)
{
  gboolean sets_unit =
      g_str_equal (action->id, "set") && muster_command_get (command, "unit") != NULL;

  for (const MusterParam *param = action->params; param->id != NULL; param++)
    if (param->flags & MUSTER_PARAM_SECRET)
      return TRUE;

  return sets_unit && game->play->get_cover != NULL;
}

gboolean
muster_log_can_correct (const MusterGame *game, const MusterLogEntry *entry)
{
  const MusterActionKind *action = muster_actions_lookup (game, entry->command->name);

  for (guint i = 0; i < entry->events->len; i++)
    if (is_step (entry->events->pdata[i]))
      return FALSE;

  return action != NULL && action->run != NULL && action->params != NULL &&
         !(action->flags & MUSTER_ACTION_FINAL) && !holds_secret (game, action, entry->command);
}
