/* Whole battles, played by tapping whatever the board offers. */

#include "battle/medieval-support.h"
#include "core/battle/muster-common-actions.h"
#include "print/muster-glyph.h"
#include "storage/battle/muster-battle-file.h"

#define N_SEEDS 12
#define N_TAPS 600
#define BLOCKS 4

typedef struct
{
  GRand *rand;
  MusterBattleFile *file;
  char *hand;
  GHashTable *actions_done;
} Player;

static const MusterState *
get_state (const Player *player)
{
  return muster_battle_get_state (muster_battle_file_get_battle (player->file));
}

static void
gather (GPtrArray *all, const GPtrArray *offers)
{
  for (guint i = 0; i < offers->len; i++)
    {
      const MusterOffer *offer = offers->pdata[i];

      g_assert_true (offer->label != NULL &&
                     (offer->glyph == NULL || muster_glyph_exists (offer->glyph)));
      if (offer->choices != NULL)
        gather (all, offer->choices);
      else if (offer->kind <= MUSTER_OFFER_HOLD)
        g_ptr_array_add (all, offers->pdata[i]);
    }
}

static void
gather_side (GPtrArray *all, MusterBoard *board, const MusterBoardSide *side, gboolean by_hand)
{
  MusterUnits units = muster_state_list_units (board->state, side->side);

  gather (all, by_hand ? side->offers : side->picks);
  for (guint i = 0; by_hand && i < side->scores->len; i++)
    {
      g_ptr_array_add (all, ((MusterScore *) side->scores->pdata[i])->less);
      g_ptr_array_add (all, ((MusterScore *) side->scores->pdata[i])->more);
    }
  for (guint i = 0; side->picks->len == 0 && i < units.len; i++)
    if (by_hand)
      gather (all, muster_board_list_unit_offers (board, units.at[i]));
    else
      g_ptr_array_add (all, muster_board_find_tile (board, units.at[i])->tap);
}

static const MusterOffer *
choose (Player *player, MusterBoard *board)
{
  const MusterPanel *panel = &board->panel;
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  int roll = g_rand_int_range (player->rand, 0, 100);

  if (roll < 2)
    return board->next;

  if (roll < 20)
    for (guint i = 0; i < panel->fighters->len; i++)
      gather (all, ((const MusterFighter *) panel->fighters->pdata[i])->offers);
  else if (roll < 28)
    gather (all, panel->tools);
  else if (roll < 50)
    for (guint i = 0; i < panel->rows->len + panel->news->len; i++)
      gather (all, ((const MusterOfferRow *) (i < panel->rows->len
                                                  ? panel->rows->pdata[i]
                                                  : panel->news->pdata[i - panel->rows->len]))
                       ->offers);
  else if (roll < 97)
    {
      gather (all, panel->outcomes);
      gather (all, panel->tray.keys);
    }
  if (all->len == 0 && roll >= 50)
    gather_side (all, board, &board->sides[g_rand_boolean (player->rand)], roll >= 97);

  return all->len > 0 ? all->pdata[g_rand_int_range (player->rand, 0, (int) all->len)] : NULL;
}

static gboolean
give (Player *player, const char *line, GError **error)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  gboolean is_done =
      muster_battle_file_do (player->file, &(MusterRequest){ command, FALSE, player->rand }, error);

  if (is_done)
    g_hash_table_add (player->actions_done, g_strdup (command->name));

  return is_done;
}

static gboolean
shows_fault (const MusterBoard *board)
{
  for (guint i = 0; i < board->panel.rows->len; i++)
    if (((const MusterOfferRow *) board->panel.rows->pdata[i])->is_fault)
      return TRUE;

  return FALSE;
}

static void
assert_sound (const MusterState *state)
{
  gboolean is_won = FALSE;

  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      MusterSubject enemy = muster_enemy_of (side);
      MusterUnits units = muster_state_list_units (state, enemy);
      int banners = battle_get_figure (state, enemy, "leaders_lost") +
                    battle_get_figure (state, enemy, "untracked_lost") +
                    battle_get_figure (state, side, "other_banners");

      for (guint i = 0; i < units.len; i++)
        {
          g_assert_cmpint (battle_get_figure (state, units.at[i], "blocks"), >=, 0);
          g_assert_cmpint (battle_get_figure (state, units.at[i], "blocks") +
                               battle_get_figure (state, units.at[i], "hits"),
                           ==, BLOCKS);
          banners += battle_get_figure (state, units.at[i], "blocks") == 0;
        }
      g_assert_cmpint (battle_get_figure (state, side, "tokens"), >=, 0);
      g_assert_cmpint (banners, >=, 0);
      g_assert_cmpint (battle_get_figure (state, side, "banners"), ==, banners);
      is_won |= banners >= battle_get_figure (state, side, "banners_needed");
    }

  g_assert_cmpint (muster_state_is_over (state), ==, is_won);
}

