/* Events: who may enter, whose values hold, and the file. */

#include "core/muster-event-words.h"
#include "samples.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-armies.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-list-json.h"

#define SAMPLE "event-v1.json"
#define BERBERS "armati/arab-berber-spain-711-1031"

static MusterEvent *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return muster_event_file_parse (contents, error);
}

static MusterEvent *
load_sample (void)
{
  g_autofree char *text = sample_read (SAMPLE);

  return parse (text, NULL);
}

static MusterEvent *
new_event (const char *game_id)
{
  const MusterGame *game = muster_games_lookup (game_id);

  return muster_event_new (game, muster_catalogue_get_rules (game));
}

static MusterEligibility
judge_list (const MusterEvent *event, const char *id)
{
  return muster_event_judge_list (event, muster_catalogue_lookup (id));
}

static MusterSeverity
get_severity (const MusterVerdict *verdict, const char *rule)
{
  for (guint i = 0; i < verdict->findings->len; i++)
    if (g_str_equal (muster_finding_get_rule_id (verdict->findings->pdata[i]), rule))
      return ((const MusterFinding *) verdict->findings->pdata[i])->severity;

  return MUSTER_SEVERITY_NONE;
}

static MusterVerdict *
judge_for (MusterEvent *event, const char *list_id, const char *purchases)
{
  g_autoptr (MusterArmyData) army = test_new_army (list_id, purchases);

  muster_army_data_set_event (army, event);

  return muster_verdict_new (army, NULL);
}

static void
test_defaults (void)
{
  g_autoptr (MusterEvent) event = new_event ("armati");
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (event->game);

  g_assert_cmpint (muster_event_get_points (event), ==, 75);
  for (guint i = 0; i < lists->len; i++)
    g_assert_cmpint (muster_event_judge_list (event, lists->pdata[i]) == MUSTER_ELIGIBLE, ==,
                     muster_list_is_for_tournaments (lists->pdata[i]));

  event->edition = NULL;
  g_assert_cmpint (muster_event_get_budget (event, muster_catalogue_lookup (NUMIDIANS)), ==, 30);
  g_assert_cmpint (muster_event_get_budget (event, muster_catalogue_lookup (LOMBARDS)), ==, 75);
}

static void
test_eligibility (void)
{
  static const struct
  {
    const char *id;
    MusterEligibility eligibility;
    const char *reason;
  } cases[] = {
    { LOMBARDS, MUSTER_ELIGIBLE, NULL },
    { "armati/lydian", MUSTER_ELIGIBLE, NULL },
    { "armati/visigoth-600-721", MUSTER_INELIGIBLE_BARRED, "The event bars this list." },
    { "armati/chinese-later-sui-early-tang", MUSTER_UNSURE_YEARS,
      "The event is for 400–1100 AD, and the list gives no years." },
    { "armati/imperial-roman-27bc-117ad", MUSTER_INELIGIBLE_YEARS,
      "The event is for 400–1100 AD, and the list is for 27 BC–117 AD." },
    { NUMIDIANS, MUSTER_INELIGIBLE_EDITION,
      "The event is for Armati 2nd edition, and the list is for Advanced Armati." },
    { "impetus/marian-romans", MUSTER_INELIGIBLE_GAME,
      "The event is for Armati, and the list is for Basic Impetus." },
  };
  g_autoptr (MusterEvent) event = load_sample ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *reason =
          muster_event_explain_list (event, muster_catalogue_lookup (cases[i].id));

      g_assert_cmpint (judge_list (event, cases[i].id), ==, cases[i].eligibility);
      g_assert_cmpstr (reason, ==, cases[i].reason);
    }

  event->years = (MusterYears){ TRUE, 774, 800 };
  g_assert_cmpint (judge_list (event, LOMBARDS), ==, MUSTER_ELIGIBLE);
  event->years.first++;
  g_assert_cmpint (judge_list (event, LOMBARDS), ==, MUSTER_INELIGIBLE_YEARS);
  event->years.known = FALSE;
  g_assert_cmpint (judge_list (event, "armati/imperial-roman-27bc-117ad"), ==,
                   MUSTER_INELIGIBLE_PERIOD);
  event->statuses = 1U << MUSTER_STATUS_FAN;
  g_assert_cmpint (judge_list (event, LOMBARDS), ==, MUSTER_INELIGIBLE_STATUS);
}

static void
test_findings (void)
{
  g_autoptr (MusterEvent) event = load_sample ();
  g_autoptr (MusterVerdict) barred = judge_for (event, "armati/visigoth-600-721", "");
  g_autoptr (MusterVerdict) unsure = judge_for (event, "armati/chinese-later-sui-early-tang", "");
  g_autoptr (MusterVerdict) dear = judge_for (event, LOMBARDS, "'b1': 1, 'b2': 3, 'b3': 4");

  g_assert_cmpint (get_severity (barred, "event-list"), ==, MUSTER_SEVERITY_ERROR);
  g_assert_true (muster_finding_event_list.is_beyond_purchases);
  g_assert_cmpint (get_severity (unsure, "event-list"), ==, MUSTER_SEVERITY_MANUAL);
  g_assert_cmpint (dear->roster.spent, ==, 70);
  g_assert_cmpint (get_severity (dear, "budget"), ==, MUSTER_SEVERITY_ERROR);
}

