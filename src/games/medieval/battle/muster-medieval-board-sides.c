#include "core/muster-text.h"
#include "games/medieval/battle/muster-medieval-board.h"

#include <glib/gi18n.h>

static gboolean
is_chosen (const Bout *bout, const Party *party)
{
  return bout->stage != STAGE_NONE && (muster_medieval_is_same_party (&bout->attacker, party) ||
                                       muster_medieval_is_same_party (&bout->defender, party));
}

static const char *
get_type_id (const Party *party)
{
  return party->unit == MUSTER_NOBODY ? party->fighter.type->id : NULL;
}

static const char *
get_unit_id (const Party *party)
{
  return party->unit != MUSTER_NOBODY ? ID (party->unit) : NULL;
}

static gboolean
fires_first (const MusterState *state, const Party *party)
{
  return muster_medieval_get (state, BATTLE_CARD) == CARD_FIRE_AND_CLOSE &&
         party->side == muster_medieval_get_active (state) &&
         !muster_medieval_get (state, BATTLE_CLOSING) &&
         muster_medieval_may_fire (state, party->fighter.type);
}

static const char *
begin_attack (MusterBoard *board, const Party *party)
{
  const char *action = fires_first (board->state, party) ? "fire" : "attack";

  if (party->unit != MUSTER_NOBODY)
    return muster_board_printf (board, "%s unit=%s", action, ID (party->unit));

  return muster_board_printf (board, "%s side=%s attacker=%s", action, ID (party->side),
                              party->fighter.type->id);
}

/* The hand after a tap. What was ticked for the party that gives way goes with it. */
static const char *
choose (MusterBoard *board, const Bout *bout, const Party *party)
{
  gboolean is_fresh = bout->stage != STAGE_NONE && !bout->is_sequel;
  gboolean attacks = party->side == bout->attacker.side;
  const char *action =
      bout->stage == STAGE_PARTHIAN_SHOT ? muster_medieval_throws[bout->shot_at] : NULL;

  if (is_fresh && muster_medieval_is_same_party (&bout->attacker, party))
    return "";
  if (attacks && (is_fresh || bout->stage == STAGE_AMBUSH))
    return muster_board_rewrite_hand (board, action, "attacker", get_type_id (party), "unit",
                                      get_unit_id (party), "from", NULL, "leader", NULL, "worn",
                                      NULL, "moved", NULL, "evade", NULL, "dice", NULL, NULL);
  if (!attacks && (is_fresh || (bout->stage == STAGE_BONUS &&
                                muster_medieval_get (board->state, BATTLE_STAGE) != STAGE_AMBUSH)))
    return muster_board_rewrite_hand (board, action, "defender", get_type_id (party), "target",
                                      get_unit_id (party), "terrain", NULL, "target-leader", NULL,
                                      "target-worn", NULL, "supported", NULL, "evade", NULL, "dice",
                                      NULL, NULL);

  return begin_attack (board, party);
}

static MusterOffer *
add_tap (MusterBoard *board, GPtrArray *offers, const Bout *bout, const Party *party)
{
  const char *name = _ (party->fighter.type->name);
  gboolean is_thrown_for = muster_state_get (board->state, party->side, SIDE_MID_EASTERN);

  if (!muster_board_holds (board, "pass-through") ||
      muster_medieval_get_traits (party->fighter.type)->is_mounted)
    return muster_board_offer (board, offers, MUSTER_OFFER_HOLD, name, "%s",
                               choose (board, bout, party));

  return muster_board_offer (
      board, offers, is_thrown_for ? MUSTER_OFFER_HOLD : MUSTER_OFFER_DO, name, "%s",
      muster_board_rewrite_hand (board, NULL, "side", ID (party->side), "type", get_type_id (party),
                                 "unit", get_unit_id (party), "dice", NULL, NULL));
}

/* The type in hand comes first, and then those that have fought, from the latest. */
static guint
rank_type (const MusterState *state, const Bout *bout, const Party *party)
{
  g_auto (GStrv) recent =
      g_strsplit (muster_state_get_text (state, party->side, SIDE_RECENT), ",", -1);
  guint n_recent = g_strv_length (recent);

  if (is_chosen (bout, party))
    return n_recent + 1;
  for (guint i = 0; i < n_recent; i++)
    if (g_str_equal (party->fighter.type->id, recent[i]))
      return n_recent - i;

  return 0;
}

