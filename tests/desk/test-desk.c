#include "desk-support.h"
#include "desk/muster-desk-export.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"

#include <glib/gstdio.h>

typedef struct
{
  MusterEvent *event;
  MusterDesk *desk;
  char *folder; /* of what players have sent */
  guint n_known;
} Fixture;

static void
settle_down (Fixture *self)
{
  while (muster_desk_is_busy (self->desk))
    g_main_context_iteration (NULL, TRUE);
}

static void
open_desk (Fixture *self)
{
  g_autoptr (GError) error = NULL;

  self->desk = muster_desk_open (self->event, NULL, NULL, &error);
  g_assert_no_error (error);
}

static void
close_desk (Fixture *self)
{
  g_object_add_weak_pointer (G_OBJECT (self->desk), (gpointer *) &self->desk);
  g_object_unref (self->desk);
  while (self->desk != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
reopen (Fixture *self)
{
  close_desk (self);
  open_desk (self);
  settle_down (self);
}

static void
set_up (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  self->event = desk_new_event ();
  self->folder = g_build_filename (g_get_home_dir (), "entries", NULL);
  open_desk (self);
}

static void
tear_down (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  if (self->desk != NULL)
    close_desk (self);
  muster_event_unref (self->event);
  g_free (self->folder);
}

static void
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (muster_file_make_parents (path, NULL));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static char *
dup_desk_folder (Fixture *self)
{
  return g_build_filename (g_get_user_data_dir (), "muster", "desks", self->event->id, NULL);
}

static void
keep_result (G_GNUC_UNUSED GObject *desk, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* Takes @text, or else the folder, and returns the number of new entries. */
static guint
take (Fixture *self, const char *text, GCancellable *cancellable)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) added = NULL;

  if (text != NULL)
    muster_desk_take_text_async (self->desk, text, cancellable, keep_result, &result);
  else
    muster_desk_take_paths_async (self->desk, (const char *[]){ self->folder, NULL }, cancellable,
                                  keep_result, &result);
  g_assert_true (muster_desk_is_busy (self->desk));
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  added = muster_desk_take_finish (self->desk, result, &self->n_known, NULL);

  return added->len;
}

static guint
count_entries (Fixture *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->desk));
}

static MusterDeskEntry *
get (Fixture *self, guint index)
{
  MusterDeskEntry *entry = g_list_model_get_item (G_LIST_MODEL (self->desk), index);

  g_object_unref (entry);
  return entry;
}

static void
assert_outcome (Fixture *self, guint index, MusterOutcome outcome)
{
  desk_assert_outcome (muster_desk_entry_get_check (get (self, index)), outcome);
}

static void
take_mail (Fixture *self, const char *sender, int day, const char *footmen)
{
  g_autofree char *rows = share_replace (LOMBARD_TEXT, "4 FT", footmen);
  g_autofree char *text = g_strdup_printf ("From: %s\nDate: %d Mar 2026\n\n%s", sender, day, rows);

  g_assert_cmpuint (take (self, text, NULL), ==, 1);
}

static void
set_budget (Fixture *self, int budget)
{
  g_autoptr (MusterEvent) old = self->event;

  self->event = muster_event_copy (old);
  self->event->budget = budget;
  muster_desk_set_terms (self->desk, self->event, NULL, NULL);
}

static void
test_mixed_folder (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  static const MusterOutcome outcomes[] = {
    MUSTER_OUTCOME_LEGAL, MUSTER_OUTCOME_UNREADABLE,  MUSTER_OUTCOME_TO_TYPE,
    MUSTER_OUTCOME_LEGAL, MUSTER_OUTCOME_NOT_CHECKED, MUSTER_OUTCOME_WHICH_LIST,
  };
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);
  g_autofree char *file = desk_format_army (army);
  g_autofree char *event_path = g_build_filename (self->folder, "event.muster-event", NULL);
  g_autoptr (GBytes) event_text = muster_event_file_format (self->event, NULL);
  g_autofree char *moved = g_strconcat (self->folder, "-gone", NULL);

  write_file (self->folder, "a.json", file);
  write_file (self->folder, "a2.json", file);
  write_file (self->folder, "b.json", "{");
  write_file (self->folder, "c.jpg", "\xff\xd8\xff");
  write_file (self->folder, "d.txt", LOMBARD_TEXT "\n" ISLANDER_TEXT);
  write_file (self->folder, "late/e.txt", "My army\n" LOMBARD_ROWS);
  write_file (self->folder, ".hidden", "x");
  g_assert_true (muster_file_write (event_path, event_text, NULL));

  g_assert_cmpuint (take (self, NULL, NULL), ==, G_N_ELEMENTS (outcomes));
  g_assert_cmpuint (self->n_known, ==, 1);
  g_assert_cmpuint (take (self, NULL, NULL), ==, 0);
  g_assert_cmpuint (self->n_known, ==, 6);

  g_assert_no_errno (g_rename (self->folder, moved));
  reopen (self);
  g_assert_cmpuint (count_entries (self), ==, G_N_ELEMENTS (outcomes));
  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    assert_outcome (self, i, outcomes[i]);
  g_assert_cmpstr (muster_desk_entry_get_title (get (self, 2)), ==, "c.jpg");
}

