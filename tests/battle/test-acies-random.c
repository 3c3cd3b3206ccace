/* Seeded games of Acies, played through whatever the board offers. */

#include "battle/acies-support.h"
#include "games/acies/battle/muster-acies-fields.h"

#define N_GAMES 24
#define N_TAPS 250

typedef struct
{
  MusterBattle *battle;
  GRand *dice;
  char *hand;
  int n_spent;
  int n_earned;
} Game;

static void
check_ledger (const MusterState *state, MusterSubject side)
{
  const int *fields = state->fields[side];

  g_assert_cmpint (fields[SIDE_RESERVE], >=, 0);
  g_assert_cmpint (fields[SIDE_LEFT], >=, 0);
  g_assert_cmpint (fields[SIDE_SPENT], >=, 0);
  g_assert_cmpint (fields[SIDE_RESERVE] + fields[SIDE_LEFT] + fields[SIDE_SPENT], ==,
                   fields[SIDE_POOL]);
  if (!muster_acies_are_bids_in (state))
    g_assert_cmpint (fields[SIDE_BID], ==, MUSTER_UNKNOWN);
}

/* The state keeps its sums within bounds, so this adds up the entries themselves. */
static void
count_payments (const MusterPassage *passage, gpointer data)
{
  int *paid = data;

  for (guint i = 0; i < passage->event->changes->len; i++)
    {
      const MusterChange *change = &g_array_index (passage->event->changes, MusterChange, i);

      if (muster_subject_get_kind (change->subject) == MUSTER_SUBJECT_SIDE &&
          change->field == SIDE_PAID)
        {
          int *sum = &paid[muster_side_index (change->subject)];
          const int *fields = passage->state->fields[change->subject];

          *sum = change->adds ? *sum + change->value : change->value;
          g_assert_cmpint (*sum, ==, fields[SIDE_SPENT]);
          if (fields[SIDE_BID] != MUSTER_UNKNOWN)
            g_assert_cmpint (*sum + fields[SIDE_LEFT], ==, fields[SIDE_BID] + fields[SIDE_EARNED]);
        }
    }
}

static gboolean
is_dull (const MusterOffer *offer)
{
  return offer->kind == MUSTER_OFFER_MENU || offer->kind == MUSTER_OFFER_ASK ||
         g_str_has_prefix (offer->command, "exhausted") ||
         g_str_has_prefix (offer->command, "flanking") || g_str_has_prefix (offer->command, "set");
}

/* A barred offer gets a second draw, or the games would seldom come far. */
static const MusterOffer *
draw (Game *game, const GPtrArray *offers)
{
  const MusterOffer *offer = offers->pdata[g_rand_int_range (game->dice, 0, (int) offers->len)];

  return offer->obstacle == NULL
             ? offer
             : offers->pdata[g_rand_int_range (game->dice, 0, (int) offers->len)];
}

static void
tap (Game *game)
{
  g_autoptr (MusterBoard) board = battle_new_board (game->battle, game->hand);
  g_autoptr (GPtrArray) offers = acies_list_offers (board);
  gboolean takes_outcome =
      board->panel.outcomes->len > 0 && g_rand_int_range (game->dice, 0, 3) == 0;
  const MusterOffer *offer = draw (game, takes_outcome ? board->panel.outcomes : offers);
  g_autoptr (GError) error = NULL;

  if (is_dull (offer))
    return;

  if (offer->kind == MUSTER_OFFER_DO && !battle_try (game->battle, offer->command, FALSE, &error))
    {
      /* Only Next may be refused without having said so. */
      if (offer != board->next)
        g_assert_cmpstr (offer->obstacle, ==, error->message);
      return;
    }

  if (offer->kind == MUSTER_OFFER_DO)
    g_assert_null (offer->obstacle);
  g_free (game->hand);
  game->hand = g_strdup (offer->kind == MUSTER_OFFER_HOLD ? offer->command : offer->then);
}

static void
play (Game *game)
{
  int paid[MUSTER_N_SIDES] = { 0 };

  for (int i = 0; i < N_TAPS; i++)
    {
      const MusterState *state;

      tap (game);
      if (g_rand_int_range (game->dice, 0, 40) == 0 &&
          battle_try (game->battle, "undo", FALSE, NULL))
        g_clear_pointer (&game->hand, g_free);

      state = muster_battle_get_state (game->battle);
      check_ledger (state, MUSTER_SIDE_A);
      check_ledger (state, MUSTER_SIDE_B);
      game->n_spent += muster_state_get (state, MUSTER_SIDE_A, SIDE_SPENT);
      game->n_earned += muster_state_get (state, MUSTER_SIDE_A, SIDE_EARNED) +
                        muster_state_get (state, MUSTER_SIDE_B, SIDE_EARNED);
    }

  muster_state_free (muster_battle_replay (game->battle, G_MAXUINT, count_payments, paid));
}

static void
test_games (void)
{
  static const char *const rules[] = { "5", "2", "5", "1,4", "5", "3", "5", "1" };
  Game game = { 0 };

  for (guint seed = 0; seed < N_GAMES; seed++)
    {
      g_autoptr (MusterBattle) battle =
          acies_new_battle (rules[seed % G_N_ELEMENTS (rules)], seed % 3 == 0);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);

      game.battle = battle;
      game.dice = dice;
      battle_do (battle, seed < N_GAMES / 2 ? "set budget=400 tracking=yes" : "set budget=100");
      play (&game);
      g_clear_pointer (&game.hand, g_free);
    }

  g_assert_cmpint (game.n_spent, >, 0);
  g_assert_cmpint (game.n_earned, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/acies/random/games", test_games);

  return g_test_run ();
}
