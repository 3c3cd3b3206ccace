#include "games/medieval/battle/muster-medieval-fields.h"

#include "games/common/muster-field-tables.h"

#include <glib/gi18n.h>

#define MAX_TEXT_LENGTH 500

#define HOLDS(kind, id, name, flags)                                                               \
  {                                                                                                \
    id, name, MUSTER_PARAM_##kind, 0, MAX_TEXT_LENGTH, flags                                       \
  }

#define SHOT(prefix)                                                                               \
  HOLDS (TYPE, prefix "_type", N_ ("Attacker"), UNLISTED),                                         \
      HOLDS (UNIT, prefix "_unit", N_ ("Attacker"), UNLISTED),                                     \
      HOLDS (TYPE, prefix "_target_type", N_ ("Target"), UNLISTED),                                \
      HOLDS (UNIT, prefix "_target_unit", N_ ("Target"), UNLISTED),                                \
      CHOICE (prefix "_terrain", N_ ("Terrain"), muster_medieval_terrains, UNLISTED)

G_STATIC_ASSERT (N_BATTLE_FIELDS <= MUSTER_MAX_FIELDS);

const MusterTerm muster_medieval_cards[] = {
  [CARD_OTHER] = { "other", N_ ("Another card") },
  [CARD_LEADERSHIP] = { "leadership", N_ ("Leadership") },
  [CARD_CONVERTED] = { "inspired-leadership", N_ ("Inspired Leadership") },
  [CARD_FIRE_AND_CLOSE] = { "fire-and-close", N_ ("Fire and Close") },
  { NULL },
};

static const MusterTerm stages[] = {
  [STAGE_NONE] = { "none", N_ ("None") },
  [STAGE_ATTACK] = { "attack", N_ ("Close Combat") },
  [STAGE_FIRE] = { "fire", N_ ("Fire") },
  [STAGE_PARTHIAN_SHOT] = { "parthian-shot", N_ ("Parthian Shot") },
  [STAGE_BATTLE_BACK] = { "battle-back", N_ ("Battle Back") },
  [STAGE_BONUS] = { "bonus", N_ ("Bonus Combat") },
  [STAGE_AMBUSH] = { "ambush", N_ ("Ambush") },
  [STAGE_ADVANCED] = { "advanced", N_ ("Advance") },
  [STAGE_CLOSED] = { "closed", N_ ("Fire and Close") },
  [STAGE_PURSUED] = { "pursued", N_ ("Impetuous Pursuit") },
  [STAGE_PASSED] = { "passed", N_ ("Pass Through") },
  { NULL },
};

static const MusterTerm steps[] = {
  [STEP_NONE] = { "none", N_ ("None") },
  [STEP_LEADER] = { "leader", N_ ("Leader at Risk") },
  [STEP_RETREAT] = { "retreat", N_ ("Retreat") },
  [STEP_ATTACK] = { "attack", N_ ("Close Combat") },
  [STEP_BATTLE_BACK] = { "battle-back", N_ ("Battle Back") },
  [STEP_ADVANCE] = { "advance", N_ ("Advance") },
  [STEP_BONUS] = { "bonus", N_ ("Bonus Combat") },
  [STEP_PARTHIAN_SHOT] = { "parthian-shot", N_ ("Parthian Shot") },
  { NULL },
};

const MusterParam muster_medieval_unit_fields[N_UNIT_FIELDS] = {
  [UNIT_BLOCKS] = NUMBER ("blocks", N_ ("Blocks"), 0, MUSTER_MEDIEVAL_BLOCKS, DERIVED),
  [UNIT_LEADER] = FLAG ("leader", N_ ("Leader attached"), BY_HAND),
  [UNIT_PASSED] = FLAG ("passed_through", N_ ("Passed through by cavalry"), BY_HAND),
};

