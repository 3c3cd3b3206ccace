/* What a list's rows say of impetus, charges, shield walls and dismounting. */

#include "battle/battle-support.h"

#include "games/armati/battle/muster-armati-units.h"
#include "print/muster-text-writer.h"

/* 1 FT   2 FT with a wall   3 FT with impetus and no wall, must charge   4 WB without impetus
 * 5 HC without impetus, LHI on foot   6 CAM with impetus and a whole profile on foot, must charge
 */
#define LIST "special-rows-list.json"

static MusterBattle *
new_battle (void)
{
  g_autoptr (MusterArmyData) army = battle_load_army (LIST);

  return battle_new (army, army);
}

/* Returns the new lines of the prompts, one a line. */
static char *
dup_prompts (MusterBattle *battle, MusterPromptScope scope)
{
  g_autoptr (GPtrArray) prompts = battle_list_prompts (muster_battle_get_state (battle), scope);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < prompts->len; i++)
    g_string_append_printf (text, "%s\n", ((const MusterPrompt *) prompts->pdata[i])->line);

  return g_string_free (text, FALSE);
}

static gboolean
is_prompted (MusterBattle *battle, const char *words)
{
  g_autofree char *prompts = dup_prompts (battle, MUSTER_PROMPTS_OF_PHASE);

  return strstr (prompts, words) != NULL;
}

/* Returns the static command of a chip beside a unit in the panel, or NULL. */
static const char *
find_chip (MusterBattle *battle, const char *hand, const char *label)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);

  for (guint i = 0; i < board->panel.fighters->len; i++)
    {
      const GPtrArray *offers = ((const MusterFighter *) board->panel.fighters->pdata[i])->offers;

      for (guint j = 0; j < offers->len; j++)
        if (g_strcmp0 (((const MusterOffer *) offers->pdata[j])->label, label) == 0)
          return g_intern_string (((const MusterOffer *) offers->pdata[j])->command);
    }

  return NULL;
}

static void
test_impetus (void)
{
  static const struct
  {
    const char *commands;
    const char *expected;
  } cases[] = {
    { "melee unit=a3 vs=b1 outcome=a", "b1.broken=yes" },
    { "melee unit=a3 vs=b5 outcome=a", "b5.broken=no b5.hits=1" },
    { "melee unit=a4 vs=b1 outcome=a", "b1.broken=no b1.hits=1" },
    { "melee unit=a3 vs=b4 outcome=a", "b4.broken=yes" },
    { "melee unit=a5 vs=b1 outcome=a", "b1.broken=no b1.hits=1" },
    { "melee unit=a6 vs=b1 outcome=a", "b1.broken=yes" },
    { "rule id=mounted-impetus value=no; melee unit=a6 vs=b1 outcome=a", "b1.broken=yes" },
    { "set unit=a6 impetus=no; melee unit=a6 vs=b1 outcome=a", "b1.broken=no" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterBattle) battle = new_battle ();

      battle_do (battle, "phase to=melee");
      battle_do (battle, cases[i].commands);
      battle_assert_state (battle, cases[i].expected, cases[i].commands);
    }
}

static void
test_obligatory_charge (void)
{
  g_autoptr (MusterBattle) battle = new_battle ();
  g_autofree char *searched = dup_prompts (battle, MUSTER_PROMPTS_ALL);

  assert_contains (searched, "Must charge: FT3, CAM1\n");
  g_assert_false (is_prompted (battle, "Must charge"));

  battle_do (battle, "dismount unit=b6; phase to=move-option; move-option winner=a first=a; "
                     "phase to=move-a");
  g_assert_true (is_prompted (battle, "Must charge: FT3, CAM1\n"));
  g_assert_false (is_prompted (battle, "Must charge: FT3\n"));

  battle_do (battle, "contact unit=a3 vs=b1");
  g_assert_true (is_prompted (battle, "Must charge: CAM1\n"));

  battle_do (battle, "next");
  g_assert_true (is_prompted (battle, "Must charge: FT3\n"));
  g_assert_false (is_prompted (battle, "CAM1"));

  battle_do (battle, "break unit=b3");
  g_assert_false (is_prompted (battle, "Must charge"));
}

static void
test_assumed_charge_gives_way (void)
{
  g_autoptr (MusterArmyData) army = test_new_army ("armati/lombard-later-712-774", "");
  g_autoptr (MusterBattle) battle = battle_new (army, army);

  battle_do (battle, "phase to=move-a");
  g_assert_true (is_prompted (battle, "Must charge: HC1–6\n"));
  g_assert_false (is_prompted (battle, "shock horse must charge"));

  battle_do (battle, "break unit=a2; break unit=b2");
  g_assert_true (is_prompted (battle, "Must charge: HC1, HC3–6\n"));
}

