#include "core/battle/muster-dice.h"
#include "games/impetus/battle/muster-impetus-clash.h"

gboolean
muster_impetus_parse_entries (const char *text, int *entries, int count)
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", ",", count + 1);

  if (g_strv_length (words) != (guint) count)
    return FALSE;

  for (int i = 0; i < count; i++)
    {
      const char *word = g_strstrip (words[i]);
      guint64 number;

      if (g_str_equal (word, "?"))
        entries[i] = ENTRY_MISSING;
      else if (g_ascii_strcasecmp (word, "pass") == 0)
        entries[i] = ENTRY_PASSED;
      else if (g_ascii_string_to_unsigned (word, 10, 0, MAX_FIGURE, &number, NULL))
        entries[i] = (int) number;
      else
        return FALSE;
    }

  return TRUE;
}

char *
muster_impetus_format_entries (const int *entries, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      g_string_append (text, i > 0 ? "," : "");
      if (entries[i] >= 0)
        g_string_append_printf (text, "%d", entries[i]);
      else
        g_string_append (text, entries[i] == ENTRY_PASSED ? "pass" : "?");
    }

  return g_string_free (text, FALSE);
}

void
muster_impetus_call_tests (const Clash *self, Toll tolls[N_PARTIES])
{
  for (int i = 0; i < N_PARTIES; i++)
    {
      int critical = self->parties[i].critical.total - tolls[i].damage;

      tolls[i].is_tested = tolls[i].damage > (self->both_test ? 0 : tolls[!i].damage);
      tolls[i].critical = self->has_floor ? MAX (critical, 1) : critical;
    }
}

Toll
muster_impetus_enter_losses (const Clash *self, int party, int entry)
{
  if (entry == ENTRY_PASSED)
    return (Toll){ .is_tested = TRUE, .losses = self->parties[party].is_disordered ? 1 : 0 };

  return (Toll){ .is_tested = entry > 0, .has_failed = entry > 0, .losses = entry };
}

static int
find_loser (const Clash *self, const Toll tolls[N_PARTIES])
{
  const Toll *actor = &tolls[ACTOR];
  const Toll *target = &tolls[TARGET];

  if (actor->routs || target->routs)
    return actor->routs == target->routs ? -1 : actor->routs ? ACTOR : TARGET;
  if (!self->losses_decide && !(actor->has_failed && target->has_failed))
    return actor->has_failed ? ACTOR : target->has_failed ? TARGET : -1;

  return actor->losses == target->losses ? -1 : actor->losses > target->losses ? ACTOR : TARGET;
}

int
muster_impetus_find_outcome (const Clash *self, Toll tolls[N_PARTIES])
{
  int loser;

  for (int i = muster_impetus_get_first_victim (self); i < N_PARTIES; i++)
    {
      const Party *party = &self->parties[i];
      Toll *toll = &tolls[i];

      if (toll->is_tested && toll->die > 0)
        muster_impetus_take_test (toll, party->is_disordered);
      toll->losses = MIN (toll->losses, party->most_losses);
      toll->routs = toll->losses > 0 && toll->losses >= party->strength;
      toll->is_swept = !toll->routs && party->is_block && party->is_flanked && toll->has_failed;
      toll->routs |= toll->is_swept;
    }

  loser = self->kind == CLASH_MELEE ? find_loser (self, tolls) : -1;
  if (loser >= 0 && !tolls[loser].routs && self->flank_routs && self->parties[loser].is_flanked &&
      !self->parties[loser].is_block)
    tolls[loser].routs = tolls[loser].is_swept = TRUE;

  return loser;
}

static void
add_prospect (const Clash *self, Toll tolls[N_PARTIES], double chance, Prospects *prospects)
{
  int loser = muster_impetus_find_outcome (self, tolls);
  const Toll *target = &tolls[TARGET];

  *(loser >= 0 ? &prospects->loses[loser] : &prospects->neither_loses) += chance;
  for (int i = 0; i < N_PARTIES; i++)
    prospects->routs[i] += tolls[i].routs ? chance : 0;
  *(target->has_failed  ? &prospects->fails[target->losses]
    : target->is_tested ? &prospects->passes
                        : &prospects->unharmed) += chance;
}

static void
weigh_tests (const Clash *self, const Toll called[N_PARTIES], double chance, Prospects *prospects)
{
  int actor_faces = called[ACTOR].is_tested ? MUSTER_D6 : 1;
  int target_faces = called[TARGET].is_tested ? MUSTER_D6 : 1;

  for (int way = 0; way < actor_faces * target_faces; way++)
    {
      Toll tolls[N_PARTIES] = { called[ACTOR], called[TARGET] };

      tolls[ACTOR].die = way % actor_faces + 1;
      tolls[TARGET].die = way / actor_faces + 1;
      add_prospect (self, tolls, chance / (actor_faces * target_faces), prospects);
    }
}

gboolean
muster_impetus_weigh (const Clash *self, Prospects *prospects)
{
  int actor_dice = self->parties[ACTOR].dice.total;
  int target_dice = self->parties[TARGET].dice.total;
  double by_actor[MAX_DICE + 1];
  double by_target[MAX_DICE + 1];

  *prospects = (Prospects){ 0 };
  if (self->kind == CLASH_TEST || actor_dice == MUSTER_UNKNOWN || target_dice == MUSTER_UNKNOWN)
    return FALSE;

  muster_impetus_weigh_damage (actor_dice, by_actor);
  muster_impetus_weigh_damage (target_dice, by_target);
  for (int dealt = 0; dealt <= actor_dice; dealt++)
    for (int taken = 0; taken <= target_dice; taken++)
      {
        Toll tolls[N_PARTIES] = { { taken }, { dealt } };

        muster_impetus_call_tests (self, tolls);
        weigh_tests (self, tolls, by_actor[dealt] * by_target[taken], prospects);
      }

  return TRUE;
}
