#include "desk-support.h"
#include "storage/muster-catalogue.h"

#include <glib/gstdio.h>

#define N_MUTATIONS 150

typedef struct
{
  const char *text;
  const char *player;
  const char *date;
} Mail;

static const Mail mails[] = {
  { "From: Player One <one@example.org>\nDate: Tue, 3 Mar 2026 10:00:00 +0000\nSubject: List\n\n"
    "Hi,\nhere is my list, I hope it is OK.\n\n" LOMBARD_TEXT "\nCheers,\nOne\n"
    "Sent from my phone\n",
    "Player One", "2026-03-03" },
  { "From: Player Two [mailto:two@example.org]\r\nSent: Wednesday, March 4, 2026 9:12 PM\r\n"
    "To: Checker\r\n\r\n" LOMBARD_TEXT
    "Kind regards, Two \n--  \nRiverside Club\nTel 01632 960000\n",
    "Player Two", "2026-03-04" },
  { "From: Secretary <club@example.org>\nDate: 9 Mar 2026\n\nThis came to me.\n\n"
    "---------- Forwarded message ---------\nFrom: three@example.org\nDate: "
    "2026-03-05\n\n" LOMBARD_TEXT,
    "three@example.org", "2026-03-05" },
  { LOMBARD_TEXT "\nMany thanks!\nPlayer Four\n", "Player Four" },
  { "From: Captain <captain@example.org>\nDate: 03/04/2026\n\nPlayer: Player Five\n" LOMBARD_TEXT,
    "Player Five" },
  { "From: =?utf-8?Q?Z=C3=BCrich_Club?= <z@example.org>\nDate: 6 Mar 2026\n"
    "Content-Type: multipart/alternative;\n boundary=\"b\"\n\n--b\n"
    "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\n"
    "Gr=FCezi\n\nLater Lombard =\nKingdom, 712-774 AD\n" LOMBARD_ROWS
    "--b\nContent-Type: text/html\n\n<p>9 HC 5[1]0 +1 Lances</p>\n--b--\n",
    "Zürich Club", "2026-03-06" },
};

static MusterCheck *
check_part (const MusterPost *post, guint index)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterChecker) checker = muster_checker_new (event, NULL, NULL);

  return muster_checker_check (checker, post, index, NULL);
}

static void
assert_part (const MusterPost *post, guint index, MusterOutcome outcome, const char *player)
{
  g_autoptr (MusterCheck) check = check_part (post, index);

  desk_assert_outcome (check, outcome);
  g_assert_cmpstr (muster_submission_get_player (post->submissions->pdata[index]), ==, player);
}

static void
assert_trouble (GBytes *contents, MusterOutcome outcome, const char *words)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterCheck) check = desk_check_bytes (event, contents);

  desk_assert_outcome (check, outcome);
  desk_assert_remark (check, "unreadable", words);
  g_bytes_unref (contents);
}

static GBytes *
new_bytes (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

static void
test_mails (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (mails); i++)
    {
      g_autoptr (MusterPost) post = muster_post_new_for_text (mails[i].text);

      g_test_message ("%s", mails[i].player);
      g_assert_cmpuint (post->submissions->len, ==, 1);
      assert_part (post, 0, MUSTER_OUTCOME_LEGAL, mails[i].player);
      g_assert_cmpstr (muster_post_get_submission (post, 0)->letter->date, ==, mails[i].date);
    }
}

static void
test_several_mails (void)
{
  g_autofree char *slip = share_replace (mails[1].text, "Bows 32", "Bows 28");
  g_autofree char *text = g_strconcat (mails[0].text, slip, NULL);
  g_autoptr (MusterPost) post = muster_post_new_for_text (text);
  g_autoptr (MusterCheck) check = check_part (post, 1);
  g_auto (GStrv) lines = g_strsplit (post->text, "\n", -1);

  g_assert_cmpuint (post->submissions->len, ==, 2);
  assert_part (post, 0, MUSTER_OUTCOME_LEGAL, "Player One");
  assert_part (post, 1, MUSTER_OUTCOME_LEGAL, "Player Two");
  assert_contains (lines[desk_find_remark (check, "entry-cost")->line - 1], "Bows 28");
}

