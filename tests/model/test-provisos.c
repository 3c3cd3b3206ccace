#include "edit-support.h"

#include "storage/muster-catalogue.h"
#include "storage/muster-list-surgery.h"
#include "storage/proviso/muster-proviso-doubts.h"
#include "storage/proviso/muster-proviso-gaps.h"
#include "storage/proviso/muster-proviso-json.h"
#include "storage/proviso/muster-proviso-words.h"

static MusterList *
save (const MusterProviso *proviso)
{
  g_autoptr (JsonObject) json = muster_list_to_json (proviso->list);

  g_assert_cmpstr (muster_proviso_find_gap (proviso), ==, NULL);
  g_ptr_array_unref (muster_proviso_write (proviso, json));

  return read_json (json);
}

/* @ids have spaces between them. */
static void
tick (MusterTroops *troops, const char *ids)
{
  g_auto (GStrv) each = g_strsplit (ids, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    troops->ticked[muster_list_find_slot (troops->list, each[i])->index] = TRUE;
}

static void
set_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

static MusterVerdict *
judge (MusterList *list, const char *purchases)
{
  g_autoptr (MusterArmyData) army = new_army_with (list, purchases);

  return muster_verdict_new (army, NULL);
}

static MusterStanding
get_standing (MusterList *list, const char *purchases)
{
  g_autoptr (MusterVerdict) verdict = judge (list, purchases);

  return verdict->standing;
}

/* Returns a new list with no restrictions, whose rows have namesakes and a variant. */
static MusterList *
new_plain_list (const char *more)
{
#define ROW(id, type, name)                                                                        \
  "{'id': '" id "', 'type': '" type "', 'name': '" name                                            \
  "', 'count': 3, 'cost': 8, 'fv': [4, 1, 1], 'prot': 1"
  // clang-format off
  g_autofree char *text = g_strconcat (
      "{'format': 'muster-list', 'version': 1, 'id': 'user/x', 'game': 'armati', 'edition': '2nd',"
      "'name': 'X', 'status': 'fan', 'terrain': {'max': 2, 'bonus': [{'type': 'W', 'max': 2}]},"
      "'ratings': {'heavy': 3, 'light': 3, 'break_point': 2, 'initiative': 4},"
      "'core': [" ROW ("c1", "HC", "Nobles") "}," ROW ("c2", "FT", "Guards") "}],"
      "'bonus': [" ROW ("b1", "HC", "Nobles") "},"
      ROW ("b2", "FT", "Spears") ", 'variants': [{'id': 'bows', 'text': 'With bows'}]},"
      ROW ("b3", "LC", "Huns") ", 'under': 'Allies'}," ROW ("b4", "SI", "Slaves") ", 'under': 'Allies'}]",
      more, "}", NULL);
  // clang-format on
  g_autoptr (JsonNode) node = json_from_string (g_strdelimit (text, "'", '"'), NULL);

  return read_json (json_node_get_object (node));
}

static void
assert_same_verdicts (MusterList *before, MusterList *after, GRand *rand)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (before->game));

  g_assert_cmpuint (before->slots->len, ==, after->slots->len);
  for (int n = 0; n < 40; n++)
    {
      g_autoptr (MusterArmyData) first = muster_army_data_new (before, rules);
      g_autoptr (MusterArmyData) second = muster_army_data_new (after, rules);
      g_autoptr (MusterVerdict) old = NULL;
      g_autoptr (MusterVerdict) new = NULL;

      for (guint i = 0; n > 0 && i < before->slots->len; i++)
        first->purchases[i] = second->purchases[i] =
            test_random_purchase (rand, before, muster_list_get_slot (before, i));
      old = muster_verdict_new (first, NULL);
      new = muster_verdict_new (second, NULL);

      g_assert_cmpint (old->standing, ==, new->standing);
      g_assert_cmpint (old->roster.spent, ==, new->roster.spent);
      g_assert_cmpmem (old->roster.ratings, sizeof old->roster.ratings, new->roster.ratings,
                       sizeof new->roster.ratings);
      g_assert_true (old->roster.core_terrain == new->roster.core_terrain);
      for (guint i = 0; i < before->slots->len; i++)
        if (muster_slot_is_unit (muster_list_get_slot (before, i)))
          g_assert_cmpuint (
              muster_patch_between (&old->roster.lines[i].profile, &new->roster.lines[i].profile)
                  .parts,
              ==, 0);
      for (guint i = 0; i < before->restrictions->len; i++)
        g_assert_cmpint (
            muster_roster_find_breach (&old->roster, before->restrictions->pdata[i]) == NULL, ==,
            muster_roster_find_breach (&new->roster, after->restrictions->pdata[i]) == NULL);
    }
}

