/* Seeded battles of Basic Impetus, played by tapping what the board offers. */

#include "battle/impetus-support.h"
#include "storage/battle/muster-battle-file.h"

#define N_BATTLES 8
#define MOST_TAPS 900

typedef struct
{
  GRand *rand;
  MusterBattleFile *file;
  MusterBattle *battle;
  char *hand;
  guint n_clashes;
} Player;

static void
check_side (const MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);
  int lost = battle_get_figure (state, side, "other_vd_lost");

  for (guint i = 0; i < units.len; i++)
    {
      MusterSubject unit = units.at[i];
      MusterSubject front = battle_get_figure (state, unit, "behind") - 1;
      gboolean is_raised = battle_get_figure (state, side, "general") == unit + 1 &&
                           battle_get_figure (state, unit, "vd_with_general") > 0;

      g_assert_cmpint (battle_get_figure (state, unit, "worn"), ==,
                       battle_get_figure (state, unit, "hits") > 0);
      if (!muster_state_is_standing (state, unit))
        lost += battle_get_figure (state, unit, is_raised ? "vd_with_general" : "vd");
      else
        g_assert_cmpint (battle_get_figure (state, unit, "vbu") +
                             battle_get_figure (state, unit, "hits"),
                         ==, battle_get_figure (state, unit, "full_vbu"));
      if (front != MUSTER_NOBODY && muster_state_is_standing (state, unit) &&
          muster_state_is_standing (state, front))
        g_assert_cmpint (battle_get_figure (state, unit, "disordered"), ==,
                         battle_get_figure (state, front, "disordered"));
    }

  g_assert_cmpint (battle_get_figure (state, side, "vd_lost"), ==, lost);
  if (battle_get_figure (state, MUSTER_THE_BATTLE, "winner") ==
      MUSTER_WINNER_B - muster_side_index (side))
    g_assert_cmpint (2 * lost, >=, battle_get_figure (state, side, "vdt"));
}

static void
check_odds (const MusterBoard *board)
{
  double sum = 0;

  for (guint i = 0; i < board->panel.outcomes->len; i++)
    sum += ((const MusterOffer *) board->panel.outcomes->pdata[i])->chance;
  if (sum > 0)
    g_assert_cmpfloat_with_epsilon (sum, 1, 1e-9);
}

/* An offer may be against the rules, or need an answer, but always makes sense. */
static gboolean
give (Player *player, const char *line)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  g_autoptr (GError) error = NULL;
  MusterRequest request = { command, FALSE, player->rand };

  if (muster_battle_file_do (player->file, &request, &error))
    return TRUE;

  g_clear_pointer (&request.answers, g_ptr_array_unref);
  if (error->code != MUSTER_ERROR_REFUSED && error->code != MUSTER_ERROR_QUESTION)
    g_error ("“%s” failed: %s", line, error->message);

  return FALSE;
}

static void
do_and_undo (Player *player, const char *line, const char *then)
{
  g_autoptr (MusterState) before = muster_state_copy (muster_battle_get_state (player->battle));
  g_autoptr (MusterState) after = NULL;

  g_clear_pointer (&player->hand, g_free);
  if (!give (player, line))
    return;

  player->hand = g_strdup (then);
  player->n_clashes += g_str_has_prefix (line, "melee") || g_str_has_prefix (line, "shoot");
  after = muster_state_copy (muster_battle_get_state (player->battle));
  check_side (after, MUSTER_SIDE_A);
  check_side (after, MUSTER_SIDE_B);
  if (g_rand_int_range (player->rand, 0, 8) > 0)
    return;

  give (player, "undo");
  g_assert_true (muster_state_equal (before, muster_battle_get_state (player->battle)));
  give (player, "redo");
  g_assert_true (muster_state_equal (after, muster_battle_get_state (player->battle)));
}

static void
tap (Player *player)
{
  g_autoptr (MusterState) state = muster_state_copy (muster_battle_get_state (player->battle));
  g_autoptr (MusterBoard) board = muster_board_new (state, player->hand);
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);
  MusterTile *tile =
      muster_board_find_tile (board, units.at[g_rand_int_range (player->rand, 0, (int) units.len)]);
  int whim = g_rand_int_range (player->rand, 0, 100);
  const MusterOffer *offer;

  check_odds (board);
  if (whim < 5 && board->asked->len > 0)
    {
      const MusterRule *rule = board->asked->pdata[0];
      g_autofree char *line = g_strdup_printf ("rule id=%s value=%s", rule->id,
                                               rule->choices != NULL ? rule->choices[1].id : "1");

      give (player, line);
      return;
    }

  if (whim < 8)
    g_ptr_array_add (offers, board->next);
  else if (whim < 10)
    g_ptr_array_extend (offers, muster_board_list_unit_offers (board, tile->unit), NULL, NULL);
  else if (tile->tap != NULL && whim < (board->panel.fighters->len < 2 ? 75 : 15))
    g_ptr_array_add (offers, tile->tap);
  else if (whim < 80 && board->panel.outcomes->len > 0 &&
           strchr (player->hand != NULL ? player->hand : "", '?') == NULL)
    g_ptr_array_extend (offers, board->panel.outcomes, NULL, NULL);
  else
    impetus_list_offers (board, offers);
  if (offers->len == 0)
    return;

  offer = offers->pdata[g_rand_int_range (player->rand, 0, (int) offers->len)];
  if (offer->kind == MUSTER_OFFER_DO)
    do_and_undo (player, offer->command, offer->then);
  else if (offer->kind == MUSTER_OFFER_HOLD)
    {
      g_free (player->hand);
      player->hand = g_strdup (offer->command);
    }
}

static void
test_battle (gconstpointer data)
{
  guint seed = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "battle.jsonl", NULL);
  g_auto (MusterBattleHeader) header = {
    .armies = { impetus_new_army (),
                seed % 2 == 0 ? impetus_new_army ()
                              : test_new_army ("impetus/scots-wars-of-independence", "") }
  };
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (MusterBattleFile) again = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *log = NULL;
  Player player = { rand };

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (muster_battle_header_begin (&header, NULL, NULL, NULL));
  player.file = file = muster_battle_file_create (path, &header, &error);
  g_assert_no_error (error);
  player.battle = muster_battle_file_get_battle (file);

  for (int i = 0; i < MOST_TAPS && !muster_state_is_over (muster_battle_get_state (player.battle));
       i++)
    tap (&player);
  g_free (player.hand);
  g_assert_cmpuint (player.n_clashes, >, 0);

  again = muster_battle_file_open (path, &error);
  g_assert_no_error (error);
  g_assert_true (
      muster_state_equal (muster_battle_get_state (player.battle),
                          muster_battle_get_state (muster_battle_file_get_battle (again))));
  log = battle_dup_log (player.battle);
  g_assert_null (strstr (log, "unit="));
}

static void
test_sample (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file = muster_battle_file_open (
      g_test_get_filename (G_TEST_DIST, "data", "battle-impetus-v1.jsonl", NULL), &error);

  g_assert_no_error (error);
  assert_state (muster_battle_file_get_battle (file),
                "battle.turn=2 b4.behind=b3 b4.hits=3 b3.disordered=yes b9.broken=yes b.vd_lost=1 "
                "a2-b5.contact=front");
  battle_assert_log (muster_battle_file_get_battle (file), "Dice: French 6+3+2 = 11, Wallace",
                     TRUE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/impetus-random/sample", test_sample);
  for (guint seed = 1; seed <= N_BATTLES; seed++)
    {
      g_autofree char *path = g_strdup_printf ("/impetus-random/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_battle);
    }

  return g_test_run ();
}