static void
test_dates (void)
{
  g_autoptr (MusterEvent) event = new_event ("armati");
  g_autoptr (MusterArmyData) army = test_new_army (BERBERS, "");
  g_autoptr (MusterVerdict) before = NULL;
  g_autoptr (MusterVerdict) after = NULL;

  event->years = (MusterYears){ TRUE, 720, 730 };
  before = judge_for (event, BERBERS, "");
  g_assert_cmpint (get_severity (before, "event-date"), ==, MUSTER_SEVERITY_ERROR);

  muster_event_choose_dates (event, army);
  muster_army_data_set_event (army, event);
  after = muster_verdict_new (army, NULL);
  g_assert_cmpint (get_severity (after, "event-date"), ==, MUSTER_SEVERITY_NONE);
}

static void
test_whose_values (void)
{
  g_autoptr (MusterEvent) event = load_sample ();
  g_autoptr (MusterRuleValues) players = sample_new_rules ("bp-levy", "5", MUSTER_RULE_CONFIRMED);
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'GR': 1");
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autofree char *granted = NULL;

  muster_rule_values_set (players, sample_get_rule ("terrain-cost"), 4, MUSTER_RULE_CONFIRMED);
  sample_set_rule (army, "terrain-cost", "3");
  sample_set_rule (army, "veteran-cost", "5");
  muster_army_data_set_event (army, event);
  verdict = muster_verdict_new (army, players);

  g_assert_cmpint (muster_rule_values_lookup (verdict->rules, "veteran-cost"), ==, 5);
  g_assert_cmpint (muster_rule_values_lookup (verdict->rules, "bp-levy"), ==, 5);
  g_assert_cmpint (muster_rule_values_lookup (players, "terrain-cost"), ==, 4);

  /* The two free pieces cost nothing, and leave room for the one bought. */
  granted = muster_event_format_terrain (army->event, &verdict->roster);
  g_assert_cmpstr (granted, ==, "2 × Gentle rise");
  g_assert_cmpint (verdict->roster.spent, ==, 2);
  g_assert_cmpuint (verdict->findings->len, ==, 0);
  g_assert_false (g_ptr_array_find (verdict->assumed, sample_get_rule ("terrain-cost"), NULL));
}

static void
test_army_is_held (void)
{
  g_autoptr (MusterEvent) event = load_sample ();
  g_autoptr (MusterVerdict) verdict = judge_for (event, LOMBARDS, "'tournament': false");
  g_autoptr (MusterArmy) army = muster_army_new (verdict->army, NULL);
  guint tournament = muster_list_find_slot (verdict->army->list, MUSTER_TOURNAMENT_SLOT)->index;

  muster_army_set_budget (army, 200);
  muster_army_set_purchase (army, tournament, FALSE);
  g_assert_cmpint (muster_army_get_data (army)->budget, ==, 60);
  g_assert_true (muster_army_get_data (army)->purchases[tournament]);
  g_assert_null (muster_army_get_undo_label (army));
}

static void
test_own_list (void)
{
  g_autoptr (MusterEvent) event = load_sample ();
  g_autoptr (MusterArmyData) army = sample_new_army ("");
  g_autoptr (JsonObject) json = muster_list_to_json (army->list);
  g_autoptr (MusterList) cheaper = NULL;
  g_autoptr (MusterArmyData) other = NULL;
  g_autoptr (MusterArmyData) entered = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  muster_army_data_set_event (army, event);
  verdict = muster_verdict_new (army, NULL);
  g_assert_cmpuint (army->event->lists->len, ==, 0);
  g_assert_cmpint (get_severity (verdict, "event-list"), ==, MUSTER_SEVERITY_NONE);
  g_assert_cmpint (get_severity (verdict, "list-origin"), ==, MUSTER_SEVERITY_NONE);

  json_object_set_int_member (muster_json_get_item (json, "bonus", 0), "cost", 1);
  cheaper = muster_list_from_json (json, NULL);
  g_assert_cmpint (muster_event_judge_list (army->event, cheaper), ==, MUSTER_INELIGIBLE_COPY);
  other = muster_army_data_new (cheaper, army->rules);
  entered = muster_event_enter_copy (event, other, NULL);
  g_assert_cmpstr (entered->list->hash, ==, army->list->hash);
  g_assert_null (other->event);
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  g_autofree char *text = sample_read (SAMPLE);
  g_autoptr (MusterEvent) sample = parse (text, NULL);
  g_autoptr (GBytes) written = muster_event_file_format (sample, NULL);

  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
  for (int i = 0; i < 60; i++)
    {
      g_autoptr (MusterArmyData) army = test_new_random_army (rand);
      g_autoptr (MusterEvent) event = new_event (army->list->game->id);
      g_autoptr (GBytes) contents = NULL;
      g_autoptr (MusterArmyData) copy = NULL;

      event->statuses = (guint) g_rand_int_range (rand, 0, 1 << MUSTER_STATUS_UNSTATED);
      event->years = (MusterYears){ g_rand_boolean (rand), -g_rand_int_range (rand, 0, 999), 1500 };
      if (g_rand_boolean (rand))
        muster_event_put_list (event, army->list);
      else
        muster_event_admit (event, army->list, g_rand_boolean (rand));
      muster_army_data_set_event (army, i % 2 == 0 ? event : sample);

      contents = muster_army_file_format (army, NULL);
      copy = muster_army_file_parse (contents, NULL);
      g_assert_true (muster_army_data_equal (army, copy));
      g_assert_cmpint (muster_event_judge_list (copy->event, copy->list), ==,
                       muster_event_judge_list (i % 2 == 0 ? event : sample, army->list));
    }
}

