#include "battle/battle-support.h"

#define BOTH_NEARLY_LOST                                                                           \
  "set side=a key_lost=3; set side=b key_lost=3; hit unit=a1 count=3; hit unit=b1 count=3; "

static void
test_must_beat_the_die_and_prot (MusterBattle *battle)
{
  battle_do (battle, "next; shoot unit=a14 target=b1 dice=4,3; shoot unit=a15 target=b2 dice=5,3");
  battle_do (battle, "shoot unit=a13 target=b7 dice=5,3; shoot unit=a16 target=b10 dice=6,3");
  assert_state (battle, "b1.hits=0 b2.hits=1 b7.hits=0 b10.hits=1 a14.fired=yes");
}

static void
test_modifiers_add_up (MusterBattle *battle)
{
  battle_do (battle, "rule id=cover-modifier value=-2; rule id=long-range-modifier value=-1");
  battle_do (battle, "rule id=crossbow-modifier value=1; next");
  battle_do (battle, "shoot unit=a14 target=b1 cover=yes long=yes weapon=crossbow dice=4,1");
  battle_do (battle, "shoot unit=a15 target=b2 cover=yes long=yes weapon=crossbow dice=5,1");
  assert_state (battle, "b1.hits=0 b2.hits=1");
}

static void
test_unknown_modifier (MusterBattle *battle)
{
  battle_do (battle, "next");
  battle_assert_fails (battle, "shoot unit=a14 target=b1 cover=yes dice=6,1",
                       MUSTER_ERROR_IMPOSSIBLE, "give the outcome");
  battle_do (battle, "shoot unit=a14 target=b1 cover=yes outcome=hit");
  assert_state (battle, "b1.hits=1");
}

static void
test_refusals (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a13 vs=b1 outcome=tie");
  battle_assert_refused (battle, "shoot unit=a14 target=b2 outcome=hit", "The turn sequence");
  battle_do (battle, "next-turn");
  battle_assert_refused (battle, "shoot unit=a14 target=b1 outcome=hit", "into or out of");
  battle_assert_refused (battle, "shoot unit=a13 target=b2 outcome=hit", "into or out of");
  battle_assert_refused (battle, "shoot unit=a1 target=b2 outcome=hit", "no missile weapon");
  battle_assert_fails (battle, "shoot unit=a14 target=a1 outcome=hit", MUSTER_ERROR_IMPOSSIBLE,
                       "same side");
  battle_assert_fails (battle, "shoot unit=a14 target=b2 dice=7,1", MUSTER_ERROR_INVALID, "1 to 6");
  battle_do (battle, "rule id=shoot-into-melee value=yes; shoot unit=a14 target=b1 outcome=hit");
  assert_state (battle, "b1.hits=1");
}

static void
test_just_broken_still_shoots (MusterBattle *battle)
{
  battle_do (battle,
             "next; shoot unit=a14 target=b14 outcome=hit; shoot unit=b14 target=a14 outcome=hit");
  assert_state (battle, "a14.broken=yes b14.broken=yes");
  battle_do (battle, "next-turn");
  battle_assert_refused (battle, "shoot unit=b14 target=a1 outcome=hit", "is broken");
  battle_assert_refused (battle, "shoot unit=a15 target=b14 outcome=hit", "is broken");
}

static void
test_beaten_army_still_shoots (MusterBattle *battle)
{
  battle_do (battle, BOTH_NEARLY_LOST "next; shoot unit=a14 target=b1 outcome=hit");
  assert_state (battle, "battle.winner=a");
  battle_do (battle, "shoot unit=b14 target=a2 outcome=hit");
  assert_state (battle, "a2.hits=1 battle.winner=a");
  battle_assert_refused (battle, "next", "The battle is over");
}

static void
test_both_broken_is_a_draw (MusterBattle *battle)
{
  battle_do (battle, BOTH_NEARLY_LOST "next; shoot unit=a14 target=b1 outcome=hit");
  battle_do (battle, "shoot unit=b14 target=a1 outcome=hit");
  assert_state (battle, "battle.winner=draw");
  battle_do (battle, "undo; hit unit=a1");
  assert_state (battle, "battle.winner=draw");
}

static void
test_or_the_first_loses (MusterBattle *battle)
{
  battle_do (battle, BOTH_NEARLY_LOST
             "rule id=mutual-break-draws value=no; next; hit unit=b1; hit unit=a1");
  assert_state (battle, "battle.winner=a");
}

static void
test_hits_do_not_tire (MusterBattle *battle)
{
  battle_do (battle, "next; shoot unit=a14 target=b1 outcome=hit; shoot target=b1 outcome=hit");
  assert_state (battle, "b1.hits=2 b1.fatigue=0");
}

static void
test_general_at_risk (MusterBattle *battle)
{
  battle_do (battle, "general unit=b1; next; shoot unit=a14 target=b1 outcome=miss");
  assert_state (battle, "b.general_risks=0");
  battle_do (battle, "shoot unit=a15 target=b1 outcome=hit");
  assert_state (battle, "b.general_risks=1");
  battle_do (battle, "general-risk side=b lost=yes");
  assert_state (battle, "b.general_lost=yes b.key_lost=0");
  battle_do (battle, "rule id=general-loss-cost value=2");
  assert_state (battle, "b.key_lost=2");
}

static void
test_odds (MusterBattle *battle)
{
  static const char *const shots[] = {
    "shoot unit=a14 target=b1",
    "shoot unit=b14 target=a7",
    "shoot target=a14",
    "shoot unit=a14 target=b1 cover=yes",
    "shoot unit=a14 target=b7 cover=yes long=yes",
    "shoot unit=b14 target=a1 weapon=crossbow",
  };

  battle_do (battle, "rule id=cover-modifier value=-2; rule id=long-range-modifier value=-1");
  battle_do (battle, "rule id=crossbow-modifier value=1; next");
  for (guint i = 0; i < G_N_ELEMENTS (shots); i++)
    battle_assert_odds (battle, shots[i], shots[i], 2, FALSE);
}

static void
test_one_shot (MusterBattle *battle)
{
  battle_do (battle, "next; shoot unit=a14 target=b1 outcome=miss");
  battle_assert_fails (battle, "shoot unit=a14 target=b2 outcome=hit", MUSTER_ERROR_REFUSED,
                       "has had its shot");
}

static void
test_cover_always_protects (MusterBattle *battle)
{
  battle_do (battle,
             "next; rule id=cover-modifier value=1; shoot unit=a14 target=b1 cover=yes dice=4,2;"
             "rule id=cover-modifier value=-1; shoot unit=a15 target=b1 cover=yes dice=4,2");
  assert_field (battle, "b1", "hits", "0");
  battle_do (battle, "shoot unit=a13 target=b1 dice=4,2");
  assert_field (battle, "b1", "hits", "1");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "must-beat-the-die-and-prot", test_must_beat_the_die_and_prot },
    { "modifiers-add-up", test_modifiers_add_up },
    { "unknown-modifier", test_unknown_modifier },
    { "refusals", test_refusals },
    { "just-broken-still-shoots", test_just_broken_still_shoots },
    { "beaten-army-still-shoots", test_beaten_army_still_shoots },
    { "both-broken-is-a-draw", test_both_broken_is_a_draw },
    { "or-the-first-loses", test_or_the_first_loses },
    { "hits-do-not-tire", test_hits_do_not_tire },
    { "general-at-risk", test_general_at_risk },
    { "odds", test_odds },
    { "one-shot", test_one_shot },
    { "cover-always-protects", test_cover_always_protects },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/shooting", battle_new_test, tests);

  return g_test_run ();
}
