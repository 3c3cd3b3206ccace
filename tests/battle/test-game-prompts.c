/* The prompts of Basic Impetus and of Medieval: where each shows, and what finds it. */

#include "battle/battle-support.h"

#define MAX_LINE 44

#define FRENCH "impetus/french-1150-1330"
#define ROMANS "impetus/marian-romans"
#define SCOTS "impetus/scots-wars-of-independence"
#define HAB "medieval/hab-1119"
#define HARIM "medieval/harim-1164"
#define RAMLA "medieval/first-ramla-1101"
#define UTUS "medieval/utus-river-447"

#define ACTING "first-activation"
#define IN_2008 "rule id=edition value=2008"
#define ADD "add-unit side=a vbu=4 vd=1 "

/* A list against itself. @shown are the ids of prompts, with “!” before those that must not be. */
typedef struct
{
  const char *name;
  const char *list;
  const char *phase;
  const char *shown;
  const char *setup;
} Situation;

static const Situation situations[] = {
  { "french/set-up", FRENCH, "set-up", "set-up !form-blocks !large-units !errata-in-2008 !melee" },
  { "french/acting", FRENCH, ACTING,
    "status shift cohesion rout !pilum !pike-block !chariots-pursue" },
  { "french/second", FRENCH, "second-activation", "melee retreat !initiative" },
  { "french/end", FRENCH, "end-of-turn", "victory !melee" },
  { "romans", ROMANS, ACTING, "pilum javelins !mounted-shooters !schiltrons" },
  { "scots/2006", SCOTS, "set-up", "form-blocks !large-units" },
  { "scots/2008", SCOTS, "set-up", "large-units errata-in-2008", IN_2008 },
  { "scots/unblocked", SCOTS, ACTING, "spears schiltrons impetuous !pike-block !javelins" },
  { "scots/no-errata", SCOTS, ACTING, "!shift !rear-movement melee",
    IN_2008 "; rule id=errata-in-2008 value=no" },
  { "chariots", SCOTS, ACTING, "chariots-pursue", ADD "type=CGL" },
  { "mounted-crossbows", SCOTS, ACTING, "mounted-shooters", ADD "type=CL weapon=Crossbow" },
  { "foot-crossbows", SCOTS, ACTING, "!mounted-shooters", ADD "type=T weapon=Crossbow" },
  { "other-reading", SCOTS, ACTING, "melee-loser-by-test !melee-loser",
    "rule id=melee-loser value=fails-test" },

  { "harim/resolver", HARIM, "command",
    "hits armour ambush terrain stature-crusades !stature-base" },
  { "harim/combat", HARIM, "combat",
    "light-cavalry-swords parthian-shot !light-cavalry-base !draw" },
  { "harim/move", HARIM, "move", "moves pass-through !armour" },
  { "harim/draw", HARIM, "draw", "leadership-card victory !ambush-draw" },
  { "base", UTUS, "combat", "stature-base light-cavalry-base !stature-crusades !procedures" },
  { "base/move", UTUS, "move", "!pass-through" },
};

/* The best answer to @query, and some of its words. */
static const struct
{
  const char *list;
  const char *query;
  const char *id;
  const char *words;
} searches[] = {
  { FRENCH, "2.4", "status", "worn" },
  { FRENCH, "pike block", "form-blocks", "never changes" },
  { FRENCH, "2.5.1 flank", "pike-block", "routs the whole block" },
  { FRENCH, "5.3", "rear-movement", "even when disordered" },
  { FRENCH, "mounted crossbowmen", "mounted-shooters", "45°" },
  { FRENCH, "javelin", "javelins", "reorder and shoot" },
  { FRENCH, "PILUM", "pilum", "rolls 1 die" },
  { FRENCH, "6.5", "pilum", "none when the Romans charge" },
  { FRENCH, "conform", "shift", "left on 1, 3 or 5" },
  { FRENCH, "7.0", "shift", "at most two" },
  { FRENCH, "7.6.1", "retreat", "no loss" },
  { FRENCH, "7.6.1 rout", "rout", "took part in the melee" },
  { FRENCH, "7.6.2", "chariots-pursue", "" },
  { FRENCH, "cohesion test", "cohesion", "a 6 loses 4" },
  { FRENCH, "ZoC", "rear-movement", "" },
  { HARIM, "crusades superior stature", "stature-crusades", "Armour still counts" },
  { HARIM, "turcopoles", "light-cavalry-swords", "light bow cavalry do not" },
  { HARIM, "armour", "armour", "however wide the gap" },
  { HARIM, "armor", "armour", "heavy knight" },
  { HARIM, "ambush", "ambush", "with 2 more dice" },
  { HARIM, "fire and close", "fire-and-close", "even after moving 2 hexes" },
  { HARIM, "leadership", "leadership-card", "even if another token" },
  { HARIM, "terrain", "terrain", "Apply the cap first" },
  { HARIM, "feigned flight", "procedures", "does not know" },
};

static MusterBattle *
start (const char *list_id)
{
  gboolean is_scenario = g_str_has_prefix (list_id, "medieval/");
  g_autoptr (MusterArmyData) a = test_new_army (list_id, "");
  g_autoptr (MusterArmyData) b = test_new_army (list_id, is_scenario ? "'side': 'b'" : "");

  return battle_new (a, b);
}

