/* Every cost and clause of the optional rules of Acies. */

#include "battle/acies-support.h"

#define THREE_CARDS                                                                                \
  "play to=left name=Hastati cohesion=3; play to=centre name=Velites; play to=right"

typedef struct
{
  const char *before;
  const char *command;
  const char *spent;
} Cost;

static void
assert_costs (MusterBattle *(*begin) (void), const Cost *costs, guint n_costs)
{
  for (guint i = 0; i < n_costs; i++)
    {
      g_autoptr (MusterBattle) battle = begin ();

      g_test_message ("%s; %s", costs[i].before, costs[i].command);
      battle_do (battle, costs[i].before);
      battle_do (battle, costs[i].command);
      assert_state (battle, costs[i].spent);
    }
}

static MusterBattle *
begin_rule_2 (void)
{
  MusterBattle *battle = acies_new_battle ("2", FALSE);

  battle_do (battle, "first side=a");

  return battle;
}

static MusterBattle *
begin_rule_5 (void)
{
  return acies_new_action (5);
}

static void
test_rule_2_costs (void)
{
  static const Cost costs[] = {
    { "", "activate", "a.spent=1 a.left=9" },
    { "", "move", "a.spent=1" },
    { "", "play", "a.spent=1" },
    { "next", "play", "a.spent=0" },
    { "next; rule id=play-cost value=activation", "play", "a.spent=1" },
    { "rule id=play-cost value=free", "play", "a.spent=0" },
    { "next", "move", "a.spent=0" },
    { "next; rule id=manoeuvre-cost value=1", "move", "a.spent=1" },
    { "", "rally", "a.spent=1" },
    { "play to=left; hit unit=a1 count=2", "rally unit=a1", "a.spent=2 a1.hits=1" },
    { "", "flank", "a.spent=2" },
    { "next", "flank", "a.spent=2" },
    { "", "flank able=yes", "a.spent=1" },
    { "", "scout", "a.spent=1" },
    { "", "scout able=yes", "a.spent=0" },
    { "phase to=encircling", "encircle", "a.spent=1" },
    { "phase to=encircling", "encircle able=yes", "a.spent=0" },
    { "phase to=fire", "fire result=hit", "a.spent=0" },
    { "phase to=shock", "combat result=lost", "a.spent=0 battle.active=a" },
    { "", "pass", "a.spent=0 battle.active=b" },
    { "move", "interrupt side=b", "b.spent=2 battle.active=b" },
    { "", "interrupt side=b during=yes", "b.spent=2 battle.active=a" },
    { "interrupt side=b during=yes", "move", "a.spent=1 b.spent=2 battle.active=b" },
  };

  assert_costs (begin_rule_2, costs, G_N_ELEMENTS (costs));
}

static void
test_waiting_interruption (void)
{
  g_autoptr (MusterBattle) battle = begin_rule_2 ();

  battle_do (battle, "interrupt side=b during=yes");
  battle_assert_refused (battle, "next roll=no", "Carthage has paid to interrupt");
  battle_do (battle, "pass; next roll=no");
  assert_state (battle, "b.spent=2 battle.phase=manoeuvre");
}

static void
test_rule_5_costs (void)
{
  static const Cost costs[] = {
    { "", "disengage", "a.spent=1" },
    { "", "attempt result=success", "a.spent=0 battle.active=a" },
    { "", "combat result=miss; move-on", "a.spent=1" },
    { "", "fire result=miss; move-on", "a.spent=1" },
    { "", "fire result=hit", "a.spent=1 battle.active=a" },
    { "", "combat result=hit", "a.spent=1 battle.active=a" },
    { "", "move", "a.spent=1" },
    { "", "play", "a.spent=1" },
    { "rule id=play-cost value=free", "play", "a.spent=1" },
    { "", "attempt side=b result=failure", "a.spent=0 b.spent=0 battle.active=a" },
    { "move", "react result=miss", "a.spent=1 b.spent=1 battle.active=a" },

    /* The four ways to lose the initiative. */
    { "move", "react result=hit", "a.spent=3 b.spent=1 battle.active=b" },
    { "rule id=reaction-loss value=1; move", "react result=hit", "a.spent=2 battle.active=b" },
    { "", "combat result=lost", "a.spent=2 b.spent=0 battle.active=b" },
    { "", "pass", "a.spent=1 battle.active=b" },
    { "", "attempt result=failure", "a.spent=1 battle.active=b" },

    /* Running out is not one of them, and no loss reaches the reserve. */
    { "move; move; move; move", "move", "a.left=0 battle.active=a" },
    { "move; move; move; move; move", "react result=hit", "a.spent=5 a.reserve=6 battle.active=b" },
  };

  assert_costs (begin_rule_5, costs, G_N_ELEMENTS (costs));
}