/* An offer is done, unless the board has said why not. Then it can be undone and redone. */
static void
tap (Player *player)
{
  g_autoptr (MusterState) before = muster_state_copy (get_state (player));
  g_autoptr (MusterBoard) board = muster_board_new (before, player->hand);
  const MusterOffer *offer = choose (player, board);
  g_autoptr (MusterState) after = NULL;
  g_autoptr (GError) error = NULL;

  if (offer == NULL)
    return;

  if (offer->kind == MUSTER_OFFER_HOLD || !g_str_has_prefix (offer->command, "rule "))
    {
      g_free (player->hand);
      player->hand = g_strdup (offer->kind == MUSTER_OFFER_HOLD ? offer->command : offer->then);
    }
  if (offer->kind == MUSTER_OFFER_HOLD)
    return;

  if (!give (player, offer->command, &error))
    {
      if (error->code != MUSTER_ERROR_REFUSED || !shows_fault (board))
        g_error ("“%s” failed: %s", offer->command, error->message);
      g_assert_true (muster_state_equal (before, get_state (player)));
      return;
    }

  after = muster_state_copy (get_state (player));
  assert_sound (after);
  if (g_rand_int_range (player->rand, 0, 10) > 0)
    return;

  g_assert_true (give (player, "undo", NULL) && muster_state_equal (before, get_state (player)));
  g_assert_true (give (player, "redo", NULL) && muster_state_equal (after, get_state (player)));
}

/* With old entries struck out, every board must still be one that can be shown. */
static void
strike_some (Player *player)
{
  MusterBattle *battle = muster_battle_file_get_battle (player->file);
  int n_entries = (int) muster_battle_get_n_entries (battle);

  for (int back = 0; back < MIN (n_entries, 8); back++)
    {
      g_autofree char *line = g_strdup_printf ("strike entry=%d.%d", n_entries - back,
                                               g_rand_int_range (player->rand, 1, 3));

      give (player, line, NULL);
      assert_sound (get_state (player));
      muster_board_free (muster_board_new (get_state (player), player->hand));
    }
}

static void
play (guint seed, GHashTable *actions_done)
{
  static const char *const scenarios[] = { HARIM, ANTIOCH, UTUS, "medieval/hattin-rearguard-1187" };
  g_autofree char *path = g_strdup_printf ("%s/%u.jsonl", g_get_user_data_dir (), seed);
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (MusterBattleFile) reopened = NULL;
  g_autofree char *log = NULL;
  Player player = { rand, .actions_done = actions_done };

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  medieval_begin (&header, scenarios[seed % G_N_ELEMENTS (scenarios)]);
  player.file = file = muster_battle_file_create (path, &header, NULL);
  g_assert_true (give (&player, "set side=a banners_needed=12", NULL));
  if (seed % 3 == 0)
    g_assert_true (give (&player, "set tracking=yes", NULL));

  for (int i = 0; i < N_TAPS && !muster_state_is_over (get_state (&player)); i++)
    tap (&player);
  strike_some (&player);

  log = battle_dup_log (muster_battle_file_get_battle (file));
  g_assert_null (strpbrk (log, "{="));
  reopened = muster_battle_file_open (path, NULL);
  g_assert_true (muster_state_equal (
      get_state (&player), muster_battle_get_state (muster_battle_file_get_battle (reopened))));
  g_free (player.hand);
}

static void
test_battles (void)
{
  static const char *const expected[] = { "attack",  "fire",    "parthian-shot", "battle-back",
                                          "bonus",   "ambush",  "destroyed",     "leader-test",
                                          "retreat", "advance", "skip",          "banner",
                                          "token",   "card",    "next-turn",     "rule" };
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint seed = 0; seed < N_SEEDS; seed++)
    play (seed, done);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    if (!g_hash_table_contains (done, expected[i]))
      g_error ("Nobody did “%s”", expected[i]);
}

static void
test_sample (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "data", "battle-medieval-v1.jsonl", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file = muster_battle_file_open (path, &error);

  g_assert_no_error (error);
  assert_state (muster_battle_file_get_battle (file),
                "battle.turn=2 a.banners=2 a.tokens=4 b9.hits=1 battle.step=retreat");
  battle_assert_log (muster_battle_file_get_battle (file), "Ambush, Medium cavalry (Crusaders)",
                     TRUE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/medieval-random/battles", test_battles);
  g_test_add_func ("/medieval-random/sample", test_sample);

  return g_test_run ();
}