static void
test_answers_are_kept (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  take (self, "\x89PNG", NULL);
  take (self, "My army\n" LOMBARD_ROWS, NULL);
  take (self, ISLANDER_TEXT, NULL);
  muster_desk_entry_set_typed (get (self, 0), LOMBARD_TEXT);
  muster_desk_entry_set_player (get (self, 0), " Player\nOne ");
  g_assert_true (muster_desk_entry_set_received (get (self, 0), "2026-02-28"));
  g_assert_false (muster_desk_entry_set_received (get (self, 0), "2026-02-30"));
  muster_desk_entry_choose_list (get (self, 1), LOMBARDS);
  muster_desk_entry_set_ticked (get (self, 2), 1, TRUE);

  reopen (self);
  assert_outcome (self, 0, MUSTER_OUTCOME_LEGAL);
  g_assert_cmpstr (muster_desk_entry_get_player (get (self, 0)), ==, "Player One");
  g_assert_cmpstr (muster_desk_entry_get_received (get (self, 0)), ==, "2026-02-28");
  assert_outcome (self, 1, MUSTER_OUTCOME_LEGAL);
  g_assert_false (muster_desk_entry_is_ticked (get (self, 2), 0));
  g_assert_true (muster_desk_entry_is_ticked (get (self, 2), 1));

  muster_desk_entry_set_typed (get (self, 0), LOMBARD_TEXT "\n" ISLANDER_TEXT);
  assert_outcome (self, 0, MUSTER_OUTCOME_NOT_CHECKED);
  muster_desk_entry_set_typed (get (self, 0), NULL);
  assert_outcome (self, 0, MUSTER_OUTCOME_TO_TYPE);
}

static void
test_acceptance (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  take_mail (self, "Player One", 1, "5 FT");
  muster_desk_entry_accept (get (self, 0), "A newcomer");
  reopen (self);
  g_assert_true (muster_desk_entry_is_accepted (get (self, 0)));

  set_budget (self, 70);
  settle_down (self);
  assert_outcome (self, 0, MUSTER_OUTCOME_ILLEGAL);
  g_assert_false (muster_desk_entry_is_accepted (get (self, 0)));
  g_assert_cmpstr (muster_desk_entry_get_reason (get (self, 0)), ==, "A newcomer");

  set_budget (self, 85);
  settle_down (self);
  assert_outcome (self, 0, MUSTER_OUTCOME_LEGAL);
}

static void
test_second_entry (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  /* The later one is taken in first. */
  take_mail (self, "One, Player", 9, "4 FT");
  take_mail (self, "Player Two", 5, "4 FT");
  take_mail (self, "player one", 1, "5 FT");
  g_assert_true (muster_desk_entry_get_rival (get (self, 0)) == get (self, 2));
  g_assert_null (muster_desk_entry_get_rival (get (self, 1)));
  g_assert_null (muster_desk_entry_get_rival (get (self, 2)));

  muster_desk_settle (self->desk, get (self, 0), TRUE);
  reopen (self);
  g_assert_null (muster_desk_entry_get_rival (get (self, 0)));
  g_assert_true (muster_desk_entry_is_replaced (get (self, 2)));

  muster_desk_reinstate (self->desk, get (self, 2));
  muster_desk_settle (self->desk, get (self, 0), FALSE);
  reopen (self);
  g_assert_null (muster_desk_entry_get_rival (get (self, 0)));
  g_assert_false (muster_desk_entry_is_replaced (get (self, 2)));
}

static void
test_awaited (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr (MusterDeskEntry) entry = NULL;
  g_auto (GStrv) awaited = NULL;
  g_auto (GStrv) without = NULL;

  g_assert_null (muster_desk_get_expected (self->desk)[0]);
  muster_desk_set_expected (self->desk,
                            (const char *[]){ "Player One", "", "Player Two", "PLAYER TWO", NULL });
  take_mail (self, "Player One", 1, "4 FT");
  take (self, ISLANDER_TEXT, NULL);
  reopen (self);
  awaited = muster_desk_dup_awaited (self->desk);
  g_assert_cmpstrv (awaited, ((const char *[]){ "Player Two", NULL }));

  entry = g_object_ref (get (self, 0));
  muster_desk_remove (self->desk, entry);
  without = muster_desk_dup_awaited (self->desk);
  g_assert_cmpuint (g_strv_length (without), ==, 2);
  muster_desk_put_back (self->desk, entry);
  g_assert_true (get (self, 0) == entry);
}

