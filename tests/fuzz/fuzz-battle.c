/* The target for a battle's file. What opens is shown, reported and played on. */

#include "fuzz.h"

#include "core/battle/muster-board.h"
#include "core/battle/muster-log.h"
#include "print/muster-battle-sheet.h"
#include "print/muster-text-writer.h"
#include "storage/battle/muster-battle-file.h"
#include "storage/battle/muster-header-json.h"
#include "storage/battle/muster-log-entry-json.h"

#include <glib/gstdio.h>

#define N_TAPS 8

static MusterBattleFile *
open_contents (const char *contents, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "battle.jsonl", NULL);

  /* GLib 2.74 would leave the end of a longer file in place. */
  g_unlink (path);
  g_assert_true (g_file_set_contents_full (path, size > 0 ? contents : "", (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  return muster_battle_file_open (path, error);
}

static void
add_offers (GPtrArray *offers, GPtrArray *more)
{
  for (guint i = 0; more != NULL && i < more->len; i++)
    if (((MusterOffer *) more->pdata[i])->kind == MUSTER_OFFER_MENU)
      add_offers (offers, ((MusterOffer *) more->pdata[i])->choices);
    else
      g_ptr_array_add (offers, more->pdata[i]);
}

static const MusterOffer *
pick_offer (GRand *rand, MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();

  g_ptr_array_add (offers, board->next);
  add_offers (offers, board->panel.outcomes);
  add_offers (offers, board->panel.tools);
  add_offers (offers, board->panel.tray.keys);
  for (guint i = 0; i < board->panel.rows->len; i++)
    add_offers (offers, ((MusterOfferRow *) board->panel.rows->pdata[i])->offers);
  for (guint i = 0; i < board->notices->len; i++)
    add_offers (offers, ((MusterOfferRow *) board->notices->pdata[i])->offers);

  if (units.len > 0)
    {
      MusterSubject unit = units.at[g_rand_int_range (rand, 0, (int) units.len)];
      const MusterTile *tile = muster_board_find_tile (board, unit);

      if (tile != NULL && tile->tap != NULL && g_rand_boolean (rand))
        return tile->tap;
      if (tile != NULL && g_rand_boolean (rand))
        add_offers (offers, muster_board_list_unit_offers (board, unit));
    }

  return offers->pdata[g_rand_int_range (rand, 0, (int) offers->len)];
}

static void
give (MusterBattle *battle, GRand *rand, const char *line)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  MusterRequest request = { command, g_rand_boolean (rand), rand };
  g_autoptr (GError) error = NULL;
  MusterLogEntry *entry;

  g_assert_nonnull (command);
  entry = muster_battle_plan (battle, &request, &error);
  g_clear_pointer (&request.answers, g_ptr_array_unref);
  if (entry == NULL)
    fuzz_check_refusal (error);
  else
    g_assert_true (muster_battle_append (battle, entry, NULL));
}

static void
play_on (MusterBattle *battle, guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree char *hand = NULL;

  for (int i = 0; i < N_TAPS; i++)
    {
      g_autoptr (MusterBoard) board = muster_board_new (muster_battle_get_state (battle), hand);
      const MusterOffer *offer = pick_offer (rand, board);

      if (offer == NULL)
        give (battle, rand, "undo");
      else if (offer->kind == MUSTER_OFFER_DO || offer->kind == MUSTER_OFFER_HOLD)
        {
          g_free (hand);
          hand = g_strdup (offer->kind == MUSTER_OFFER_HOLD ? offer->command : offer->then);
          if (offer->kind == MUSTER_OFFER_DO)
            give (battle, rand, offer->command);
        }
    }
}

static void
check_writing (MusterBattle *battle)
{
  const MusterBattleHeader *header = muster_battle_get_header (battle);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MusterBattleFile) again = NULL;
  g_autoptr (GError) error = NULL;

  muster_battle_header_write (header, NULL, text, &error);
  g_assert_no_error (error);
  for (guint i = 1; i <= muster_battle_get_n_entries (battle); i++)
    muster_log_entry_write (muster_battle_get_entry (battle, i), header->game,
                            g_string_append_c (text, '\n'));

  again = open_contents (text->str, text->len, &error);
  g_assert_no_error (error);
  g_assert_true (
      muster_state_equal (muster_battle_get_state (battle),
                          muster_battle_get_state (muster_battle_file_get_battle (again))));
}

static gboolean
run (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file =
      open_contents (g_bytes_get_data (input, NULL), g_bytes_get_size (input), &error);
  g_autoptr (MusterSheet) report = NULL;
  MusterBattle *battle;

  if (file == NULL)
    return fuzz_check_refusal (error);

  battle = muster_battle_file_get_battle (file);
  fuzz_check_words (muster_state_dup_title (muster_battle_get_state (battle)));
  fuzz_check_words (muster_state_dup_status (muster_battle_get_state (battle)));
  play_on (battle, g_bytes_hash (input));
  for (guint i = 1; i <= muster_battle_get_n_entries (battle); i++)
    if (i == muster_battle_get_undo_entry (battle) || i == muster_battle_get_redo_entry (battle))
      fuzz_check_words (muster_log_describe_entry (battle, i));

  report = muster_battle_sheet_new (battle, MUSTER_BATTLE_SHEET_REPORT);
  fuzz_check_words (muster_sheet_to_text (report));
  check_writing (battle);

  return TRUE;
}

static void
add_seeds (GPtrArray *seeds)
{
  fuzz_add_files (seeds, "data", "battle-*.jsonl");
}

const FuzzTarget fuzz_battle = { "battle", run, add_seeds };
