#include "core/muster-error.h"
#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-rules.h"
#include "games/common/muster-play-dice.h"

#include <glib/gi18n.h>

static void
tell_ways (MusterChanceFunc tell, gpointer data, const char *id, int ways)
{
  double chance = (double) ways / MUSTER_2D6_WAYS;

  tell (&(MusterChance){ id, .values = &chance }, data);
}

static void
compute_shot (const int *values, MusterChanceFunc tell, gpointer data)
{
  tell_ways (tell, data, "hit", muster_dice_count_ways (values[1], values[0], MUSTER_DUEL_WIN));
}

static void
compute_melee (const int *values, MusterChanceFunc tell, gpointer data)
{
  static const char *const ids[MUSTER_N_DUEL_RESULTS] = { "win", "tie", "lose" };

  for (MusterDuelResult result = 0; result < MUSTER_N_DUEL_RESULTS; result++)
    tell_ways (tell, data, ids[result], muster_dice_count_ways (values[0], values[1], result));
}

static const MusterParam shot_params[] = {
  { "prot", N_ ("The target’s PROT"), MUSTER_PARAM_NUMBER, -MAX_FIGURE, MAX_FIGURE,
    MUSTER_PARAM_REQUIRED },
  { "modifier", N_ ("Added to the shooter’s die"), MUSTER_PARAM_NUMBER, -MAX_FIGURE, MAX_FIGURE },
  { NULL },
};

static const MusterParam melee_params[] = {
  { "fv", N_ ("The unit’s FV, with its modifiers"), MUSTER_PARAM_NUMBER, -MAX_FIGURE, MAX_FIGURE,
    MUSTER_PARAM_REQUIRED },
  { "vs-fv", N_ ("Its opponent’s"), MUSTER_PARAM_NUMBER, -MAX_FIGURE, MAX_FIGURE,
    MUSTER_PARAM_REQUIRED },
  { NULL },
};

const MusterOddsKind muster_armati_odds[] = {
  { "shot", N_ ("The chance that a shot hits"), shot_params, compute_shot },
  { "melee", N_ ("The chances of one round of melee"), melee_params, compute_melee },
  { NULL },
};

gboolean
muster_armati_throw (MusterMove *move, Throw *throw)
{
  const char *given = muster_command_get (move->command, "dice");

  for (guint i = 0; i < throw->len; i++)
    if (throw->bonuses[i] == MUSTER_UNKNOWN)
      {
        muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                          _ ("A figure for %s is not known, so the dice cannot be added up. Enter "
                             "that figure, or give the outcome."),
                          muster_state_get_name (move->state, throw->subjects[i]));
        throw->len = 0;
        return FALSE;
      }

  if (given != NULL && !muster_dice_parse (given, throw->faces, throw->len, FALSE))
    {
      g_autoptr (GString) ids = g_string_new (NULL);

      for (guint i = 0; i < throw->len; i++)
        muster_text_join (ids, ", ", ID (throw->subjects[i]));
      muster_move_fail (move, MUSTER_ERROR_INVALID,
                        _ ("dice: this should be a face from 1 to 6 for each of: %s"), ids->str);
      return FALSE;
    }

  throw->is_rolled = muster_move_throw (move, throw->faces, throw->len);

  return TRUE;
}

MusterDuelResult
muster_armati_compare_throw (const Throw *throw, guint one, guint other)
{
  return muster_dice_compare (throw->faces[one] + throw->bonuses[one],
                              throw->faces[other] + throw->bonuses[other]);
}

void
muster_armati_tell_throw (MusterMove *move, const Throw *throw)
{
  g_autoptr (GString) totals = g_string_new (NULL);

  if (throw->len == 0)
    return;

  for (guint i = 0; i < throw->len; i++)
    {
      g_autofree char *bonus = muster_format_figure (throw->bonuses[i], TRUE);
      g_autofree char *sum = g_strdup_printf ("%d%s = %d", throw->faces[i], bonus,
                                              throw->faces[i] + throw->bonuses[i]);

      muster_totals_add (totals, throw->subjects[i], sum);
    }

  muster_move_tell_totals (move, totals->str, throw->is_rolled);
}