const MusterParam muster_medieval_side_fields[N_SIDE_FIELDS] = {
  [SIDE_BANNERS] = NUMBER (
      "banners", N_ ("Banners"), 0, MAX_FIGURE, BY_HAND | DERIVED, .offset = SIDE_OTHER_BANNERS),
  [SIDE_OTHER_BANNERS] =
      NUMBER ("other_banners", N_ ("Other banners"), -MUSTER_MAX_COUNT, MUSTER_MAX_COUNT, 0),
  [SIDE_BANNERS_NEEDED] = NUMBER ("banners_needed", N_ ("Banners to win"), 0, MAX_FIGURE, BY_HAND),
  [SIDE_CARRIED] = NUMBER ("carried",
                           N_ ("Banners from the first game"),
                           0,
                           MAX_FIGURE,
                           UNKNOWABLE,
                           .initial = MUSTER_UNKNOWN),
  [SIDE_TOKENS] = NUMBER ("tokens", N_ ("Inspired Action tokens"), 0, MAX_FIGURE, BY_HAND),
  [SIDE_COMMAND] = NUMBER ("command", N_ ("Command"), 0, MAX_FIGURE, BY_HAND),
  [SIDE_LEADERS] = NUMBER (
      "leaders", N_ ("Leaders at the start"), 0, MAX_FIGURE, UNKNOWABLE, .initial = MUSTER_UNKNOWN),
  [SIDE_LEADERS_LOST] = NUMBER ("leaders_lost", N_ ("Leaders lost"), 0, MAX_FIGURE, BY_HAND),
  [SIDE_UNITS_LOST] =
      NUMBER ("untracked_lost", N_ ("Untracked units lost"), 0, MAX_FIGURE, BY_HAND),
  [SIDE_MID_EASTERN] = FLAG ("mid_eastern", N_ ("Mid-Eastern army"), BY_HAND),
  [SIDE_RECENT] = HOLDS (TEXT, "recent", N_ ("Types that have fought"), UNLISTED),

  [SIDE_FIGHTER_TYPE] = HOLDS (TYPE, "fighter_type", N_ ("Type"), UNLISTED),
  [SIDE_FIGHTER_UNIT] = HOLDS (UNIT, "fighter_unit", N_ ("Unit"), UNLISTED),
  [SIDE_FIGHTER_TERRAIN] =
      CHOICE ("fighter_terrain", N_ ("Terrain"), muster_medieval_terrains, UNLISTED),
  [SIDE_FIGHTER_LEADER] =
      CHOICE ("fighter_leader", N_ ("Leader"), muster_medieval_leaders, UNLISTED),
  [SIDE_FIGHTER_SUPPORTED] = FLAG ("fighter_supported", N_ ("Supported"), UNLISTED),
  [SIDE_FIGHTER_LOSS] =
      NUMBER ("fighter_loss", N_ ("Blocks lost"), 0, MUSTER_MEDIEVAL_BLOCKS, UNLISTED),
  [SIDE_FIGHTER_WORN] = FLAG ("fighter_worn", N_ ("Has lost blocks"), UNLISTED),
  [SIDE_FIGHTER_GONE] = FLAG ("fighter_gone", N_ ("Destroyed"), UNLISTED),
};

const MusterParam muster_medieval_battle_fields[N_BATTLE_FIELDS] = {
  [BATTLE_TRACKING] = FLAG ("tracking", N_ ("Track blocks and leaders"), OPTION),
  [BATTLE_ACTIVE] =
      HOLDS (SIDE, "active", N_ ("Whose turn it is"), BY_HAND | MUSTER_PARAM_REQUIRED),
  [BATTLE_MATCH_WINNER] =
      CHOICE ("match_winner", N_ ("Winner of the match"), muster_winners, DERIVED),
  [BATTLE_STEP] = CHOICE ("step", N_ ("The combat waits for"), steps, DERIVED),

  [BATTLE_NEW_TURN] = FLAG ("new_turn", N_ ("A turn begins"), UNLISTED),
  [BATTLE_CARD] = CHOICE ("card", N_ ("Card"), muster_medieval_cards, 0),
  [BATTLE_DRAWS_FIRST] = HOLDS (SIDE, "draws_first", N_ ("Draws first"), 0),

  [BATTLE_STAGE] = CHOICE ("stage", N_ ("Combat"), stages, UNLISTED),
  [BATTLE_STRIKER] = HOLDS (SIDE, "striker", N_ ("Attacker"), UNLISTED),
  [BATTLE_FACES] = HOLDS (TEXT, "faces", N_ ("Dice"), UNLISTED),
  [BATTLE_HITS] = NUMBER ("hits", N_ ("Hits"), 0, MAX_FIGURE, UNLISTED),
  [BATTLE_IGNORED] = NUMBER ("ignored", N_ ("Swords ignored"), 0, MAX_FIGURE, UNLISTED),
  [BATTLE_FLAGS] = NUMBER ("flags", N_ ("Flags"), 0, MAX_FIGURE, UNLISTED),
  [BATTLE_LEADER_DUE] = FLAG ("leader_due", N_ ("Leader at Risk"), UNLISTED),
  [BATTLE_RETREATED] = FLAG ("retreated", N_ ("Has retreated"), UNLISTED),
  [BATTLE_EVADED] = FLAG ("evaded", N_ ("Has evaded"), UNLISTED),
  [BATTLE_AMBUSHED] = FLAG ("ambushed", N_ ("Has been ambushed"), UNLISTED),
  [BATTLE_BONUS_SPENT] = FLAG ("bonus_spent", N_ ("Has had its bonus combat"), UNLISTED),
  [BATTLE_CARD_DICE] = NUMBER ("card_dice", N_ ("Dice from a card"), 0, MAX_FIGURE, UNLISTED),
  [BATTLE_ACTION] = FLAG ("action", N_ ("Battlefield action"), UNLISTED),

  [BATTLE_SHOOTER] = HOLDS (SIDE, "shooter", N_ ("Fire and Close"), UNLISTED),
  [BATTLE_N_SHOTS] = NUMBER ("shots", N_ ("Shots"), 0, MAX_SHOTS, UNLISTED),
  [BATTLE_CLOSING] = FLAG ("closing", N_ ("The fire is over"), UNLISTED),
  [BATTLE_SHOTS] = SHOT ("shot1"),
  SHOT ("shot2"),
  SHOT ("shot3"),
  SHOT ("shot4"),
};
