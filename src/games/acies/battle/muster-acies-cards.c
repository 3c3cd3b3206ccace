/* Playing, naming, turning up and losing the cards that are tracked. */

#include "core/muster-error.h"
#include "games/acies/battle/muster-acies-actions.h"

#include <glib/gi18n.h>

gboolean
muster_acies_require_on_table (MusterMove *move, MusterSubject unit)
{
  if (unit == MUSTER_NOBODY || muster_acies_is_on_table (move->state, unit))
    return TRUE;

  muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s is not on the table."),
                    muster_state_get_name (move->state, unit));
  return FALSE;
}

int
muster_acies_count_unplayed (const MusterState *state, MusterSubject side, guint slot)
{
  const MusterVerdict *deck = state->armies[muster_side_index (side)];
  MusterUnits units = muster_state_list_units (state, side);
  int count;

  if (deck == NULL || slot >= deck->roster.list->slots->len ||
      !muster_slot_is_unit (muster_list_get_slot (deck->roster.list, slot)) ||
      muster_acies_get_kind (deck->roster.lines[slot].profile.type) == MUSTER_ACIES_TACTICAL)
    return MUSTER_UNKNOWN;

  count = deck->roster.lines[slot].count;
  for (guint i = 0; i < units.len; i++)
    count -= muster_state_get (state, units.at[i], UNIT_CARD) == (int) slot + 1 &&
             muster_state_get (state, units.at[i], UNIT_PLACE) != PLACE_HAND;

  return MAX (count, 0);
}

void
muster_acies_turn_up (MusterMove *move, MusterSubject unit)
{
  muster_move_settle (move);
  if (unit == MUSTER_NOBODY || !muster_state_get (move->state, unit, UNIT_FACE_DOWN))
    return;

  muster_move_tell (move, "turned-up unit=%s", ID (unit));
  muster_move_set (move, unit, UNIT_FACE_DOWN, FALSE);
}

void
muster_acies_deal_hit (MusterMove *move, MusterSubject unit)
{
  if (unit == MUSTER_NOBODY)
    return;

  muster_move_tell (move, "hit unit=%s count=1", ID (unit));
  muster_move_add (move, unit, MUSTER_UNIT_HITS, 1);
}

static int
number_kind (MusterAciesKind kind)
{
  return (int) kind + 1;
}

static void
copy_card (MusterMove *move, MusterSubject unit, guint slot)
{
  int n_unplayed = muster_acies_count_unplayed (move->state, muster_side_of (unit), slot);
  const MusterProfile *card;

  if (n_unplayed == MUSTER_UNKNOWN)
    {
      muster_move_fail (move, MUSTER_ERROR_NOT_FOUND,
                        _ ("card: this side has no deck with a unit card in that row"));
      return;
    }
  if (n_unplayed == 0 && muster_state_get (move->state, unit, UNIT_CARD) != (int) slot + 1)
    muster_move_refuse (move, _ ("The deck"), _ ("No copy of that card is left to play."));

  card = &move->state->armies[muster_side_index (unit)]->roster.lines[slot].profile;
  muster_move_set (move, unit, MUSTER_UNIT_TYPE, number_kind (muster_acies_get_kind (card->type)));
  muster_move_set_text (move, unit, MUSTER_UNIT_NAME, card->name);
  muster_move_set (move, unit, UNIT_COHESION, card->stats[MUSTER_ACIES_COHESION]);
  muster_move_set (move, unit, UNIT_SCOUTS, card->stats[MUSTER_ACIES_SCOUT]);
  muster_move_set (move, unit, UNIT_ENCIRCLES, card->stats[MUSTER_ACIES_ENCIRCLE]);
  muster_move_set (move, unit, UNIT_FLANKS, card->stats[MUSTER_ACIES_FLANK]);
}

static gboolean
names_card (const MusterMove *move)
{
  return muster_move_has (move, "card") || muster_move_has (move, "name") ||
         muster_move_has (move, "kind") || muster_move_has (move, "cohesion");
}

static gboolean
moves_at_once (const MusterMove *move)
{
  return muster_acies_is_middle (muster_move_get (move, "to")) || muster_move_get (move, "moves");
}

/* A card whose kind nobody gave is infantry, unless it does what only cavalry can. */
static MusterAciesKind
find_kind (const MusterMove *move)
{
  return !muster_move_has (move, "kind") && moves_at_once (move)
             ? MUSTER_ACIES_CAVALRY
             : (MusterAciesKind) muster_move_get (move, "kind");
}

/* Adds what the command says of the card to the present event. */
static void
identify (MusterMove *move, MusterSubject unit)
{
  muster_move_set (move, unit, UNIT_NAMED, names_card (move));
  muster_move_set (move, unit, UNIT_CARD, muster_move_get (move, "card"));
  if (muster_move_has (move, "card"))
    {
      copy_card (move, unit, (guint) muster_move_get (move, "card") - 1);
      return;
    }

  muster_move_set (move, unit, MUSTER_UNIT_TYPE, number_kind (find_kind (move)));
  muster_move_set (move, unit, MUSTER_UNIT_NAME, muster_move_get (move, "name"));
  muster_move_set (move, unit, UNIT_COHESION, muster_move_get (move, "cohesion"));

  /* A card that was taken for one of the deck had that one's abilities. */
  if (muster_state_get (move->state, unit, UNIT_CARD) != 0)
    for (guint field = UNIT_SCOUTS; field <= UNIT_FLANKS; field++)
      muster_move_update (move, unit, field, FALSE);
}

