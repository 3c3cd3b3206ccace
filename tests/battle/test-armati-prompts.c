/* Which prompts a phase shows, and how they are worded. */

#include "battle/battle-support.h"
#include "games/armati/muster-armati.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-prompts-json.h"

#define N_RULINGS 16
#define MAX_LINE 48

/* A prompt that a battle between two test armies shows in a phase, until its cause is taken away.
 */
typedef struct
{
  const char *name;
  const char *phase;
  const char *id;
  const char *words;
  const char *lost;    /* the numbers of the units whose loss on both sides ends it; or NULL */
  const char *setup;   /* commands; or NULL */
  const char *removal; /* commands that end it; or NULL */
} Case;

#define EVADERS "13 14 15 16 17"

static const Case cases[] = {
  { "ruling-1", "move-a", "ruling-1", "before any unit of his side moves",
    .removal = "set side=a general_lost=yes; set side=b general_lost=yes" },
  { "ruling-1-breakthrough", "breakthrough", "ruling-1-breakthrough", "cannot leave its general",
    "1", "general unit=a1" },
  { "ruling-2", "rally", "ruling-2", "move of 6″ or less", .setup = "hit unit=a1",
    .removal = "heal unit=a1" },
  { "ruling-3", "rally", "ruling-3", "must also be massed", "1", "tire unit=b1" },
  { "ruling-4", "rally", "ruling-4", "rally and rest", .setup = "hit unit=a1; tire unit=a1",
    .removal = "heal unit=a1" },
  { "ruling-5", "melee", "ruling-5", "because it was in melee", "4 11" },
  { "ruling-5-without-impetus", "melee", "ruling-5", "deny impetus", "5 6 7 8 9 18" },
  { "ruling-5-breakthrough", "breakthrough", "ruling-5-breakthrough", "no longer stationary",
    "4 11" },
  { "ruling-6", "breakthrough", "ruling-6", "No complex move", .removal = "set complex_moves=no" },
  { "ruling-7", "rally", "ruling-7", "neither rally nor rest", "1", "mark unit=a1 undressed=yes" },
  { "ruling-8", "melee", "ruling-8", "costs 2 initiative" },
  { "ruling-8-voluntary", "move-a", "no-voluntary-split", "1 or 0",
    .setup = "set side=a initiative=1; set side=b initiative=0",
    .removal = "set side=a initiative=2; set side=b initiative=2" },
  { "ruling-9", "move-b", "ruling-9", "cannot pass the front", "1", "contact unit=a1 vs=b1" },
  { "ruling-9-option", "move-a", "ruling-9", "stationary", .setup = "contact unit=a1 vs=b1",
    .removal = "set break_offs=no" },
  { "ruling-10", "melee", "ruling-10", "only if those have no impetus", "8 9" },
  { "ruling-11", "deploy", "ruling-11", "adjacent foot +1", "5 6" },
  { "ruling-11-melee", "melee", "ruling-11-melee", "(DMA) give no bonus", "5",
    "dismount unit=a5 type=FT fv=5" },
  { "ruling-12", "melee", "ruling-12", "13.3.1", "7" },
  { "ruling-13", "move-a", "ruling-13", "not carried over", "17" },
  { "ruling-14", "melee", "ruling-14", "keep their impetus", "8",
    "mark unit=a8 undressed=yes; mark unit=a1 undressed=yes" },
  { "ruling-15", "move-a", "ruling-15", "disperse them", "14",
    "place unit=a13 to=behind other=a14; place unit=b13 to=behind other=b14" },

  { "evade/when", "evade", "evade-who", "before both the move option and any attaching", EVADERS },
  { "evade/who", "evade", "evade-who", "not even LHI", EVADERS },
  { "evade/threat", "evade", "evade-who", "could really reach it this turn", EVADERS },
  { "evade/no-threat", "evade", "evade-who", "neither evade nor roll", EVADERS },
  { "evade/nobody", "evade", "evade-one-side", "If nobody does", EVADERS },
  { "evade/both", "evade", "evade-one-side", "adds the difference", EVADERS },
  { "evade/one-unit", "evade", "evade-one-side", "one unit at least", EVADERS },
  { "evade/only-evaders", "evade", "evade-one-side", "Nothing but its evaders moves", EVADERS },
  { "evade/about-face", "evade", "evade-move", "about-face", EVADERS },
  { "evade/minimum", "evade", "evade-move", "at least 3″", EVADERS },
  { "evade/wheel", "evade", "evade-move", "wheel up to 2″", EVADERS },
  { "evade/terrain", "evade", "evade-move", "Terrain and every other limit", EVADERS },
  { "evade/into-reach", "evade", "evade-end", "a different enemy could charge", EVADERS },
  { "evade/facing", "evade", "evade-end", "on its flank or behind it", EVADERS },
  { "evade/backwards", "evade", "evade-skirmishers", "backwards, and pass through", "14 15" },
  { "evade/contact", "evade", "evade-contact", "capture the enemy general or disperse", EVADERS },
  { "evade/shooting", "missile", "evade-after-shooting", "never stops or slows", EVADERS },
  { "evade/option", "missile", "evade-after-shooting", "still evade", .removal = "set evade=no" },

  { "reading", "move-a", "must-charge", "must charge",
    .removal = "rule id=obligatory-charge value=no" },
};

