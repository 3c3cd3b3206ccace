#include "battle/battle-support.h"
#include "core/battle/muster-play.h"
#include "storage/muster-catalogue.h"

#define N_RANDOM_MOVES 400
#define TWO_DIVISIONS "division units=a1,a2,a3; division units=a4,a5"

/* Returns side A's tiles as a static text, as in “a1 a2/a3 | a4 |”, where a3 is behind a2. */
static const char *
get_line (MusterBattle *battle)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < board->sides[0].groups->len; i++)
    {
      const MusterTileGroup *group = board->sides[0].groups->pdata[i];

      for (guint j = 0; j < group->tiles->len; j++)
        {
          const MusterTile *tile = group->tiles->pdata[j];

          g_string_append_printf (text, "%s%s", tile->is_behind ? "/" : " ",
                                  muster_subject_get_id (tile->unit));
        }
      g_string_append (text, " |");
    }

  return g_intern_string (text->str + 1);
}

static void
assert_line_begins (MusterBattle *battle, const char *expected)
{
  g_autofree char *beginning = g_strndup (get_line (battle), strlen (expected));

  g_assert_cmpstr (beginning, ==, expected);
}

/* Returns the titles of side A's uncontrolled divisions as a static text. */
static const char *
list_uncontrolled (MusterBattle *battle)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, NULL);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < board->sides[0].groups->len; i++)
    {
      const MusterTileGroup *group = board->sides[0].groups->pdata[i];

      if (strstr (group->title, "uncontrolled") != NULL)
        g_string_append (titles, group->title);
    }

  return g_intern_string (titles->str);
}

static MusterBattle *
new_battle_of (const char *list_id, const char *purchases)
{
  g_autoptr (MusterArmyData) army = test_new_army (list_id, purchases);

  return battle_new (army, NULL);
}

/* Returns a new battle of @army, which remembers side A's line in @earlier. */
static MusterBattle *
new_battle_after (MusterBattle *earlier, MusterArmyData *army)
{
  const MusterState *state = muster_battle_get_state (earlier);
  g_autoptr (GArray) postings = state->game->play->list_postings (state, MUSTER_SIDE_A);

  muster_army_data_set_postings (army, postings);

  return battle_new (army, NULL);
}

static void
check_proposal (MusterList *list, int of_each_row)
{
  g_autoptr (MusterArmyData) army = test_new_army (list->id, "");
  g_autoptr (MusterBattle) battle = NULL;

  for (guint i = 0; i < list->slots->len; i++)
    if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_BONUS)
      army->purchases[i] = of_each_row;
  battle = battle_new (army, NULL);

  g_test_message ("%s, with %d of each bonus row", list->id, of_each_row);
  battle_do (battle, "propose side=a; next");
  if (!g_str_equal (battle_get (battle, "a", "heavy"), "0"))
    g_assert_null (strstr (list_uncontrolled (battle), "Heavy"));
  if (!g_str_equal (battle_get (battle, "a", "light"), "0"))
    g_assert_null (strstr (list_uncontrolled (battle), "Light"));
}

static void
test_division_left_to_right (MusterBattle *battle)
{
  battle_do (battle, "division units=a3,a1; division units=a5,a6,a7 rear=a2,a4");
  assert_line_begins (battle, "a3 a1 | a5/a2 a6/a4 a7 | a8 |");
}

static void
test_division_takes_units_from_another (MusterBattle *battle)
{
  battle_do (battle, "division units=a1,a2,a3 rear=a4; division units=a1,a5");
  assert_line_begins (battle, "a4 a2 a3 | a1 a5 |");
}

static void
test_division_refusals (MusterBattle *battle)
{
  battle_assert_refused (battle, "division units=a1,a13", "mixes heavy and light");
  battle_assert_refused (battle, "division units=a1,a12", "mixes heavy and light");
  battle_assert_fails (battle, "division units=a1,b1", MUSTER_ERROR_IMPOSSIBLE, "one side");
  battle_assert_fails (battle, "division units=a1 rear=a2,a3", MUSTER_ERROR_INVALID, "rear:");
  battle_assert_fails (battle, "division units=a1 rear=a1", MUSTER_ERROR_INVALID, "rear:");
  battle_assert_fails (battle, "division units=a1,a40", MUSTER_ERROR_NOT_FOUND, "a40");
  battle_do (battle, "rule id=mixed-divisions value=yes; division units=a1,a13; next");
  battle_assert_refused (battle, "division units=a2,a3", "The turn sequence");
}

