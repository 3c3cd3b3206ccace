#include "games/common/muster-play-dice.h"
#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

#define MOST_ENTRIES (2 * N_PARTIES)
#define MOST_COUNTED 4    /* on keys of their own, with a menu for more */
#define MOST_UNCOUNTED 20 /* dice, where their number is not known */

static const char *const result_keys[] = { "losses", "damage", "dice", "tests" };

/* The list of results that one argument of a hand holds. */
typedef struct
{
  const char *key;
  int first; /* its first party */
  int len;
  int at[MOST_ENTRIES];
} Entries;

typedef struct
{
  MusterBoard *board;
  const Clash *clash;
  Entries results;
  Entries tests;
} Pad;

const char *
muster_impetus_rephrase (MusterBoard *board, const char *key, const char *value)
{
  g_autoptr (MusterCommand) hand = muster_command_copy (board->hand);

  for (guint i = 0; i < G_N_ELEMENTS (result_keys); i++)
    muster_command_set (hand, result_keys[i], NULL);
  if (key != NULL)
    muster_command_set (hand, key, value);

  return muster_board_take (board, muster_command_to_line (hand));
}

static Entries
make_blank (const Clash *clash, const char *key)
{
  gboolean is_dice = g_str_equal (key, "dice");
  Entries entries = { key, is_dice ? 0 : muster_impetus_get_first_victim (clash) };

  entries.len = is_dice ? 2 * muster_impetus_count_throwers (clash) : N_PARTIES - entries.first;
  for (int i = 0; i < entries.len; i++)
    entries.at[i] = is_dice && clash->parties[i / 2].dice.total == 0 ? 0 : ENTRY_MISSING;

  return entries;
}

static gboolean
read_entries (const Pad *pad, const char *key, Entries *entries)
{
  Entries held = *entries = make_blank (pad->clash, key);

  if (held.len == 0 ||
      !muster_impetus_parse_entries (muster_command_get (pad->board->hand, key), held.at, held.len))
    return FALSE;

  *entries = held;
  return TRUE;
}

static const char *
format_entries (MusterBoard *board, const Entries *entries)
{
  return muster_board_take (board, muster_impetus_format_entries (entries->at, entries->len));
}

const char *
muster_impetus_word_pad (MusterBoard *board, const Clash *clash, const char *key)
{
  Entries blank = make_blank (clash, key);

  return muster_impetus_rephrase (board, key, format_entries (board, &blank));
}

static int
find_missing (const Entries *entries)
{
  for (int i = 0; i < entries->len; i++)
    if (entries->at[i] == ENTRY_MISSING)
      return i;

  return -1;
}

/* Returns whether the results are all in, and call for a test. */
static gboolean
call_tests (const Pad *pad, Toll tolls[N_PARTIES])
{
  const Entries *results = &pad->results;

  tolls[ACTOR] = tolls[TARGET] = (Toll){ 0 };
  if (find_missing (results) >= 0 || g_str_equal (results->key, "losses"))
    return FALSE;

  for (int i = muster_impetus_get_first_victim (pad->clash); i < N_PARTIES; i++)
    tolls[i].damage =
        g_str_equal (results->key, "dice")
            ? muster_impetus_count_damage (results->at[2 * !i], results->at[2 * !i + 1])
            : results->at[i - results->first];
  muster_impetus_call_tests (pad->clash, tolls);

  return tolls[ACTOR].is_tested || tolls[TARGET].is_tested;
}

/* Offers the pad as it is in @after: as the hand or, once nothing is missing, as the deed. */
static MusterOffer *
add_key (Pad after, GPtrArray *offers, const char *label, gboolean is_active)
{
  MusterBoard *board = after.board;
  const char *line =
      muster_impetus_rephrase (board, after.results.key, format_entries (board, &after.results));
  Toll tolls[N_PARTIES];

  if (call_tests (&after, tolls))
    {
      for (int i = 0; i < after.tests.len; i++)
        if (!tolls[after.tests.first + i].is_tested)
          after.tests.at[i] = 0;
      line = muster_board_printf (board, "%s tests=%s", line, format_entries (board, &after.tests));
    }
  else
    after.tests.len = 0;

  return muster_offer_toggle (
      muster_board_offer (board, offers,
                          find_missing (&after.results) < 0 && find_missing (&after.tests) < 0
                              ? MUSTER_OFFER_DO
                              : MUSTER_OFFER_HOLD,
                          label, "%s", line),
      is_active);
}

