#include "core/muster-text.h"
#include "games/medieval/battle/muster-medieval-board.h"

#include <glib/gi18n.h>

#define MOST_CARD_DICE_OFFERED 3

static MusterOffer *
add_setting (MusterBoard *board,
             GPtrArray *offers,
             const char *label,
             const char *key,
             const char *value,
             gboolean is_on)
{
  return muster_offer_toggle (muster_board_offer (board, offers, MUSTER_OFFER_HOLD, label, "%s",
                                                  muster_board_amend_hand (board, key, value)),
                              is_on);
}

MusterOffer *
muster_medieval_add_tick (
    MusterBoard *board, GPtrArray *offers, const char *label, const char *key, gboolean is_on)
{
  return add_setting (board, offers, label, key, is_on ? "0" : "1", is_on);
}

static gboolean
may_have_leader (const MusterBoard *board, const Party *party)
{
  return party->fighter.leader != MUSTER_MEDIEVAL_NO_LEADER ||
         muster_medieval_has_leaders (board->state, party->side);
}

static void
add_terrain (MusterBoard *board, GPtrArray *offers, const char *key, MusterMedievalTerrain terrain)
{
  const MusterTerm *terrains = muster_medieval_terrains;
  MusterOffer *menu = muster_board_add_menu (
      board, offers,
      terrain == MUSTER_MEDIEVAL_OPEN ? C_ ("terrain", "Open") : _ (terrains[terrain].name));

  menu->detail = _ ("The terrain of its hex");
  for (guint i = 0; terrains[i].id != NULL; i++)
    add_setting (board, menu->choices, _ (terrains[i].name), key, terrains[i].id, i == terrain);
}

/* Only warriors fight worse for it, and a tracked unit's blocks are known. */
static void
add_wear (MusterBoard *board, GPtrArray *offers, const char *key, const Party *party)
{
  if (party->unit == MUSTER_NOBODY && party->loss == 0 &&
      muster_medieval_is_of (party->fighter.type, MUSTER_MEDIEVAL_WARRIOR))
    muster_medieval_add_tick (board, offers, _ ("Weakened"), key, party->fighter.is_worn)->detail =
        _ ("It has lost blocks");
}

MusterFighter *
muster_medieval_add_fighter (MusterBoard *board, const Party *party, const char *role)
{
  const MusterType *type = party->fighter.type;
  MusterFighter *fighter =
      muster_board_add_fighter (board, party->unit != MUSTER_NOBODY ? party->unit : party->side);
  GString *caption = g_string_new (role);

  fighter->glyph = type->glyph;
  fighter->title = _ (type->name);
  if (party->unit != MUSTER_NOBODY)
    {
      int blocks = muster_state_get (board->state, party->unit, UNIT_BLOCKS);

      fighter->title = muster_board_printf (board, "%s %s", fighter->title,
                                            muster_board_get_label (board, party->unit));
      muster_text_join (
          caption, " · ",
          muster_board_printf (board, ngettext ("%d block", "%d blocks", (gulong) blocks), blocks));
    }
  else if (!board->is_timeless)
    muster_text_join (caption, " · ", muster_state_get_name (board->state, party->side));
  fighter->caption = muster_board_take (board, g_string_free (caption, FALSE));

  return fighter;
}

void
muster_medieval_add_defence (MusterBoard *board, GPtrArray *offers, const Party *party)
{
  gboolean is_led = party->fighter.leader == MUSTER_MEDIEVAL_LEADER_ATTACHED;

  add_terrain (board, offers, "terrain", party->fighter.terrain);
  if (may_have_leader (board, party))
    add_setting (board, offers, _ ("Leader"), "target-leader", is_led ? "none" : "attached", is_led)
        ->detail = _ ("A leader is attached");
  muster_medieval_add_tick (board, offers, _ ("Support"), "supported", party->fighter.is_supported)
      ->detail = _ ("Two friends are adjacent");
  add_wear (board, offers, "target-worn", party);
}

/* Whether the throw in hand is a Parthian Shot whose attack has been made. */
static gboolean
is_parting_shot (const MusterBoard *board, const Bout *bout)
{
  return bout->is_sequel &&
         muster_medieval_find_step_after_leader (board->state) == STEP_PARTHIAN_SHOT;
}

