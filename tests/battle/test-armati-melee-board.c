#include "battle/battle-support.h"

static MusterOffer *
find_offer (const GPtrArray *offers, const char *label)
{
  for (guint i = 0; i < offers->len; i++)
    {
      MusterOffer *offer = offers->pdata[i];

      if (g_strcmp0 (offer->label, label) == 0)
        return offer;
    }

  g_error ("Nothing is offered as “%s”", label);
}

/* Returns the static hand after the tiles of @units, with spaces between them, are tapped. */
static const char *
tap_tiles (MusterBattle *battle, const char *units)
{
  g_auto (GStrv) ids = g_strsplit (units, " ", -1);
  const char *hand = NULL;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (MusterBoard) board = battle_new_board (battle, hand);
      const MusterOffer *tap = muster_board_find_tile (board, muster_subject_parse (ids[i]))->tap;

      g_assert_cmpint (tap->kind, ==, MUSTER_OFFER_HOLD);
      hand = g_intern_string (tap->command);
    }

  return hand;
}

static void
tap_outcome (MusterBattle *battle, const char *hand, MusterSubject winner)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);

  for (guint i = 0; i < board->panel.outcomes->len; i++)
    {
      const MusterOffer *outcome = board->panel.outcomes->pdata[i];

      if (outcome->side == winner)
        {
          battle_do (battle, outcome->command);
          return;
        }
    }

  g_assert_not_reached ();
}

/* Returns the ids of the units in the panel as a static text. */
static const char *
list_fighters (MusterBattle *battle, const char *hand)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);
  g_autofree char *ids = NULL;
  MusterUnits units = { 0 };

  for (guint i = 0; i < board->panel.fighters->len; i++)
    muster_units_add (&units, ((const MusterFighter *) board->panel.fighters->pdata[i])->subject);
  ids = muster_units_to_ids (&units);

  return g_intern_string (ids);
}

#define assert_fighters(battle, hand, ids) g_assert_cmpstr (list_fighters (battle, hand), ==, ids)

static void
assert_unit_foretold (const char *promise,
                      const MusterState *before,
                      const MusterState *after,
                      MusterSubject unit)
{
  const char *label = muster_state_get_text (after, unit, MUSTER_UNIT_LABEL);
  int hits = after->fields[unit][MUSTER_UNIT_HITS] - before->fields[unit][MUSTER_UNIT_HITS];
  gboolean breaks = !muster_state_is_standing (after, unit);
  g_autofree char *words = breaks      ? g_strdup_printf ("%s breaks", label)
                           : hits == 1 ? g_strdup_printf ("%s hit", label)
                                       : g_strdup_printf ("%s takes %d hits", label, hits);

  if (breaks || hits > 0)
    assert_contains (promise, words);
  else
    g_assert_null (strstr (promise, label));
}

/* Taps each outcome in turn. The units of the fight must have different labels. */
static void
assert_outcomes_foretold (MusterBattle *battle, const char *hand)
{
  g_autoptr (MusterState) before = muster_state_copy (muster_battle_get_state (battle));
  g_autoptr (MusterBoard) board = muster_board_new (before, hand);

  g_assert_cmpuint (board->panel.outcomes->len, >=, 3);
  for (guint i = 0; i < board->panel.outcomes->len; i++)
    {
      const MusterOffer *outcome = board->panel.outcomes->pdata[i];
      const MusterState *after;

      battle_do (battle, outcome->command);
      after = muster_battle_get_state (battle);
      for (guint j = 0; j < board->panel.fighters->len; j++)
        assert_unit_foretold (outcome->detail, before, after,
                              ((const MusterFighter *) board->panel.fighters->pdata[j])->subject);
      g_assert_cmpint (strstr (outcome->detail, "army breaks") != NULL, ==,
                       muster_state_is_over (after));
      battle_do (battle, "undo");
    }
}

static const struct
{
  const char *hand;
  guint n_units;
} fights[] = {
  { "melee unit=a1 vs=b2", 2 },
  { "melee unit=a5 vs=b1", 2 },
  { "melee unit=a14 vs=b8", 2 },
  { "melee unit=a6 vs=b18", 2 },
  { "melee unit=a1 flank=b2-a1", 2 },
  { "melee unit=b10 front=a1-b10,a12-b10", 3 },
  { "melee unit=a1 front=a1-b12,a1-b2", 3 },
  { "melee unit=b1 front=a2-b1 flank=a13-b1", 3 },
  { "melee unit=a1 front=a1-b3,a2-b3,a2-b12", 4 },
};

static void
test_outcomes_foretold (MusterBattle *battle)
{
  static const char *const circumstances[] = {
    "phase to=melee",
    "rule id=melee-tie value=one-each",
    "rule id=compare-each-pair value=no; rule id=melee-hits value=2",
    "mark unit=b1 depth=yes; rule id=depth-impetus-hits value=3",
    "hit unit=a1 count=3; hit unit=b2 count=2; set side=a key_lost=3; set side=b key_lost=3",
  };

  for (guint i = 0; i < G_N_ELEMENTS (circumstances); i++)
    {
      battle_do (battle, circumstances[i]);
      for (guint j = 0; j < G_N_ELEMENTS (fights); j++)
        assert_outcomes_foretold (battle, fights[j].hand);
    }
}

static void
test_outcomes_foretold_against_a_stranger (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test_against_stranger ();

  battle_do (battle, "phase to=melee");
  assert_outcomes_foretold (battle, "melee unit=a1");
  battle_do (battle,
             "hit unit=a1 count=3; set side=a key_lost=3; rule id=melee-tie value=one-each");
  assert_outcomes_foretold (battle, "melee unit=a1");
}