static void
forget_names (MusterTroops *troops)
{
  set_text (&troops->name, "");
  set_text (&troops->one, "");
}

/* Each is saved as it was opened, and then with its groups made afresh from the ticks. */
static void
test_catalogue_survives_its_forms (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  guint n_provisos = 0;

  for (guint i = 0; i < lists->len; i++)
    {
      MusterList *list = lists->pdata[i];
      g_autoptr (GPtrArray) provisos = muster_provisos_read (list);

      for (guint j = 0; j < provisos->len; j++, n_provisos++)
        {
          MusterProviso *proviso = provisos->pdata[j];
          g_autoptr (MusterList) same = save (proviso);
          g_autoptr (MusterList) regrouped = NULL;

          if (!g_str_equal (same->whole_hash, list->whole_hash))
            g_error ("%s changed when “%s” was saved", list->id, proviso->id);

          for (guint k = 0; k < proviso->troops->len; k++)
            forget_names (proviso->troops->pdata[k]);
          for (guint k = 0; k < proviso->when->len; k++)
            forget_names (((MusterProvisoClause *) proviso->when->pdata[k])->troops);
          regrouped = save (proviso);
          assert_same_verdicts (list, regrouped, rand);
        }
    }

  g_test_message ("%u provisos of %u lists", n_provisos, lists->len);
  g_assert_cmpuint (n_provisos, >, 100);
}

static void
test_anything_can_be_removed (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (MusterList) list = muster_list_ref (lists->pdata[i]);

      for (gboolean is_bare = FALSE; !is_bare;)
        {
          g_autoptr (GPtrArray) provisos = muster_provisos_read (list);
          g_autoptr (JsonObject) json = muster_list_to_json (list);

          is_bare = provisos->len == 0;
          if (!is_bare)
            g_ptr_array_unref (muster_proviso_remove (provisos->pdata[provisos->len / 2], json));
          muster_list_unref (list);
          list = read_json (json);
        }
      g_assert_cmpuint (list->groups->len, ==, 0);
    }
}

static void
test_troops_are_named (void)
{
  static const char *const cases[][3] = {
    { "c1 b1", "HC Nobles", "HC Nobles" },
    { "b1 W", "bonus HC Nobles or Woods", "bonus HC Nobles or Woods" },
    { "b2", "FT Spears (as listed)", "FT Spears (as listed)" },
    { "b2/bows", "FT Spears (With bows)", "FT Spears (With bows)" },
    { "b3 b4", "LC Huns or SI Slaves", "Allies" },
    { "c1 c2 b2 b2/bows b3", "core HC Nobles, FT Guards, FT Spears or LC Huns",
      "core HC Nobles, FT Guards or 2 other rows" },
  };
  g_autoptr (MusterList) list = new_plain_list ("");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterProviso) cap = muster_proviso_new (list, MUSTER_PROVISO_CAP);
      g_autoptr (MusterList) saved = NULL;
      const MusterRestriction *restriction;

      tick (cap->troops->pdata[0], cases[i][0]);
      saved = save (cap);
      restriction = saved->restrictions->pdata[0];
      assert_contains (restriction->text, cases[i][1]);
      g_assert_cmpstr (restriction->group->name, ==, cases[i][2]);
      g_assert_cmpuint (restriction->group->slots->len, ==,
                        muster_troops_count (cap->troops->pdata[0]));
    }
}

