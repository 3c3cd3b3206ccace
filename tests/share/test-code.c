/* The one-line code. */

#include "core/muster-error.h"
#include "share-support.h"
#include "share/muster-army-code.h"
#include "share/muster-code.h"
#include "share/muster-delivery.h"
#include "storage/muster-catalogue.h"

/* What is too broken to look like a code at all is left for the readers of text. */
static void
assert_refused (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDelivery) delivery = muster_delivery_new_for_text (text, &error);

  if (muster_code_find (text) != NULL)
    g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
  else
    g_assert_cmpuint (delivery->arrivals->len, ==, 0);
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 10 * lists->len; i++)
    {
      MusterList *list = lists->pdata[i % lists->len];
      g_autoptr (MusterArmyData) army =
          i < lists->len ? share_new_full_army (list) : share_new_random_army (rand, list);
      g_autofree char *code = share_export_text (army, MUSTER_FORMAT_CODE);

      g_assert_true (g_regex_match_simple ("\\A[a-z0-9-]+\n\\z", code, 0, 0));
      muster_text_assign (&army->player, NULL);
      muster_text_assign (&army->club, NULL);
      share_assert_text_opens_as (code, army);
    }
}

static void
test_slips (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autofree char *code = muster_army_code_encode (army, NULL);

  for (gsize i = 0; code[i] != '\0'; i++)
    {
      g_autofree char *copy = g_strdup (code);
      g_autofree char *cut = g_strndup (code, i);
      g_autofree char *short_of_one = g_strconcat (cut, code + i + 1, NULL);

      assert_refused (cut);
      assert_refused (short_of_one);
      assert_refused (code + i + 1);
      for (copy[i] = ' '; copy[i] <= '~'; copy[i]++)
        if (g_ascii_tolower (copy[i]) != code[i])
          assert_refused (copy);
    }
}

static void
test_in_chat (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autofree char *code = muster_army_code_encode (army, NULL);
  g_autofree char *chat = g_strdup_printf ("[19:02] we muster at 7. mine: %s see you there", code);
  g_autofree char *marked = g_strdup_printf ("`%s`.", code);
  g_autofree char *wrapped = g_strdup_printf ("> %.50s\r\n> %s\r\n> thanks", code, code + 50);
  g_autofree char *two = g_strconcat (code, "\n", code, NULL);
  g_autoptr (GBytes) both = g_bytes_new_static (two, strlen (two));

  share_assert_text_opens_as (chat, army);
  share_assert_text_opens_as (marked, army);
  share_assert_text_opens_as (wrapped, army);
  share_assert_opens_as (both, (MusterArmyData *[]){ army, army, NULL });
}

static void
test_capitals (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autofree char *code = muster_army_code_encode (army, NULL);
  g_autofree char *shouted = g_ascii_strup (code, -1);

  *code = 'M';
  share_assert_text_opens_as (code, army);
  share_assert_text_opens_as (shouted, army);
  g_assert_null (muster_code_find ("Muster2026-entries"));
}

/* Returns the new code of an army with another label, or with the lowest bit of a byte changed. */
static char *
respell (const char *label, int changed_byte)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autoptr (GByteArray) body = g_byte_array_new ();
  g_autofree char *own_label = NULL;

  muster_wire_put_number (body, 0);
  own_label = muster_army_code_write (army, FALSE, body);
  if (changed_byte < 0)
    body->data[(int) body->len + changed_byte] ^= 1;

  return muster_code_spell (label != NULL ? label : own_label, body);
}

static void
assert_lacks (const char *label, int changed_byte, const char *message)
{
  g_autofree char *code = respell (label, changed_byte);
  g_autoptr (MusterDelivery) delivery = muster_delivery_new_for_text (code, NULL);

  g_assert_null (muster_delivery_get_arrival (delivery, 0)->army);
  assert_contains (muster_delivery_get_arrival (delivery, 0)->lack, message);
}

static void
test_other_muster (void)
{
  assert_lacks ("armati-lombard-later-712-774-00000000", 0, "version 00000000");
  assert_lacks ("armati-moon-men-00000000", 0, "“armati/moon-men”");
  assert_lacks (NULL, -1, "rule values differ");
}

static void
test_own_list (void)
{
  g_autoptr (MusterArmyData) army = share_new_on_own_list ();
  g_autoptr (GError) error = NULL;
  g_autofree char *code = muster_army_code_encode (army, &error);

  g_assert_null (code);
  assert_contains (error->message, "Send the PDF");
}

/* An army without a value of its own is judged by the player's, so that is what must go. */
static void
test_players_rules (void)
{
  MusterList *list = muster_catalogue_lookup (LOMBARDS);
  const MusterRuleBook *book = muster_catalogue_get_rules (list->game);
  const MusterRule *rule = muster_rule_book_lookup (book, "terrain-cost");
  g_autoptr (MusterRuleValues) values = muster_rule_values_new (book);
  g_autoptr (MusterArmyData) army = muster_army_data_new_blank (list, book);
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autoptr (MusterArmyData) sent = NULL;
  g_autoptr (MusterDelivery) received = NULL;
  g_autofree char *code = NULL;

  muster_rule_values_set (values, rule, 4, MUSTER_RULE_CONFIRMED);
  verdict = muster_verdict_new (army, values);
  sent = muster_army_new_as_sent (verdict);
  code = muster_army_code_encode (sent, NULL);
  received = muster_delivery_new_for_text (code, NULL);
  g_assert_cmpint (
      muster_rule_values_get (muster_delivery_get_arrival (received, 0)->army->rules, rule), ==, 4);
}

static void
test_sample (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autoptr (GBytes) sample = share_read_sample ("code-v1.txt");

  share_assert_opens_as (sample, (MusterArmyData *[]){ army, NULL });
}

/* The checksum is made good, so that the damage reaches the reader of the body. */
static void
test_mutations (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (MusterArmyData) army =
      share_new_random_army (rand, muster_catalogue_lookup (LOMBARDS));

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (GByteArray) body =
          g_byte_array_append (g_byte_array_new (), (const guint8 *) "", 1);
      g_autofree char *label = muster_army_code_write (army, TRUE, body);
      g_autoptr (GError) error = NULL;
      g_autoptr (MusterDelivery) delivery = NULL;
      g_autofree char *code = NULL;
      const MusterArmyData *read;

      share_mutate (rand, body);
      code = muster_code_spell (label, body);
      delivery = muster_delivery_new_for_text (code, &error);
      g_assert_true ((delivery == NULL) == (error != NULL));
      read = delivery != NULL ? muster_delivery_get_arrival (delivery, 0)->army : NULL;
      if (read != NULL)
        g_assert_cmpmem (read->purchases, army->list->slots->len * sizeof (int), army->purchases,
                         army->list->slots->len * sizeof (int));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/code/every-list", test_every_list);
  g_test_add_func ("/code/slips", test_slips);
  g_test_add_func ("/code/in-chat", test_in_chat);
  g_test_add_func ("/code/capitals", test_capitals);
  g_test_add_func ("/code/other-muster", test_other_muster);
  g_test_add_func ("/code/own-list", test_own_list);
  g_test_add_func ("/code/players-rules", test_players_rules);
  g_test_add_func ("/code/mutations", test_mutations);
  g_test_add_func ("/code/sample", test_sample);

  return g_test_run ();
}
