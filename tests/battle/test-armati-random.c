#include "battle/battle-support.h"
#include "core/battle/muster-log.h"
#include "print/muster-glyph.h"
#include "storage/battle/muster-battle-file.h"
#include "storage/muster-catalogue.h"

#define N_BATTLES 12
#define N_STEPS 350

/* A player who taps whatever the board offers. */
typedef struct
{
  GRand *rand;
  MusterBattleFile *file;
  MusterBattle *battle;
  char *hand;
  GPtrArray *past; /* the state before each entry that Undo could take back */
  GHashTable *actions_done;
} Player;

static MusterArmyData *
new_army (GRand *rand, const GPtrArray *lists)
{
  MusterList *list = lists->pdata[g_rand_int_range (rand, 0, (int) lists->len)];
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  MusterArmyData *army = muster_army_data_new (list, rules);

  for (guint i = 0; i < list->slots->len; i++)
    if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_BONUS)
      army->purchases[i] = g_rand_int_range (rand, 0, 3) == 0;
    else if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_UNIT_PICK)
      army->purchases[i] = g_rand_boolean (rand) ? MUSTER_PICK_UNNAMED : MUSTER_PICK_NONE;

  return army;
}

static void
add_offers (GPtrArray *all, const GPtrArray *offers)
{
  for (guint i = 0; i < offers->len; i++)
    {
      MusterOffer *offer = offers->pdata[i];

      g_assert_nonnull (offer->label);
      g_assert_true (offer->glyph == NULL || muster_glyph_exists (offer->glyph));
      g_assert_cmpfloat (offer->chance, <=, 1 + 1e-9);
      if (offer->kind == MUSTER_OFFER_MENU)
        add_offers (all, offer->choices);
      else
        g_ptr_array_add (all, offer);
    }
}

static void
add_rows (GPtrArray *all, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    add_offers (all, ((const MusterOfferRow *) rows->pdata[i])->offers);
}

static const MusterOffer *
choose_offer (Player *player, MusterBoard *board)
{
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);
  MusterTile *tile =
      muster_board_find_tile (board, units.at[g_rand_int_range (player->rand, 0, (int) units.len)]);
  int roll = g_rand_int_range (player->rand, 0, 100);

  if (roll < 12)
    return board->next;
  if (roll < 14)
    return tile->hit;
  if (roll < 50)
    return tile->tap;

  if (roll < 55)
    add_offers (offers, muster_board_list_unit_offers (board, tile->unit));
  else if (roll < 56)
    add_offers (offers, board->sides[muster_side_index (tile->unit)].offers);
  else if (roll < 70)
    for (guint i = 0; i < board->panel.fighters->len; i++)
      add_offers (offers, ((const MusterFighter *) board->panel.fighters->pdata[i])->offers);
  else
    {
      add_offers (offers, board->panel.outcomes);
      add_offers (offers, board->panel.tools);
      add_rows (offers, board->panel.rows);
      add_rows (offers, board->notices);
    }

  return offers->len > 0 ? offers->pdata[g_rand_int_range (player->rand, 0, (int) offers->len)]
                         : NULL;
}

static void
remember (Player *player, const MusterCommand *command, MusterState *before)
{
  const MusterState *now = muster_battle_get_state (player->battle);

  g_hash_table_add (player->actions_done, g_strdup (command->name));
  if (!g_str_equal (command->name, "undo"))
    {
      g_ptr_array_add (player->past, before);
      return;
    }

  g_assert_true (muster_state_equal (now, player->past->pdata[player->past->len - 1]));
  g_ptr_array_set_size (player->past, (int) player->past->len - 1);
  muster_state_free (before);
}

/* Returns the error's code, or -1. */
static int
give (Player *player, const MusterCommand *command, gboolean force)
{
  g_autoptr (MusterState) before = muster_state_copy (muster_battle_get_state (player->battle));
  MusterRequest request = { command, force, player->rand };
  g_autoptr (GPtrArray) answers = NULL;
  g_autoptr (GError) error = NULL;

  if (muster_battle_file_do (player->file, &request, &error))
    {
      remember (player, command, g_steal_pointer (&before));
      return -1;
    }

  g_assert_true (muster_state_equal (before, muster_battle_get_state (player->battle)));
  g_assert_cmpuint (error->domain, ==, MUSTER_ERROR);
  answers = request.answers;
  if (answers != NULL)
    return give (player,
                 ((const MusterReply *)
                      answers->pdata[g_rand_int_range (player->rand, 0, (int) answers->len)])
                     ->command,
                 force);
  if (error->code == MUSTER_ERROR_REFUSED && g_rand_int_range (player->rand, 0, 4) == 0)
    return give (player, command, TRUE);

  return error->code;
}

/* What a player would type into a form. */
static void
fill_form (Player *player, MusterCommand *command)
{
  if (g_str_equal (command->name, "add-unit") || g_str_equal (command->name, "dismount"))
    {
      muster_command_set (command, "type", g_rand_boolean (player->rand) ? "FT" : "SK");
      muster_command_set (command, "fv", "4");
    }
  else if (g_str_equal (command->name, "set"))
    muster_command_set_number (command,
                               muster_command_get (command, "unit") != NULL ? "bp" : "initiative",
                               g_rand_int_range (player->rand, 1, 6));
  else if (g_str_equal (command->name, "rout-test"))
    muster_command_set (command, "result", "hit");
  else
    muster_command_set (command, "value", "1");
}

