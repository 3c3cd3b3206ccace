#include "core/battle/muster-state.h"

#include "core/battle/muster-play.h"

#include <glib/gi18n.h>

#define MAX_LABEL_LENGTH (MUSTER_MAX_NAME_LENGTH + 2)
#define MAX_HITS 99

const MusterTerm muster_winners[] = {
  [MUSTER_WINNER_NONE] = { "none", N_ ("Nobody") },
  [MUSTER_WINNER_A] = { "a" },
  [MUSTER_WINNER_B] = { "b" },
  [MUSTER_WINNER_DRAW] = { "draw", N_ ("A draw") },
  { NULL },
};

const MusterTerm muster_endings[] = {
  [MUSTER_ENDING_NONE] = { "none", N_ ("Not ended") },
  [MUSTER_ENDING_TIME] = { "time", N_ ("Time") },
  [MUSTER_ENDING_CONCESSION] = { "concession", N_ ("Concession") },
  [MUSTER_ENDING_AGREEMENT] = { "agreement", N_ ("Agreement") },
  { NULL },
};

static const MusterParam unit_fields[MUSTER_N_UNIT_FIELDS] = {
  { "type", N_ ("Type"), MUSTER_PARAM_TYPE,
    .flags = MUSTER_PARAM_BY_HAND | MUSTER_PARAM_REQUIRED | MUSTER_PARAM_SECRET },
  { "label", N_ ("Label"), MUSTER_PARAM_TEXT, 0, MAX_LABEL_LENGTH, MUSTER_PARAM_BY_HAND },
  { "name", N_ ("Name"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH,
    MUSTER_PARAM_BY_HAND | MUSTER_PARAM_SECRET },
  { "hits", N_ ("Hits"), MUSTER_PARAM_NUMBER, 0, MAX_HITS, MUSTER_PARAM_BY_HAND },
  { "broken", N_ ("Broken"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_DERIVED },
};

static const MusterParam side_fields[MUSTER_N_SIDE_FIELDS] = {
  { "name", N_ ("Name"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH,
    MUSTER_PARAM_BY_HAND | MUSTER_PARAM_STRANGER },
};

static const MusterParam battle_fields[MUSTER_N_BATTLE_FIELDS] = {
  { "turn", N_ ("Turn"), MUSTER_PARAM_NUMBER, 0, MUSTER_MAX_TURN, MUSTER_PARAM_BY_HAND },
  { "phase", N_ ("Phase"), MUSTER_PARAM_PHASE },
  { "winner", N_ ("Winner"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_DERIVED,
    .choices = muster_winners },
  { "ending", N_ ("Ended by"), MUSTER_PARAM_CHOICE, .choices = muster_endings },
  { "declared", N_ ("Winner"), MUSTER_PARAM_CHOICE, .choices = muster_winners },
  { "deadline", N_ ("Clock"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH },
  { "scoreboard", N_ ("Scoreboard mode"), MUSTER_PARAM_FLAG,
    .flags = MUSTER_PARAM_BY_HAND | MUSTER_PARAM_OPTION },
};

static const struct
{
  const MusterParam *fields;
  guint n_fields;
} common[] = {
  [MUSTER_SUBJECT_UNIT] = { unit_fields, MUSTER_N_UNIT_FIELDS },
  [MUSTER_SUBJECT_SIDE] = { side_fields, MUSTER_N_SIDE_FIELDS },
  [MUSTER_SUBJECT_BATTLE] = { battle_fields, MUSTER_N_BATTLE_FIELDS },
  [MUSTER_SUBJECT_PAIR] = { NULL, 0 },
};

static void
init_fields (MusterState *self, MusterSubject subject)
{
  MusterSubjectKind kind = muster_subject_get_kind (subject);
  const MusterParam *field;

  for (guint i = 0; (field = muster_fields_get (self->game, kind, i)) != NULL; i++)
    self->fields[subject][i] = field->initial;
}

static void
change_rule (MusterState *self, const MusterChange *change)
{
  MusterRuleValues *rules = muster_rule_values_copy (self->rules);

  muster_rule_values_set (rules, &muster_rule_values_get_book (rules)->rules[change->field],
                          change->value, MUSTER_RULE_CONFIRMED);
  muster_rule_values_unref (self->rules);
  self->rules = rules;
}

static int
add_up (const MusterState *self, const MusterChange *change)
{
  const MusterParam *field =
      muster_fields_get (self->game, muster_subject_get_kind (change->subject), change->field);
  int value = change->subject >= MUSTER_FIRST_PAIR
                  ? muster_state_get_pair (self, change->subject, change->field)
                  : muster_state_get (self, change->subject, change->field);

  if (value == MUSTER_UNKNOWN)
    return value;

  return (int) CLAMP ((gint64) value + change->value, field->min, field->max);
}

static void
change_field (MusterState *self, const MusterChange *change)
{
  MusterSubject subject = change->subject;
  int value = change->adds ? add_up (self, change) : change->value;
  int *n_units = &self->n_units[muster_side_index (subject)];

  if (subject >= MUSTER_FIRST_PAIR)
    self->pairs[subject - MUSTER_FIRST_PAIR][change->field] = (guint8) value;
  else
    self->fields[subject][change->field] = value;

  if (subject < MUSTER_SIDE_A)
    *n_units = MAX (*n_units, subject % MUSTER_MAX_UNITS + 1);
}

static void
apply_some (MusterState *self, const GArray *changes, gboolean adds)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const MusterChange *change = &g_array_index (changes, MusterChange, i);

      if (change->adds != adds)
        continue;
      if (change->subject == MUSTER_THE_RULES)
        change_rule (self, change);
      else
        change_field (self, change);
    }
}

const MusterParam *
muster_fields_get (const MusterGame *game, MusterSubjectKind kind, guint field)
{
  if (kind == MUSTER_SUBJECT_RULES || field >= game->play->n_fields[kind])
    return NULL;

  return field < common[kind].n_fields ? &common[kind].fields[field]
                                       : &game->play->fields[kind][field];
}

int
muster_fields_find (const MusterGame *game, MusterSubjectKind kind, const char *id)
{
  const MusterParam *field;

  for (guint i = 0; (field = muster_fields_get (game, kind, i)) != NULL; i++)
    if (g_str_equal (field->id, id))
      return (int) i;

  return -1;
}

MusterState *
muster_state_new (const MusterGame *game,
                  MusterVerdict *const armies[MUSTER_N_SIDES],
                  MusterRuleValues *rules)
{
  MusterState *self = g_new0 (MusterState, 1);

  self->game = game;
  self->rules = muster_rule_values_ref (rules);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    self->armies[i] = armies[i] != NULL ? muster_verdict_ref (armies[i]) : NULL;
  for (MusterSubject subject = 0; subject <= MUSTER_THE_BATTLE; subject++)
    init_fields (self, subject);

  return self;
}

MusterState *
muster_state_copy (const MusterState *self)
{
  MusterState *copy = g_memdup2 (self, sizeof *self);

  muster_rule_values_ref (copy->rules);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    if (copy->armies[i] != NULL)
      muster_verdict_ref (copy->armies[i]);

  return copy;
}

void
muster_state_free (MusterState *self)
{
  muster_rule_values_unref (self->rules);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    g_clear_pointer (&self->armies[i], muster_verdict_unref);
  g_free (self);
}

gboolean
muster_state_equal (const MusterState *a, const MusterState *b)
{
  return a->game == b->game && muster_rule_values_equal (a->rules, b->rules) &&
         memcmp (a->fields, b->fields, sizeof a->fields) == 0 &&
         memcmp (a->pairs, b->pairs, sizeof a->pairs) == 0;
}

void
muster_state_apply (MusterState *self, const GArray *changes)
{
  int *battle = self->fields[MUSTER_THE_BATTLE];

  apply_some (self, changes, FALSE);
  apply_some (self, changes, TRUE);
  self->moment++;

  self->game->play->settle (self);
  if (battle[MUSTER_BATTLE_ENDING] != MUSTER_ENDING_NONE)
    battle[MUSTER_BATTLE_WINNER] = battle[MUSTER_BATTLE_DECLARED];
}

gboolean
muster_state_is_covered (const MusterState *self, MusterSubject subject)
{
  const MusterPlay *play = self->game->play;

  return play->get_cover != NULL && subject >= 0 && subject < MUSTER_SIDE_A &&
         play->get_cover (self, subject) != NULL;
}

gboolean
muster_state_hides (const MusterState *self, MusterSubject subject, const MusterParam *field)
{
  return field->flags & MUSTER_PARAM_SECRET && muster_state_is_covered (self, subject);
}

const char *
muster_state_get_text (const MusterState *self, MusterSubject subject, guint field)
{
  GQuark text = (GQuark) muster_state_get (self, subject, field);

  if (muster_state_is_covered (self, subject) && field == MUSTER_UNIT_NAME)
    return self->game->play->get_cover (self, subject);

  return text != 0 ? g_quark_to_string (text) : "";
}

const MusterType *
muster_state_get_type (const MusterState *self, MusterSubject unit)
{
  static const MusterType covered = { "?", N_ ("Unknown"), "card" };

  if (muster_state_is_covered (self, unit))
    return &covered;

  return &self->game->troop_types[MAX (self->fields[unit][MUSTER_UNIT_TYPE] - 1, 0)];
}

MusterUnits
muster_state_list_units (const MusterState *self, MusterSubject side)
{
  MusterUnits units;

  units.len = 0;
  for (MusterSubject each = MUSTER_SIDE_A; each <= MUSTER_SIDE_B; each++)
    for (int i = 0; side != muster_enemy_of (each) && i < self->n_units[each - MUSTER_SIDE_A]; i++)
      if (muster_state_has_unit (self, muster_unit_of (each, i)))
        units.at[units.len++] = muster_unit_of (each, i);

  return units;
}

guint
muster_state_get_phases (const MusterState *self)
{
  const MusterPlay *play = self->game->play;
  guint phases = 0;

  for (int i = 0; play->phases[i].id != NULL; i++)
    if (play->has_phase == NULL || play->has_phase (self, i))
      phases |= MUSTER_PHASE_BIT (i);

  return phases;
}

GDateTime *
muster_state_dup_deadline (const MusterState *self)
{
  return g_date_time_new_from_iso8601 (
      muster_state_get_text (self, MUSTER_THE_BATTLE, MUSTER_BATTLE_DEADLINE), NULL);
}
