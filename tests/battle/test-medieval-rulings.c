/* The clarifications of the Crusades, and the rest of a combat, as scripts of commands. */

#include "battle/medieval-support.h"

#define IMPOSSIBLE MUSTER_ERROR_IMPOSSIBLE
#define INVALID MUSTER_ERROR_INVALID

/* Turkish heavy cavalry destroy the crossbows, and advance. */
#define ADVANCE "attack unit=a14 target=b4 dice=blue,blue,blue,blue; advance"
#define AMBUSH "ambush unit=b5 dice="
#define MISSES "green,green,green,green"
#define VOLLEY "fire unit=a6 target=b11 fire-and-close=yes dice=red,red,red"

static MusterBattle *
new_harim (void)
{
  return medieval_new_battle (HARIM);
}

static void
ambush_moment (MusterBattle *battle)
{
  battle_assert_refused (battle, "ambush unit=b5 target=a14", "latest combat");
  battle_do (battle, "attack unit=a14 target=b4 dice=blue,blue,blue,blue");
  battle_assert_fails (battle, "ambush unit=b5", MUSTER_ERROR_REFUSED, "");
  battle_do (battle, "advance");
  battle_assert_fails (battle, AMBUSH "red,red,red", INVALID, "5 faces");
  battle_do (battle, AMBUSH MISSES ",red");
  assert_state (battle, "a14.hits=1");
  battle_assert_refused (battle, "ambush unit=b6", "one unit");
}

static void
ambush_survived (MusterBattle *battle)
{
  battle_do (battle, ADVANCE ";" AMBUSH MISSES ",green");
  assert_state (battle, "battle.step=bonus");
  battle_assert_refused (battle, "battle-back", "After an Ambush");
  battle_do (battle, "bonus dice=blue,green,green,green");
  assert_state (battle, "b5.hits=1 battle.step=none");
  battle_assert_refused (battle, "battle-back", "After an Ambush");

  battle_do (battle, "undo; bonus target=b6 dice=" MISSES);
  assert_state (battle, "battle.step=battle-back");
}

static void
ambush_won (MusterBattle *battle)
{
  battle_do (battle, ADVANCE ";" AMBUSH MISSES ",flag; retreat");
  assert_state (battle, "battle.step=none");
  battle_assert_refused (battle, "bonus", "just advanced");
  battle_do (battle, "undo; retreat supported=yes");
  assert_state (battle, "battle.step=bonus");
  battle_do (battle, "undo; undo;" AMBUSH "red,red,red,red,red");
  assert_state (battle, "a14.broken=yes b.banners=1 battle.step=none");
}

static void
ambush_on_foot (MusterBattle *battle)
{
  battle_do (battle, "attack unit=a1 target=b5 dice=flag,green,green; retreat; advance");
  battle_do (battle, "ambush unit=b9 terrain=forest dice=" MISSES);
  assert_state (battle, "battle.step=none");
}

static void
ambush_draw (MusterBattle *battle)
{
  battle_do (battle, ADVANCE ";" AMBUSH MISSES ",green; skip");
  assert_state (battle, "battle.draws_first=b");
  battle_do (battle, "next-turn");
  battle_assert_log (battle, "First to draw", TRUE);
  assert_state (battle, "battle.draws_first=none battle.active=b");
}

static void
ambush_pursuit (MusterBattle *battle)
{
  battle_do (battle, ADVANCE "; procedure kind=impetuous-pursuit side=a");
  battle_assert_refused (battle, "ambush unit=b5 target=a14", "impetuous pursuit");
}