static void
test_division_overruled_once (MusterBattle *battle)
{
  g_assert_true (battle_try (battle, "division units=a1,a13", TRUE, NULL));
  battle_do (battle, "next");
  assert_line_begins (battle, "a1 a13 |");
}

static void
test_division_beyond_the_control_rating (MusterBattle *battle)
{
  battle_do (
      battle,
      "division units=a1,a2,a3; division units=a4; division units=a5,a6,a7; division units=a8,a9");
  battle_do (battle, "division units=a10,a11,a18; division units=a12,a13,a14,a15,a16,a17; next");
  g_assert_cmpstr (list_uncontrolled (battle), ==, "Heavy 2 · uncontrolled");
  battle_do (battle, "mark unit=a6 uncontrolled=yes");
  g_assert_cmpstr (list_uncontrolled (battle), ==, "Heavy 3 · uncontrolled");
}

static void
test_leftovers_stand_alone (MusterBattle *battle)
{
  battle_do (battle, "division units=a3,a2; next");
  assert_line_begins (battle, "a3 a2 | a1 | a4 | a5 |");
}

static void
test_leftovers_keep_to_the_list (void)
{
  g_autoptr (MusterBattle) battle = new_battle_of ("armati/aztecs", "");

  battle_do (battle, "division units=a3,a4; next");
  assert_line_begins (battle, "a3 a4 | a1 a2 | a5 |");
}

static void
test_place_every_destination (MusterBattle *battle)
{
  static const struct
  {
    const char *command;
    const char *line;
  } moves[] = {
    { "place unit=a1 to=before other=a4", "a2 a3 | a1 a4 a5 |" },
    { "place unit=a1 to=after other=a5", "a2 a3 | a4 a5 a1 |" },
    { "place unit=a1 to=behind other=a4", "a2 a3 | a4/a1 a5 |" },
    { "place unit=a2 to=alone-before other=a5", "a1 a3 | a2 | a4 a5 |" },
    { "place unit=a2 to=alone-after other=a4", "a1 a3 | a4 a5 | a2 |" },
    { "place unit=a2 to=left", "a2 a1 a3 | a4 a5 |" },
    { "place unit=a2 to=right", "a1 a3 a2 | a4 a5 |" },
    { "place unit=a3 to=right", "a1 a2 | a3 | a4 a5 |" },
    { "place unit=a4 to=left", "a1 a2 a3 | a4 | a5 |" },
    { "place unit=a6 to=left", "a1 a2 a3 | a4 a5 a6 |" },
    { "place unit=a5 to=left whole=yes", "a4 a5 | a1 a2 a3 |" },
    { "place unit=a2 to=right whole=yes", "a4 a5 | a1 a2 a3 |" },
    { "place unit=a5 to=after other=a1 whole=yes", "a1 a4 a5 a2 a3 |" },
  };

  battle_do (battle, TWO_DIVISIONS);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      battle_do (battle, moves[i].command);
      assert_line_begins (battle, moves[i].line);
      battle_do (battle, "undo");
    }
}

static void
test_place_stepping_past_a_second_rank (MusterBattle *battle)
{
  battle_do (battle, "division units=a1,a2 rear=a3,a4; place unit=a1 to=right");
  assert_line_begins (battle, "a3 a1 a2/a4 |");
  battle_do (battle, "undo; place unit=a4 to=right");
  assert_line_begins (battle, "a1/a3 a2 a4 |");
}

static void
test_place_nowhere (MusterBattle *battle)
{
  battle_do (battle, TWO_DIVISIONS);
  battle_assert_fails (battle, "place unit=a1 to=before other=a2", MUSTER_ERROR_NO_CHANGE,
                       "nothing");
  battle_assert_fails (battle, "place unit=a1 to=left whole=yes", MUSTER_ERROR_NO_CHANGE,
                       "nothing");
  battle_assert_fails (battle, "place unit=a1 to=after other=b1", MUSTER_ERROR_IMPOSSIBLE,
                       "one side");
  battle_assert_fails (battle, "place unit=a1 to=after", MUSTER_ERROR_INVALID, "other");
}