static void
add_picks (MusterBoard *board, MusterSubject side, const Bout *bout)
{
  for (const MusterType *type = muster_medieval_troop_types; type->id != NULL; type++)
    {
      Party party = muster_medieval_new_party (board->state, side, MUSTER_NOBODY, type);
      guint priority = rank_type (board->state, bout, &party);
      MusterOffer *pick;

      if (priority == 0 && !muster_medieval_may_field (board->state, side, type))
        continue;

      pick = add_tap (board, board->sides[muster_side_index (side)].picks, bout, &party);
      pick->glyph = type->glyph;
      pick->brief = type->short_name;
      pick->side = side;
      pick->priority = priority;
      muster_offer_toggle (pick, is_chosen (bout, &party));
    }
}

static void
add_tile (MusterBoard *board, MusterTileGroup *group, MusterSubject unit, const Bout *bout)
{
  const MusterState *state = board->state;
  Party party = muster_medieval_new_party (state, muster_side_of (unit), unit, NULL);
  MusterTile *tile = muster_board_add_tile (board, group, unit);
  int blocks = muster_state_get (state, unit, UNIT_BLOCKS);
  GString *words = g_string_new (muster_medieval_get_party_name (state, &party));

  tile->max_hits = MUSTER_MEDIEVAL_BLOCKS;
  tile->is_selected = is_chosen (bout, &party);
  tile->is_spent = muster_state_get (state, unit, UNIT_PASSED);
  if (!tile->is_lost && party.fighter.leader == MUSTER_MEDIEVAL_LEADER_ATTACHED)
    muster_board_add_tag (board, tile, "face-helmet", _ ("Leader"))->is_leader = TRUE;
  if (!tile->is_lost && tile->is_spent)
    muster_board_add_tag (board, tile, "move", _ ("Passed through"));
  if (!tile->is_lost && !muster_state_is_over (state) && !muster_state_is_scoreboard (state))
    tile->tap = add_tap (board, NULL, bout, &party);

  muster_text_join (
      words, " · ",
      muster_board_printf (board, ngettext ("%d block", "%d blocks", (gulong) blocks), blocks));
  muster_board_describe_tile (board, tile, words);
}

static MusterScore *
add_counter (MusterBoard *board,
             MusterSubject side,
             guint field,
             const char *action,
             const char *const labels[3])
{
  MusterScore *score = muster_board_add_score (board, side, labels[0]);
  gboolean is_over = muster_state_is_over (board->state);

  score->short_label = "";
  score->glyph = action;
  score->is_gain = TRUE;
  score->value = muster_state_get (board->state, side, field);
  if (score->value > 0 && (!is_over || field == SIDE_BANNERS))
    score->less = muster_board_offer (board, NULL, MUSTER_OFFER_DO, labels[1],
                                      "%s side=%s count=-1", action, ID (side));
  if (score->value < MAX_FIGURE && !is_over)
    score->more = muster_board_offer (board, NULL, MUSTER_OFFER_DO, labels[2], "%s side=%s", action,
                                      ID (side));
  score->is_stepped = TRUE;

  return score;
}

static void
add_scores (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  MusterScore *banners =
      add_counter (board, side, SIDE_BANNERS, "banner",
                   (const char *[]){ _ ("Banners"), _ ("Take a Banner Back"), _ ("Add a Banner") });
  MusterScore *tokens =
      add_counter (board, side, SIDE_TOKENS, "token",
                   (const char *[]){ _ ("Tokens"), _ ("Spend a Token"), _ ("Add a Token") });

  banners->limit = fields[SIDE_BANNERS_NEEDED];
  if (fields[SIDE_CARRIED] != MUSTER_UNKNOWN)
    banners->caption = muster_board_printf (board, _ ("%d over both games"),
                                            fields[SIDE_CARRIED] + banners->value);
  /* A count by hand leaves the combat that is being put together as it is. */
  muster_board_keep_hand (board, banners->less);
  muster_board_keep_hand (board, banners->more);
  muster_board_keep_hand (board, tokens->less);
  muster_board_keep_hand (board, tokens->more);
}