static void
close_after_fire (MusterBattle *battle)
{
  battle_assert_fails (battle, "close", IMPOSSIBLE, "has fired");
  battle_assert_refused (battle, "fire unit=a6 target=b9 fire-and-close=yes moved=1",
                         "before it moves");
  battle_do (battle,
             VOLLEY "; fire unit=a7 target=b9 fire-and-close=yes terrain=forest dice=red,green");
  battle_assert_refused (battle, "close shot=2 hexes=3", "does not move");
  battle_do (battle, "close shot=2 hexes=2");
  battle_assert_refused (battle, VOLLEY, "all fire comes before");
  battle_do (battle, "attack dice=red,green");
  assert_state (battle, "b9.hits=2 b11.hits=0 battle.step=battle-back");
  battle_assert_fails (battle, "close shot=2", IMPOSSIBLE, "once");
}

static void
close_optional (MusterBattle *battle)
{
  battle_do (battle, VOLLEY "; stay");
  battle_assert_fails (battle, "close", IMPOSSIBLE, "has fired");
  battle_do (battle, "undo; close; skip");
  assert_state (battle, "battle.step=none b11.hits=0");
}

static void
close_four (MusterBattle *battle)
{
  battle_do (battle, "card kind=fire-and-close");
  for (int shot = 0; shot < 4; shot++)
    battle_do (battle, "fire attacker=light-bow-cavalry defender=crossbow dice=red,red,red");
  battle_assert_refused (battle, VOLLEY, "at most 4");
}

static void
close_once_a_unit (MusterBattle *battle)
{
  battle_do (battle, "card kind=fire-and-close");
  for (int shot = 0; shot < 5; shot++)
    battle_do (battle, "fire unit=a6 target=b4 dice=red,red,red");
  battle_do (battle,
             "fire unit=a7 target=b4 dice=red,red,red; fire unit=a6 target=b5 dice=red,red,red");
  assert_state (battle, "battle.shots=2 battle.shot1_target_unit=b5 battle.shot2_unit=a7");
}

static void
close_crossbows (MusterBattle *battle)
{
  battle_do (battle, "rule id=unit-crossbow-range value=3; rule id=unit-crossbow-dice value=2;"
                     "rule id=unit-crossbow-swords value=no");
  battle_assert_refused (battle, "attack unit=b4 target=a1 moved=2", "only with Fire and Close");
  battle_do (battle, "fire unit=b4 target=a1 fire-and-close=yes dice=red,red,red; close hexes=2;"
                     "attack moved=2 dice=blue,swords");
  assert_state (battle, "a1.hits=1");
}

static void
close_evaded (MusterBattle *battle)
{
  battle_do (battle, "fire unit=a4 target=b11 fire-and-close=yes dice=red,red,red; close;"
                     "attack evade=yes dice=swords,green");
  assert_state (battle, "b11.hits=1 battle.step=none");
  battle_do (battle, "stay; fire unit=a4 target=b9 fire-and-close=yes dice=blue,blue,blue; close");
  battle_assert_refused (battle, "attack evade=yes", "may not evade");
}

static void
leadership (MusterBattle *battle)
{
  battle_do (battle, "card kind=leadership; next; next; next; next");
  assert_state (battle, "battle.phase=draw a.tokens=3");
  battle_do (battle, "next");
  assert_state (battle, "battle.phase=command battle.turn=2 battle.active=b a.tokens=4 b.tokens=3");

  battle_do (battle, "card kind=inspired-leadership; next-turn");
  assert_state (battle, "a.tokens=4 b.tokens=2");

  battle_do (battle, "card kind=leadership; attack unit=a1 target=b9 action=yes dice=" MISSES);
  assert_state (battle, "a.tokens=3");
  battle_do (battle, "next-turn; next-turn");
  assert_state (battle, "a.tokens=4 b.tokens=2");

  battle_do (battle, "card kind=inspired-leadership; card kind=leadership; next-turn");
  assert_state (battle, "a.tokens=5");
}

static void
tokens (MusterBattle *battle)
{
  battle_do (battle, "token side=a count=-2; move-leader");
  battle_assert_fails (battle, "token side=a count=-1", IMPOSSIBLE, "there are 0");
  battle_assert_refused (battle, "card kind=inspired-leadership", "too few tokens");
  g_assert_true (battle_try (battle, "attack unit=a1 target=b9 action=yes", TRUE, NULL));
  assert_state (battle, "a.tokens=0");
}