static void
test_switches (void)
{
  g_autoptr (MusterBattle) plain = acies_new_battle ("none", FALSE);
  g_autoptr (MusterBattle) general = acies_new_battle ("3", FALSE);
  g_autoptr (MusterBattle) plan = acies_new_battle ("4", FALSE);
  g_autoptr (MusterBattle) art = acies_new_battle ("5", FALSE);

  battle_do (plain, "play side=a to=left; flank; next");
  assert_state (plain, "a.ap=0 a.spent=0 a1.face_down=no battle.phase=manoeuvre");
  battle_assert_fails (plain, "interrupt side=b", MUSTER_ERROR_IMPOSSIBLE, "rule 2");
  battle_assert_refused (plain, "fire result=hit", "Order of the phases");
  battle_do (plain, "rule id=phase-order value=any; fire result=hit; exhausted side=a");
  assert_state (plain, "battle.winner=b");

  assert_state (general, "a.ap=10 battle.phase=general");
  assert_state (plan, "a.ap=10 battle.phase=bid");
  battle_do (art, "next; next; play to=left; next");
  assert_state (art, "battle.turn=2 battle.phase=general");
}

static void
test_pool (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("2", TRUE);

  battle_do (battle, "set budget=1290");
  assert_state (battle, "a.ap=12 b.ap=12");
  battle_do (battle, "rule id=budget-rounding value=up");
  assert_state (battle, "a.ap=13");
  battle_do (battle, "set pool=cards");
  assert_state (battle, "a.ap=4");
  battle_do (battle, "rule id=counted-cards value=all");
  assert_state (battle, "a.ap=5");
  battle_do (battle, "set pool=scenario; set side=a scenario_ap=2; move side=a");
  assert_state (battle, "a.ap=2 b.ap=0");
  battle_assert_refused (battle, "flank", "costs 2 AP, with 1 left");

  battle_do (battle, "next-turn");
  assert_state (battle, "a.ap=2 a.left=2");
  battle_do (battle, "rule id=ap-carry-over value=yes; move side=a; next-turn");
  assert_state (battle, "a.ap=3");
  battle_do (battle, "rule id=pool-refills value=no; flank side=a; next-turn");
  assert_state (battle, "a.ap=1");
}

static void
test_general (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("3", TRUE);

  battle_do (battle, "general side=a dice=5; general side=b dice=1");
  assert_state (battle, "a.ap=17 b.ap=13");
  battle_assert_refused (battle, "general side=a dice=6", "rule 3");
  battle_do (battle, "next-turn; general side=a dice=2");
  assert_state (battle, "a.ap=14 b.ap=10");
  battle_assert_refused (battle, "next roll=no", "Carthage");
}

static void
test_bids (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("2,4", FALSE);

  battle_assert_fails (battle, "bid side=a ap=11", MUSTER_ERROR_IMPOSSIBLE, "above the pool");
  battle_do (battle, "bid side=a ap=4; bid side=b ap=4");
  assert_state (battle, "a.bid=? b.bid=? a.has_bid=no battle.active=none");
  battle_do (battle, "bid side=a ap=10");
  assert_state (battle, "a.bid=? a.reserve=10 a.left=0");
  battle_assert_refused (battle, "next roll=no", "must bid");
  battle_do (battle, "bid side=a ap=3; bid side=b ap=2");
  assert_state (battle, "a.bid=3 b.bid=2 a.reserve=7 battle.active=b");
  battle_assert_fails (battle, "bid side=a ap=1", MUSTER_ERROR_IMPOSSIBLE, "open");

  battle_do (battle, "next; interrupt side=a");
  assert_state (battle, "a.left=1 a.reserve=7");
  battle_do (battle, "pass");
  battle_assert_refused (battle, "interrupt side=a", "1 left of the bid");
  battle_do (battle, "next-turn; rule id=equal-bids value=roll; bid side=a ap=4; bid side=b ap=4");
  assert_state (battle, "a.bid=4 b.bid=4");
  g_assert_cmpstr (battle_get (battle, "battle", "active"), !=, "none");
}

