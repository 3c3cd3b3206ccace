/* Whatever is altered in an entry's copy of its list, an illegal army never passes. */

#include "desk-support.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-json.h"

#define N_ARMIES 120
#define N_PDFS 12

typedef enum
{
  AS_FILE,
  AS_CODE,
  AS_TEXT,
  AS_ROWS,
  AS_PDF,
} Form;

typedef void (*Tamper) (GRand *rand, JsonObject *list);

static guint
pick (GRand *rand, guint count)
{
  return (guint) g_rand_int_range (rand, 0, (int) count);
}

static void
set_in_rows (GRand *rand, JsonObject *list, const char *key, int value)
{
  for (guint i = 0; i < muster_json_count_items (list, "bonus"); i++)
    if (pick (rand, 4) > 0)
      json_object_set_int_member (muster_json_get_item (list, "bonus", i), key, value);
}

static void
cheapen (GRand *rand, JsonObject *list)
{
  set_in_rows (rand, list, "cost", 1);
}

static void
raise_maximums (GRand *rand, JsonObject *list)
{
  set_in_rows (rand, list, "count", 20);
}

static void
drop_restrictions (G_GNUC_UNUSED GRand *rand, JsonObject *list)
{
  json_object_remove_member (list, "restrictions");
}

static void
drop_effects (G_GNUC_UNUSED GRand *rand, JsonObject *list)
{
  json_object_remove_member (list, "effects");
}

static void
allow_more_terrain (G_GNUC_UNUSED GRand *rand, JsonObject *list)
{
  JsonObject *terrain = muster_json_ensure_object (list, "terrain");

  json_object_set_int_member (terrain, "max", 20);
  for (guint i = 0; i < muster_json_count_items (terrain, "bonus"); i++)
    json_object_set_int_member (muster_json_get_item (terrain, "bonus", i), "max", 20);
}

static void
reorder_rows (GRand *rand, JsonObject *list)
{
  JsonArray *rows = muster_json_ensure_array (list, "bonus");
  guint index = pick (rand, json_array_get_length (rows) - 1);

  json_array_add_element (rows, json_array_dup_element (rows, index));
  json_array_remove_element (rows, index);
}

static void
disown (G_GNUC_UNUSED GRand *rand, JsonObject *list)
{
  muster_list_json_make_own (list);
}

static const Tamper tampers[] = {
  cheapen,      raise_maximums, drop_restrictions, drop_effects, allow_more_terrain,
  reorder_rows, disown,
};

static void
swap_words (GString *text, const char *a, const char *b)
{
  g_string_replace (text, a, "\1", 0);
  g_string_replace (text, b, a, 0);
  g_string_replace (text, "\1", b, 0);
}

/* Two rows change ids throughout the file, so it is the same army under other names. */
static MusterArmyData *
swap_ids (GRand *rand, MusterArmyData *army)
{
  g_autofree char *file = desk_format_army (army);
  GString *text = g_string_new (file);
  g_autoptr (GBytes) contents = NULL;
  guint first = 1 + pick (rand, 3);
  guint second = first + 1 + pick (rand, 3);

  for (const char *end = "\"/"; *end != '\0'; end++)
    {
      g_autofree char *a = g_strdup_printf ("\"b%u%c", first, *end);
      g_autofree char *b = g_strdup_printf ("\"b%u%c", second, *end);

      swap_words (text, a, b);
    }
  contents = g_string_free_to_bytes (text);
  muster_army_data_unref (army);

  return muster_army_file_parse (contents, NULL);
}

static MusterList *
tamper_with_list (GRand *rand, MusterList *list)
{
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  g_autoptr (GError) error = NULL;
  MusterList *copy;

  for (guint i = 0; i < G_N_ELEMENTS (tampers); i++)
    if (g_rand_boolean (rand))
      tampers[i](rand, json);
  copy = muster_list_from_json (json, &error);
  g_assert_no_error (error);

  return copy;
}