/* Overrules whatever the rules have against it. */
static void
force (MusterBattle *battle, const char *lines)
{
  g_auto (GStrv) commands = g_strsplit (lines != NULL ? lines : "", ";", -1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; commands[i] != NULL; i++)
    if (!battle_try (battle, commands[i], TRUE, &error))
      g_error ("“%s” failed: %s", commands[i], error->message);
}

static void
go_to (MusterBattle *battle, const char *phase)
{
  while (!g_str_equal (battle_get (battle, "battle", "phase"), phase))
    force (battle, "next");
}

static void
lose (MusterBattle *battle, const char *side, const char *numbers)
{
  g_auto (GStrv) units = g_strsplit (numbers != NULL ? numbers : "", " ", -1);

  for (guint i = 0; units[i] != NULL; i++)
    {
      g_autofree char *line = g_strdup_printf ("break unit=%s%s", side, units[i]);

      force (battle, line);
    }
}

static GPtrArray *
list_prompts (MusterBattle *battle, MusterPromptScope scope)
{
  return battle_list_prompts (muster_battle_get_state (battle), scope);
}

/* Returns a new reference to a prompt of the present phase, or NULL. */
static MusterPrompt *
find_prompt (MusterBattle *battle, const char *id)
{
  g_autoptr (GPtrArray) prompts = list_prompts (battle, MUSTER_PROMPTS_OF_PHASE);
  MusterPrompt *prompt = battle_find_prompt (prompts, id);

  return prompt != NULL ? muster_prompt_ref (prompt) : NULL;
}

/* With NULL for @words, whether it is shown at all. */
static gboolean
says (MusterBattle *battle, const char *id, const char *words)
{
  g_autoptr (MusterPrompt) prompt = find_prompt (battle, id);

  return prompt != NULL && (words == NULL || strstr (prompt->line, words) != NULL ||
                            strstr (prompt->more, words) != NULL);
}

static MusterBattle *
new_battle_against_stranger (const char *list_id)
{
  g_autoptr (MusterArmyData) army =
      list_id != NULL ? test_new_army (list_id, "") : battle_new_test_army ();

  return battle_new (army, NULL);
}

static MusterBattle *
set_up (const Case *test, const char *phase)
{
  MusterBattle *battle = battle_new_test ();

  force (battle, "set side=a break_point=20; set side=b break_point=20");
  force (battle, test->setup);
  go_to (battle, phase);

  return battle;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (MusterBattle) battle = set_up (test, test->phase);
  g_autoptr (MusterBattle) elsewhere = set_up (test, "move-option");

  g_assert_true (says (battle, test->id, test->words));
  g_assert_false (says (elsewhere, test->id, NULL));

  lose (battle, "a", test->lost);
  lose (battle, "b", test->lost);
  force (battle, test->removal);
  if (test->lost != NULL || test->removal != NULL)
    g_assert_false (says (battle, test->id, NULL));
}

static void
test_after_evading (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  go_to (battle, "evade");
  battle_do (battle, "evade side=a units=a16; next");
  g_assert_true (says (battle, "evade-loses-option", "There is no roll"));
  g_assert_false (says (battle, "move-option", NULL));

  battle_do (battle, "move-option first=b");
  go_to (battle, "move-a");
  g_assert_false (says (battle, "evade-spent", NULL));
  go_to (battle, "move-b");
  g_assert_true (says (battle, "evade-spent", "no move, charge or support charge"));
  go_to (battle, "support-charge");
  g_assert_true (says (battle, "evade-spent", NULL));

  go_to (battle, "move-option");
  g_assert_false (says (battle, "evade-loses-option", NULL));
  g_assert_true (says (battle, "move-option", "initiative"));
}

static void
test_ruling_16 (void)
{
  g_autoptr (MusterArmyData) with = test_new_army ("armati/saka", "'extra-light-division': true");
  g_autoptr (MusterBattle) battle = battle_new (with, NULL);
  g_autoptr (MusterBattle) without = new_battle_against_stranger ("armati/saka");

  g_assert_true (says (battle, "ruling-16", "Terrain never bars"));
  g_assert_false (says (without, "ruling-16", NULL));
}