static void
test_shared_group_is_left_alone (void)
{
  g_autoptr (MusterList) list = new_plain_list (
      ", 'groups': [{'id': 'g', 'name': 'allies', 'members': ['b3']}], 'restrictions': ["
      "{'id': 'a', 'kind': 'cap', 'group': 'g', 'max': 2, 'text': 'The army may have at most 2 "
      "allies.'},"
      "{'id': 'b', 'kind': 'minimum-spend', 'group': 'g', 'points': 16, 'text': 'B'}]");
  g_autoptr (GPtrArray) provisos = muster_provisos_read (list);
  MusterProviso *cap = provisos->pdata[0];
  g_autoptr (MusterList) saved = NULL;

  tick (cap->troops->pdata[0], "b4");
  cap->amount = 3;
  saved = save (cap);

  g_assert_cmpstr (((MusterRestriction *) saved->restrictions->pdata[0])->text, ==,
                   "The army may have at most 3 allies in all.");
  g_assert_cmpint (get_standing (saved, "b4=1"), ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (get_standing (saved, "b3=1 b4=2"), ==, MUSTER_STANDING_ILLEGAL);
  g_assert_cmpint (get_standing (saved, "b3=2 b4=2"), ==, MUSTER_STANDING_ILLEGAL);
}

static void
test_ally_brings_its_spend (void)
{
  g_autoptr (MusterList) list = new_plain_list ("");
  g_autoptr (MusterProviso) allies = muster_proviso_new (list, MUSTER_PROVISO_ONE_OF);
  g_autoptr (MusterList) saved = NULL;

  tick (allies->troops->pdata[0], "b3");
  g_assert_nonnull (muster_proviso_find_gap (allies));
  tick (allies->troops->pdata[1], "b4");
  allies->amount = 16;
  saved = save (allies);

  g_assert_cmpuint (saved->groups->len, ==, 2);
  g_assert_cmpint (get_standing (saved, "b1=1"), ==, MUSTER_STANDING_ILLEGAL);
  g_assert_cmpint (get_standing (saved, "b4=1"), ==, MUSTER_STANDING_ILLEGAL);
  g_assert_cmpint (get_standing (saved, "b4=2"), ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (get_standing (saved, "b3=2 b4=2"), ==, MUSTER_STANDING_ILLEGAL);
}

static void
test_switch_raises_a_rating (void)
{
  g_autoptr (MusterList) list = new_plain_list ("");
  g_autoptr (MusterProviso) option = muster_proviso_new (list, MUSTER_PROVISO_SWITCH);
  g_autoptr (MusterList) saved = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  set_text (&option->id, "extra");
  set_text (&option->text, "Extra heavy division");
  option->amount = 4;
  option->raise[0] = 1;
  saved = save (option);
  verdict = judge (saved, "extra=1");

  g_assert_cmpint (verdict->roster.spent, ==, 4);
  g_assert_cmpint (verdict->roster.ratings[0], ==, 4);
}

static void
test_choices_bring_their_rows (void)
{
  static const char *const cores[] = { "c1", "c2", "c1 c2" };
  g_autoptr (MusterList) list = new_plain_list ("");
  g_autoptr (MusterProviso) option = muster_proviso_new (list, MUSTER_PROVISO_CHOICE);
  g_autoptr (MusterList) saved = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autoptr (GPtrArray) provisos = NULL;
  g_autoptr (MusterList) narrowed = NULL;

  set_text (&option->id, "date");
  set_text (&option->text, "Date");
  muster_proviso_add_choice (option);
  for (int i = 0; i < 3; i++)
    {
      MusterProvisoChoice *choice = option->choices->pdata[i];

      choice->first_year = 700 + 100 * i;
      choice->last_year = 799 + 100 * i;
      tick (choice->troops, cores[i]);
    }
  saved = save (option);
  verdict = judge (saved, "date=1");
  g_assert_cmpint (verdict->roster.lines[0].count, ==, 0);
  g_assert_cmpint (verdict->roster.lines[1].count, ==, 3);
  g_assert_cmpuint (saved->effects->len, ==, 2);

  /* The sentence is the one that its own form would compose. */
  provisos = muster_provisos_read (saved);
  g_assert_cmpstr (((MusterProviso *) provisos->pdata[1])->text, ==, "");

  g_ptr_array_remove_index (((MusterProviso *) provisos->pdata[0])->choices, 0);
  narrowed = save (provisos->pdata[0]);
  g_assert_cmpuint (narrowed->effects->len, ==, 1);
  assert_contains (((MusterEffect *) narrowed->effects->pdata[0])->text, "Date: 800–899 AD");
}

static void
test_note_keeps_its_words (void)
{
  g_autoptr (MusterList) list =
      new_plain_list (", 'groups': [{'id': 'n', 'name': 'marked', 'members': ['b3', 'b4']}],"
                      "'restrictions': [{'id': 'n', 'kind': 'by-hand', 'text': 'Two allies.'}]");
  g_autoptr (GPtrArray) provisos = muster_provisos_read (list);

  g_assert_true (muster_proviso_is_open_note (provisos->pdata[0]));
  for (guint is_reworded = 0; is_reworded < 2; is_reworded++)
    {
      g_autoptr (MusterProviso) cap = muster_proviso_new (list, MUSTER_PROVISO_CAP);
      g_autoptr (JsonObject) json = muster_list_to_json (list);
      g_autoptr (MusterList) settled = NULL;

      muster_proviso_tick_marked (provisos->pdata[0], cap->troops->pdata[0]);
      cap->amount = 2;
      set_text (&cap->text, is_reworded ? "" : "Two allies.");
      g_ptr_array_unref (muster_proviso_write (cap, json));
      g_assert_nonnull (muster_json_find_item (json, "groups", "n", NULL));
      muster_proviso_settle_note (provisos->pdata[0], json);
      settled = read_json (json);

      g_assert_cmpuint (settled->notes->len, ==, is_reworded);
      g_assert_cmpuint (settled->groups->len, ==, 2); /* the cap's, and where the mark was */
      g_assert_null (muster_json_find_item (json, "groups", "n", NULL));
      g_assert_cmpint (get_standing (settled, "b3=1 b4=1"), ==, MUSTER_STANDING_LEGAL);
      g_assert_cmpint (get_standing (settled, "b3=1 b4=2"), ==, MUSTER_STANDING_ILLEGAL);
    }
}

static void
test_forgetting (void)
{
  static const char *const cases[][2] = {
    { "b1", "" },  { "b2", "B" },   { "b2/bows", "B" }, { "b3", "A" },
    { "b4", "C" }, { "date", "C" }, { "early", "" },
  };
  g_autoptr (MusterList) list =
      new_plain_list (", 'options': [{'id': 'date', 'name': 'D', 'choices': [{'id': 'early', "
                      "'name': 'E'}, {'id': 'late', 'name': 'L'}]}],"
                      "'groups': [{'id': 'g2', 'name': 'g', 'members': ['b2/bows']}, {'id': 'g3', "
                      "'name': 'g', 'members': ['b3']},"
                      "{'id': 'g4', 'name': 'g', 'members': ['b4']}, {'id': 'g1', 'name': 'g', "
                      "'members': ['b1', 'c1']}],"
                      "'restrictions': [{'id': 'a', 'kind': 'needs', 'group': 'g1', 'needs': 'g3', "
                      "'when': [{'not': 'early'}], 'text': 'A'},"
                      "{'id': 'b', 'kind': 'cap', 'group': 'g2', 'max': 1, 'when': [{'group': "
                      "'g4', 'at_most': 1}], 'text': 'B'},"
                      "{'id': 'x', 'kind': 'excludes', 'groups': ['g2', 'g3', 'g4'], 'text': 'X'}],"
                      "'effects': [{'id': 'c', 'when': [{'option': 'late'}, {'group': 'g4', "
                      "'at_least': 1}], 'raise': {'heavy': 1}, 'text': 'C'}]");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonObject) json = muster_list_to_json (list);
      g_autoptr (GPtrArray) lost = muster_list_json_forget (json, cases[i][0]);
      g_autoptr (MusterList) after = read_json (json);

      g_assert_cmpuint (lost->len, ==, strlen (cases[i][1]));
      g_assert_cmpstr (lost->len > 0 ? lost->pdata[0] : "", ==, cases[i][1]);
      g_assert_cmpuint (after->restrictions->len + after->effects->len, ==, 4 - lost->len);
    }
}