static void
pass_through (MusterBattle *battle)
{
  g_autoptr (MusterBattle) base = medieval_new_battle (UTUS);

  battle_do (
      battle,
      "pass-through unit=a1 dice=blue; pass-through unit=a2 dice=swords; pass-through unit=b9");
  assert_state (battle, "a1.hits=1 a2.hits=0 b9.hits=0 b9.passed_through=yes");
  battle_assert_refused (battle, "attack unit=a2 target=b9", "neither move nor fight");
  battle_assert_refused (battle, "pass-through unit=a4", "foot only");
  battle_do (battle, "next-turn; attack unit=a2 target=b9");
  battle_assert_refused (base, "pass-through type=auxilia", "Crusades only");
}

static void
flags (MusterBattle *battle)
{
  battle_do (battle, "attack unit=a14 target=b5 dice=flag,flag,flag,flag");
  battle_assert_refused (battle, "battle-back", "flags come first");
  battle_assert_refused (battle, "retreat ignore=1", "may ignore 0");
  battle_do (battle, "retreat target-leader=attached supported=yes terrain=own-camp action=yes");
  assert_state (battle, "b.tokens=2 battle.step=battle-back");

  battle_do (battle, "undo; retreat terrain=enemy-camp supported=yes blocked=2");
  battle_assert_log (battle, "a retreat of 7 hexes", TRUE);
  assert_state (battle, "b5.hits=2 battle.step=advance");

  battle_do (battle, "attack unit=a1 target=b9 dice=flag,green,green");
  battle_assert_fails (battle, "retreat blocked=2", INVALID, "more than the retreat");
  battle_do (battle, "retreat blocked=1");
  assert_state (battle, "b9.hits=1 battle.step=battle-back");
}

static void
parthian_shot (MusterBattle *battle)
{
  battle_assert_refused (battle, "parthian-shot unit=b5 target=a4", "Only light bow cavalry");
  battle_do (battle, "parthian-shot unit=b5 target=a6 action=yes card-dice=1 dice=blue,flag");
  assert_state (battle, "b5.hits=1 b.tokens=3 battle.step=attack");
  battle_do (battle, "attack dice=green,swords,flag,helmet,red");
  assert_state (battle, "a6.hits=1 b.tokens=2 battle.step=none");
}

static void
parthian_shot_last (MusterBattle *battle)
{
  battle_do (battle, "rule id=parthian-first value=no");
  battle_assert_refused (battle, "parthian-shot unit=b5 target=a6", "follows the attack");
  battle_do (battle, "attack unit=b5 target=a6 evade=yes dice=green,flag,swords");
  assert_state (battle, "a6.hits=1 battle.step=parthian-shot");
  battle_do (battle, "parthian-shot dice=blue,swords");
  assert_state (battle, "b5.hits=1 battle.step=none");

  battle_do (battle, "attack unit=b6 target=a6 evade=yes dice=green,green,green");
  assert_state (battle, "a6.hits=4 battle.step=advance");
}

static void
flags_before_leader (MusterBattle *battle)
{
  battle_do (battle, "attack unit=a9 target=b5 target-leader=attached dice=blue,flag,red");
  assert_state (battle, "battle.step=leader");
  battle_do (battle, "rule id=leader-before-flags value=no");
  assert_state (battle, "battle.step=retreat");
  battle_do (battle, "retreat");
  assert_state (battle, "battle.step=leader");
  battle_do (battle, "leader-test result=lost");
  assert_state (battle, "battle.step=battle-back");
}