static void
test_turning_up (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("1", FALSE);

  battle_do (battle,
             "first side=a;" THREE_CARDS "; pass; play to=left; pass; move unit=a1 to=centre");
  assert_state (battle, "a1.face_down=yes a2.face_down=yes b1.face_down=yes");
  battle_do (battle, "move unit=a1 to=centre-middle; move unit=a1 to=centre");
  assert_state (battle, "a1.face_down=no");
  battle_do (battle, "phase to=fire; fire unit=a2 target=b1 result=miss");
  assert_state (battle, "a2.face_down=no b1.face_down=no a3.face_down=yes");
  battle_do (battle, "play to=left kind=cavalry moves=yes; play to=left-middle name=Equites");
  assert_state (battle, "a4.face_down=no a5.face_down=no a5.type=cavalry");
  battle_assert_refused (battle, "play to=left-middle kind=infantry", "Only cavalry");
  battle_do (battle, "move unit=a1 to=hand; play to=left name=Hastati; hit unit=a3");
  assert_state (battle, "a1.place=hand a6.face_down=yes a3.face_down=no a3.hits=1");
  battle_assert_fails (battle, "hit unit=a1", MUSTER_ERROR_IMPOSSIBLE, "not on the table");
}

static void
test_deck (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("2", TRUE);

  battle_do (battle, "play side=a to=left card=2; scout unit=a1; play to=left card=3; hit unit=a2");
  assert_state (battle, "a1.name=Numidians a1.type=cavalry a1.cohesion=7 a.spent=2 a2.broken=yes");
  battle_assert_refused (battle, "play to=left card=2", "No copy");
  battle_assert_fails (battle, "play to=left card=4", MUSTER_ERROR_NOT_FOUND, "unit card");
  battle_do (battle,
             "move unit=a1 to=hand; play to=left card=2; rule id=cohesion-breaks value=stays");
  assert_state (battle, "a2.broken=no a3.name=Numidians");
}

static void
test_reaction (void)
{
  g_autoptr (MusterBattle) battle = acies_new_action (7);

  battle_assert_refused (battle, "react result=hit", "just moved");
  battle_assert_refused (battle, "move side=b", "initiative is with Rome");
  battle_assert_refused (battle, "interrupt side=b", "rule 5");
  battle_assert_refused (battle, "move-on", "just fired or fought");
  battle_do (
      battle,
      "play to=left; pass; play to=left; next-turn; next; bid side=a ap=5; bid side=b ap=6; next");
  battle_do (battle, "move unit=a1 to=left-middle; react unit=b1 result=hit");
  assert_state (battle, "a1.hits=1 a1.acted=yes b1.acted=yes b1.face_down=no battle.active=b");
  battle_assert_refused (battle, "fire unit=b1 target=a1 result=hit", "already acted");
}

static void
test_chain (void)
{
  g_autoptr (MusterBattle) battle = acies_new_action (2);

  battle_do (battle, "fire result=hit");
  assert_state (battle, "a.left=1 a.earned=0");
  battle_do (battle, "combat result=hit; move-on; fire result=hit");
  assert_state (battle, "a.left=1 a.earned=2 a.reserve=7 a.bid=2");
  battle_do (battle, "fire result=miss");
  assert_state (battle, "a.left=0 a.reserve=7");
  battle_assert_refused (battle, "fire result=hit", "0 left");

  battle_do (battle, "undo");
  for (int i = 0; i < 8; i++)
    battle_do (battle, "fire result=hit");
  assert_state (battle, "a.left=0 a.reserve=0 a.spent=11");

  battle_do (battle, "set side=b spent=7; move-on; react result=hit");
  assert_state (battle, "b.left=1 b.earned=1 battle.active=b");
}

static void
test_card_named_anew (void)
{
  g_autoptr (MusterBattle) battle = acies_new_battle ("2", TRUE);

  battle_do (battle, "play side=a to=left card=2");
  assert_state (battle, "a1.scouts=yes a1.flanks=yes");
  battle_do (battle, "name unit=a1 name=Levy");
  assert_state (battle, "a1.scouts=no a1.flanks=no");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/acies/rule-2-costs", test_rule_2_costs);
  g_test_add_func ("/acies/waiting-interruption", test_waiting_interruption);
  g_test_add_func ("/acies/rule-5-costs", test_rule_5_costs);
  g_test_add_func ("/acies/switches", test_switches);
  g_test_add_func ("/acies/pool", test_pool);
  g_test_add_func ("/acies/general", test_general);
  g_test_add_func ("/acies/bids", test_bids);
  g_test_add_func ("/acies/turning-up", test_turning_up);
  g_test_add_func ("/acies/deck", test_deck);
  g_test_add_func ("/acies/card-named-anew", test_card_named_anew);
  g_test_add_func ("/acies/reaction", test_reaction);
  g_test_add_func ("/acies/chain", test_chain);

  return g_test_run ();
}