static void
assert_doubts (const MusterProviso *proviso, const char *expected)
{
  g_autofree char *doubts = muster_proviso_find_doubts (proviso);

  g_assert_cmpstr (doubts, ==, expected);
}

static void
test_doubts (void)
{
  g_autoptr (MusterList) list = new_plain_list ("");
  g_autoptr (MusterProviso) cap = muster_proviso_new (list, MUSTER_PROVISO_CAP);
  g_autoptr (MusterProviso) ratio = muster_proviso_new (list, MUSTER_PROVISO_RATIO);
  g_autoptr (MusterProviso) need = muster_proviso_new (list, MUSTER_PROVISO_NEEDS);

  tick (cap->troops->pdata[0], "b3");
  set_text (&cap->text, "At most 3 of these two rows.");
  cap->amount = 2;
  assert_doubts (cap, "The words say 3, but Muster checks 2.");
  cap->amount = 3;
  assert_doubts (cap, "Its rows have only 3 units, so it limits nothing. Is a row missing?");
  tick (cap->troops->pdata[0], "b1");
  assert_doubts (cap, NULL);
  set_text (&muster_proviso_get_troops (cap, 0)->name, "Allies");
  assert_doubts (cap, "It leaves out SI Slaves, under “Allies”.");

  tick (ratio->troops->pdata[0], "b1 b3");
  tick (ratio->troops->pdata[1], "b3");
  assert_doubts (ratio, "A row counts on both sides of the ratio.");

  tick (need->troops->pdata[1], "c1 b1");
  assert_doubts (need, "The core as listed meets this need by itself.");
  need->amount = 4;
  assert_doubts (need, NULL);
}