/* A row is a row, wherever it stands. */
static void
test_row_in_signature (void)
{
  g_autoptr (MusterPost) post =
      muster_post_new_for_text (LOMBARD_TEXT "Cheers\nPlayer One\n-- \n1 LI 3[1]2 +1 Bows 6\n");

  assert_part (post, 0, MUSTER_OUTCOME_ILLEGAL, "Player One");
}

static void
test_row_after_code (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);
  g_autofree char *sheet = share_export_text (army, MUSTER_FORMAT_TEXT);
  g_autofree char *text = g_strconcat (sheet, "\n1 LI 3[1]2 +1 Bows 6\n", NULL);
  g_autoptr (MusterPost) post = muster_post_new_for_text (text);

  assert_part (post, 0, MUSTER_OUTCOME_NOT_CHECKED, "");
}

static char *
new_mail_with (const char *body, const char *name, GBytes *attached)
{
  g_autofree char *encoded =
      g_base64_encode (g_bytes_get_data (attached, NULL), g_bytes_get_size (attached));

  return g_strdup_printf ("From: Player One <one@example.org>\r\n"
                          "Content-Type: multipart/mixed; boundary=cut\r\n\r\n"
                          "--cut\r\n\r\n%s\r\n"
                          "--cut\r\nContent-Disposition: attachment; filename=\"%s\"\r\n"
                          "Content-Transfer-Encoding: base64\r\n\r\n%s\r\n--cut--\r\n",
                          body, name, encoded);
}

static void
test_attachments (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);
  g_autoptr (GBytes) pdf =
      share_export ("tournament", MUSTER_FORMAT_PDF, (MusterArmyData *[]){ army, NULL });
  g_autoptr (GBytes) picture = new_bytes ("\x89PNG\r\n");
  g_autofree char *sheet = share_export_text (army, MUSTER_FORMAT_TEXT);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *photographed = new_mail_with ("Here it is.", "list.png", picture);

  g_ptr_array_add (texts, new_mail_with ("Here it is.", "army.pdf", pdf));
  g_ptr_array_add (texts, new_mail_with (sheet, "army.pdf", pdf));
  g_ptr_array_add (texts, new_mail_with (LOMBARD_TEXT, "badge.png", picture));
  for (guint i = 0; i < texts->len; i++)
    {
      g_autoptr (MusterPost) post = muster_post_new_for_text (texts->pdata[i]);

      g_assert_cmpuint (post->submissions->len, ==, 1);
      assert_part (post, 0, MUSTER_OUTCOME_LEGAL, "Player One");
    }

  assert_trouble (new_bytes (photographed), MUSTER_OUTCOME_UNREADABLE, "“list.png”");
}

/* RFC 2231 spells a long or a foreign name in pieces. */
static void
test_attachment_names (void)
{
  static const char *const spellings[] = {
    "filename*=utf-8''Z%C3%BCrich%20list.png",
    "filename*0*=utf-8'de'Z%C3%BCrich;\r\n filename*1*=%20list;\r\n filename*2=\".png\"",
    "filename*0=\"Zürich \"; filename*1=list.png\r\nContent-Type: image/png; name=other.png",
    "filename=\"=?utf-8?Q?Z=C3=BCrich_list.png?=\"",
  };
  g_autoptr (GBytes) picture = new_bytes ("\x89PNG\r\n");
  g_autofree char *mail = new_mail_with ("Here it is.", "name", picture);

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *text = share_replace (mail, "filename=\"name\"", spellings[i]);

      assert_trouble (new_bytes (text), MUSTER_OUTCOME_UNREADABLE, "“Zürich list.png”");
    }
}