static void
test_bad_input (void)
{
  static const char *const cases[][3] = {
    { "'version': 1", "'version': 2", "newer" },
    { "'id': '", "'id': '../", "“id”: this should be small letters" },
    { "'revision': 1", "'revision': 0", "“revision”: " },
    { "'Spring Open'", "' '", "“name”: this may not be empty" },
    { "2027-03-14", "2027-02-30", "“date”: this should be a date" },
    { "2027-03-14", "2027-W10-1", "“date”: this should be a date" },
    { "'armati'", "'chess'", "“game”: Muster has no game “chess”" },
    { "'2nd'", "'3rd'", "“edition”: " },
    { "'budget': 60", "'budget': -1", "“budget”: " },
    { "'budget': 60", "'points': 60", "points" },
    { "1100", "300", "“years[1]”: " },
    { "'rulebook'", "'approved'", "“statuses[1]”: " },
    { "'GR': 1", "'Lake': 1", "“free_terrain.Lake”: Armati has no such terrain" },
    { "'GR': 1", "'GR': 10", "“free_terrain.GR”: " },
    { "'terrain-cost': 2", "'terrain-price': 2", "no rule value “terrain-price”" },
    { "'status': 'fan'", "'status': 7", "“lists[0].status”: " },
  };
  g_autofree char *whole = sample_read (SAMPLE);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = sample_edit (SAMPLE, cases[i][0], cases[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (text, &error));
      assert_contains (error->message, cases[i][2]);
    }

  for (gsize length = 0; length < strlen (whole) - 2; length += 97)
    {
      g_autofree char *cut = g_strndup (whole, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cut, &error));
      g_assert_nonnull (error);
    }
}

static void
test_store (void)
{
  g_autoptr (MusterEvents) events = muster_events_new ();
  g_autoptr (MusterEvents) later = muster_events_new ();
  g_autoptr (MusterEvent) event = load_sample ();
  g_autoptr (MusterEvent) same = muster_event_copy (event);
  g_autoptr (MusterEvent) changed = muster_event_copy (event);
  g_autofree char *spoilt = muster_file_build_data_path (MUSTER_EVENT_FOLDER "/spoilt.json");
  g_autofree char *changes = NULL;
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GPtrArray) problems = NULL;

  g_assert_true (muster_events_put (events, event, NULL));
  g_assert_true (muster_events_revise (events, same, NULL));
  g_assert_cmpint (muster_events_lookup (events, event->id)->revision, ==, 1);
  changed->budget = 80;
  g_assert_true (muster_events_revise (events, changed, NULL));
  g_assert_true (g_file_set_contents (spoilt, "{", -1, NULL));

  all = muster_events_get_all (later);
  problems = muster_events_get_problems (later);
  g_assert_cmpuint (all->len, ==, 1);
  g_assert_cmpint (((MusterEvent *) all->pdata[0])->revision, ==, 2);
  changes = muster_event_describe_changes (event, all->pdata[0]);
  g_assert_cmpstr (changes, ==, "Points: now 80, and was 60");
  assert_contains ((const char *) problems->pdata[0], "spoilt.json");

  g_assert_true (muster_events_remove (later, event->id, NULL));
  g_assert_null (muster_events_lookup (later, event->id));
  sample_assert_file_holds (spoilt, "{");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/event/defaults", test_defaults);
  g_test_add_func ("/event/eligibility", test_eligibility);
  g_test_add_func ("/event/findings", test_findings);
  g_test_add_func ("/event/dates", test_dates);
  g_test_add_func ("/event/whose-values", test_whose_values);
  g_test_add_func ("/event/army-is-held", test_army_is_held);
  g_test_add_func ("/event/own-list", test_own_list);
  g_test_add_func ("/event/round-trips", test_round_trips);
  g_test_add_func ("/event/bad-input", test_bad_input);
  g_test_add_func ("/event/store", test_store);

  return g_test_run ();
}