static void
test_rulings_in_2nd_edition (void)
{
  g_autoptr (MusterBattle) battle = new_battle_against_stranger ("armati/normans-933-1066");

  go_to (battle, "breakthrough");
  g_assert_true (says (battle, "ruling-6", NULL));
  battle_do (battle, "rule id=rulings-hold-in-2nd value=no");
  g_assert_false (says (battle, "ruling-6", NULL));
  g_assert_true (says (battle, "breakthrough", NULL));
}

static void
test_stranger (void)
{
  g_autoptr (MusterBattle) normans = new_battle_against_stranger ("armati/normans-933-1066");
  g_autoptr (MusterBattle) renaissance = new_battle_against_stranger (NULL);

  /* The Normans' core is four HC and two FT. */
  go_to (normans, "evade");
  g_assert_true (says (normans, "evade-who", NULL));
  go_to (normans, "melee");
  g_assert_true (says (normans, "ruling-10", NULL));
  g_assert_false (says (normans, "ruling-12", NULL));
  force (normans, "set side=a break_point=9");
  lose (normans, "a", "5 6");
  g_assert_false (says (normans, "ruling-10", NULL));

  go_to (renaissance, "melee");
  lose (renaissance, "a", "7 17");
  g_assert_true (says (renaissance, "ruling-12", NULL));
  go_to (renaissance, "move-a");
  g_assert_false (says (renaissance, "ruling-13", NULL));
  go_to (renaissance, "move-b");
  g_assert_false (says (renaissance, "ruling-13", NULL));
}

static void
test_moves_and_ranges (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  go_to (battle, "missile");
  g_assert_true (says (battle, "ranges", "Range of crossbows: 18″"));
  g_assert_true (says (battle, "ranges", "Range of firearms: unknown"));
  g_assert_false (says (battle, "ranges", "slings"));

  go_to (battle, "move-a");
  g_assert_true (says (battle, "moves", "Move of light cavalry: 15″"));
  g_assert_false (says (battle, "moves", "camelry"));
  lose (battle, "a", "16");
  lose (battle, "b", "16");
  g_assert_false (says (battle, "moves", "light cavalry"));
}

static void
test_values (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();
  g_autoptr (MusterPrompt) assumed = NULL;
  g_autoptr (MusterPrompt) confirmed = NULL;

  go_to (battle, "move-a");
  assumed = find_prompt (battle, "must-charge");
  battle_do (battle, "rule id=obligatory-charge value=yes");
  confirmed = find_prompt (battle, "must-charge");
  g_assert_true (assumed->is_unconfirmed);
  g_assert_false (confirmed->is_unconfirmed);

  go_to (battle, "melee");
  g_assert_true (says (battle, "rout", "Score to pass: unknown."));
  g_assert_true (says (battle, "melee-direction", "A tie costs nothing. (assumed)"));
  battle_do (battle, "rule id=rout-score value=4; rule id=melee-tie value=one-each");
  g_assert_true (says (battle, "rout", "Score to pass: 4."));
  g_assert_true (says (battle, "melee-direction", "A tie costs each unit a hit.\n"));
  g_assert_false (says (battle, "melee-direction", "costs nothing"));
}

static void
test_scale (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  go_to (battle, "melee");
  g_assert_true (says (battle, "rout", "within 3″"));
  battle_do (battle, "set scale=optimal");
  g_assert_true (says (battle, "rout", "within 2″"));
  g_assert_true (says (battle, "ruling-8", "costs 2 initiative"));
  battle_do (battle, "set scale=intro-cm; rule id=rout-distance value=6");
  g_assert_true (says (battle, "rout", "within 5.1 cm"));
}

static void
test_list_notes (void)
{
  g_autoptr (MusterArmyData) army = test_new_army ("armati/aztecs", "");
  g_autoptr (MusterBattle) battle = battle_new (army, army);
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (army->list);
  g_autoptr (GPtrArray) found = NULL;

  g_assert_cmpuint (notes->len, >, 0);
  for (guint i = 0; i < notes->len; i++)
    g_assert_true (says (battle, "list:armati/aztecs", notes->pdata[i]));

  go_to (battle, "missile");
  g_assert_false (says (battle, "list:armati/aztecs", NULL));
  found = list_prompts (battle, MUSTER_PROMPTS_ALL);
  muster_prompts_search (found, &muster_armati, notes->pdata[0]);
  g_assert_cmpuint (found->len, ==, 1);
}

static void
test_search_rulings (void)
{
  g_autoptr (MusterBattle) battle = new_battle_against_stranger ("armati/saka");

  battle_do (battle, "set break_offs=no");
  for (int ruling = 1; ruling <= N_RULINGS; ruling++)
    {
      g_autoptr (GPtrArray) found = list_prompts (battle, MUSTER_PROMPTS_ALL);
      g_autofree char *query = g_strdup_printf (" RULING  %d", ruling);
      g_autofree char *id = g_strdup_printf ("ruling-%d", ruling);

      muster_prompts_search (found, &muster_armati, query);
      g_assert_cmpuint (found->len, >, 0);
      g_assert_cmpstr (((MusterPrompt *) found->pdata[0])->id, ==, id);
    }
}