static void
test_mailbox (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);
  g_autofree char *file = desk_format_army (army);
  g_autoptr (GBytes) attached = new_bytes (file);
  g_autofree char *first = new_mail_with ("Here it is.", "army.json", attached);
  g_autofree char *second = share_replace (first, "Player One", "Player Two");
  g_autofree char *text = g_strconcat ("From - Mon\n", first, "\nFrom - Tue\n", second, NULL);
  g_autoptr (MusterPost) post = muster_post_new_for_text (text);

  g_assert_cmpuint (post->submissions->len, ==, 2);
  assert_part (post, 0, MUSTER_OUTCOME_LEGAL, "Player One");
  assert_part (post, 1, MUSTER_OUTCOME_LEGAL, "Player Two");
}

static void
test_troubles (void)
{
  assert_trouble (new_bytes ("\xff\xd8\xff\xe0"), MUSTER_OUTCOME_TO_TYPE, "picture");
  assert_trouble (new_bytes ("PK\3\4word"), MUSTER_OUTCOME_TO_TYPE, "word processor");
  assert_trouble (new_bytes (""), MUSTER_OUTCOME_UNREADABLE, "No army");
  assert_trouble (new_bytes ("See you on Saturday"), MUSTER_OUTCOME_UNREADABLE, "No army");
  assert_trouble (new_bytes ("{\"format\": \"muster-army\",\n"), MUSTER_OUTCOME_UNREADABLE,
                  "ine 2");
  assert_trouble (g_bytes_new_take (g_strnfill (2000000, 'x'), 2000000), MUSTER_OUTCOME_UNREADABLE,
                  "larger than 1 MB");
}

static void
test_other_pdfs (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (GBytes) pdf = desk_print_text (LOMBARD_TEXT);
  g_autoptr (MusterCheck) check = desk_check_bytes (event, pdf);

  if (!desk_has_pdftotext ())
    {
      g_test_skip ("pdftotext is not installed");
      return;
    }

  desk_assert_outcome (check, MUSTER_OUTCOME_LEGAL);
  g_assert_cmpint (muster_check_get_points (check), ==, 75);
  assert_trouble (desk_print_text (""), MUSTER_OUTCOME_TO_TYPE, "scan");
  assert_trouble (g_bytes_new_from_bytes (pdf, 0, 40), MUSTER_OUTCOME_UNREADABLE, "cut off");
}

/* The path is only a folder with @script in it as pdftotext, or with nothing. */
static void
use_pdftotext (const char *script)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "pdftotext", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  if (script != NULL)
    g_assert_true (
        g_file_set_contents_full (path, script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  g_setenv ("PATH", g_get_user_data_dir (), TRUE);
}

static void
test_without_pdftotext (void)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);
  g_autoptr (GBytes) pdf = desk_forge_pdf (army, army);
  g_autoptr (MusterPost) alone = NULL;
  g_autoptr (MusterPost) failing = NULL;

  use_pdftotext (NULL);
  assert_trouble (desk_print_text (LOMBARD_TEXT), MUSTER_OUTCOME_TO_TYPE, "pdftotext");
  alone = muster_post_new ("army.pdf", pdf);
  assert_part (alone, 0, MUSTER_OUTCOME_LEGAL, "");

  use_pdftotext ("#!/bin/sh\nexit 1\n");
  failing = muster_post_new ("army.pdf", pdf);
  assert_part (failing, 0, MUSTER_OUTCOME_BY_HAND, "");

  use_pdftotext ("#!/bin/sh\nwhile :; do printf %65000s; done\n");
  assert_trouble (desk_print_text (LOMBARD_TEXT), MUSTER_OUTCOME_UNREADABLE, "too much text");
  g_setenv ("PATH", path, TRUE);
}