static void
test_place_faults_are_refused_on_leaving (MusterBattle *battle)
{
  battle_do (battle, "place unit=a13 to=after other=a1");
  battle_assert_refused (battle, "next", "mixes heavy and light");
}

static void
test_place_never_loses_a_unit (MusterBattle *battle)
{
  static const char *const destinations[] = { "before",      "after", "behind", "alone-before",
                                              "alone-after", "left",  "right" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_done = 0;

  for (guint i = 0; i < N_RANDOM_MOVES; i++)
    {
      int unit = g_rand_int_range (rand, 1, 19);
      int other = g_rand_int_range (rand, 1, 19);
      const char *to = destinations[g_rand_int_range (rand, 0, G_N_ELEMENTS (destinations))];
      g_autofree char *line = g_strdup_printf ("place unit=a%d to=%s other=a%d whole=%s", unit, to,
                                               other, i % 4 == 0 ? "yes" : "no");
      g_autoptr (GError) error = NULL;
      guint32 places = 0;

      if (!battle_try (battle, line, FALSE, &error))
        {
          g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_NO_CHANGE);
          continue;
        }

      n_done++;
      for (int j = 0; j < 18; j++)
        places |= 1U << g_ascii_strtoull (battle_get (battle, muster_subject_get_id (j), "order"),
                                          NULL, 10);
      g_assert_cmphex (places, ==, ((1U << 18) - 1) << 1);
    }
  g_assert_cmpuint (n_done, >, N_RANDOM_MOVES / 2);
}

static void
test_propose_every_list (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (army->list->game);

  g_assert_cmpuint (lists->len, >, 0);
  for (guint i = 0; i < lists->len; i++)
    for (int of_each_row = 0; of_each_row <= 2; of_each_row++)
      check_proposal (lists->pdata[i], of_each_row);
}

/* a2 is a warband, and a10 and a11 are Gaesati. */
static void
test_mixing_alone (void)
{
  g_autoptr (MusterBattle) battle = new_battle_of ("armati/aa-celtic-invasions", "'b2': 2");

  battle_assert_refused (battle, "division units=a2,a10", "Gaesati never share");
  battle_do (battle, "division units=a10,a11");
}

/* a3 is an Aztec warrior, and a8 and a9 are allies. */
static void
test_mixing_apart (void)
{
  g_autoptr (MusterBattle) battle = new_battle_of ("armati/aztecs", "'b7': 2");

  battle_assert_refused (battle, "division units=a3,a8", "Allies and Aztecs");
  battle_do (battle, "division units=a8,a9");
}

/* a1 and a2 are the eagle knights. */
static void
test_mixing_together (void)
{
  g_autoptr (MusterBattle) battle = new_battle_of ("armati/aztecs", "");

  battle_do (battle, "division units=a1,a3");
  battle_assert_refused (battle, "division units=a2,a4", "eagle knights");
  battle_do (battle, "next");
  assert_line_begins (battle, "a1 a2 a3 |");
}

/* a4 is HC, a10 an elephant and a11 LHI. */
static void
test_mixing_attached (void)
{
  g_autoptr (MusterBattle) battle = new_battle_of ("armati/aa-numidians", "'b3': 1, 'b5': 1");

  battle_assert_refused (battle, "division units=a4,a11", "must touch an elephant");
  battle_do (battle, "division units=a10,a11; next");
}

/* a7 and a8 are Indian heavy units. */
static void
test_mixing_only_outside_tournaments (void)
{
  g_autoptr (MusterBattle) tournament = new_battle_of ("armati/saka", "'b9': 1, 'b10': 1");
  g_autoptr (MusterBattle) battle =
      new_battle_of ("armati/saka", "'b9': 1, 'b10': 1, 'tournament': false");

  battle_do (tournament, "division units=a7; division units=a8; next");
  battle_do (battle, "division units=a7");
  battle_assert_refused (battle, "division units=a8", "stay in one division");
}