static void
test_cancelled (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  write_file (self->folder, "a.txt", LOMBARD_TEXT);
  g_cancellable_cancel (cancellable);
  g_assert_cmpuint (take (self, NULL, cancellable), ==, 0);
  g_assert_cmpuint (take (self, NULL, NULL), ==, 1);
}

static void
test_changes_while_reading (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  take (self, LOMBARD_TEXT, NULL);
  close_desk (self);
  open_desk (self);
  muster_desk_set_expected (self->desk, (const char *[]){ "Player One", NULL });
  g_assert_true (muster_desk_flush (self->desk, NULL));
  set_budget (self, 70);
  g_assert_cmpuint (take (self, LOMBARD_TEXT, NULL), ==, 0);
  settle_down (self);
  g_assert_cmpuint (count_entries (self), ==, 1);
  assert_outcome (self, 0, MUSTER_OUTCOME_ILLEGAL);
}

static void
test_lost_copy (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autofree char *path = NULL;

  take (self, LOMBARD_TEXT, NULL);
  muster_desk_entry_set_player (get (self, 0), "Player One");
  path = muster_desk_entry_dup_path (get (self, 0));
  g_assert_true (g_file_set_contents (path, ISLANDER_TEXT, -1, NULL));
  reopen (self);
  assert_outcome (self, 0, MUSTER_OUTCOME_UNREADABLE);

  g_assert_cmpuint (take (self, LOMBARD_TEXT, NULL), ==, 0);
  assert_outcome (self, 0, MUSTER_OUTCOME_LEGAL);

  /* It may come again under another name. */
  close_desk (self);
  g_assert_true (g_file_set_contents (path, "", -1, NULL));
  open_desk (self);
  settle_down (self);
  assert_outcome (self, 0, MUSTER_OUTCOME_UNREADABLE);
  write_file (self->folder, "again.txt", LOMBARD_TEXT);
  g_assert_cmpuint (take (self, NULL, NULL), ==, 0);
  reopen (self);
  assert_outcome (self, 0, MUSTER_OUTCOME_LEGAL);
  g_assert_cmpstr (muster_desk_entry_get_player (get (self, 0)), ==, "Player One");
}

static void
test_damaged_file (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  static const char newer[] = "{\"format\": \"muster-desk\", \"version\": 2}";
  g_autofree char *folder = dup_desk_folder (self);
  g_autofree char *path = g_build_filename (folder, "desk.json", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = NULL;
  g_autofree char *text = NULL;

  write_file (folder, "desk.json", newer);
  g_assert_null (muster_desk_open (self->event, NULL, NULL, &error));
  assert_contains (error->message, "desk.json");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, newer);

  /* The desk that was open already keeps that version beside its own. */
  take (self, LOMBARD_TEXT, NULL);
  reopen (self);
  files = muster_file_list (folder, "json", NULL);
  g_assert_cmpuint (files->len, ==, 2);
}

static void
keep_trouble (char **place, const char *message)
{
  if (*place == NULL)
    *place = g_strdup (message);
}

static void
test_unwritable (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autofree char *trouble = NULL;

  write_file (g_get_user_data_dir (), "muster/desks", "no folder");
  g_signal_connect_swapped (self->desk, "trouble", G_CALLBACK (keep_trouble), &trouble);
  g_assert_cmpuint (take (self, LOMBARD_TEXT, NULL), ==, 1);
  assert_contains (trouble, "desks");
  g_assert_false (muster_desk_flush (self->desk, NULL));
  close_desk (self);
}

static void
keep_last_trouble (char **place, const char *message)
{
  g_free (*place);
  *place = g_strdup (message);
}

static void
test_writable_again (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autofree char *obstacle = g_build_filename (g_get_user_data_dir (), "muster", "desks", NULL);
  g_autofree char *trouble = NULL;

  write_file (g_get_user_data_dir (), "muster/desks", "no folder");
  g_signal_connect_swapped (self->desk, "trouble", G_CALLBACK (keep_last_trouble), &trouble);
  take (self, LOMBARD_TEXT, NULL);
  g_assert_nonnull (trouble);

  g_assert_cmpint (g_remove (obstacle), ==, 0);
  take (self, ISLANDER_TEXT, NULL);
  while (trouble != NULL)
    g_main_context_iteration (NULL, TRUE);
  reopen (self);
  assert_outcome (self, 0, MUSTER_OUTCOME_LEGAL);
}

/* Its sheet would say “Legal”, and lack the unit that is in question. */
static void
test_doubtful_sheet (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr (GPtrArray) sheets = NULL;
  guint n_left_out;

  take (self, LOMBARD_TEXT "plus one LI\n", NULL);
  assert_outcome (self, 0, MUSTER_OUTCOME_BY_HAND);
  sheets = muster_desk_collect_sheets (G_LIST_MODEL (self->desk), &n_left_out);
  g_assert_cmpuint (sheets->len, ==, 0);
  g_assert_cmpuint (n_left_out, ==, 1);
}