static void
place_card (MusterMove *move, MusterSubject side)
{
  const MusterState *state = move->state;
  int index = state->n_units[muster_side_index (side)];
  Place place = muster_move_get (move, "to");
  MusterSubject unit = muster_unit_of (side, index);
  gboolean moves = moves_at_once (move);

  if (index >= MUSTER_MAX_UNITS)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      ngettext ("Muster tracks no more than %d card of a side in one battle. "
                                "Switch off “Track the Cards” to play on.",
                                "Muster tracks no more than %d cards of a side in one battle. "
                                "Switch off “Track the Cards” to play on.",
                                MUSTER_MAX_UNITS),
                      MUSTER_MAX_UNITS);
  else if (place == PLACE_HAND)
    muster_move_fail (move, MUSTER_ERROR_INVALID,
                      _ ("to: a card is played from the hand, not to it"));
  if (move->error != NULL)
    return;

  muster_command_set (move->event->what, "unit", ID (unit));
  muster_command_set (move->event->what, "place", muster_acies_places[place].id);
  identify (move, unit);
  muster_move_label_unit (move, unit, side == MUSTER_SIDE_A ? "A" : "B", index + 1);
  muster_move_set (move, unit, UNIT_PLACE, (int) place);
  muster_move_set (move, unit, UNIT_ACTED, TRUE);
  muster_move_set (move, unit, UNIT_FACE_DOWN,
                   !moves && muster_acies_plays (state, MUSTER_ACIES_HIDDEN_UNITS));
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTOR, unit + 1);
  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_TRACKING, TRUE);
  muster_move_settle (move);

  if (moves &&
      muster_state_get (state, unit, MUSTER_UNIT_TYPE) != number_kind (MUSTER_ACIES_CAVALRY))
    muster_move_refuse (move, _ ("The base game"), _ ("Only cavalry may move as it is played."));
}

static void
play (MusterMove *move)
{
  gboolean is_tracked = muster_move_has (move, "to");
  Act act;

  if (!is_tracked && names_card (move))
    muster_move_fail_without (move, "to", NULL);
  if (!muster_acies_begin_act (move, DEED_PLAY, is_tracked ? "played" : "play", &act))
    return;

  if (is_tracked)
    place_card (move, act.side);
  muster_acies_end_act (move);
}

static void
name_card (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  if (!names_card (move))
    muster_move_fail_unchanged (move);
  muster_move_tell (move, "named unit=%s", ID (unit));
  identify (move, unit);
}

static void
turn_up (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  if (!muster_state_get (move->state, unit, UNIT_FACE_DOWN))
    muster_move_fail_unchanged (move);
  if (muster_acies_require_on_table (move, unit))
    muster_acies_turn_up (move, unit);
}

static void
hit (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  int count;

  if (!muster_acies_require_on_table (move, unit))
    return;

  count = muster_move_tell_hits (move, unit);
  muster_move_add (move, unit, MUSTER_UNIT_HITS, count);
  muster_acies_turn_up (move, unit);
}

static void
heal (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  if (muster_state_get (move->state, unit, MUSTER_UNIT_HITS) == 0)
    muster_move_fail_unchanged (move);
  muster_move_tell (move, "heal unit=%s", ID (unit));
  muster_move_add (move, unit, MUSTER_UNIT_HITS, -1);
}

static void
remove_card (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  muster_acies_require_on_table (move, unit);
  muster_move_tell (move, "removed unit=%s", ID (unit));
  muster_move_set (move, unit, UNIT_REMOVED, TRUE);
}

static const MusterTerm unit_kinds[] = {
  [MUSTER_ACIES_INFANTRY] = { "infantry", N_ ("Infantry") },
  [MUSTER_ACIES_CAVALRY] = { "cavalry", N_ ("Cavalry") },
  [MUSTER_ACIES_ARTILLERY] = { "artillery", N_ ("Artillery") },
  { NULL },
};

#define CARD_PARAMS                                                                                \
  { "card",                                                                                        \
    N_ ("Row of the deck"),                                                                        \
    MUSTER_PARAM_NUMBER,                                                                           \
    1,                                                                                             \
    MAX_CARDS,                                                                                     \
    MUSTER_PARAM_SECRET | MUSTER_PARAM_UNLISTED },                                                 \
      { "name", N_ ("Name"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH, MUSTER_PARAM_SECRET },  \
      { "kind", N_ ("Kind"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_SECRET,                    \
        .choices = unit_kinds },                                                                   \
  {                                                                                                \
    "cohesion", N_ ("Cohesion"), MUSTER_PARAM_NUMBER, 0, MUSTER_ACIES_MAX_COHESION,                \
        MUSTER_PARAM_SECRET                                                                        \
  }

static const MusterParam play_params[] = {
  { "side", N_ ("Side"), MUSTER_PARAM_SIDE, .flags = MUSTER_PARAM_UNLISTED },
  /* Translators: a noun: where a card lies. */
  { "to", N_ ("Place"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_UNLISTED,
    .choices = muster_acies_places },
  { "moves", N_ ("It moves at once"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_UNLISTED },
  CARD_PARAMS,
  { NULL },
};

static const MusterParam name_params[] = {
  { "unit", N_ ("Unit"), MUSTER_PARAM_UNIT,
    .flags = MUSTER_PARAM_REQUIRED | MUSTER_PARAM_UNLISTED },
  CARD_PARAMS,
  { NULL },
};

const MusterActionKind muster_acies_card_actions[] = {
  { "play", N_ ("Play a Card"), play_params, play, ACTING_PHASES },
  { "name", N_ ("Name the Card"), name_params, name_card },
  { "turn-up", N_ ("Turn Face Up"), muster_unit_params, turn_up },
  { "hit", N_ ("Take a Hit"), muster_hit_params, hit },
  { "heal", N_ ("Take a Hit Back"), muster_unit_params, heal },
  { "remove", N_ ("Remove the Card"), muster_unit_params, remove_card },
  { NULL },
};