static void
test_remembered_same_army (MusterBattle *battle)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();
  g_autoptr (MusterBattle) later = NULL;

  battle_do (battle,
             "division units=a10,a4 rear=a11; division units=a16,a13; general unit=a4; next");
  later = new_battle_after (battle, army);
  g_assert_cmpstr (get_line (later), ==, get_line (battle));
  assert_state (later, "a.general=a4");
}

/* The Gaesati are sold, and one more warband and a chariot are bought. */
static void
test_remembered_changed_army (void)
{
  g_autoptr (MusterBattle) battle =
      new_battle_of ("armati/aa-celtic-invasions", "'b1': 1, 'b2': 1");
  g_autoptr (MusterArmyData) army =
      test_new_army ("armati/aa-celtic-invasions", "'b1': 2, 'b4': 1");
  g_autoptr (MusterBattle) later = NULL;

  battle_do (battle,
             "division units=a11; division units=a10,a1; division units=a2,a4,a6 rear=a3,a5,a7");
  battle_do (battle, "division units=a8,a9; general unit=a11");
  later = new_battle_after (battle, army);
  g_assert_cmpstr (get_line (later), ==, "a10 a11 a1 | a2/a3 a4/a5 a6/a7 | a8 a9 | a12 |");
  assert_state (later, "a.general=none");
}

static void
test_general (MusterBattle *battle)
{
  battle_do (battle, "general unit=a1; general unit=a2; general unit=b3");
  assert_state (battle, "a.general=a2 b.general=b3");
  battle_do (battle, "general side=a");
  assert_state (battle, "a.general=none");
  battle_assert_fails (battle, "general", MUSTER_ERROR_INVALID, "needs");
}

static void
test_veteran_named_at_deployment (void)
{
  g_autoptr (MusterBattle) battle = new_battle_of ("armati/aztecs", "'veteran': true");

  battle_do (battle, "veteran unit=a1");
  assert_state (battle, "a1.bp=5 a2.bp=4");
  battle_do (battle, "veteran unit=a5; next");
  assert_state (battle, "a1.bp=4 a1.veteran=no a5.bp=3");
  battle_assert_refused (battle, "veteran unit=a1", "at deployment");
  battle_do (battle, "hit unit=a5 count=2");
  assert_state (battle, "a5.broken=no");
}

static void
test_veteran_named_in_the_army (void)
{
  g_autoptr (MusterBattle) battle = new_battle_of ("armati/aztecs", "'veteran': 'c1'");

  assert_state (battle, "a1.veteran=yes a1.bp=5 a2.veteran=no a2.bp=4");
}

static void
test_veteran_not_bought (MusterBattle *battle)
{
  battle_assert_refused (battle, "veteran unit=a1", "has not bought");
}

static void
test_dismounting_takes_a_profile_on_foot (MusterBattle *battle)
{
  battle_do (battle, "dismount unit=a5 type=FT fv=6 prot=2");
  assert_state (battle,
                "a5.type=FT a5.fv=6 a5.prot=2 a5.bp=4 a5.key=yes a5.dismounted=at-deployment");
  battle_do (battle, "phase to=melee; melee unit=a5 vs=b1 outcome=a");
  assert_state (battle, "b1.broken=no");
}

static void
test_dismounting_refusals (MusterBattle *battle)
{
  battle_assert_refused (battle, "dismount unit=a7 type=FT fv=5", "(d)");
  battle_assert_refused (battle, "dismount unit=a1 type=FT fv=5", "on foot already");
  battle_assert_fails (battle, "dismount unit=a5 fv=5", MUSTER_ERROR_INVALID, "type");
  battle_assert_fails (battle, "dismount unit=a5 type=LC fv=5", MUSTER_ERROR_INVALID,
                       "type of foot");
}

static void
test_added_units_take_the_next_id (MusterBattle *battle)
{
  battle_do (battle, "next; add-unit side=a type=FT fv=4 key=yes; add-unit side=a type=LI fv=2");
  assert_state (battle, "a19.label=FT4 a19.bp=4 a19.light=no a20.bp=2 a20.light=yes");
  assert_contains (get_line (battle), "| a19 | a20 |");
  battle_do (battle, "hit unit=a19 count=4");
  assert_state (battle, "a.key_lost=1 a.break_point=4");
}