/* A warning that is often wrong would be ignored. */
static void
test_catalogue_raises_no_doubt (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (GPtrArray) provisos = muster_provisos_read (lists->pdata[i]);

      for (guint j = 0; j < provisos->len; j++)
        assert_doubts (provisos->pdata[j], NULL);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/provisos/catalogue-survives-its-forms", test_catalogue_survives_its_forms);
  g_test_add_func ("/provisos/anything-can-be-removed", test_anything_can_be_removed);
  g_test_add_func ("/provisos/troops-are-named", test_troops_are_named);
  g_test_add_func ("/provisos/shared-group-is-left-alone", test_shared_group_is_left_alone);
  g_test_add_func ("/provisos/ally-brings-its-spend", test_ally_brings_its_spend);
  g_test_add_func ("/provisos/switch-raises-a-rating", test_switch_raises_a_rating);
  g_test_add_func ("/provisos/choices-bring-their-rows", test_choices_bring_their_rows);
  g_test_add_func ("/provisos/note-keeps-its-words", test_note_keeps_its_words);
  g_test_add_func ("/provisos/forgetting", test_forgetting);
  g_test_add_func ("/provisos/doubts", test_doubts);
  g_test_add_func ("/provisos/catalogue-raises-no-doubt", test_catalogue_raises_no_doubt);

  return g_test_run ();
}