static MusterOffer *
add_result_key (const Pad *pad, GPtrArray *offers, int index, int value)
{
  Pad after = *pad;

  after.results.at[index] = value;

  /* If every die shows this face, none shows the other. */
  if (g_str_equal (pad->results.key, "dice") && value == pad->clash->parties[index / 2].dice.total)
    after.results.at[index ^ 1] = 0;
  after.tests = make_blank (pad->clash, "tests");

  return add_key (after, offers,
                  value == ENTRY_PASSED ? _ ("Passed")
                                        : muster_board_printf (pad->board, "%d", value),
                  pad->results.at[index] == value);
}

static GPtrArray *
add_line (const Pad *pad, int party, const char *words)
{
  MusterSubject unit = pad->clash->parties[party].unit;
  MusterOfferRow *row = muster_board_add_row (pad->board, pad->board->panel.rows,
                                              muster_board_word_about (pad->board, words, unit));

  row->side = muster_side_of (unit);
  row->is_die = TRUE;

  return row->offers;
}

static void
add_numbers (const Pad *pad, GPtrArray *offers, int index, int least, int most, int most_keyed)
{
  for (int value = least; value <= most; value++)
    {
      if (value == most_keyed + 1 && value < most)
        {
          int held = pad->results.at[index];
          MusterOffer *menu = muster_board_add_menu (
              pad->board, offers,
              held >= value ? muster_board_printf (pad->board, "%d", held)
                            : muster_board_printf (pad->board, "%d+", value));

          offers = muster_offer_toggle (menu, held >= value)->choices;
        }
      add_result_key (pad, offers, index, value);
    }
}

static void
add_losses_line (const Pad *pad, int index)
{
  const Party *party = &pad->clash->parties[index];
  GPtrArray *offers = add_line (pad, index, _ ("Losses of {name}"));
  int most = pad->clash->has_floor ? MIN (party->most_losses, MUSTER_D6 - 1) : party->most_losses;
  int place = index - pad->results.first;

  add_result_key (pad, offers, place, 0)->detail = _ ("No damage");

  /* To a disordered unit a pass is a loss of 1, and it seldom matters which it was. */
  if (!party->is_disordered || !pad->clash->losses_decide || (party->is_block && party->is_flanked))
    {
      MusterOffer *passed = add_result_key (pad, offers, place, ENTRY_PASSED);
      gboolean disorders =
          !party->is_disordered && muster_state_holds (pad->clash->state, "pass-disorders");

      passed->glyph = disorders ? "disordered" : "check";
      passed->flags |= MUSTER_OFFER_ICONIC;
      passed->detail = disorders              ? _ ("Disordered, with no loss")
                       : party->is_disordered ? _ ("It loses 1, being disordered")
                                              : NULL;
    }
  add_numbers (pad, offers, place, 1, most, MUSTER_D6 - 1);
}

static int
count_dice (const Pad *pad, int party)
{
  int total = pad->clash->parties[party].dice.total;

  return total == MUSTER_UNKNOWN || pad->clash->kind == CLASH_TEST ? MOST_UNCOUNTED : total;
}

static void
add_damage_line (const Pad *pad, int party)
{
  add_numbers (pad, add_line (pad, party, _ ("Damage to {name}")), party - pad->results.first, 0,
               count_dice (pad, !party), MOST_COUNTED);
}

static void
add_dice_lines (const Pad *pad)
{
  int missing = find_missing (&pad->results);
  int party = (missing >= 0 ? missing : pad->results.len - 1) / 2;

  for (int i = 0; i < 2; i++)
    add_numbers (
        pad, add_line (pad, party, i == 0 ? _ ("6s rolled by {name}") : _ ("5s rolled by {name}")),
        2 * party + i, 0,
        MAX (count_dice (pad, party) - MAX (pad->results.at[2 * party + !i], 0), 0), MOST_COUNTED);
}