static void
test_shield_wall (void)
{
  g_autoptr (MusterBattle) battle = new_battle ();

  battle_assert_refused (battle, "mark unit=a3 shield_wall=yes",
                         "may not form a shield wall or a schiltron. (Exceptions)");
  g_assert_nonnull (find_chip (battle, "arrange side=a unit=a2", "Shield Wall"));

  battle_do (battle, "phase to=move-a");
  g_assert_null (find_chip (battle, "unit unit=a1", "Shield Wall"));
  g_assert_null (find_chip (battle, "unit unit=a3", "Shield Wall"));
  g_assert_nonnull (find_chip (battle, "unit unit=a2", "Shield Wall"));

  battle_do (battle, "mark unit=a1 shield_wall=yes; phase to=melee");
  battle_do (battle, find_chip (battle, "melee unit=a2 vs=b1", "Shield Wall"));
  assert_state (battle, "a1.shield_wall=yes a2.shield_wall=yes");
  g_assert_null (find_chip (battle, "melee unit=a2 vs=b1", "Shield Wall"));
}

static void
test_shield_walls_turned_off (void)
{
  g_autoptr (MusterBattle) battle = new_battle ();

  battle_do (battle, "set shield_walls=no");
  g_assert_null (find_chip (battle, "arrange side=a unit=a2", "Shield Wall"));
}

static void
test_dismounting (void)
{
  g_autoptr (MusterBattle) battle = new_battle ();

  battle_do (battle, find_chip (battle, "arrange side=a unit=a6", "Dismount"));
  assert_state (battle, "a6.type=LI a6.fv=3 a6.fv_flank=1 a6.fv_special=2 a6.prot=2 a6.bp=4 "
                        "a6.key=no a6.light=yes a6.impetus=no a6.weapon=Firearms");
  g_assert_true (
      muster_armati_may_shoot (muster_battle_get_state (battle), muster_subject_parse ("a6")));

  battle_do (battle, "dismount unit=b6 fv=4");
  assert_state (battle, "b6.type=LI b6.fv=4 b6.prot=2");
  battle_do (battle, "undo; dismount unit=b6 type=FT fv=4");
  assert_state (battle, "b6.type=FT b6.fv=4 b6.prot=? b6.key=yes b6.weapon=Lances");
}

static void
test_dismounting_without_figures (void)
{
  g_autoptr (MusterBattle) battle = new_battle ();

  g_assert_cmpstr (find_chip (battle, "arrange side=a unit=a5", "Dismount…"), ==,
                   "dismount unit=a5 type=LHI key=yes");
  battle_assert_fails (battle, "dismount unit=a5", MUSTER_ERROR_INVALID, "front FV");
  battle_do (battle, "dismount unit=a5 fv=4");
  assert_state (battle, "a5.type=LHI a5.fv=4 a5.fv_flank=? a5.prot=?");
}

static void
test_catalogue_on_foot (void)
{
  g_autoptr (MusterArmyData) lombards = test_new_army ("armati/lombard-later-712-774", "");
  g_autoptr (MusterArmyData) mongols = test_new_army ("armati/mongol-chingissid", "");
  g_autoptr (MusterBattle) battle = battle_new (lombards, mongols);

  battle_do (battle, "dismount unit=a3; dismount unit=b3");
  assert_state (battle, "a3.type=FT a3.fv=5 a3.fv_special=1 a3.prot=1 a3.bp=4 a3.key=yes "
                        "a3.weapon=Bows b3.type=SI b3.fv=2 b3.prot=2 b3.bp=2 b3.key=yes");
  battle_assert_fails (battle, "dismount unit=a1", MUSTER_ERROR_INVALID, "type");
}

static void
test_sheet (void)
{
  g_autoptr (MusterArmyData) army = battle_load_army (LIST);
  g_autoptr (MusterSheet) sheet = test_build_sheet (army);
  g_autofree char *text = muster_sheet_to_text (sheet);

  assert_contains (text, "FT2: May form a shield wall.\n");
  assert_contains (text, "FT3: Must charge. Has impetus. No shield wall.\n");
  assert_contains (text, "HC1: No impetus. On foot: LHI.\n");
  assert_contains (text, "CAM1: Must charge. Has impetus. On foot: LI 3[1]2 +2, BP 3, Firearms,");
  g_assert_null (strstr (text, "FT1:"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/special-rows/impetus", test_impetus);
  g_test_add_func ("/special-rows/charge/names-the-units", test_obligatory_charge);
  g_test_add_func ("/special-rows/charge/assumption-gives-way", test_assumed_charge_gives_way);
  g_test_add_func ("/special-rows/shield-wall/by-the-list", test_shield_wall);
  g_test_add_func ("/special-rows/shield-wall/turned-off", test_shield_walls_turned_off);
  g_test_add_func ("/special-rows/dismounting/by-the-list", test_dismounting);
  g_test_add_func ("/special-rows/dismounting/type-alone", test_dismounting_without_figures);
  g_test_add_func ("/special-rows/dismounting/catalogue", test_catalogue_on_foot);
  g_test_add_func ("/special-rows/sheet", test_sheet);

  return g_test_run ();
}
