#include "cli/muster-cli-check-event.h"

#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-error.h"
#include "desk/muster-batch.h"
#include "desk/muster-checker.h"

/* So many files are read at once, and then printed in their order. */
#define BATCH_SIZE 64

typedef struct
{
  MusterPost *post;
  GPtrArray *checks;
} Result;

typedef struct
{
  MusterChecker *checker;
  const char *list_id;
  void (*print) (const MusterCliReport *report);
  MusterCliStatus status;
  char *const *files;
  Result results[BATCH_SIZE];
} Run;

static void
check_file (gpointer data, guint index)
{
  Run *self = data;
  Result *result = &self->results[index];

  result->post = muster_post_new_for_path (muster_cli_get_input_path (self->files[index]));
  result->checks = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_check_unref);
  for (guint i = 0; i < MAX (result->post->submissions->len, 1); i++)
    g_ptr_array_add (result->checks,
                     muster_checker_check (self->checker, result->post, i, self->list_id));
}

static void
print_check (Run *self,
             const char *file,
             const MusterSubmission *submission,
             const MusterCheck *check)
{
  if (check->outcome >= MUSTER_OUTCOME_TO_TYPE)
    {
      muster_cli_warn ("%s: %s", file, ((const MusterRemark *) check->remarks->pdata[0])->message);
      self->status = MUSTER_CLI_TROUBLE;
      return;
    }

  self->print (&(MusterCliReport){
      file,
      muster_check_get_figures (check),
      submission->reading != NULL ? muster_reading_get_part (submission->reading, submission->part)
                                  : NULL,
      .check = check,
      .submission = submission,
      .event = self->checker->event,
  });
  if (!muster_check_has_passed (check))
    self->status = MAX (self->status, MUSTER_CLI_ILLEGAL);
}

/* A folder may have the event itself and a README beside its entries. Returns FALSE for those. */
static gboolean
print_result (Run *self, const char *file, const Result *result, gboolean is_in_folder)
{
  if (is_in_folder && result->post->kind == MUSTER_POST_EVENT)
    return FALSE;
  if (is_in_folder && result->post->holds_no_army)
    {
      muster_cli_warn (_ ("%s: Passed over, as it holds no army"), file);
      return FALSE;
    }

  for (guint i = 0; i < result->checks->len; i++)
    print_check (self, file, muster_post_get_submission (result->post, i),
                 result->checks->pdata[i]);
  return TRUE;
}

/* Returns whether any of them is an entry. */
static gboolean
check_files (Run *self, char *const *files, guint n_files, gboolean are_in_folder)
{
  gboolean any = FALSE;

  for (guint first = 0; first < n_files; first += BATCH_SIZE)
    {
      guint count = MIN (n_files - first, BATCH_SIZE);

      self->files = files + first;
      muster_batch_run (count, check_file, self, NULL);
      for (guint i = 0; i < count; i++)
        {
          any |= print_result (self, self->files[i], &self->results[i], are_in_folder);
          muster_post_unref (self->results[i].post);
          g_ptr_array_unref (self->results[i].checks);
        }
    }

  return any;
}

static void
check_folder (Run *self, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = muster_batch_list_folder (folder, &error);

  /* Silence would pass for a folder of legal armies. */
  if (files != NULL && !check_files (self, (char **) files->pdata, files->len, TRUE))
    muster_fail (&error, _ ("%s: The folder holds no entries"), folder);
  if (error != NULL)
    {
      muster_cli_warn ("%s", error->message);
      self->status = MUSTER_CLI_TROUBLE;
    }
}

static gboolean
is_folder (const char *operand)
{
  return g_file_test (muster_cli_get_input_path (operand), G_FILE_TEST_IS_DIR);
}

static MusterCliStatus
check_operands (Run *self, char *const *operands)
{
  while (*operands != NULL)
    {
      guint n_files = 0;

      while (operands[n_files] != NULL && !is_folder (operands[n_files]))
        n_files++;

      if (n_files > 0)
        check_files (self, operands, n_files, FALSE);
      else
        check_folder (self, *operands);
      operands += MAX (n_files, 1);
    }

  return self->status;
}

static MusterList *
load_named_list (const char *name, const MusterEvent *event, GError **error)
{
  MusterList *own = muster_event_lookup_list (event, name);
  g_autoptr (MusterList) list =
      own != NULL ? muster_list_ref (own) : muster_cli_load_list (name, error);

  if (list != NULL && list->game == event->game)
    return g_steal_pointer (&list);

  if (list != NULL)
    muster_fail (error, _ ("The list is for %s, and the event for %s"), list->game->name,
                 event->game->name);
  g_prefix_error (error, "--list: ");
  return NULL;
}

/* The checker knows a list by its id, under which the event's or the catalogue's comes first. */
static gboolean
check_named_list (const MusterChecker *checker, const MusterList *named, GError **error)
{
  const MusterList *used = muster_checker_lookup_list (checker, named->id);

  return used == NULL || g_str_equal (used->hash, named->hash) ||
         muster_fail (error,
                      _ ("--list: This differs from the list “%s” that the event goes by. Put it "
                         "into the event with “%s event new --allow”."),
                      named->id, MUSTER_CLI_NAME);
}

MusterCliStatus
muster_cli_check_for_event (const char *event_path,
                            char *const *operands,
                            const MusterCliTextOptions *options,
                            void (*print) (const MusterCliReport *report),
                            GError **error)
{
  g_autoptr (MusterEvent) event = NULL;
  g_autoptr (GPtrArray) lists = NULL;
  g_autoptr (MusterChecker) checker = NULL;
  g_autoptr (MusterPlayer) player = NULL;
  MusterList *named = NULL;

  if (options->core_rows != NULL)
    {
      muster_fail (error, _ ("--core-rows cannot be used with --event"));
      return MUSTER_CLI_TROUBLE;
    }

  event = muster_cli_load_event (event_path, error);
  if (event == NULL ||
      (options->list != NULL && (named = load_named_list (options->list, event, error)) == NULL))
    return MUSTER_CLI_TROUBLE;

  lists = muster_own_lists_get_all (muster_cli_get_own_lists ());
  if (named != NULL)
    g_ptr_array_insert (lists, 0, named);
  player = muster_cli_load_player ();
  checker = muster_checker_new (event, lists, muster_player_get_rules (player, event->game));
  if (named != NULL && !check_named_list (checker, named, error))
    return MUSTER_CLI_TROUBLE;

  return check_operands (&(Run){ checker, named != NULL ? named->id : NULL, print }, operands);
}
