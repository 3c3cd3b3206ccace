#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-board.h"
#include "games/common/muster-play-dice.h"

#include <glib/gi18n.h>

static MusterSubject
get_party (const MusterBoard *board, const char *key)
{
  MusterSubject unit = muster_board_get_held (board, "shoot", key);

  return unit != MUSTER_NOBODY && unit < MUSTER_SIDE_A &&
                 muster_armati_is_in_volley (board->state, unit)
             ? unit
             : MUSTER_NOBODY;
}

/* Against a stranger with no units there is nothing to shoot at, so a tap chooses the target. */
static gboolean
is_first_a_shooter (const MusterState *state, MusterSubject unit)
{
  return muster_armati_may_shoot (state, unit) && !state->fields[unit][UNIT_FIRED] &&
         muster_state_list_units (state, muster_enemy_of (unit)).len > 0;
}

static void
set_tap (MusterBoard *board, MusterTile *tile, MusterSubject shooter, MusterSubject target)
{
  const MusterState *state = board->state;
  MusterSubject unit = tile->unit;

  tile->is_selected = unit == shooter || unit == target;
  tile->is_spent = state->fields[unit][UNIT_FIRED] && !tile->is_selected;
  tile->is_due = !state->fields[unit][UNIT_FIRED] && muster_armati_is_in_volley (state, unit) &&
                 muster_armati_get_missiles (state, unit) != 0 &&
                 !muster_armati_is_engaged (state, unit);
  if (!muster_armati_is_in_volley (state, unit))
    return;

  if (tile->is_selected)
    tile->tap = muster_board_offer_to_put_down (board, NULL, _ ("Put Down"));
  else if (shooter != MUSTER_NOBODY && muster_side_of (unit) != muster_side_of (shooter))
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Shoot at It"),
                                    "shoot unit=%s target=%s", ID (shooter), ID (unit));
  else if (shooter == MUSTER_NOBODY && target != MUSTER_NOBODY &&
           muster_side_of (unit) != muster_side_of (target) &&
           muster_armati_may_shoot (state, unit))
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Shoot with It"),
                                    "shoot unit=%s target=%s", ID (unit), ID (target));
  else if (is_first_a_shooter (state, unit))
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Shoot with It"),
                                    "shoot unit=%s", ID (unit));
  else
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Shoot at It"),
                                    "shoot target=%s", ID (unit));
}

static const char *
word_ranges (MusterBoard *board, MusterSubject unit)
{
  guint missiles = muster_armati_get_missiles (board->state, unit);
  GString *text = g_string_new (NULL);

  for (Missile missile = 0; missile < N_MISSILES; missile++)
    if (missiles & 1U << missile)
      {
        const char *range = muster_armati_word_distance (
            board, muster_armati_get_range_rule (board->state, unit, missile));

        if (missile == MISSILE_ARTILLERY)
          range =
              muster_board_printf (board, "%s / %s / %s", range,
                                   muster_armati_word_distance (board, "range-artillery-medium"),
                                   muster_armati_word_distance (board, "range-artillery-short"));
        muster_text_join (
            text, " · ",
            muster_board_printf (board, "%s %s", muster_armati_name_missile (missile), range));
      }

  return muster_board_take (board, g_string_free (text, text->len == 0));
}

static void
add_tick (MusterBoard *board,
          MusterFighter *fighter,
          const char *label,
          const char *key,
          const char *value,
          const char *rule_id)
{
  gboolean is_on = g_strcmp0 (muster_command_get (board->hand, key), value) == 0;
  MusterOffer *tick =
      muster_board_offer (board, fighter->offers, MUSTER_OFFER_HOLD, label, "%s",
                          muster_board_amend_hand (board, key, is_on ? NULL : value));
  int figure;

  muster_offer_toggle (tick, is_on);
  if (!is_on)
    return;

  figure = muster_board_consult (board, rule_id);
  tick->figure = muster_board_word_figure (
      board, figure == MUSTER_UNKNOWN || g_str_equal (key, "weapon") ? figure : -ABS (figure),
      TRUE);
}