static void
test_quoted_entry (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_auto (GStrv) lines = g_strsplit (LOMBARD_TEXT, "\n", -1);
  g_autofree char *quoted = g_strjoinv ("\n> ", lines);
  g_autofree char *rows = share_replace (LOMBARD_TEXT, "4 FT", "5 FT");
  g_autofree char *text =
      g_strdup_printf ("From: one@example.org\n\n%s\nOn Monday I wrote:\n> %s", rows, quoted);

  g_assert_cmpuint (take (self, text, NULL), ==, 2);
  reopen (self);
  assert_outcome (self, 1, MUSTER_OUTCOME_ILLEGAL);
  g_assert_true (muster_desk_entry_get_rival (get (self, 1)) == get (self, 0));
}

static void
test_first_version (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr (GBytes) sample = share_read_sample ("desk-v1.json");
  g_autofree char *folder = dup_desk_folder (self);

  write_file (folder, "desk.json", g_bytes_get_data (sample, NULL));
  reopen (self);
  g_assert_cmpuint (count_entries (self), ==, 3);
  g_assert_cmpstr (muster_desk_get_expected (self->desk)[1], ==, "Player Two");
  g_assert_true (muster_desk_entry_is_replaced (get (self, 0)));
  assert_outcome (self, 1, MUSTER_OUTCOME_LEGAL);
  g_assert_cmpstr (muster_desk_entry_get_reason (get (self, 1)), ==, "Agreed at the club");
  desk_assert_remark (muster_desk_entry_get_check (get (self, 2)), "unreadable", "denied");
}

static void
test_reply (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autofree char *reply = NULL;
  g_autofree char *unchecked = NULL;

  take_mail (self, "Player One", 1, "5 FT");
  take (self, ISLANDER_TEXT, NULL);
  reply = muster_desk_write_reply (self->desk, get (self, 0));
  unchecked = muster_desk_write_reply (self->desk, get (self, 1));
  g_test_message ("%s%s", reply, unchecked);

  assert_contains (reply, "Spring Open\nPlayer One, Later Lombard Kingdom, 83 of 75 points\n");
  assert_contains (reply, "not legal");
  assert_contains (reply, "its points:\n- Drop 1 ");
  assert_contains (unchecked, "yet to be checked");
  g_assert_null (strstr (unchecked, "legal"));
}

static void
test_table_and_sheets (Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autofree char *csv = NULL;
  g_autoptr (GPtrArray) verdicts = NULL;
  guint n_left_out;

  take_mail (self, "=Player One", 1, "5 FT");
  take_mail (self, "=Player One", 2, "4 FT");
  take (self, ISLANDER_TEXT, NULL);
  muster_desk_settle (self->desk, get (self, 1), TRUE);
  muster_desk_set_expected (self->desk, (const char *[]){ "Player Two", NULL });

  csv = muster_desk_write_csv (self->desk, G_LIST_MODEL (self->desk));
  assert_contains (csv, "\r\n'=Player One,,2026-03-02,Later Lombard Kingdom,75,6,Legal,,,\r\n");
  assert_contains (csv, ",Atlantean Islanders,60,4,Not Checked,");
  assert_contains (csv, "\r\nPlayer Two,,,,,,Not Sent,,,\r\n");
  g_assert_null (strstr (csv, "2026-03-01"));

  verdicts = muster_desk_collect_sheets (G_LIST_MODEL (self->desk), &n_left_out);
  g_assert_cmpuint (verdicts->len, ==, 1);
  g_assert_cmpuint (n_left_out, ==, 1);
  g_assert_cmpstr (((MusterVerdict *) verdicts->pdata[0])->army->player, ==, "=Player One");
}

static void
add_test (const char *name, void (*func) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/desk/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, func, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  add_test ("mixed-folder", test_mixed_folder);
  add_test ("answers-are-kept", test_answers_are_kept);
  add_test ("acceptance", test_acceptance);
  add_test ("second-entry", test_second_entry);
  add_test ("awaited", test_awaited);
  add_test ("cancelled", test_cancelled);
  add_test ("changes-while-reading", test_changes_while_reading);
  add_test ("lost-copy", test_lost_copy);
  add_test ("damaged-file", test_damaged_file);
  add_test ("unwritable", test_unwritable);
  add_test ("writable-again", test_writable_again);
  add_test ("doubtful-sheet", test_doubtful_sheet);
  add_test ("quoted-entry", test_quoted_entry);
  add_test ("first-version", test_first_version);
  add_test ("reply", test_reply);
  add_test ("table-and-sheets", test_table_and_sheets);

  return g_test_run ();
}