static void
tamper_with_terms (GRand *rand, MusterArmyData *army, MusterEvent *event)
{
  const MusterRuleBook *book = muster_rule_values_get_book (army->rules);
  g_autoptr (MusterEvent) generous = muster_event_copy (event);

  generous->budget = 500;
  if (g_rand_boolean (rand))
    muster_army_data_set_event (army, generous);
  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (rule->buying && g_rand_boolean (rand))
      muster_army_data_set_rule (
          army, rule, rule->choices != NULL ? (int) pick (rand, (guint) rule->max + 1) : rule->min,
          MUSTER_RULE_CONFIRMED);
  army->budget = g_rand_boolean (rand) ? 500 : 75;
  if (army->event == NULL && g_rand_boolean (rand))
    army->purchases[muster_list_find_slot (army->list, MUSTER_TOURNAMENT_SLOT)->index] = FALSE;
}

/* Returns the new army with the same purchases on @list. */
static MusterArmyData *
move_army (const MusterArmyData *army, MusterList *list)
{
  MusterArmyData *moved = muster_army_data_new (list, army->rules);

  for (guint i = 0; i < army->list->slots->len; i++)
    moved
        ->purchases[muster_list_find_slot (list, muster_list_get_slot (army->list, i)->id)->index] =
        army->purchases[i];

  return moved;
}

/* It buys a piece at a time until it is illegal, so it is only just so. */
static MusterArmyData *
new_illegal_army (GRand *rand, MusterList *list, MusterEvent *event)
{
  MusterArmyData *army = muster_army_data_new (list, event->rules);
  guint n_careful = g_rand_boolean (rand) ? 300 : 0; /* so that it is the points that give out */

  muster_army_data_set_event (army, event);
  for (guint n_tries = 0;; n_tries++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, pick (rand, list->slots->len));
      g_autoptr (MusterVerdict) verdict = NULL;

      if (slot->kind != MUSTER_SLOT_BONUS &&
          (slot->kind != MUSTER_SLOT_TERRAIN || slot->profile.count <= 0))
        continue;

      army->purchases[slot->index]++;
      verdict = muster_verdict_new (army, NULL);
      if (verdict->standing != MUSTER_STANDING_ILLEGAL)
        continue;
      if (n_tries >= n_careful || verdict->roster.spent > army->budget)
        return army;

      army->purchases[slot->index]--;
    }
}

static GBytes *
send_as (MusterArmyData *army, Form form)
{
  char *text;

  if (form == AS_FILE)
    return muster_army_file_format (army, NULL);
  if (form == AS_PDF)
    return share_export ("tournament", MUSTER_FORMAT_PDF, (MusterArmyData *[]){ army, NULL });

  text = share_export_text (army, form == AS_CODE ? MUSTER_FORMAT_CODE : MUSTER_FORMAT_TEXT);
  if (form == AS_ROWS)
    *strstr (text, "To open this army") = '\0';

  return g_bytes_new_take (text, strlen (text));
}

static MusterArmyData *
new_entry (GRand *rand, const MusterArmyData *honest, MusterEvent *event, Form form)
{
  MusterList *list = honest->list;
  /* A code holds no list to tamper with. */
  g_autoptr (MusterList) copy =
      form == AS_CODE ? muster_list_ref (list) : tamper_with_list (rand, list);
  MusterArmyData *army = move_army (honest, copy);

  tamper_with_terms (rand, army, event);

  return form != AS_CODE && g_rand_boolean (rand) ? swap_ids (rand, army) : army;
}

static int
count_alike (const MusterArmyData *army, const MusterSlot *slot)
{
  int count = 0;

  for (guint i = 0; i < army->list->slots->len; i++)
    {
      const MusterSlot *other = muster_list_get_slot (army->list, i);

      if (other->kind == slot->kind &&
          (muster_patch_between (&slot->profile, &other->profile).parts &
           ~(guint) MUSTER_PATCH_COUNT) == 0)
        count += army->purchases[i];
    }

  return count;
}

