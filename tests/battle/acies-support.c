#include "battle/acies-support.h"

#include "core/battle/muster-common-actions.h"
#include "core/battle/muster-log.h"
#include "core/muster-optional-rules.h"
#include "core/muster-text.h"
#include "games/acies/muster-acies.h"
#include "storage/muster-catalogue.h"

static MusterArmyData *
new_deck (MusterRuleValues *values)
{
  MusterArmyData *deck = battle_load_army ("acies-table-list.json");

  muster_rule_values_unref (deck->rules);
  deck->rules = muster_rule_values_ref (values);
  for (guint slot = 0; slot < 4; slot++)
    deck->purchases[slot] = slot == 0 ? 2 : 1;
  deck->purchases[muster_list_find_slot (deck->list, MUSTER_ACIES_STARS_SLOT)->index] = 2;

  return deck;
}

void
acies_begin (MusterBattleHeader *header, const char *rules, gboolean has_decks)
{
  static const char *const lines[] = { "set budget=1000", "set side=a name=Rome",
                                       "set side=b name=Carthage" };
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);
  g_autoptr (MusterRuleValues) values =
      muster_rule_values_new (muster_catalogue_get_rules (&muster_acies));
  g_autoptr (GError) error = NULL;
  guint set;

  g_assert_true (muster_optional_rules_parse (&muster_acies, rules, &set, NULL));
  muster_optional_rules_store (&muster_acies, values, set);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    g_ptr_array_add (settings, muster_command_parse (lines[i], NULL));
  header->game = &muster_acies;
  for (guint i = 0; has_decks && i < MUSTER_N_SIDES; i++)
    header->armies[i] = new_deck (values);
  muster_battle_header_begin (header, values, settings, &error);
  g_assert_no_error (error);
}

MusterBattle *
acies_new_battle (const char *rules, gboolean has_decks)
{
  g_auto (MusterBattleHeader) header = { 0 };

  acies_begin (&header, rules, has_decks);

  return muster_battle_new (&header);
}

MusterBattle *
acies_new_action (int bid)
{
  MusterBattle *battle = acies_new_battle ("5", FALSE);
  g_autofree char *lines = g_strdup_printf (
      "general side=a dice=1; general side=b dice=1; next; bid side=a ap=%d; bid side=b ap=8; next",
      bid);

  battle_do (battle, lines);

  return battle;
}

static void
add_offer (GPtrArray *all, MusterOffer *offer)
{
  if (offer != NULL)
    g_ptr_array_add (all, offer);
}

static void
add_rows (GPtrArray *all, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_extend (all, ((MusterOfferRow *) rows->pdata[i])->offers, NULL, NULL);
}

static void
add_side (GPtrArray *all, MusterBoard *board, const MusterBoardSide *side)
{
  for (guint i = 0; i < side->scores->len; i++)
    {
      add_offer (all, ((MusterScore *) side->scores->pdata[i])->less);
      add_offer (all, ((MusterScore *) side->scores->pdata[i])->more);
    }
  for (guint i = 0; i < side->groups->len; i++)
    {
      const MusterTileGroup *group = side->groups->pdata[i];

      add_offer (all, group->offer);
      for (guint j = 0; j < group->tiles->len; j++)
        {
          const MusterTile *tile = group->tiles->pdata[j];

          add_offer (all, tile->tap);
          g_ptr_array_extend (all, muster_board_list_unit_offers (board, tile->unit), NULL, NULL);
        }
    }
}

GPtrArray *
acies_list_offers (MusterBoard *board)
{
  GPtrArray *all = g_ptr_array_new ();

  g_ptr_array_extend (all, board->panel.outcomes, NULL, NULL);
  g_ptr_array_extend (all, board->panel.tools, NULL, NULL);
  add_rows (all, board->panel.rows);
  add_rows (all, board->notices);
  add_side (all, board, &board->sides[0]);
  add_side (all, board, &board->sides[1]);
  add_offer (all, board->next);
  for (guint i = 0; i < all->len; i++)
    if (((MusterOffer *) all->pdata[i])->choices != NULL)
      g_ptr_array_extend (all, ((MusterOffer *) all->pdata[i])->choices, NULL, NULL);

  return all;
}

static void
say (GString *text, const char *words)
{
  muster_text_join (text, "\n", words);
}

static void
say_taken (GString *text, char *words)
{
  say (text, words);
  g_free (words);
}

static void
say_offer (GString *text, const MusterState *state, const MusterOffer *offer)
{
  const char *words[] = { offer->label, offer->figure,   offer->detail, offer->brief,
                          offer->glyph, offer->obstacle, offer->command };
  g_autoptr (MusterCommand) command =
      offer->kind == MUSTER_OFFER_ASK ? muster_command_parse (offer->command, NULL) : NULL;
  g_autoptr (GArray) params = command != NULL ? muster_actions_list_params (state, command) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    say (text, words[i]);
  for (guint i = 0; params != NULL && i < params->len; i++)
    {
      const MusterParam *param = &g_array_index (params, MusterParam, i);

      say_taken (text, muster_state_describe (state, param, param->initial));
    }
}

static void
say_side (GString *text, const MusterBoardSide *side)
{
  say (text, side->subtitle);
  for (guint i = 0; i < side->scores->len; i++)
    {
      const MusterScore *score = side->scores->pdata[i];

      say_taken (text, g_strdup_printf ("%s %d", score->label, score->value));
      say (text, score->caption);
    }
  for (guint i = 0; i < side->groups->len; i++)
    {
      const GPtrArray *tiles = ((const MusterTileGroup *) side->groups->pdata[i])->tiles;

      for (guint j = 0; j < tiles->len; j++)
        {
          const MusterTile *tile = tiles->pdata[j];

          say_taken (text, g_strdup_printf ("%s %s %s %s %d", tile->label, tile->name, tile->glyph,
                                            tile->description, tile->max_hits));
        }
    }
}

char *
acies_dup_everything (MusterBattle *battle, const char *hand)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);
  g_autoptr (GPtrArray) offers = acies_list_offers (board);
  g_autoptr (GArray) lines = muster_log_list_lines (battle);
  guint entries[] = { muster_battle_get_undo_entry (battle),
                      muster_battle_get_redo_entry (battle) };
  GString *text = g_string_new (board->panel.title);

  say (text, board->panel.caption);
  say_taken (text, muster_state_dup_status (board->state));
  say_side (text, &board->sides[0]);
  say_side (text, &board->sides[1]);
  for (guint i = 0; i < board->panel.rows->len; i++)
    say (text, ((const MusterOfferRow *) board->panel.rows->pdata[i])->text);
  for (guint i = 0; i < board->notices->len; i++)
    say (text, ((const MusterOfferRow *) board->notices->pdata[i])->text);
  for (guint i = 0; i < board->assumed->len; i++)
    say (text, ((const MusterRule *) board->assumed->pdata[i])->id);
  for (guint i = 0; i < offers->len; i++)
    say_offer (text, board->state, offers->pdata[i]);
  for (guint i = 0; i < lines->len; i++)
    {
      say (text, g_array_index (lines, MusterLogLine, i).text);
      say (text, g_array_index (lines, MusterLogLine, i).can_correct ? "can be corrected" : NULL);
    }
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i] != 0)
      say_taken (text, muster_log_describe_entry (battle, entries[i]));

  return g_string_free (text, FALSE);
}
