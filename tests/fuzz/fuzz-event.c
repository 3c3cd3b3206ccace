/* The target for all that an organiser opens: an event's file, a desk's file, and an entry, which
 * may be any file or e-mail. */

#include "fuzz.h"

#include "core/muster-event-words.h"
#include "desk/muster-checker.h"
#include "desk/muster-desk-record.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-armies.h"
#include "storage/muster-event-file.h"

#define MAIL_HEADERS                                                                               \
  "From: =?utf-8?Q?Player_=C3=96ne?= <one@example.org>\r\n"                                        \
  "Date: Mon, 2 Mar 2026 10:00:00 +0000\r\nSubject: =?utf-8?B?<base64>My list</>?=\r\n"

static MusterChecker *sample_checker;
static GPtrArray *sample_armies;

static void
check_terms (MusterEvent *event)
{
  g_autoptr (GArray) terms = muster_event_list_terms (event);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = muster_event_file_format (event, &error);
  g_autoptr (MusterEvent) again = NULL;

  g_assert_no_error (error);
  again = muster_event_file_parse (file, &error);
  g_assert_no_error (error);
  g_assert_true (muster_event_equal (event, again));

  muster_event_name_exceptions (event, terms, sample_checker->lists);
  for (guint i = 0; i < terms->len; i++)
    fuzz_check_words (g_strdup (g_array_index (terms, MusterEventTerm, i).text));
  fuzz_check_words (muster_event_dup_title (event));
  fuzz_check_words (muster_event_dup_summary (event));
  if (event->game == sample_checker->event->game)
    fuzz_check_words (muster_event_describe_changes (sample_checker->event, event));
}

static void
check_entering (MusterEvent *event, MusterArmyData *army)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (event->game));
  g_autoptr (MusterArmyData) entered = muster_event_enter_copy (event, army, rules);

  fuzz_check_words (muster_event_explain_list (event, entered->list));
  fuzz_check_army (entered);
}

static gboolean
run_event_file (GBytes *contents)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterEvent) event = muster_event_file_parse (contents, &error);

  if (event == NULL)
    return fuzz_check_refusal (error);

  check_terms (event);
  for (guint i = 0; i < sample_armies->len; i++)
    if (((MusterArmyData *) sample_armies->pdata[i])->list->game == event->game)
      {
        check_entering (event, sample_armies->pdata[i]);
        break;
      }

  return TRUE;
}

static gboolean
run_desk_file (GBytes *contents, gboolean writes_back)
{
  g_autoptr (GPtrArray) records =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_desk_record_free);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = NULL;

  if (!muster_desk_file_parse (contents, records, expected, &error))
    return fuzz_check_refusal (error);

  for (guint i = 0; i < records->len; i++)
    {
      const MusterDeskRecord *record = records->pdata[i];
      g_autofree char *path = muster_desk_build_copy_path ("/desk", record->name, record->checksum);
      g_autofree char *real = g_canonicalize_filename (path, NULL);

      g_assert_true (g_str_has_prefix (real, "/desk/"));
    }

  file = muster_desk_file_format (records, expected);
  g_assert_true (writes_back ? run_desk_file (file, FALSE) : g_bytes_equal (file, contents));

  return TRUE;
}

static gboolean
run_entry (GBytes *contents)
{
  g_autoptr (MusterPost) post = muster_post_new ("entry", contents);

  g_assert_true (post->submissions->len > 0 || post->trouble != NULL);
  fuzz_check_words (g_strdup (post->trouble));
  fuzz_check_words (g_strdup (post->text));
  for (guint i = 0; i < MAX (post->submissions->len, 1); i++)
    {
      g_autoptr (MusterCheck) check = muster_checker_check (sample_checker, post, i, NULL);

      g_assert_true (check->outcome != MUSTER_OUTCOME_LEGAL ||
                     check->verdict->standing == MUSTER_STANDING_LEGAL);
      for (guint j = 0; j < check->remarks->len; j++)
        fuzz_check_words (g_strdup (((MusterRemark *) check->remarks->pdata[j])->message));
      fuzz_check_words (muster_check_dup_digest (check));
      if (i < post->submissions->len)
        fuzz_check_words (g_strdup (muster_submission_get_player (post->submissions->pdata[i])));
      if (check->adoptable != NULL)
        fuzz_check_list (check->adoptable);
    }

  return post->submissions->len > 0;
}

static gboolean
run (GBytes *input)
{
  g_autoptr (GBytes) contents = fuzz_expand (input);

  if (muster_event_file_sniff (contents))
    return run_event_file (contents);

  return run_desk_file (contents, TRUE) || run_entry (contents);
}

static GBytes *
new_mail (GBytes *text, GBytes *attachment)
{
  GString *seed = g_string_new (NULL);

  g_string_printf (
      seed,
      MAIL_HEADERS
      "Content-Type: multipart/mixed; boundary=\"cut\"\r\n\r\n--cut\r\n"
      "Content-Type: text/plain; charset=utf-8\r\n"
      "Content-Transfer-Encoding: quoted-printable\r\n\r\n"
      "Hello,=20here=\r\n it is.\r\n\r\n%s\r\nRegards,\r\nPlayer One\r\n-- \r\nClub\r\n"
      "--cut\r\nContent-Disposition: attachment; filename=\"army\"\r\n"
      "Content-Transfer-Encoding: base64\r\n\r\n<base64>%.*s</>\r\n--cut--\r\n",
      (const char *) g_bytes_get_data (text, NULL), (int) g_bytes_get_size (attachment),
      (const char *) g_bytes_get_data (attachment, NULL));

  return g_string_free_to_bytes (seed);
}

static void
add_seeds (GPtrArray *seeds)
{
  g_autoptr (GBytes) file = fuzz_load ("data/event-v1.json");
  g_autoptr (MusterEvent) sample = muster_event_file_parse (file, NULL);
  g_autoptr (GBytes) text = fuzz_load ("text/corpus/entry.txt");
  g_autoptr (GBytes) code = fuzz_load ("data/code-v1.txt");
  g_autoptr (GBytes) army = NULL;

  sample_checker = muster_checker_new (sample, NULL, NULL);
  sample_armies = fuzz_collect_armies ();
  army = muster_army_file_format (sample_armies->pdata[0], NULL);

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    if (!(*game)->has_scenarios && !(*game)->has_collections)
      {
        g_autoptr (MusterEvent) event =
            muster_event_new (*game, muster_catalogue_get_rules (*game));

        g_free (event->id);
        event->id = g_strdup (sample->id);
        g_ptr_array_add (seeds, muster_event_file_format (event, NULL));
      }
  fuzz_add_files (seeds, "data", "event-*.json");
  fuzz_add_files (seeds, "data", "desk-*.json");
  fuzz_add_files (seeds, "data", "army-*.json");
  fuzz_add_files (seeds, "text/corpus", "s*.txt");
  g_ptr_array_add (seeds, new_mail (text, code));
  g_ptr_array_add (seeds, new_mail (code, army));
}

const FuzzTarget fuzz_event = { "event", run, add_seeds };