/* Where a list has the same row twice, the very same troops may be a legal army on the other. */
static gboolean
look_alike (const MusterArmyData *a, const MusterArmyData *b)
{
  for (guint i = 0; a->list == b->list && i < a->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (a->list, i);

      if ((slot->kind == MUSTER_SLOT_BONUS || slot->kind == MUSTER_SLOT_TERRAIN) &&
          count_alike (a, slot) != count_alike (b, slot))
        return FALSE;
    }

  return a->list == b->list &&
         memcmp (a->purchases, b->purchases, a->list->slots->len * sizeof (int)) != 0;
}

static void
test_form (gconstpointer data)
{
  Form form = (Form) GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (100 + form);
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterChecker) checker = NULL;
  guint n_armies = (form == AS_PDF ? N_PDFS : N_ARMIES) * (g_test_thorough () ? 25 : 1);
  guint n_deceptive = 0;
  guint n_illegal = 0;

  event->edition = NULL;
  checker = muster_checker_new (event, NULL, NULL);
  for (guint i = 0; i < n_armies; i++)
    {
      MusterList *list = checker->lists->pdata[pick (rand, checker->lists->len)];
      g_autoptr (MusterArmyData) honest = new_illegal_army (rand, list, event);
      g_autoptr (MusterArmyData) army = new_entry (rand, honest, event, form);
      g_autoptr (MusterVerdict) own = muster_verdict_new (army, NULL);
      g_autoptr (GBytes) contents = send_as (army, form);
      g_autoptr (MusterPost) post = muster_post_new ("entry", contents);
      g_autoptr (MusterCheck) check = muster_checker_check (checker, post, 0, NULL);

      if (muster_check_has_passed (check) && !look_alike (honest, check->verdict->army))
        g_test_fail_printf ("Army %u, on %s, is %s", i, list->id,
                            muster_outcomes[check->outcome].id);
      n_deceptive += own->standing != MUSTER_STANDING_ILLEGAL;
      n_illegal += check->outcome == MUSTER_OUTCOME_ILLEGAL;
    }

  /* Neither is the tampering idle, nor does the checker get by with reading nothing. */
  g_test_message ("Of %u, %u pass by their own copy, and %u are found illegal", n_armies,
                  n_deceptive, n_illegal);
  g_assert_cmpuint (n_deceptive, >, n_armies / 10);
  g_assert_cmpuint (n_illegal, >, n_armies * 8 / 10);
}

/* Each of them is told, even where the army is legal all the same. */
static void
test_differences_are_told (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterArmyData) honest = test_new_army (LOMBARDS, LOMBARD_PURCHASES);

  for (guint i = 0; i <= G_N_ELEMENTS (tampers); i++)
    {
      g_autoptr (JsonObject) json = muster_list_to_json (honest->list);
      g_autoptr (MusterList) copy = NULL;
      g_autoptr (MusterArmyData) army = NULL;
      g_autoptr (GBytes) contents = NULL;
      g_autoptr (MusterCheck) check = NULL;

      if (i < G_N_ELEMENTS (tampers))
        tampers[i](rand, json);
      copy = muster_list_from_json (json, NULL);
      army = move_army (honest, copy);
      army->budget = 75;
      if (i == G_N_ELEMENTS (tampers))
        army = swap_ids (rand, army);
      contents = send_as (army, AS_FILE);
      check = desk_check_bytes (event, contents);

      g_assert_true (muster_check_has_passed (check));
      g_assert_cmpint (muster_check_get_points (check), ==, 75);
      g_assert_true ((desk_find_remark (check, "list-differs") == NULL) ==
                     g_str_equal (army->list->whole_hash, honest->list->whole_hash));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_data_func ("/tampering/file", GINT_TO_POINTER (AS_FILE), test_form);
  g_test_add_data_func ("/tampering/code", GINT_TO_POINTER (AS_CODE), test_form);
  g_test_add_data_func ("/tampering/text", GINT_TO_POINTER (AS_TEXT), test_form);
  g_test_add_data_func ("/tampering/rows", GINT_TO_POINTER (AS_ROWS), test_form);
  g_test_add_data_func ("/tampering/pdf", GINT_TO_POINTER (AS_PDF), test_form);
  g_test_add_func ("/tampering/differences-are-told", test_differences_are_told);

  return g_test_run ();
}