static void
add_evasion (MusterBoard *board, GPtrArray *offers, const Bout *bout)
{
  MusterGrounds grounds = { board->state->rules };
  const MusterType *type = bout->defender.fighter.type;
  gboolean is_on = bout->is_evaded || bout->stage == STAGE_PARTHIAN_SHOT;
  gboolean shoots = muster_medieval_has_parthian_shot (&grounds, type);
  gboolean shoots_now = shoots && muster_grounds_consult (&grounds, "parthian-first");
  const char *action = bout->stage == STAGE_PARTHIAN_SHOT ? muster_medieval_throws[bout->shot_at]
                       : shoots_now && !is_on             ? "parthian-shot"
                                                          : NULL;

  if (bout->stage == STAGE_FIRE || bout->stage == STAGE_BATTLE_BACK ||
      bout->stage == STAGE_AMBUSH || is_parting_shot (board, bout) ||
      (bout->is_sequel &&
       muster_medieval_get (board->state, BATTLE_STAGE) == STAGE_PARTHIAN_SHOT) ||
      !(is_on || muster_medieval_may_evade (&grounds, type, bout->attacker.fighter.type)))
    return;

  muster_offer_toggle (
      muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Evades"), "%s",
                          muster_board_rewrite_hand (board, action, "evade", is_on ? NULL : "yes",
                                                     "dice", NULL, NULL)),
      is_on)
      ->detail = shoots ? _ ("With a Parthian Shot") : NULL;
}

static void
add_fire (MusterBoard *board, GPtrArray *offers, const Bout *bout)
{
  gboolean is_on = bout->stage == STAGE_FIRE;
  int range = muster_medieval_consult_cell (&(MusterGrounds){ board->state->rules },
                                            bout->attacker.fighter.type, "range");
  MusterOffer *offer;

  if (bout->is_sequel || bout->stage > STAGE_PARTHIAN_SHOT || (range == 0 && !is_on))
    return;

  offer = muster_board_offer (board, offers, MUSTER_OFFER_HOLD, C_ ("verb", "Fire"), "%s",
                              muster_board_rewrite_hand (board, is_on ? "attack" : "fire", "evade",
                                                         NULL, "fire-and-close", NULL, "dice", NULL,
                                                         NULL));
  muster_offer_toggle (offer, is_on);
  if (range > 0)
    offer->detail = muster_board_printf (
        board, ngettext ("Up to %d hex", "Up to %d hexes", (gulong) range), range);
}

static void
add_cards (MusterBoard *board, GPtrArray *offers, const Bout *bout)
{
  gboolean closes = bout->stage == STAGE_FIRE && bout->is_fire_and_close;
  MusterOffer *menu =
      muster_board_add_menu (board, offers, closes ? _ ("Fire and Close") : _ ("Card"));

  menu->detail = _ ("More dice from a card, or from an army’s own action");
  if (bout->card_dice > 0)
    menu->figure = muster_board_printf (board, "+%d", bout->card_dice);

  if (bout->stage == STAGE_FIRE)
    muster_medieval_add_tick (board, menu->choices, _ ("Fire and Close"), "fire-and-close", closes);
  for (int dice = 1; dice <= MOST_CARD_DICE_OFFERED; dice++)
    add_setting (
        board, menu->choices,
        muster_board_printf (board, ngettext ("%d More Die", "%d More Dice", (gulong) dice), dice),
        "card-dice", muster_board_printf (board, "%d", dice == bout->card_dice ? 0 : dice),
        dice == bout->card_dice);
}

/* Off, then attached, then adjacent, so that the usual case is one tap. */
static void
add_attacking_leader (MusterBoard *board, GPtrArray *offers, const Party *party)
{
  MusterMedievalLeader leader = party->fighter.leader;
  MusterMedievalLeader next =
      leader == MUSTER_MEDIEVAL_LEADER_ADJACENT ? MUSTER_MEDIEVAL_NO_LEADER : leader + 1;

  add_setting (board, offers,
               leader == MUSTER_MEDIEVAL_LEADER_ADJACENT ? _ ("Leader Adjacent") : _ ("Leader"),
               "leader", muster_medieval_leaders[next].id, leader != MUSTER_MEDIEVAL_NO_LEADER)
      ->detail = _ ("Tap once for an attached leader, and twice for an adjacent one");
}

static void
add_attack (MusterBoard *board, GPtrArray *offers, const Bout *bout)
{
  const Party *party = &bout->attacker;
  int cost = muster_rule_values_lookup (board->state->rules, "action-cost");
  gboolean is_fire = bout->stage == STAGE_FIRE;
  gboolean is_hindered = party->fighter.terrain == MUSTER_MEDIEVAL_BROKEN_GROUND &&
                         muster_medieval_get_traits (party->fighter.type)->is_mounted &&
                         bout->stage != STAGE_BATTLE_BACK && bout->stage != STAGE_AMBUSH;

  add_terrain (board, offers, "from", party->fighter.terrain);
  add_fire (board, offers, bout);
  if (is_hindered || (is_fire && (!bout->is_fire_and_close || bout->moved > 0)))
    muster_medieval_add_tick (board, offers, _ ("Moved"), "moved", bout->moved > 0);
  if (!is_fire && may_have_leader (board, party))
    add_attacking_leader (board, offers, party);
  if (!is_fire)
    add_wear (board, offers, "worn", party);
  add_cards (board, offers, bout);
  if (bout->has_action || muster_medieval_can_spend (board->state, party->side, cost))
    muster_medieval_add_tick (board, offers, _ ("Token"), "action", bout->has_action)->detail =
        _ ("A battlefield action, for more dice");
}