static void
tap (Player *player)
{
  g_autoptr (MusterBoard) board =
      muster_board_new (muster_battle_get_state (player->battle), player->hand);
  const MusterOffer *offer = choose_offer (player, board);
  g_autoptr (MusterCommand) command = NULL;
  int code;

  if (offer == NULL)
    return;

  g_free (player->hand);
  player->hand = g_strdup (offer->kind == MUSTER_OFFER_HOLD ? offer->command : offer->then);
  if (offer->kind == MUSTER_OFFER_HOLD)
    return;

  command = muster_command_parse (offer->command, NULL);
  if (offer->kind == MUSTER_OFFER_ASK)
    fill_form (player, command);
  code = give (player, command, FALSE);
  if (code == MUSTER_ERROR_INVALID || code == MUSTER_ERROR_NOT_FOUND)
    g_error ("The board offered “%s”, which makes no sense", offer->command);
}

static void
mend (Player *player)
{
  static const char *const actions[] = { "undo",   "undo",    "redo",   "strike",
                                         "strike", "restore", "correct" };
  g_autoptr (MusterCommand) command =
      muster_command_new (actions[g_rand_int_range (player->rand, 0, G_N_ELEMENTS (actions))]);

  if (!g_str_has_suffix (command->name, "do"))
    muster_command_set_number (
        command, "entry",
        g_rand_int_range (player->rand, 1, (int) muster_battle_get_n_entries (player->battle) + 2));
  give (player, command, FALSE);
}

static int
get_number (Player *player, MusterSubject subject, const char *field)
{
  return (int) g_ascii_strtoll (battle_get (player->battle, muster_subject_get_id (subject), field),
                                NULL, 10);
}

static void
assert_in_range (Player *player)
{
  const MusterState *state = muster_battle_get_state (player->battle);
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);
  gboolean any_broke = FALSE;

  for (guint i = 0; i < units.len; i++)
    {
      int hits = get_number (player, units.at[i], "hits");
      int bp = get_number (player, units.at[i], "bp");

      g_assert_cmpint (hits, >=, 0);
      g_assert_cmpint (hits, <=, bp);
      g_assert_true (hits < bp || !muster_state_is_standing (state, units.at[i]));
    }

  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      int lost = get_number (player, side, "other_key_lost");

      for (guint i = 0; i < units.len; i++)
        lost += muster_side_of (units.at[i]) == side &&
                !muster_state_is_standing (state, units.at[i]) &&
                g_str_equal (
                    battle_get (player->battle, muster_subject_get_id (units.at[i]), "key"), "yes");
      g_assert_cmpint (get_number (player, side, "key_lost"), ==, lost);
      g_assert_cmpint (get_number (player, side, "initiative"), >=, 0);
      g_assert_cmpint (get_number (player, side, "initiative"), <=, 9);
      any_broke |= lost >= get_number (player, side, "break_point");
    }

  g_assert_cmpint (muster_state_is_over (state), ==, any_broke);
}

static void
assert_replays (Player *player)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) again =
      muster_battle_file_open (muster_battle_file_get_path (player->file), &error);
  g_autofree char *live_log = battle_dup_log (player->battle);
  g_autofree char *read_log = NULL;

  g_assert_no_error (error);
  g_assert_true (
      muster_state_equal (muster_battle_get_state (player->battle),
                          muster_battle_get_state (muster_battle_file_get_battle (again))));
  read_log = battle_dup_log (muster_battle_file_get_battle (again));
  g_assert_cmpstr (read_log, ==, live_log);
  g_assert_null (strchr (live_log, '{'));
  g_assert_null (strstr (live_log, "unit="));
}

static void
play_battle (Player *player, const GPtrArray *lists, guint number)
{
  g_autofree char *name = g_strdup_printf ("%u.jsonl", number);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);
  g_auto (MusterBattleHeader) header = { .armies = { new_army (player->rand, lists) } };
  g_autoptr (MusterCommand) undo = muster_command_new ("undo");
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (settings, muster_command_parse ("propose side=a", NULL));
  g_ptr_array_add (settings, muster_command_parse ("set side=a break_point=6", NULL));
  g_ptr_array_add (settings, muster_command_parse ("set side=b break_point=6", NULL));
  if (number % 4 != 0)
    header.armies[1] = new_army (player->rand, lists);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  if (muster_battle_header_begin (&header, NULL, settings, &error))
    player->file = muster_battle_file_create (path, &header, &error);
  g_assert_no_error (error);
  player->battle = muster_battle_file_get_battle (player->file);

  for (guint step = 1; step <= N_STEPS; step++)
    {
      if (g_rand_int_range (player->rand, 0, 20) == 0)
        mend (player);
      else
        tap (player);
      assert_in_range (player);
      if (step % (N_STEPS / 2) == 0)
        assert_replays (player);
    }

  while (player->past->len > 0)
    g_assert_cmpint (give (player, undo, FALSE), ==, -1);
  g_assert_cmpint (give (player, undo, FALSE), ==, MUSTER_ERROR_IMPOSSIBLE);
  assert_replays (player);
  g_clear_object (&player->file);
  g_clear_pointer (&player->hand, g_free);
}

static void
test_random_battles (void)
{
  static const char *const expected[] = { "next",   "hit",         "shoot", "melee",
                                          "evade",  "move-option", "place", "split",
                                          "strike", "correct",     "redo",  "mark" };
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1994);
  g_autoptr (GPtrArray) past = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_state_free);
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Player player = { rand, .past = past, .actions_done = done };

  /* The other games have random battles of their own. */
  for (guint i = lists->len; i-- > 0;)
    if (!g_str_equal (((const MusterList *) lists->pdata[i])->game->id, "armati"))
      g_ptr_array_remove_index (lists, i);

  for (guint i = 0; i < (g_test_thorough () ? 20 * N_BATTLES : N_BATTLES); i++)
    play_battle (&player, lists, i);

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    if (!g_hash_table_contains (done, expected[i]))
      g_error ("No battle got as far as “%s”", expected[i]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/battle/random", test_random_battles);

  return g_test_run ();
}