static void
test_data (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();
  g_autoptr (GPtrArray) prompts = list_prompts (battle, MUSTER_PROMPTS_ALL);
  const MusterRuleBook *rules = muster_catalogue_get_rules (&muster_armati);
  const MusterPromptBook *book = muster_catalogue_get_prompts (&muster_armati);

  g_assert_cmpuint (prompts->len, ==, book->templates->len);
  for (guint i = 0; i < prompts->len; i++)
    {
      const MusterPrompt *prompt = prompts->pdata[i];

      g_assert_cmpint (g_utf8_strlen (prompt->line, -1), <=, MAX_LINE);
      g_assert_null (strpbrk (prompt->line, "{}"));
      g_assert_null (strpbrk (prompt->more, "{}"));
      g_assert_cmpstr (prompt->more, !=, "");
    }

  for (const MusterRule *rule = rules->rules; rule < rules->rules + rules->n_rules; rule++)
    if (rule->choices == NULL &&
        (g_str_has_prefix (rule->id, "move-") || g_str_has_prefix (rule->id, "range-")))
      g_assert_true (muster_prompt_book_is_distance (book, rule));
}

static void
test_few_a_phase (void)
{
  g_autoptr (MusterArmyData) a = test_new_army ("armati/lombard-later-712-774", "");
  g_autoptr (MusterArmyData) b = test_new_army ("armati/saka", "");
  g_autoptr (MusterBattle) battle = battle_new (a, b);

  for (guint i = 0; muster_armati.play->phases[i].id != NULL; i++)
    {
      g_autoptr (GPtrArray) prompts = NULL;

      go_to (battle, muster_armati.play->phases[i].id);
      prompts = list_prompts (battle, MUSTER_PROMPTS_OF_PHASE);
      g_assert_cmpuint (prompts->len, >=, 2);
      g_assert_cmpuint (prompts->len, <=, 6);
    }
}

static void
test_bad_data (void)
{
  static const char *const faults[][2] = {
    { "'line': '{wheeel}'", "“prompts[0].line”: {wheeel} is not a rule value" },
    { "'line': '', 'more': [{'text': '{+x}'}]", "{+x} is not a rule value" },
    { "'line': '', 'more': [{'values': ['x']}]", "no rule value “x”" },
    { "'line': '', 'troops': ['zeppelins']", "“zeppelins” is not one of" },
    { "'line': '', 'phases': ['tea']", "“tea” is not one of" },
    { "'line': '', 'options': ['fog']", "no option “fog”" },
    { "'line': '', 'rules': {'fog': 'yes'}", "no rule value “fog”" },
    { "'line': '', 'rules': {'reroll-ties': 'maybe'}", "“maybe” is not one of" },
    { "'line': '', 'agianst': []", "agianst" },
    { "'line': '', 'print_under': 'lunch'", "“lunch” is not one of" },
    { "'line': ''}, {'id': 'p'", "“p” is used twice" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      char *text = g_strdup_printf ("{'format': 'muster-prompts', 'version': 1, 'prompts': [{'id': "
                                    "'p', 'source': '', 'basis': 'published', %s}]}",
                                    faults[i][0]);
      g_autoptr (GBytes) bytes = g_bytes_new_take (g_strdelimit (text, "'", '"'), strlen (text));
      g_autoptr (JsonNode) node = muster_json_parse (bytes, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (muster_prompt_book_read (node, &muster_armati,
                                              muster_catalogue_get_rules (&muster_armati), &error));
      assert_contains (error->message, faults[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/prompts/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/prompts/evade/afterwards", test_after_evading);
  g_test_add_func ("/prompts/ruling-16", test_ruling_16);
  g_test_add_func ("/prompts/rulings-in-2nd-edition", test_rulings_in_2nd_edition);
  g_test_add_func ("/prompts/stranger", test_stranger);
  g_test_add_func ("/prompts/moves-and-ranges", test_moves_and_ranges);
  g_test_add_func ("/prompts/values", test_values);
  g_test_add_func ("/prompts/scale", test_scale);
  g_test_add_func ("/prompts/list-notes", test_list_notes);
  g_test_add_func ("/prompts/search-rulings", test_search_rulings);
  g_test_add_func ("/prompts/data", test_data);
  g_test_add_func ("/prompts/few-a-phase", test_few_a_phase);
  g_test_add_func ("/prompts/bad-data", test_bad_data);

  return g_test_run ();
}
