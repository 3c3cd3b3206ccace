#include "advisor/muster-completions.h"
#include "advisor/muster-fixes.h"
#include "advisor/muster-prospects.h"
#include "benchmark.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-json.h"
#include "support.h"

#define TARGET_MS 50
#define N_ARMIES 20
#define N_REPEATS 3
#define N_COPIES 10
#define N_CARDS 200
#define LONGEST_LIST "armati/carolingian-714-814"

typedef enum
{
  COMPLETING,
  FIXING,
  DIMMING,
  N_JOBS,
} Job;

typedef struct
{
  double time;
  char what[200];
  guint n_unproven;
} Worst;

static double
time_job (Job job, const MusterVerdict *verdict, const MusterGoal *goal, gboolean *is_proven)
{
  MusterPatience patience = muster_patience_usual (NULL);
  double start = benchmark_now ();
  g_autoptr (MusterAdvice) advice = NULL;

  if (job == COMPLETING)
    advice = muster_advise_completions (verdict, goal, MUSTER_COMPLETIONS, &patience);
  else if (job == FIXING)
    advice = muster_advise_fixes (verdict, &patience);
  else
    g_ptr_array_unref (muster_advise_prospects (verdict, &patience));

  *is_proven = advice != NULL ? advice->is_proven : g_get_monotonic_time () < patience.deadline;

  return benchmark_now () - start;
}

/* Only what may be the worst is timed again. */
static void
note_job (Worst *worsts, Job job, const MusterVerdict *verdict, const MusterGoal *goal)
{
  g_autoptr (GArray) samples = benchmark_samples_new ();
  Worst *worst = &worsts[job];
  gboolean is_proven;

  do
    benchmark_samples_add (samples, time_job (job, verdict, goal, &is_proven));
  while (samples->len < N_REPEATS && benchmark_median (samples) > worst->time);

  worst->n_unproven += !is_proven;
  if (benchmark_median (samples) <= worst->time)
    return;

  worst->time = benchmark_median (samples);
  g_snprintf (worst->what, sizeof worst->what, "%s%s%s", verdict->roster.list->id,
              goal != NULL ? ", " : "", goal != NULL ? goal->id : "");
}

/* The first army is empty. Each of the others has one more thing bought at random, whatever the
 * rules say, and is mostly far over the budget in the end. */
static void
time_list (Worst *worsts, MusterList *list, int budget, guint goal_stride)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  g_autoptr (MusterArmyData) bought = muster_army_data_new (list, rules);
  g_autoptr (GPtrArray) goals = muster_goals_new (list);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  bought->budget = budget;
  for (guint i = 0; i < N_ARMIES; i++)
    {
      g_autoptr (MusterArmyData) army = muster_army_data_copy (bought);
      g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
      const MusterSlot *slot;

      for (guint j = 0; j < goals->len; j++)
        if (goal_stride == 1 || ((MusterGoal *) goals->pdata[j])->kind != MUSTER_GOAL_ROW ||
            j % goal_stride == 0)
          note_job (worsts, COMPLETING, verdict, goals->pdata[j]);
      note_job (worsts, FIXING, verdict, NULL);
      note_job (worsts, DIMMING, verdict, NULL);

      do
        slot = muster_list_get_slot (list, g_rand_int_range (rand, 0, (int) list->slots->len));
      while (!muster_slot_is_counted (slot) && slot->extra == NULL);
      bought->purchases[slot->index] = slot->extra != NULL ? 1 : bought->purchases[slot->index] + 1;
    }
}

static void
report (const Worst *worsts, const char *of, int budget, gboolean has_target)
{
  static const char *const jobs[] = { "Completing", "Fixing", "Dimming" };

  for (guint i = 0; i < N_JOBS; i++)
    {
      g_autofree char *what =
          g_strdup_printf ("%s, %s, %d points, worst (%s; %u not proven)", jobs[i], of, budget,
                           worsts[i].what, worsts[i].n_unproven);

      if (has_target)
        benchmark_report (what, worsts[i].time, TARGET_MS, "ms");
      else
        benchmark_note (what, worsts[i].time, "ms");
    }
}