static void
leaders (MusterBattle *battle)
{
  battle_do (battle, "set unit=b5 leader=yes; attack unit=a9 target=b5 dice=blue,flag,red");
  assert_state (battle, "battle.step=leader");
  battle_do (battle, "leader-test dice=helmet,red");
  assert_state (battle, "b.leaders_lost=0 battle.step=retreat");
  battle_do (battle, "undo; leader-test dice=helmet,helmet");
  assert_state (battle, "a.banners=1 b5.leader=no");
  battle_assert_refused (battle, "retreat ignore=1", "may ignore 0");

  battle_do (battle,
             "attack attacker=medium-cavalry defender=crossbow dice=blue,red,red; destroyed;"
             "leader-test dice=helmet");
  assert_state (battle, "a.banners=3 battle.step=advance");
  battle_do (battle, "leader-lost side=b; leader-lost side=b");
  battle_assert_refused (battle, "leader-lost side=b", "no leader left");
}

static void
bonus (MusterBattle *battle)
{
  battle_do (battle, ADVANCE "; bonus target=b5 dice=blue,blue,blue,blue; advance");
  battle_assert_refused (battle, "bonus target=b6", "just advanced");
  battle_do (battle,
             "attack unit=a9 target=b9 terrain=broken-ground dice=flag,green; retreat; advance");
  battle_assert_refused (battle, "bonus target=b6", "entering broken ground");
  battle_do (battle, "bonus target=b11 from=open dice=flag,red,red; retreat; advance");
  battle_do (battle, "attack unit=a1 target=b6 dice=flag,green,green; retreat; advance");
  battle_assert_refused (battle, "bonus target=b7", "cavalry or warriors");
}

static void
bonus_evaded (MusterBattle *battle)
{
  battle_do (battle,
             ADVANCE "; parthian-shot target=b11 dice=red,green; attack dice=" MISSES "; advance");
  assert_state (battle, "a14.hits=1 b11.broken=yes");
  battle_assert_refused (battle, "bonus target=b6", "just advanced");
}

static void
warriors (void)
{
  g_autoptr (MusterBattle) battle = medieval_new_battle (UTUS);

  battle_assert_refused (battle, "attack attacker=auxilia defender=crossbow", "no such unit");
  battle_assert_refused (battle, "attack attacker=medium-infantry defender=warrior moved=2",
                         "too far");
  battle_do (battle, "attack attacker=auxilia defender=warrior dice=flag,red; retreat; battle-back "
                     "dice=red,red,red,red");
  battle_do (
      battle,
      "attack attacker=auxilia defender=warrior dice=blue,red; battle-back dice=red,red,red");
  battle_do (battle, "attack attacker=auxilia defender=warrior dice=blue,flag; retreat");
  assert_state (battle, "battle.step=advance");
  battle_do (battle, "attack attacker=warrior defender=auxilia moved=2 dice=" MISSES
                     "; advance; bonus defender=auxilia");
}

static void
unknown_values (MusterBattle *battle)
{
  battle_assert_fails (battle, "attack unit=b1 target=a1", IMPOSSIBLE,
                       "rule id=unit-knight-cavalry-dice");
  battle_assert_fails (battle, "fire unit=a9 target=b1", IMPOSSIBLE,
                       "rule id=unit-medium-cavalry-range");
  battle_do (battle,
             "rule id=unit-medium-cavalry-range value=0; rule id=unit-knight-cavalry-dice value=2");
  battle_assert_refused (battle, "fire unit=a9 target=b1", "cannot fire");
  battle_do (battle, "attack unit=b1 target=a1 dice=blue,swords");
  assert_state (battle, "a1.hits=2");

  battle_do (battle, "rule id=die-faces value=other");
  battle_assert_fails (battle, "battle-back", IMPOSSIBLE, "cannot roll");
}