static const char *
word_side (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  int leaders = MAX (fields[SIDE_LEADERS], fields[SIDE_LEADERS_LOST]) - fields[SIDE_LEADERS_LOST];
  gboolean is_active =
      side == muster_medieval_get_active (board->state) && !muster_state_is_over (board->state);
  GString *words = g_string_new (NULL);

  muster_text_join (words, " · ",
                    muster_board_printf (board, _ ("Command %d"), fields[SIDE_COMMAND]));
  if (fields[SIDE_LEADERS] != MUSTER_UNKNOWN)
    muster_text_join (words, " · ",
                      muster_board_printf (
                          board, ngettext ("%d leader", "%d leaders", (gulong) leaders), leaders));
  /* Translators: of the side whose turn it is. */
  muster_text_join (words, " · ", is_active ? _ ("to play") : NULL);

  return muster_board_take (board, g_string_free (words, FALSE));
}

void
muster_medieval_list_side_offers (MusterBoard *board, MusterSubject side, GPtrArray *offers)
{
  const MusterState *state = board->state;

  if (!muster_state_is_over (state))
    {
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Objective Taken"),
                          "banner side=%s objective=yes", ID (side));
      if (muster_state_get (state, side, SIDE_BANNERS) > 0)
        muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Objective Lost"),
                            "banner side=%s count=-1 objective=yes", ID (side));
      if (muster_medieval_has_leaders (state, side))
        muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Leader Lost"),
                            "leader-lost side=%s", ID (side));
      if (muster_medieval_has_leaders (state, side) &&
          muster_medieval_can_spend (state, side,
                                     muster_rule_values_lookup (state->rules, "action-cost")))
        {
          MusterOffer *move = muster_board_offer (board, offers, MUSTER_OFFER_DO,
                                                  _ ("Spend a Token to Move a Leader"),
                                                  "move-leader side=%s", ID (side));

          move->flags = muster_board_get_mark (board, "action-cost");
        }
    }
  muster_board_offer_by_hand (board, offers, side);
}

void
muster_medieval_fill_side (MusterBoard *board, MusterSubject side, const Bout *bout)
{
  MusterBoardSide *shown = &board->sides[muster_side_index (side)];
  MusterUnits units = muster_state_list_units (board->state, side);
  MusterTileGroup *group = units.len > 0 ? muster_board_add_group (board, side, NULL) : NULL;
  MusterOffer *menu;

  for (guint i = 0; i < units.len; i++)
    add_tile (board, group, units.at[i], bout);
  if (!muster_state_is_scoreboard (board->state) &&
      (units.len == 0 || !muster_medieval_get (board->state, BATTLE_TRACKING)))
    add_picks (board, side, bout);
  if (board->is_timeless)
    return;

  shown->subtitle = word_side (board, side);
  add_scores (board, side);
  menu = muster_board_add_menu (board, shown->offers, _ ("Objectives, Leaders and Figures"));
  menu->glyph = "more";
  menu->flags = MUSTER_OFFER_ICONIC;
  muster_medieval_list_side_offers (board, side, menu->choices);
}

static void
add_mark (MusterBoard *board, GPtrArray *offers, MusterSubject unit, guint field, const char *label)
{
  gboolean is_on = muster_state_get (board->state, unit, field);

  muster_offer_toggle (
      muster_board_offer (board, offers, MUSTER_OFFER_DO, label, "set unit=%s %s=%s", ID (unit),
                          muster_medieval_unit_fields[field].id, is_on ? "no" : "yes"),
      is_on);
}

void
muster_medieval_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const int *fields = board->state->fields[unit];
  MusterSubject side = muster_side_of (unit);
  gboolean plays = fields[UNIT_BLOCKS] > 0 && !muster_state_is_over (board->state);

  if (plays)
    muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Take a Hit"), "hit unit=%s", ID (unit));
  if (fields[MUSTER_UNIT_HITS] > 0)
    muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Put a Block Back"), "heal unit=%s",
                        ID (unit));
  if (plays && (fields[UNIT_LEADER] || muster_medieval_has_leaders (board->state, side)))
    add_mark (board, offers, unit, UNIT_LEADER, _ ("Leader Attached"));
  if (plays && fields[UNIT_LEADER] && muster_medieval_has_leaders (board->state, side))
    muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Leader Lost"),
                        "leader-lost side=%s unit=%s", ID (side), ID (unit));
  if (plays && fields[UNIT_PASSED])
    add_mark (board, offers, unit, UNIT_PASSED, _ ("Passed Through"));
  muster_board_offer_by_hand (board, offers, unit);
}
