#include "core/battle/muster-dice.h"
#include "core/muster-error.h"
#include "games/impetus/battle/muster-impetus-actions.h"

#include <glib/gi18n.h>

#define FIVE (MUSTER_D6 - 1)

static gboolean
take_entries (MusterMove *move, const char *key, int *entries, int count, const char *form)
{
  gboolean is_good =
      muster_impetus_parse_entries (muster_command_get (move->command, key), entries, count);

  for (int i = 0; is_good && i < count; i++)
    is_good = entries[i] >= 0 || (entries[i] == ENTRY_PASSED && g_str_equal (key, "losses"));
  if (!is_good)
    muster_move_fail (move, MUSTER_ERROR_INVALID, "%s: %s", key, form);

  return is_good;
}

static void
keep_entries (MusterMove *move, const char *key, const int *entries, int count)
{
  g_autofree char *text = muster_impetus_format_entries (entries, count);

  muster_command_set (move->command, key, text);
}

static gboolean
take_losses (MusterMove *move, const Clash *clash, Toll tolls[N_PARTIES])
{
  int first = muster_impetus_get_first_victim (clash);
  int entries[N_PARTIES];

  if (!take_entries (move, "losses", entries + first, N_PARTIES - first,
                     first == ACTOR ? _ ("this should be the unit’s losses and then its "
                                         "opponent’s, each a number or “pass”, as in 0,2")
                                    : _ ("this should be a number, or “pass”")))
    return FALSE;

  for (int i = first; i < N_PARTIES; i++)
    tolls[i] = muster_impetus_enter_losses (clash, i, entries[i]);
  muster_command_set (move->command, "tests", NULL);

  return TRUE;
}

static gboolean
take_damage (MusterMove *move, const Clash *clash, Toll tolls[N_PARTIES])
{
  int first = muster_impetus_get_first_victim (clash);
  int entries[N_PARTIES];

  if (!take_entries (move, "damage", entries + first, N_PARTIES - first,
                     first == ACTOR ? _ ("this should be the damage that the unit took and then "
                                         "its opponent’s, as in 0,2")
                                    : _ ("this should be a number")))
    return FALSE;

  for (int i = first; i < N_PARTIES; i++)
    {
      tolls[i].damage = entries[i];
      muster_move_tell (move, "damage unit=%s damage=%d", ID (clash->parties[i].unit), entries[i]);
    }

  return TRUE;
}

static gboolean
take_dice (MusterMove *move, const Clash *clash, Toll tolls[N_PARTIES])
{
  int n_throwers = muster_impetus_count_throwers (clash);
  int entries[2 * N_PARTIES];

  if (!take_entries (
          move, "dice", entries, 2 * n_throwers,
          n_throwers == N_PARTIES
              ? _ ("this should be the unit’s 6s and 5s and then its opponent’s, as in 2,1,0,3")
              : _ ("this should be the number of 6s and of 5s, as in 2,1")))
    return FALSE;

  for (int i = 0; i < n_throwers; i++)
    {
      const Party *party = &clash->parties[i];
      int sixes = entries[2 * i];
      int fives = entries[2 * i + 1];

      tolls[!i].damage = muster_impetus_count_damage (sixes, fives);
      if (party->dice.total == MUSTER_UNKNOWN)
        {
          muster_move_tell (move, "damage unit=%s damage=%d", ID (clash->parties[!i].unit),
                            tolls[!i].damage);
          continue;
        }

      if (sixes + fives > party->dice.total)
        muster_impetus_refuse (move, _ ("That is more 6s and 5s than {name} has dice."),
                               party->unit);
      muster_move_tell (move, "throw unit=%s count=%d sixes=%d fives=%d damage=%d",
                        ID (party->unit), party->dice.total, sixes, fives, tolls[!i].damage);
    }

  return TRUE;
}

static void
fail_for_unknown_dice (MusterMove *move, const Clash *clash)
{
  const MusterRule *unknown = muster_grounds_find_unknown (&clash->grounds);

  if (clash->lacks_weapon)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("The row of the firing table for %s is not known. Name it with “arm”, "
                         "give the table’s figure, or give the result."),
                      muster_state_get_name (clash->state, clash->parties[ACTOR].unit));
  else if (unknown != NULL)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("“%s” (%s) is not known, so the dice cannot be counted. Enter that "
                         "rule value, or give the result."),
                      _ (unknown->title), unknown->id);
}