/* Gives a new ending to every id in @node that is one of @ids. */
static void
rename_ids (JsonNode *node, GHashTable *ids, guint copy)
{
  g_autoptr (GList) children = NULL;

  if (JSON_NODE_HOLDS_OBJECT (node))
    children = json_object_get_values (json_node_get_object (node));
  else if (JSON_NODE_HOLDS_ARRAY (node))
    children = json_array_get_elements (json_node_get_array (node));
  else if (json_node_get_value_type (node) == G_TYPE_STRING &&
           g_hash_table_contains (ids, json_node_get_string (node)))
    {
      g_autofree char *id = g_strdup_printf ("%s-%u", json_node_get_string (node), copy);

      json_node_set_string (node, id);
    }

  for (GList *child = children; child != NULL; child = child->next)
    rename_ids (child->data, ids, copy);
}

/* Each copy of the bonus rows has its own copy of the restrictions. */
static MusterList *
new_long_list (const MusterList *list)
{
  static const char *const keys[] = { "bonus", "groups", "restrictions" };
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  g_autoptr (GError) error = NULL;
  MusterList *longer;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    for (guint j = 0; j < muster_json_count_items (json, keys[i]); j++)
      g_hash_table_add (ids, (gpointer) json_object_get_string_member (
                                 muster_json_get_item (json, keys[i], j), "id"));

  for (guint copy = 1; copy < N_COPIES; copy++)
    {
      g_autoptr (JsonObject) source = muster_list_to_json (list);

      for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
        {
          rename_ids (json_object_get_member (source, keys[i]), ids, copy);
          for (guint j = 0; j < muster_json_count_items (source, keys[i]); j++)
            json_array_add_object_element (
                json_object_get_array_member (json, keys[i]),
                json_object_ref (muster_json_get_item (source, keys[i], j)));
        }
    }

  longer = muster_list_from_json (json, &error);
  g_assert_no_error (error);

  return longer;
}

/* A large collection, with costs that have no common factor. */
static MusterList *
new_collection (void)
{
  const MusterGame *game = muster_games_lookup ("acies");
  g_autoptr (JsonObject) json = muster_list_json_new (game, "Cards");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;
  MusterList *list;

  for (guint i = 0; i < N_CARDS; i++)
    {
      g_autofree char *id = g_strdup_printf ("card-%u", i);
      JsonObject *card = muster_json_add_item (json, "bonus", id);

      json_object_set_string_member (card, "name", id);
      json_object_set_string_member (card, "type", game->troop_types[i % 4].id);
      json_object_set_int_member (card, "count", g_rand_int_range (rand, 1, 5));
      json_object_set_int_member (card, "cost", g_rand_int_range (rand, 40, 250));
    }

  list = muster_list_from_json (json, &error);
  g_assert_no_error (error);

  return list;
}

static void
time_large_list (MusterList *list, const char *name, int budget)
{
  Worst worsts[N_JOBS] = { 0 };

  time_list (worsts, list, budget, 40);
  report (worsts, name, budget, FALSE);
}

int
main (void)
{
  static const int budgets[] = { 75, 100 };
  g_autoptr (GPtrArray) lists = NULL;
  g_autoptr (MusterList) longest = NULL;
  g_autoptr (MusterList) long_list = NULL;
  g_autoptr (MusterList) collection = NULL;

  benchmark_init ();
  lists = test_get_lists ();
  longest = muster_catalogue_lookup (LONGEST_LIST);
  long_list = new_long_list (longest);
  collection = new_collection ();

  for (guint i = 0; i < G_N_ELEMENTS (budgets); i++)
    {
      Worst worsts[N_JOBS] = { 0 };

      for (guint j = 0; j < lists->len; j++)
        if (muster_game_has_points (((MusterList *) lists->pdata[j])->game))
          time_list (worsts, lists->pdata[j], budgets[i], 1);
      report (worsts, "catalogue", budgets[i], TRUE);
      time_large_list (long_list, "ten times as long", budgets[i]);
    }
  time_large_list (long_list, "ten times as long", 1000);
  time_large_list (collection, G_STRINGIFY (N_CARDS) " cards", 2000);

  return benchmark_finish ();
}
