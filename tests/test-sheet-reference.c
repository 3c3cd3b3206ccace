/* The quick reference, as poppler's tools read it back. */

#include "pdf-support.h"
#include "sheet-support.h"

#include "games/armati/sheets/muster-armati-sheets.h"
#include "storage/muster-catalogue.h"

#define LOMBARDS "armati/lombard-later-712-774"

static GBytes *
make_pdf (MusterArmyData *army, const char *scale, MusterPaper paper)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  int index = muster_terms_find (army->list->game->scales, scale);

  return print_sheet (
      muster_armati_build_reference_sheet (&(MusterSheetOrder){ verdict, .scale = (guint) index }),
      paper);
}

static char *
read_reference (MusterArmyData *army, const char *scale)
{
  g_autoptr (GBytes) pdf = make_pdf (army, scale, MUSTER_PAPER_A4);

  return read_text (pdf);
}

static void
confirm (MusterArmyData *army, const char *id, const char *text)
{
  const MusterRule *rule =
      muster_rule_book_lookup (muster_catalogue_get_rules (army->list->game), id);
  int value;

  g_assert_true (muster_rule_parse (rule, text, &value, NULL));
  muster_army_data_set_rule (army, rule, value, MUSTER_RULE_CONFIRMED);
}

static void
assert_one_page (MusterArmyData *army, const char *scale, MusterPaper paper)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (GBytes) pdf = make_pdf (army, scale, paper);
  g_autofree char *text = read_text (pdf);

  assert_contains (text, "Page 1 of 1");
  for (guint i = 0; i < army->list->slots->len; i++)
    if (muster_slot_is_unit (muster_list_get_slot (army->list, i)) &&
        verdict->roster.lines[i].count > 0)
      {
        const MusterType *type = verdict->roster.lines[i].profile.type;
        g_autofree char *row = g_strdup_printf (" %s %s ", type->id, type->name);

        assert_contains (text, row);
      }
  g_assert_true (
      g_regex_match_simple ("Deployment .* 1 Missile .* 2 Evade .* 3 Move Option .* 4 Move A "
                            ".* 6 Support .* 7 Melee .* 8 Breakthrough .* 9 Rally ",
                            text, 0, 0));
  g_assert_null (strpbrk (text, "{}"));
  assert_tidy (pdf);
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) armies = load_legal_armies ();

  g_assert_cmpuint (armies->len, >, 0);
  for (guint i = 0; i < armies->len; i++)
    {
      MusterArmyData *army = armies->pdata[i];
      g_autoptr (MusterArmyData) with_every_row = new_horde (army->list->id, 1);

      assert_one_page (army, "game", MUSTER_PAPER_A4);
      assert_one_page (with_every_row, "optimal-cm", MUSTER_PAPER_LETTER);
    }
}

static void
test_large (void)
{
  g_autoptr (MusterArmyData) army = new_army_of (LOMBARDS, 60);
  g_autoptr (MusterArmyData) extreme = new_extreme_army ();
  g_autofree char *name = repeat_text ("Åke Łódź Σπάρτη Русь ", 300);
  g_autoptr (GBytes) pdf = make_pdf (extreme, "game", MUSTER_PAPER_A4);
  g_autofree char *text = read_text (pdf);

  muster_text_assign (&army->name, name);
  assert_one_page (army, "intro", MUSTER_PAPER_LETTER);
  assert_contains (text, "more than the 99 units");
  assert_tidy (pdf);
}

static void
test_scales (void)
{
  static const char *const cases[][3] = {
    { "game", "Heavy cavalry 15″", "may move 3″." },
    { "intro", "Heavy cavalry 5″", "may move 1″." },
    { "optimal", "Bows 16″", "wheel up to 1⅓″" },
    { "optimal-cm", "Heavy cavalry 25.4 cm", "may move 5.1 cm." },
  };
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = read_reference (army, cases[i][0]);

      assert_contains (text, cases[i][1]);
      assert_contains (text, cases[i][2]);
    }
}

static void
test_weapon_modifier (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autofree char *text = NULL;

  confirm (army, "bow-modifier", "-1");
  text = read_reference (army, "game");
  assert_contains (text, "Skirmishers 9″* Bows 24″, −1 to the die");
}

static void
test_rulings (void)
{
  static const struct
  {
    const char *list;
    const char *purchases;
    const char *text;
    gboolean is_there;
  } cases[] = {
    { LOMBARDS, "", "Dismount now to give adjacent foot +1. [Ruling 11]", TRUE },
    { "armati/aztecs", "", "Ruling 11", FALSE },
    { "armati/aztecs", "", "WB have impetus", TRUE },
    { LOMBARDS, "", "Ruling 10", FALSE },
    { LOMBARDS, "'b3': 1", "Ruling 10", TRUE }, /* its foot can now suffer it */
    { LOMBARDS, "", "Skirmishers may back through friends", TRUE },
    { LOMBARDS, "", "Light cavalry shoot all round", FALSE },
    { "armati/saka", "", "Light cavalry shoot all round", TRUE },
    { "armati/imperial-roman-27bc-117ad", "", "Cohorts may do both.*", TRUE },
    { LOMBARDS, "'b3': 1", "Cohorts", FALSE },
    { LOMBARDS, "", "Ruling 12", FALSE },
    { LOMBARDS, "", "Ruling 13", FALSE },
    { LOMBARDS, "", "Ruling 16", FALSE },
    { LOMBARDS, "'extra-light-division': true", "Ruling 16", TRUE },
    { LOMBARDS, "", "Must charge: HC1–6. [Army list]", TRUE },
    { "armati/aztecs", "", "Otomitl have a unit BP of 3 and move 9″.", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterArmyData) army = test_new_army (cases[i].list, cases[i].purchases);
      g_autofree char *text = read_reference (army, "game");

      if ((strstr (text, cases[i].text) != NULL) != cases[i].is_there)
        g_error ("Case %u, “%s”: %s", i, cases[i].text, text);
    }
}

static void
test_unconfirmed_values (void)
{
  g_autoptr (MusterArmyData) army = test_new_army ("armati/french-ordonnance", "");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  army->purchases[muster_list_find_slot (army->list, "b1")->index] = 1;
  before = read_reference (army, "intro");
  assert_contains (before, "KN Knights ______");
  assert_contains (before, "Score to rally: ______.");
  assert_contains (before, "Fatigued: −1.*");
  assert_contains (before, "hold in the 2nd edition.*");

  confirm (army, "move-knights", "12");
  confirm (army, "rally-score", "5");
  confirm (army, "fatigue-modifier", "-2");
  confirm (army, "rulings-hold-in-2nd", "no");
  after = read_reference (army, "intro");
  assert_contains (after, "KN Knights 4″ ");
  assert_contains (after, "Score to rally: 5.");
  assert_contains (after, "Fatigued: −2. ");
  assert_contains (after, "2 Move Option");
  g_assert_null (strstr (after, "Ruling 2"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sheet/reference/every-list", test_every_list);
  g_test_add_func ("/sheet/reference/large", test_large);
  g_test_add_func ("/sheet/reference/scales", test_scales);
  g_test_add_func ("/sheet/reference/weapon-modifier", test_weapon_modifier);
  g_test_add_func ("/sheet/reference/rulings", test_rulings);
  g_test_add_func ("/sheet/reference/unconfirmed-values", test_unconfirmed_values);

  return g_test_run ();
}