static gboolean
roll_dice (MusterMove *move, const Clash *clash, Toll tolls[N_PARTIES])
{
  int n_throwers = muster_impetus_count_throwers (clash);
  int entries[2 * N_PARTIES];

  if (n_throwers == 0)
    muster_move_fail_without (move, "damage", NULL);
  fail_for_unknown_dice (move, clash);
  if (move->error != NULL)
    return FALSE;

  for (int i = 0; i < n_throwers; i++)
    {
      g_autoptr (GString) faces = g_string_new (NULL);
      const Party *party = &clash->parties[i];
      int counts[MUSTER_D6 + 1] = { 0 };

      for (int die = 0; die < party->dice.total; die++)
        counts[muster_move_roll (move, MUSTER_D6)]++;
      for (int face = MUSTER_D6; face >= 1; face--)
        for (int nth = 0; nth < counts[face]; nth++)
          g_string_append_printf (faces, "%s%d", faces->len > 0 ? " " : "", face);

      entries[2 * i] = counts[MUSTER_D6];
      entries[2 * i + 1] = counts[FIVE];
      tolls[!i].damage = muster_impetus_count_damage (counts[MUSTER_D6], counts[FIVE]);
      muster_command_set (muster_move_tell (move, "muster-throws unit=%s count=%d damage=%d",
                                            ID (party->unit), party->dice.total, tolls[!i].damage),
                          "faces", faces->str);
    }
  keep_entries (move, "dice", entries, 2 * n_throwers);

  return TRUE;
}

static gboolean
take_tests (MusterMove *move, const Clash *clash, Toll tolls[N_PARTIES], gboolean may_roll)
{
  int first = muster_impetus_get_first_victim (clash);
  const char *form = first == ACTOR ? _ ("this should be the unit’s test die and then its "
                                         "opponent’s, with 0 for no test, as in 0,5")
                                    : _ ("this should be a face from 1 to 6");
  int dice[N_PARTIES] = { 0 };

  muster_impetus_call_tests (clash, tolls);
  if (muster_move_has (move, "tests") &&
      !take_entries (move, "tests", dice + first, N_PARTIES - first, form))
    return FALSE;

  for (int i = first; i < N_PARTIES; i++)
    {
      if (dice[i] > MUSTER_D6)
        muster_move_fail (move, MUSTER_ERROR_INVALID, "%s: %s", "tests", form);
      else if (tolls[i].is_tested && dice[i] == 0 && !may_roll)
        muster_move_fail (move, MUSTER_ERROR_INVALID,
                          _ ("tests: %s takes a cohesion test, so give its die, or “roll=yes”"),
                          muster_state_get_name (clash->state, clash->parties[i].unit));
      else if (tolls[i].is_tested && dice[i] == 0)
        {
          dice[i] = muster_move_roll (move, MUSTER_D6);
          keep_entries (move, "tests", dice + first, N_PARTIES - first);
          muster_move_tell (move, "muster-tests unit=%s", ID (clash->parties[i].unit));
        }
      tolls[i].die = tolls[i].is_tested ? dice[i] : 0;
    }

  return move->error == NULL;
}

gboolean
muster_impetus_throw (MusterMove *move, const Clash *clash, Toll tolls[N_PARTIES])
{
  gboolean may_roll = muster_move_get (move, "roll");

  /* The log keeps the dice, so that a correction never rolls. */
  muster_command_set (move->command, "roll", NULL);
  if (muster_move_has (move, "losses"))
    return take_losses (move, clash, tolls);
  if (muster_move_has (move, "damage"))
    return take_damage (move, clash, tolls) && take_tests (move, clash, tolls, may_roll);
  if (muster_move_has (move, "dice"))
    return take_dice (move, clash, tolls) && take_tests (move, clash, tolls, may_roll);

  return roll_dice (move, clash, tolls) && take_tests (move, clash, tolls, TRUE);
}

void
muster_impetus_forget_dice (MusterMove *move)
{
  muster_move_update (move, MUSTER_SIDE_A, SIDE_STRUCK, 0);
  muster_move_update (move, MUSTER_SIDE_B, SIDE_STRUCK, 0);
}

void
muster_impetus_remember_dice (MusterMove *move, const Clash *clash, const Toll tolls[N_PARTIES])
{
  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  muster_impetus_forget_dice (move);
  if (muster_move_has (move, "losses") ||
      !(IN_PHASE (muster_state_get_phase (clash->state)) & IN_ACTIVATIONS))
    return;

  for (int i = muster_impetus_get_first_victim (clash); i < N_PARTIES; i++)
    {
      MusterSubject side = muster_side_of (clash->parties[i].unit);

      muster_move_set (move, side, SIDE_STRUCK, clash->parties[i].unit + 1);
      muster_move_set (move, side, SIDE_DAMAGE, tolls[i].damage);
      muster_move_set (move, side, SIDE_TEST_DIE, tolls[i].die);
      muster_move_set (move, side, SIDE_CRITICAL, tolls[i].critical);
      muster_move_set (move, side, SIDE_TEST_LOSSES, tolls[i].losses);
    }
}