/* Returns the new prompts of a copy of the battle with one of its own fields set. */
static GPtrArray *
list_with (MusterBattle *battle, const char *field_id, const char *text)
{
  g_autoptr (MusterState) state = muster_state_copy (muster_battle_get_state (battle));
  int field = muster_fields_find (state->game, MUSTER_SUBJECT_BATTLE, field_id);

  g_assert_cmpint (field, >=, 0);
  g_assert_true (
      muster_param_parse (muster_fields_get (state->game, MUSTER_SUBJECT_BATTLE, (guint) field),
                          state->game, text, &state->fields[MUSTER_THE_BATTLE][field], NULL));

  return battle_list_prompts (state, MUSTER_PROMPTS_OF_PHASE);
}

static void
test_situation (gconstpointer data)
{
  const Situation *situation = data;
  g_autoptr (MusterBattle) battle = start (situation->list);
  g_auto (GStrv) ids = g_strsplit (situation->shown, " ", -1);
  g_autoptr (GPtrArray) prompts = NULL;

  if (situation->setup != NULL)
    battle_do (battle, situation->setup);
  prompts = list_with (battle, "phase", situation->phase);
  for (guint i = 0; ids[i] != NULL; i++)
    if (*ids[i] == '!' ? battle_find_prompt (prompts, ids[i] + 1) != NULL
                       : battle_find_prompt (prompts, ids[i]) == NULL)
      g_error ("Not as expected: %s", ids[i]);
}

static void
test_searches (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      g_autoptr (MusterBattle) battle = start (searches[i].list);
      const MusterState *state = muster_battle_get_state (battle);
      g_autoptr (GPtrArray) prompts = battle_list_prompts (state, MUSTER_PROMPTS_ALL);
      const MusterPrompt *best;

      g_test_message ("%s", searches[i].query);
      muster_prompts_search (prompts, state->game, searches[i].query);
      g_assert_cmpuint (prompts->len, >, 0);
      best = prompts->pdata[0];
      g_assert_cmpstr (best->id, ==, searches[i].id);
      assert_contains (best->more, searches[i].words);
    }
}

static void
test_lines_are_short (gconstpointer list_id)
{
  g_autoptr (MusterBattle) battle = start (list_id);
  g_autoptr (GPtrArray) prompts =
      battle_list_prompts (muster_battle_get_state (battle), MUSTER_PROMPTS_ALL);

  g_assert_cmpuint (prompts->len, >, 25);
  for (guint i = 0; i < prompts->len; i++)
    {
      const MusterPrompt *prompt = prompts->pdata[i];

      if (prompt->kind == MUSTER_PROMPT_RULE && g_utf8_strlen (prompt->line, -1) > MAX_LINE)
        g_error ("Too long: %s", prompt->line);
    }
}

static void
test_second_edition (void)
{
  g_autoptr (MusterArmyData) army = battle_load_army ("impetus-tracked-list.json");
  g_autoptr (MusterBattle) battle = battle_new (army, army);
  g_autoptr (GPtrArray) shown =
      battle_list_prompts (muster_battle_get_state (battle), MUSTER_PROMPTS_OF_PHASE);
  g_autoptr (GPtrArray) all =
      battle_list_prompts (muster_battle_get_state (battle), MUSTER_PROMPTS_ALL);

  g_assert_cmpuint (shown->len + all->len, ==, 0);
}

static void
test_types_in_play (void)
{
  g_autoptr (MusterBattle) hab = start (HAB);
  g_autoptr (MusterBattle) ramla = start (RAMLA);
  g_autoptr (GPtrArray) with_forces = list_with (hab, "phase", "move");
  g_autoptr (GPtrArray) without = list_with (ramla, "phase", "move");

  assert_contains (battle_find_prompt (with_forces, "moves")->more,
                   "Knight cavalry · Move: unknown");
  g_assert_null (strstr (battle_find_prompt (with_forces, "moves")->more, "Turcopoles"));
  assert_contains (battle_find_prompt (without, "moves")->more, "Turcopoles · Move: unknown");
  assert_contains (battle_find_prompt (without, "moves")->more,
                   "Heavy infantry · Move: 1 (assumed)");
  g_assert_null (strstr (battle_find_prompt (without, "moves")->more, "Warriors"));
}

static void
test_step_comes_first (void)
{
  static const MusterTerm steps[] = {
    { "leader", "leader-loss" },
    { "retreat", "flags" },
    { "battle-back", "battle-back" },
    { "advance", "advance" },
  };
  g_autoptr (MusterBattle) battle = start (HARIM);

  battle_do (battle, "next");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (GPtrArray) prompts = list_with (battle, "step", steps[i].id);

      g_assert_cmpstr (((const MusterPrompt *) prompts->pdata[0])->id, ==, steps[i].name);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (guint i = 0; i < G_N_ELEMENTS (situations); i++)
    {
      g_autofree char *path = g_strconcat ("/game-prompts/situation/", situations[i].name, NULL);

      g_test_add_data_func (path, &situations[i], test_situation);
    }
  g_test_add_func ("/game-prompts/searches", test_searches);
  g_test_add_data_func ("/game-prompts/short/impetus", FRENCH, test_lines_are_short);
  g_test_add_data_func ("/game-prompts/short/medieval", HARIM, test_lines_are_short);
  g_test_add_func ("/game-prompts/second-edition", test_second_edition);
  g_test_add_func ("/game-prompts/types-in-play", test_types_in_play);
  g_test_add_func ("/game-prompts/step-comes-first", test_step_comes_first);

  return g_test_run ();
}