static void
test_odds (MusterBattle *battle)
{
  battle_do (battle, "general unit=a1; mark unit=b2 undressed=yes; phase to=melee");
  for (guint i = 0; i < G_N_ELEMENTS (fights); i++)
    battle_assert_odds (battle, fights[i].hand, fights[i].hand, fights[i].n_units, FALSE);
}

static void
test_no_odds_with_an_unknown_figure (MusterBattle *battle)
{
  g_autoptr (MusterBoard) board = NULL;

  battle_do (battle, "mark unit=a1 depth=yes; phase to=melee");
  board = battle_new_board (battle, "melee unit=a1 vs=b1");
  g_assert_cmpuint (board->panel.outcomes->len, ==, 3);
  for (guint i = 0; i < board->panel.outcomes->len; i++)
    g_assert_cmpfloat (((const MusterOffer *) board->panel.outcomes->pdata[i])->chance, <, 0);
}

static void
test_fights_in_the_melee_direction (MusterBattle *battle)
{
  battle_do (battle, "division units=a3,a1,a2; phase to=move-a roll=no");
  battle_do (battle,
             "contact unit=a1 vs=b1; contact unit=a2 vs=b2; contact unit=a3 vs=b3; phase to=melee");
  assert_fighters (battle, NULL, "b3,a3");
  battle_do (battle, "direction from=right");
  assert_fighters (battle, NULL, "b2,a2");
  tap_outcome (battle, NULL, MUSTER_NOBODY);
  assert_fighters (battle, NULL, "b1,a1");
  tap_outcome (battle, tap_tiles (battle, "a3"), MUSTER_SIDE_A);
  assert_fighters (battle, NULL, "b1,a1");
  tap_outcome (battle, NULL, MUSTER_SIDE_B);
  assert_fighters (battle, NULL, "");
  assert_state (battle, "a1.hits=1 a2.hits=0 b2.hits=0 b3.hits=1");
}

static void
test_carried_over_in_one_tap (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a1 vs=b1 outcome=a; next-turn; phase to=melee");
  tap_outcome (battle, NULL, MUSTER_SIDE_A);
  assert_state (battle, "b1.hits=2");
}

static void
test_new_fight_in_three_taps (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee");
  tap_outcome (battle, tap_tiles (battle, "a1 b2"), MUSTER_SIDE_A);
  tap_outcome (battle, tap_tiles (battle, "b3 a2"), MUSTER_SIDE_B);
  assert_state (battle, "a1-b2.contact=front b2.hits=1 a2-b3.contact=front a2.hits=1");
}

static void
test_tapping_an_offset_line (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee");
  tap_outcome (battle, tap_tiles (battle, "a1 b1 a2 b2"), MUSTER_NOBODY);
  assert_state (battle,
                "a1-b1.contact=front a2-b1.contact=front a2-b2.contact=front a1-b2.contact=none");
}

static void
test_tapping_units_in_and_out (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee");
  assert_fighters (battle, tap_tiles (battle, "a1 a2"), "a2");
  assert_fighters (battle, tap_tiles (battle, "a1 a1"), "");
  assert_fighters (battle, tap_tiles (battle, "a1 b1 a2 a3"), "b1,a1,a2,a3");
  assert_fighters (battle, tap_tiles (battle, "a1 b1 a2 a2"), "b1,a1");
  assert_fighters (battle, tap_tiles (battle, "a1 b1 b1 b2"), "b2,a1");
}

static void
test_tapping_a_unit_into_an_old_fight (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a1 vs=b1 outcome=tie; next-turn; phase to=melee");
  assert_fighters (battle, tap_tiles (battle, "a2 b1"), "b1,a1,a2");
  assert_fighters (battle, tap_tiles (battle, "b1 a2"), "b1,a1,a2");
}

static void
test_mixed_outcomes (MusterBattle *battle)
{
  g_autoptr (MusterBoard) closed = NULL;
  g_autoptr (MusterBoard) open = NULL;
  g_autoptr (MusterBoard) half = NULL;
  const MusterOfferRow *row;

  battle_do (battle, "phase to=melee");
  closed = battle_new_board (battle, tap_tiles (battle, "a1 b10 a12"));
  open = battle_new_board (battle, find_offer (closed->panel.tools, "Mixed")->command);
  row = open->panel.rows->pdata[0];
  half = battle_new_board (battle, find_offer (row->offers, "One of Each FT1 Wins")->command);
  row = half->panel.rows->pdata[1];
  battle_do (battle, find_offer (row->offers, "One of Each II DMA1 Wins")->command);
  assert_state (battle, "a1.hits=0 b10.hits=1 a12.hits=1");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "outcomes-foretold", test_outcomes_foretold },
    { "odds", test_odds },
    { "no-odds-with-an-unknown-figure", test_no_odds_with_an_unknown_figure },
    { "fights-in-the-melee-direction", test_fights_in_the_melee_direction },
    { "carried-over-in-one-tap", test_carried_over_in_one_tap },
    { "new-fight-in-three-taps", test_new_fight_in_three_taps },
    { "tapping-an-offset-line", test_tapping_an_offset_line },
    { "tapping-units-in-and-out", test_tapping_units_in_and_out },
    { "tapping-a-unit-into-an-old-fight", test_tapping_a_unit_into_an_old_fight },
    { "mixed-outcomes", test_mixed_outcomes },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/melee-board", battle_new_test, tests);
  g_test_add_func ("/melee-board/outcomes-foretold-against-a-stranger",
                   test_outcomes_foretold_against_a_stranger);

  return g_test_run ();
}