static void
test_added_units_keep_their_ids (MusterBattle *battle)
{
  battle_do (
      battle,
      "add-unit side=a type=FT fv=4; add-unit side=a type=LI fv=2; hit unit=a20; strike entry=1");
  battle_do (battle, "correct entry=2 type=LC");
  assert_state (battle, "a20.type=LC a20.hits=1");
  battle_assert_fails (battle, "hit unit=a19", MUSTER_ERROR_NOT_FOUND, "a19");
}

static void
test_added_units_stay_within_the_limit (MusterBattle *battle)
{
  for (int i = 18; i < MUSTER_MAX_UNITS; i++)
    battle_do (battle, "add-unit side=a type=FT fv=4");
  battle_assert_fails (battle, "add-unit side=a type=FT fv=4", MUSTER_ERROR_IMPOSSIBLE,
                       "no more than 99");
}

static void
test_remembered_labels (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();
  g_autoptr (MusterBattle) first = battle_new (army, NULL);
  g_autoptr (MusterArmyData) remembering = muster_army_data_copy (army);
  g_autoptr (MusterBattle) second = NULL;
  g_autoptr (GArray) postings = NULL;

  battle_do (first, "division units=a3,a1; next");
  postings = army->list->game->play->list_postings (muster_battle_get_state (first), MUSTER_SIDE_A);
  muster_army_data_set_postings (remembering, postings);
  second = battle_new (remembering, NULL);

  assert_field (second, "a3", "order", "1");
  assert_field (second, "a1", "order", "2");
}

static void
test_general_keeps_to_his_side (MusterBattle *battle)
{
  battle_assert_fails (battle, "set side=a general=b1", MUSTER_ERROR_IMPOSSIBLE,
                       "not on that side");
  battle_do (battle, "set side=b general=b1; set side=b general=none");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "division/left-to-right", test_division_left_to_right },
    { "division/takes-units-from-another", test_division_takes_units_from_another },
    { "division/refusals", test_division_refusals },
    { "division/overruled-once", test_division_overruled_once },
    { "division/beyond-the-control-rating", test_division_beyond_the_control_rating },
    { "leftovers/stand-alone", test_leftovers_stand_alone },
    { "place/every-destination", test_place_every_destination },
    { "place/stepping-past-a-second-rank", test_place_stepping_past_a_second_rank },
    { "place/nowhere", test_place_nowhere },
    { "place/faults-are-refused-on-leaving", test_place_faults_are_refused_on_leaving },
    { "place/never-loses-a-unit", test_place_never_loses_a_unit },
    { "remembered/same-army", test_remembered_same_army },
    { "general", test_general },
    { "veteran/not-bought", test_veteran_not_bought },
    { "dismounting/takes-a-profile-on-foot", test_dismounting_takes_a_profile_on_foot },
    { "dismounting/refusals", test_dismounting_refusals },
    { "added-units/take-the-next-id", test_added_units_take_the_next_id },
    { "added-units/keep-their-ids", test_added_units_keep_their_ids },
    { "added-units/stay-within-the-limit", test_added_units_stay_within_the_limit },
    { "general/keeps-to-his-side", test_general_keeps_to_his_side },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/deployment", battle_new_test, tests);
  g_test_add_func ("/deployment/leftovers/keep-to-the-list", test_leftovers_keep_to_the_list);
  g_test_add_func ("/deployment/propose/every-list", test_propose_every_list);
  g_test_add_func ("/deployment/mixing/alone", test_mixing_alone);
  g_test_add_func ("/deployment/mixing/apart", test_mixing_apart);
  g_test_add_func ("/deployment/mixing/together", test_mixing_together);
  g_test_add_func ("/deployment/mixing/attached", test_mixing_attached);
  g_test_add_func ("/deployment/mixing/only-outside-tournaments",
                   test_mixing_only_outside_tournaments);
  g_test_add_func ("/deployment/remembered/changed-army", test_remembered_changed_army);
  g_test_add_func ("/deployment/veteran/named-at-deployment", test_veteran_named_at_deployment);
  g_test_add_func ("/deployment/veteran/named-in-the-army", test_veteran_named_in_the_army);
  g_test_add_func ("/deployment/remembered/labels", test_remembered_labels);

  return g_test_run ();
}
