#include "core/muster-text.h"
#include "games/common/muster-play-dice.h"
#include "games/medieval/battle/muster-medieval-board.h"

#include <glib/gi18n.h>

#define MOST_DICE_IN_WAYS 10 /* beyond which a count of the ways says nothing */

/* A tick may have left fewer dice than have been tapped in, and then none counts. */
static GArray *
read_entered (const MusterBoard *board, int n_dice)
{
  GArray *faces = muster_medieval_parse_faces (muster_command_get (board->hand, "dice"));

  if (faces == NULL)
    faces = g_array_new (FALSE, FALSE, sizeof (int));
  if ((int) faces->len >= n_dice)
    g_array_set_size (faces, 0);

  return faces;
}

/* The hand with the first @n_kept of @faces, and then @last, which may be NULL. */
static const char *
amend_dice (MusterBoard *board, const GArray *faces, guint n_kept, const char *last)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_kept; i++)
    muster_text_join (text, ",", muster_medieval_faces[g_array_index (faces, int, i)].id);
  muster_text_join (text, ",", last);

  return muster_board_amend_hand (board, "dice", text->len > 0 ? text->str : NULL);
}

static const char *
word_effect (MusterBoard *board, const MusterMedievalThrow *throw, int face)
{
  int ignored = throw->armour_ignores + throw->stature_ignores;

  if (face == MUSTER_MEDIEVAL_FLAG && throw->flags_count)
    return _ ("Flag");
  if (!throw->hits[face])
    return C_ ("die", "Miss");
  if (face == MUSTER_MEDIEVAL_SWORDS && ignored > 0)
    /* Translators: swords hit once so many have been ignored. It must be very short. */
    return muster_board_printf (board, _ ("Hit −%d"), ignored);

  return C_ ("die", "Hit");
}

static void
add_keys (MusterBoard *board, const MusterMedievalThrow *throw, const GArray *entered)
{
  gboolean is_last = (int) entered->len + 1 == throw->dice;

  for (int face = 0; face < MUSTER_MEDIEVAL_N_FACES; face++)
    {
      const MusterTerm *term = &muster_medieval_faces[face];
      MusterOffer *key = muster_board_offer (
          board, board->panel.tray.keys, is_last ? MUSTER_OFFER_DO : MUSTER_OFFER_HOLD,
          _ (term->name), "%s", amend_dice (board, entered, entered->len, term->id));

      key->glyph = muster_medieval_face_glyphs[face];
      key->brief = key->detail = word_effect (board, throw, face);
      key->flags = throw->hits[face] ? MUSTER_OFFER_SUGGESTED : 0;
    }
}

/* No unit can lose more than its four blocks, so greater numbers go with that one. */
static void
add_odds (MusterBoard *board, const MusterMedievalThrow *throw)
{
  g_autofree double *chances = muster_medieval_dup_chances (throw, throw->dice);
  int last = MIN (throw->dice, MUSTER_MEDIEVAL_BLOCKS);
  double throws = 1;

  for (int die = 0; die < throw->dice; die++)
    throws *= MUSTER_MEDIEVAL_N_FACES;
  for (int hits = last + 1; hits <= throw->dice; hits++)
    chances[last] += chances[hits];

  for (int hits = 0; hits <= last; hits++)
    {
      const char *label =
          hits == last && last < throw->dice
              ? muster_board_printf (board, _ ("%d+ hits"), hits)
              : muster_board_printf (board, ngettext ("%d hit", "%d hits", (gulong) hits), hits);
      MusterOffer *result =
          muster_board_offer (board, board->panel.tray.odds, MUSTER_OFFER_HOLD, label, "%s", "");

      result->chance = chances[hits];
      if (throw->dice <= MOST_DICE_IN_WAYS)
        result->ways =
            /* Translators: a chance, as in “1 in 6”. */
            muster_board_printf (board, _ ("%.0f in %.0f"), chances[hits] * throws, throws);
    }
}

/* These dice have no pips, so the glyph shows no face. */
void
muster_medieval_add_roll (MusterBoard *board)
{
  muster_board_add_roll (board, muster_board_amend_hand (board, "dice", NULL))->glyph = "dice";
}

gboolean
muster_medieval_consult_die (MusterBoard *board)
{
  MusterGrounds grounds = { board->state->rules };
  gboolean is_known = muster_medieval_knows_die (&grounds);

  muster_medieval_show_grounds (board, &grounds);

  return is_known;
}