static void
add_shooter (MusterBoard *board, MusterSubject shooter, MusterSubject target, int bonus)
{
  MusterFighter *fighter = muster_board_add_fighter (
      board, shooter != MUSTER_NOBODY ? shooter : muster_enemy_of (target));
  guint missiles =
      shooter != MUSTER_NOBODY ? muster_armati_get_missiles (board->state, shooter) : 0;

  if (shooter != MUSTER_NOBODY)
    fighter->caption = word_ranges (board, shooter);
  else
    fighter->glyph = "missile";
  if (shooter != MUSTER_NOBODY)
    muster_armati_add_list_notes (board, shooter, "shoot|reach|range");
  if (target == MUSTER_NOBODY)
    {
      muster_board_offer (board, fighter->offers, MUSTER_OFFER_HOLD, _ ("It Is the Target"),
                          "shoot target=%s", ID (shooter));
      muster_armati_add_more_menu (board, fighter);
      return;
    }

  fighter->dice = _ ("d6 +");
  fighter->total = muster_board_word_figure (board, bonus, FALSE);
  add_tick (board, fighter, _ ("Into Cover"), "cover", "yes", "cover-modifier");
  add_tick (board, fighter, _ ("Long Range"), "long", "yes", "long-range-modifier");
  for (Missile missile = 0; missile < N_MISSILES; missile++)
    if (missiles & 1U << missile)
      add_tick (board, fighter,
                missiles == 1U << missile ? _ ("Weapon") : muster_armati_name_missile (missile),
                "weapon", muster_armati_missiles[missile].id,
                muster_armati_get_weapon_rule (missile));
}

static void
add_target (MusterBoard *board, MusterSubject target)
{
  MusterFighter *fighter = muster_armati_add_fighter (board, target);
  int prot = board->state->fields[target][UNIT_PROT];
  MusterOffer *chip = muster_board_offer (board, fighter->offers, MUSTER_OFFER_ASK, "PROT",
                                          "set unit=%s", ID (target));

  chip->figure = muster_board_word_figure (board, prot, TRUE);
  chip->then = muster_board_amend_hand (board, "dice", NULL);
  fighter->dice = _ ("d6 +");
  fighter->total = muster_board_word_figure (board, prot, FALSE);
}

static void
add_outcome (MusterBoard *board, const char *shot, MusterSubject target, gboolean hits, int ways)
{
  MusterOffer *outcome = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                                             hits ? _ ("Hit") : _ ("Miss"), "%s outcome=%s", shot,
                                             hits ? "hit" : "miss");

  outcome->side = hits ? muster_enemy_of (target) : MUSTER_NOBODY;
  muster_armati_word_toll (board, outcome, &(MusterUnits){ 1, { target } }, (int[]){ hits });
  if (ways >= 0)
    muster_board_set_ways (board, outcome, hits ? ways : MUSTER_2D6_WAYS - ways);
}

static void
fill_shot (MusterBoard *board, MusterSubject shooter, MusterSubject target)
{
  g_autoptr (GPtrArray) rule_ids = g_ptr_array_new ();
  int bonus = muster_armati_sum_shot (board->state, board->hand, rule_ids);
  int prot = board->state->fields[target][UNIT_PROT];
  gboolean is_known = bonus != MUSTER_UNKNOWN && prot != MUSTER_UNKNOWN;
  int ways = is_known ? muster_dice_count_ways (bonus, prot, MUSTER_DUEL_WIN) : -1;
  const char *shot = muster_board_amend_hand (board, "dice", NULL);
  gboolean from_above = muster_side_of (target) == MUSTER_SIDE_A;

  if (from_above)
    add_shooter (board, shooter, target, bonus);
  add_target (board, target);
  if (!from_above)
    add_shooter (board, shooter, target, bonus);

  board->panel.caption = _ ("The shooter must score more");
  add_outcome (board, shot, target, TRUE, ways);
  add_outcome (board, shot, target, FALSE, ways);
  if (!is_known)
    return;

  muster_board_add_dice_tools (board, shot, 2);
  muster_board_add_die_row (
      board, from_above ? (shooter != MUSTER_NOBODY ? shooter : MUSTER_SIDE_B) : target,
      !from_above, 2);
  muster_board_add_die_row (
      board, from_above ? target : (shooter != MUSTER_NOBODY ? shooter : MUSTER_SIDE_A), from_above,
      2);
}

void
muster_armati_fill_shooting (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);
  MusterSubject shooter = get_party (board, "unit");
  MusterSubject target = get_party (board, "target");

  for (guint i = 0; i < units.len; i++)
    set_tap (board, muster_board_find_tile (board, units.at[i]), shooter, target);

  if (target != MUSTER_NOBODY)
    fill_shot (board, shooter, target);
  else if (shooter != MUSTER_NOBODY)
    {
      board->panel.title = _ ("Choose the Target");
      add_shooter (board, shooter, MUSTER_NOBODY, 0);
    }
  else
    {
      board->panel.title = _ ("Missile Fire");
      board->panel.caption =
          muster_state_list_units (board->state, MUSTER_SIDE_B).len > 0
              ? _ ("Choose a shooter and then its target, or just tap the pips of a unit that is "
                   "hit.")
              : _ ("Choose a unit that is shot at, or just tap its pips if it is hit.");
    }
}
