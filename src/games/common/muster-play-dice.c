#include "games/common/muster-play-dice.h"

#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

gboolean
muster_move_throw (MusterMove *move, int *faces, guint n_dice)
{
  const char *given = muster_command_get (move->command, "dice");
  g_autofree char *rolled = NULL;

  if (given != NULL)
    {
      if (!muster_dice_parse (given, faces, n_dice, FALSE))
        muster_move_fail (move, MUSTER_ERROR_INVALID,
                          ngettext ("dice: this should be %u face from 1 to 6",
                                    "dice: this should be %u faces from 1 to 6, with commas "
                                    "between them",
                                    n_dice),
                          n_dice);
      return FALSE;
    }

  for (guint i = 0; i < n_dice; i++)
    faces[i] = muster_move_roll (move, MUSTER_D6);
  rolled = muster_dice_format (faces, n_dice);
  muster_command_set (move->command, "dice", rolled);

  return TRUE;
}

void
muster_totals_add (GString *totals, MusterSubject subject, const char *sum)
{
  g_autofree char *total = g_strjoin (":", muster_subject_get_id (subject), sum, NULL);

  muster_text_join (totals, ",", total);
}

void
muster_move_tell_totals (MusterMove *move, const char *totals, gboolean is_rolled)
{
  muster_command_set (muster_move_tell (move, is_rolled ? "rolled" : "dice"), "totals", totals);
}

/* A label is enough, unless another of the dice has it too. */
static const char *
name_thrower (const MusterState *state, const MusterUnits *throwers, MusterSubject subject)
{
  gboolean is_clear = subject < MUSTER_SIDE_A;

  for (guint i = 0; i < throwers->len && is_clear; i++)
    is_clear = throwers->at[i] == subject || throwers->at[i] >= MUSTER_SIDE_A ||
               muster_state_get (state, throwers->at[i], MUSTER_UNIT_LABEL) !=
                   muster_state_get (state, subject, MUSTER_UNIT_LABEL);

  return is_clear ? muster_state_get_text (state, subject, MUSTER_UNIT_LABEL)
                  : muster_state_get_name (state, subject);
}

/* Totals that are not of this form, such as a lone die or a list of names, stay as they are. */
char *
muster_totals_word_argument (const MusterState *state, const char *key, const char *text)
{
  g_auto (GStrv) totals = NULL;
  MusterUnits throwers = { 0 };
  GString *words;

  if (!g_str_equal (key, "totals"))
    return NULL;

  totals = g_strsplit (text, ",", G_N_ELEMENTS (throwers.at));
  for (guint i = 0; totals[i] != NULL; i++)
    {
      const char *colon = strchr (totals[i], ':');
      g_autofree char *id = g_strndup (totals[i], colon != NULL ? (gsize) (colon - totals[i]) : 0);
      MusterSubject subject = muster_subject_parse (id);

      if (subject == MUSTER_NOBODY || subject > MUSTER_SIDE_B)
        return NULL;
      throwers.at[throwers.len++] = subject;
    }

  words = g_string_new (NULL);
  for (guint i = 0; i < throwers.len; i++)
    g_string_append_printf (words, "%s%s %s", i > 0 ? ", " : "",
                            name_thrower (state, &throwers, throwers.at[i]),
                            totals[i] + strcspn (totals[i], ":") + 1);

  return g_string_free (words, FALSE);
}

const char *
muster_die_get_glyph (int face)
{
  static const char *const glyphs[MUSTER_D6] = { "die-1", "die-2", "die-3",
                                                 "die-4", "die-5", "die-6" };

  g_return_val_if_fail (face >= 1 && face <= MUSTER_D6, NULL);

  return glyphs[face - 1];
}

MusterOffer *
muster_board_add_roll (MusterBoard *board, const char *command)
{
  /* Translators: a verb: roll the dice. */
  const char *label = _ ("Roll");
  MusterOffer *tool =
      muster_board_offer (board, board->panel.tools, MUSTER_OFFER_DO, label, "%s", command);

  tool->detail = _ ("Have Muster roll");
  tool->glyph = "die-5";
  tool->flags = MUSTER_OFFER_ROLLS;

  return tool;
}

void
muster_board_add_dice_tools (MusterBoard *board, const char *command, guint n_dice)
{
  gboolean entering = board->hand != NULL && muster_command_get (board->hand, "dice") != NULL;
  g_autofree int *dice = g_new0 (int, n_dice);
  g_autofree char *blank = muster_dice_format (dice, n_dice);
  MusterOffer *tool = muster_board_offer (board, board->panel.tools, MUSTER_OFFER_HOLD,
                                          C_ ("enter the real dice", "Dice"), "%s%s%s", command,
                                          entering ? "" : " dice=", entering ? "" : blank);

  tool->detail = _ ("Enter the real dice");
  tool->glyph = "dice";
  tool->flags = MUSTER_OFFER_TOGGLE | (entering ? MUSTER_OFFER_ACTIVE : 0);
  muster_board_add_roll (board, command);
}

void
muster_board_add_die_row (MusterBoard *board, MusterSubject subject, guint index, guint n_dice)
{
  const char *text = board->hand != NULL ? muster_command_get (board->hand, "dice") : NULL;
  g_autofree int *dice = g_new0 (int, n_dice);
  MusterOfferRow *row;
  gboolean is_last = TRUE;
  int chosen;

  if (text == NULL || !muster_dice_parse (text, dice, n_dice, TRUE))
    return;

  row = muster_board_add_row (board, board->panel.rows,
                              muster_state_get_name (board->state, subject));
  row->side = muster_side_of (subject);
  row->is_die = TRUE;
  chosen = dice[index];
  for (guint i = 0; i < n_dice; i++)
    is_last &= i == index || dice[i] != 0;

  for (dice[index] = 1; dice[index] <= MUSTER_D6; dice[index]++)
    {
      g_autofree char *faces = muster_dice_format (dice, n_dice);
      MusterOffer *face =
          muster_board_offer (board, row->offers, is_last ? MUSTER_OFFER_DO : MUSTER_OFFER_HOLD,
                              muster_board_printf (board, "%d", dice[index]), "%s",
                              muster_board_amend_hand (board, "dice", faces));

      face->glyph = muster_die_get_glyph (dice[index]);
      face->flags = MUSTER_OFFER_ICONIC | MUSTER_OFFER_TOGGLE |
                    (dice[index] == chosen ? MUSTER_OFFER_ACTIVE : 0);
    }
}