static void
add_test_line (const Pad *pad, int party, Toll toll)
{
  MusterBoard *board = pad->board;
  const Party *tester = &pad->clash->parties[party];
  GPtrArray *offers = add_line (pad, party, _ ("Test die of {name}"));
  int place = party - pad->tests.first;
  MusterUnits mains = muster_impetus_list_mains (pad->clash);
  MusterOfferRow *workings = muster_board_add_row (
      board, board->panel.rows,
      muster_board_printf (board, _ ("%s tests against %d: %s, damage −%d"),
                           muster_board_word_among (board, tester->unit, &mains), toll.critical,
                           muster_impetus_word_sum (board, &tester->critical), toll.damage));

  workings->side = muster_side_of (tester->unit);
  for (toll.die = 1; toll.die <= MUSTER_D6; toll.die++)
    {
      Pad after = *pad;
      MusterOffer *face;

      after.tests.at[place] = toll.die;
      muster_impetus_take_test (&toll, tester->is_disordered);
      face = add_key (after, offers, muster_board_printf (board, "%d", toll.die),
                      pad->tests.at[place] == toll.die);
      face->glyph = muster_die_get_glyph (toll.die);
      face->flags |= MUSTER_OFFER_ICONIC;
      face->detail = toll.losses > 0 ? muster_board_printf (board, _ ("Loses %d"),
                                                            MIN (toll.losses, tester->most_losses))
                                     : _ ("Passed");
    }
}

static void
add_tool (const Pad *pad, const char *key, const char *label, const char *glyph, const char *detail)
{
  gboolean is_open = g_strcmp0 (pad->results.key, key) == 0;
  MusterOffer *tool =
      muster_board_offer (pad->board, pad->board->panel.tools, MUSTER_OFFER_HOLD, label, "%s",
                          is_open ? muster_impetus_rephrase (pad->board, NULL, NULL)
                                  : muster_impetus_word_pad (pad->board, pad->clash, key));

  muster_offer_toggle (tool, is_open)->glyph = glyph;
  tool->detail = detail;
}

/* Muster rolls whatever has not been entered: all the dice, or only the tests. */
static void
add_roll (const Pad *pad, gboolean is_testing)
{
  MusterBoard *board = pad->board;
  const Clash *clash = pad->clash;
  Entries tests = pad->tests;

  if (!is_testing &&
      (clash->kind == CLASH_TEST || clash->parties[ACTOR].dice.total == MUSTER_UNKNOWN ||
       clash->parties[TARGET].dice.total == MUSTER_UNKNOWN))
    return;

  for (int i = 0; i < tests.len; i++)
    tests.at[i] = MAX (tests.at[i], 0);
  if (is_testing)
    muster_board_add_roll (
        board, muster_board_printf (
                   board, "%s roll=yes",
                   muster_board_amend_hand (board, "tests", format_entries (board, &tests))))
        ->detail = _ ("Have Muster roll the tests");
  else
    muster_board_add_roll (board, muster_impetus_rephrase (board, NULL, NULL));
}

static void
add_tools (const Pad *pad, gboolean is_testing)
{
  if (g_strcmp0 (pad->results.key, "losses") == 0)
    add_tool (pad, "losses", _ ("Losses"), "minus", _ ("Enter just the losses"));
  else
    /* Translators: short for “Damage”, in six letters at most. */
    add_tool (pad, "damage", _ ("Dmg"), "melee", _ ("Enter the damage, and then the test dice"));
  if (pad->clash->kind != CLASH_TEST)
    add_tool (pad, "dice", C_ ("enter the real dice", "Dice"), "dice",
              _ ("Enter the 6s and 5s, and then the test dice"));
  add_roll (pad, is_testing);
}

gboolean
muster_impetus_add_pad (MusterBoard *board, const Clash *clash)
{
  Pad pad = { board, clash };
  int upper = muster_impetus_get_party (clash, MUSTER_SIDE_B);
  Toll tolls[N_PARTIES];
  gboolean is_testing;

  if (!read_entries (&pad, "losses", &pad.results) &&
      !read_entries (&pad, "damage", &pad.results) && !read_entries (&pad, "dice", &pad.results))
    {
      pad.results.key = NULL;
      add_tools (&pad, FALSE);
      return FALSE;
    }

  read_entries (&pad, "tests", &pad.tests);
  is_testing = call_tests (&pad, tolls);
  add_tools (&pad, is_testing);
  if (!is_testing && g_str_equal (pad.results.key, "dice"))
    {
      add_dice_lines (&pad);
      return FALSE;
    }

  for (int i = 0; i < N_PARTIES; i++)
    {
      int party = i == 0 ? upper : !upper;

      if (is_testing && tolls[party].is_tested)
        add_test_line (&pad, party, tolls[party]);
      else if (!is_testing && party >= pad.results.first)
        (g_str_equal (pad.results.key, "losses") ? add_losses_line : add_damage_line) (&pad, party);
    }

  return is_testing;
}