void
muster_medieval_fill_tray (MusterBoard *board, const MusterMedievalThrow *throw)
{
  MusterTray *tray = &board->panel.tray;
  g_autoptr (GArray) entered = read_entered (board, throw->dice);

  tray->n_dice = (guint) throw->dice;
  tray->title =
      muster_board_printf (board, ngettext ("%u die", "%u dice", tray->n_dice), tray->n_dice);
  for (guint i = 0; i < entered->len; i++)
    g_ptr_array_add (tray->entered,
                     (gpointer) muster_medieval_face_glyphs[g_array_index (entered, int, i)]);
  if (entered->len > 0)
    tray->back = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Take the Last Die Back"),
                                     "%s", amend_dice (board, entered, entered->len - 1, NULL));

  add_keys (board, throw, entered);
  if (!muster_medieval_consult_die (board))
    return;

  add_odds (board, throw);
  muster_medieval_add_roll (board);
}

static const char *
explain_dice (MusterBoard *board, const Bout *bout, const MusterMedievalThrow *throw)
{
  GString *words = g_string_new (NULL);

  g_string_printf (words,
                   bout->stage == STAGE_PARTHIAN_SHOT ? _ ("The shot has %d")
                   : bout->stage != STAGE_FIRE        ? _ ("The unit has %d")
                   : bout->moved > 0                  ? _ ("Fire after moving has %d")
                                                      : _ ("Fire has %d"),
                   throw->own_dice);
  if (throw->cap != MUSTER_UNKNOWN)
    /* Translators: a terrain, and the most dice that it allows. */
    muster_text_join (words, " · ",
                      muster_board_printf (board, _ ("%s: at most %d"),
                                           _ (muster_medieval_terrains[throw->capped_by].name),
                                           throw->cap));
  if (throw->card_dice > 0)
    muster_text_join (words, " · ", muster_board_printf (board, _ ("Card +%d"), throw->card_dice));
  if (throw->action_dice > 0)
    muster_text_join (words, " · ",
                      muster_board_printf (board, _ ("Token +%d"), throw->action_dice));

  return muster_board_take (board, g_string_free (words, FALSE));
}

static const char *
explain_faces (MusterBoard *board, const Bout *bout, const MusterMedievalThrow *throw)
{
  static const char *const first_swords[] = {
    [MUSTER_MEDIEVAL_ARMOUR_LIGHT] = N_ ("Light armour ignores the first sword"),
    [MUSTER_MEDIEVAL_ARMOUR_MEDIUM] = N_ ("Medium armour ignores the first sword"),
    [MUSTER_MEDIEVAL_ARMOUR_HEAVY] = N_ ("Heavy armour ignores the first sword"),
    [MUSTER_MEDIEVAL_ARMOUR_KNIGHT] = N_ ("Heavy knight armour ignores the first sword"),
    [MUSTER_MEDIEVAL_ARMOUR_SUPER_HEAVY] = N_ ("Super heavy armour ignores the first sword"),
  };
  MusterMedievalArmour armour = muster_medieval_get_traits (bout->defender.fighter.type)->armour;
  int ignored = throw->armour_ignores + throw->stature_ignores;

  if (bout->stage == STAGE_PARTHIAN_SHOT)
    return _ ("Only the attacker’s colour hits");
  if (bout->stage == STAGE_FIRE)
    return _ ("Only the target’s colour and flags count");
  if (!throw->flags_count)
    return _ ("An evader is hit only by its colour");
  if (!throw->hits[MUSTER_MEDIEVAL_SWORDS])
    return _ ("This attacker does not hit on swords");
  if (ignored == 0)
    return _ ("No sword is ignored");
  if (throw->stature_ignores == 0)
    return _ (first_swords[armour]);

  return muster_board_printf (
      board,
      throw->armour_ignores > 0
          ? ngettext ("Armour and superior stature ignore %d sword",
                      "Armour and superior stature ignore %d swords", (gulong) ignored)
          : ngettext ("Superior stature ignores %d sword", "Superior stature ignores %d swords",
                      (gulong) ignored),
      ignored);
}

void
muster_medieval_explain_tray (MusterBoard *board,
                              const Bout *bout,
                              const MusterMedievalThrow *throw)
{
  board->panel.tray.caption = explain_dice (board, bout, throw);
  board->panel.tray.note = explain_faces (board, bout, throw);
}