static const char *
get_title (const Bout *bout)
{
  static const char *const titles[] = {
    [STAGE_ATTACK] = N_ ("Close Combat"),         [STAGE_FIRE] = N_ ("Fire"),
    [STAGE_PARTHIAN_SHOT] = N_ ("Parthian Shot"), [STAGE_BATTLE_BACK] = N_ ("Battle Back"),
    [STAGE_BONUS] = N_ ("Bonus Combat"),          [STAGE_AMBUSH] = N_ ("Ambush"),
  };

  return _ (titles[bout->stage]);
}

static void
add_throw (MusterBoard *board, const Bout *bout)
{
  MusterMedievalThrow throw = muster_medieval_work_out_bout (board->state, bout);
  const char *objection = muster_medieval_find_objection (board->state, bout, &throw.grounds);

  if (bout->stage == STAGE_BATTLE_BACK)
    muster_grounds_consult (&throw.grounds, "battle-back");
  if (throw.action_dice > 0 && !board->is_timeless)
    muster_grounds_consult (&throw.grounds, "action-cost");
  if (throw.dice == 0)
    objection = _ ("There are no dice to throw.");
  if (objection != NULL)
    muster_board_add_row (board, board->panel.rows, objection)->is_fault = TRUE;
  if (!muster_medieval_show_grounds (board, &throw.grounds) || throw.dice == 0)
    return;

  muster_medieval_fill_tray (board, &throw);
  muster_medieval_explain_tray (board, bout, &throw);
}

static void
add_way_out (MusterBoard *board, const Bout *bout)
{
  gboolean is_awaited = bout->is_sequel && bout->stage != STAGE_AMBUSH;
  MusterOffer *tool;

  if (is_awaited && (bout->stage != STAGE_PARTHIAN_SHOT || is_parting_shot (board, bout)))
    {
      muster_medieval_add_skip (board);
      return;
    }

  tool = bout->stage == STAGE_PARTHIAN_SHOT
             ? muster_board_offer (board, board->panel.tools, MUSTER_OFFER_HOLD, _ ("Skip"), "%s",
                                   muster_board_rewrite_hand (board,
                                                              muster_medieval_throws[bout->shot_at],
                                                              "evade", "yes", "dice", NULL, NULL))
             : muster_board_offer_to_put_down (board, board->panel.tools, _ ("Clear"));
  tool->glyph = bout->stage == STAGE_PARTHIAN_SHOT ? "right" : "close";
}

static void
add_vacancy (MusterBoard *board, MusterSubject side, const char *request)
{
  MusterFighter *fighter = muster_board_add_fighter (board, side);

  fighter->caption = fighter->title;
  fighter->title = request;
}

void
muster_medieval_fill_bout (MusterBoard *board, const Bout *bout)
{
  gboolean has_attacker = bout->attacker.fighter.type != NULL;
  gboolean has_defender = bout->defender.fighter.type != NULL;
  gboolean is_shot = bout->stage == STAGE_PARTHIAN_SHOT;

  board->panel.title = get_title (bout);
  if (has_attacker)
    add_attack (board,
                muster_medieval_add_fighter (board, &bout->attacker,
                                             bout->stage == STAGE_BATTLE_BACK ? _ ("battling back")
                                                                              : _ ("attacking"))
                    ->offers,
                bout);
  if (has_defender)
    {
      GPtrArray *offers =
          muster_medieval_add_fighter (board, &bout->defender,
                                       is_shot ? _ ("evading and shooting") : _ ("the target"))
              ->offers;

      muster_medieval_add_defence (board, offers, &bout->defender);
      if (has_attacker)
        add_evasion (board, offers, bout);
    }

  if (has_attacker && has_defender)
    add_throw (board, bout);
  else
    add_vacancy (board, has_attacker ? bout->defender.side : bout->attacker.side,
                 has_attacker ? _ ("Tap the Target") : _ ("Tap the Adjacent Unit That Ambushes"));
  add_way_out (board, bout);
}