/* No sheet of Muster's, of any list, is taken for a forgery. */
static void
test_honest_pages (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GPtrArray) armies =
      g_ptr_array_new_null_terminated (0, (GDestroyNotify) muster_army_data_unref, TRUE);
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (MusterPost) post = NULL;

  for (guint i = 0; i < lists->len; i++)
    if (!((const MusterList *) lists->pdata[i])->game->has_scenarios)
      {
        g_ptr_array_add (armies, share_new_full_army (lists->pdata[i]));
        if (g_test_thorough () || i % 4 == 0)
          g_ptr_array_add (armies, share_new_random_army (rand, lists->pdata[i]));
      }
  pdf = share_export ("tournament", MUSTER_FORMAT_PDF, (MusterArmyData **) armies->pdata);
  post = muster_post_new ("all.pdf", pdf);

  g_assert_cmpuint (post->submissions->len, ==, armies->len);
  for (guint i = 0; i < armies->len; i++)
    if (muster_post_get_submission (post, i)->remarks->len > 0)
      g_test_fail_printf ("%s", muster_post_get_submission (post, i)->army->list->id);
}

static void
test_forged_pages (void)
{
  static const char *const shown[] = {
    "'b1': 1, 'b2': 3, 'b3': 5, 'b5': 2, 'veteran': true",
    "'b1': 3, 'b2': 1, 'b3': 4, 'b5': 2, 'veteran': true",
    LOMBARD_PURCHASES ", 'b4': 1",
    LOMBARD_PURCHASES ", 'W': 1",
  };
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterArmyData) carried = test_new_army (LOMBARDS, LOMBARD_PURCHASES);

  for (guint i = 0; desk_has_pdftotext () && i < G_N_ELEMENTS (shown); i++)
    {
      g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, shown[i]);
      g_autoptr (GBytes) pdf = desk_forge_pdf (army, carried);
      g_autoptr (MusterCheck) check = desk_check_bytes (event, pdf);

      desk_assert_outcome (check, MUSTER_OUTCOME_NOT_CHECKED);
      desk_assert_remark (check, "pdf-pages", "do not show");
    }
  if (!desk_has_pdftotext ())
    g_test_skip ("pdftotext is not installed");
}

/* Whatever comes gives a check that says what is wrong with it. */
static void
test_damaged_mails (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint i = 0; i < N_MUTATIONS; i++)
    {
      const char *text = mails[i % G_N_ELEMENTS (mails)].text;
      GByteArray *bytes = g_bytes_unref_to_array (new_bytes (text));
      g_autoptr (GBytes) contents = NULL;
      g_autoptr (MusterPost) post = NULL;
      g_autoptr (MusterCheck) check = NULL;

      share_mutate (rand, bytes);
      contents = g_byte_array_free_to_bytes (bytes);
      post = muster_post_new ("mail.eml", contents);
      check = check_part (post, 0);
      g_assert_true (check->outcome == MUSTER_OUTCOME_LEGAL || check->remarks->len > 0);
      g_assert_true (post->text == NULL || g_utf8_validate (post->text, -1, NULL));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/post/mails", test_mails);
  g_test_add_func ("/post/several-mails", test_several_mails);
  g_test_add_func ("/post/row-in-signature", test_row_in_signature);
  g_test_add_func ("/post/row-after-code", test_row_after_code);
  g_test_add_func ("/post/attachments", test_attachments);
  g_test_add_func ("/post/attachment-names", test_attachment_names);
  g_test_add_func ("/post/mailbox", test_mailbox);
  g_test_add_func ("/post/troubles", test_troubles);
  g_test_add_func ("/post/other-pdfs", test_other_pdfs);
  g_test_add_func ("/post/without-pdftotext", test_without_pdftotext);
  g_test_add_func ("/post/honest-pages", test_honest_pages);
  g_test_add_func ("/post/forged-pages", test_forged_pages);
  g_test_add_func ("/post/damaged-mails", test_damaged_mails);

  return g_test_run ();
}