static void
bad_input (MusterBattle *battle)
{
  battle_assert_fails (battle, "attack", INVALID, "needs “attacker” or “unit”");
  battle_assert_fails (battle, "attack unit=a1 target=a2", INVALID, "defender of the other");
  battle_assert_fails (battle, "attack unit=a1 side=b target=b1", INVALID, "attacking side");
  battle_assert_fails (battle, "attack unit=a1 attacker=auxilia target=b1", INVALID,
                       "another type");
  battle_assert_fails (battle, "attack unit=a1 target=b1 dice=red,6,red", INVALID, "green, blue");
  battle_assert_fails (battle, "retreat", IMPOSSIBLE, "no flags");
  battle_assert_fails (battle, "destroyed", IMPOSSIBLE, "no unit");
  battle_assert_fails (battle, "leader-test", IMPOSSIBLE, "No leader");
  battle_assert_fails (battle, "banner side=a count=-1", IMPOSSIBLE, "there are 0");
  battle_do (battle, "attack unit=a1 target=b1 dice='Red, RED swords'");
  assert_state (battle, "b1.hits=2");
}

static void
victory (MusterBattle *battle)
{
  battle_do (battle, "set side=a carried=2; set side=b carried=7; banner side=b count=3;"
                     "banner side=a count=5; banner side=a objective=yes; hit unit=b1 count=3");
  assert_state (battle, "battle.winner=none battle.match_winner=none");
  battle_do (battle, "hit unit=b1 count=999");
  assert_state (battle, "b1.hits=4 b1.blocks=0 a.banners=7 battle.winner=a battle.match_winner=b");
  battle_assert_refused (battle, "hit unit=b2", "over");
  battle_do (battle, "banner side=b count=-1");
  assert_state (battle, "battle.match_winner=draw");
  battle_do (battle, "heal unit=b1");
  assert_state (battle, "a.banners=6 battle.winner=none");
}

static void
amendments (MusterBattle *battle)
{
  battle_do (battle,
             "attack unit=a14 target=b5 action=yes dice=blue,blue,blue,blue,red; hit unit=a1");
  assert_state (battle, "a.banners=1 a.tokens=2");
  battle_do (battle, "correct entry=1 action=no dice=blue,red,red,red");
  assert_state (battle, "b5.hits=1 a.banners=0 a.tokens=3 battle.step=battle-back");
  battle_do (battle, "strike entry=1");
  assert_state (battle, "b5.hits=0 a1.hits=1 battle.step=none");
  battle_do (battle, "undo; undo; redo");
  assert_state (battle, "b5.hits=1");
}

static void
procedures (MusterBattle *battle)
{
  battle_do (battle,
             "procedure kind=panic side=b outcome='{party} <b>fled' tokens=1 unit=b5 blocks=4");
  assert_state (battle, "b.tokens=2 a.banners=1");
  battle_assert_log (battle, "Outcome: {party} <b>fled", TRUE);
  battle_assert_fails (battle, "procedure kind=relic side=a blocks=1", INVALID, "which unit");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "ambush/moment", ambush_moment },
    { "ambush/survived", ambush_survived },
    { "ambush/won", ambush_won },
    { "ambush/on-foot", ambush_on_foot },
    { "ambush/draw", ambush_draw },
    { "ambush/pursuit", ambush_pursuit },
    { "fire-and-close/after-fire", close_after_fire },
    { "fire-and-close/optional", close_optional },
    { "fire-and-close/four", close_four },
    { "fire-and-close/once-a-unit", close_once_a_unit },
    { "fire-and-close/crossbows", close_crossbows },
    { "fire-and-close/evaded", close_evaded },
    { "leadership", leadership },
    { "tokens", tokens },
    { "pass-through", pass_through },
    { "flags", flags },
    { "parthian-shot", parthian_shot },
    { "parthian-shot-last", parthian_shot_last },
    { "flags-before-leader", flags_before_leader },
    { "leaders", leaders },
    { "bonus", bonus },
    { "bonus-evaded", bonus_evaded },
    { "unknown-values", unknown_values },
    { "bad-input", bad_input },
    { "victory", victory },
    { "amendments", amendments },
    { "procedures", procedures },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/medieval-rulings", new_harim, tests);
  g_test_add_func ("/medieval-rulings/warriors", warriors);

  return g_test_run ();
}
