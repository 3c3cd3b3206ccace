#include "cli/muster-cli-source.h"

#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-sheet.h"
#include "core/muster-error.h"
#include "core/muster-scenario.h"
#include "import/muster-text-decoder.h"
#include "share/muster-pdf-armies.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"

static const MusterCliTextOptions no_options;

static void
add_answer (GArray *answers, guint part, const char *id, int value)
{
  MusterAnswer answer = { part, id, value };

  g_array_append_val (answers, answer);
}

static gboolean
choose_parts (MusterCliSource *self, GError **error)
{
  guint n_parts =
      self->reading != NULL ? self->reading->parts->len : muster_cli_source_count_arrivals (self);
  guint64 number;

  self->end_part = n_parts;
  if (self->options->part == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (self->options->part, 10, 1, n_parts, &number, NULL))
    return muster_fail (error,
                        ngettext ("--part %s: The text holds %u army",
                                  "--part %s: The text holds %u armies", n_parts),
                        self->options->part, n_parts);

  self->first_part = (guint) number - 1;
  self->end_part = (guint) number;
  return TRUE;
}

static gboolean
answer_part (GArray *answers, const MusterCliSource *self, guint index, GError **error)
{
  const MusterCliTextOptions *options = self->options;
  int n_rows = (int) muster_reading_get_part (self->reading, index)->n_rows;
  int value;

  if (options->edition != NULL)
    {
      value = muster_cli_parse_term ("--edition", options->edition, self->reading->game->editions,
                                     error);
      if (value < 0)
        return FALSE;
      add_answer (answers, index, MUSTER_ANSWER_EDITION, value);
    }

  if (options->core_rows != NULL && index == self->first_part)
    {
      if (!muster_cli_parse_number (options->core_rows, n_rows, &value, error))
        {
          g_prefix_error (error, "--core-rows: ");
          return FALSE;
        }
      add_answer (answers, index, MUSTER_ANSWER_CORE_ROWS, value);
    }

  return TRUE;
}

/* The first reading finds the game and the parts, which the options then speak of. */
static gboolean
read_text (MusterCliSource *self, const char *text, MusterCliWant want, GError **error)
{
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));

  self->reading = muster_reading_new (text, NULL, error);
  if (self->reading == NULL || !choose_parts (self, error))
    return FALSE;

  for (guint i = self->first_part; i < self->end_part; i++)
    {
      const MusterPart *part = muster_reading_get_part (self->reading, i);

      if (!answer_part (answers, self, i, error))
        return FALSE;
      if ((part->kind == MUSTER_PART_ENTRY ||
           (part->kind == MUSTER_PART_LIST && part->may_be_entry)) &&
          (want == MUSTER_CLI_WANT_ARMY || self->options->list != NULL))
        add_answer (answers, i, MUSTER_ANSWER_KIND,
                    self->options->list == NULL && muster_cli_part_stands_alone (part)
                        ? MUSTER_PART_FORCE
                        : MUSTER_PART_ENTRY);
    }
  if (answers->len == 0)
    return TRUE;

  muster_reading_free (self->reading);
  self->reading = muster_reading_new (text, answers, error);

  return self->reading != NULL && choose_parts (self, error);
}

static gboolean
read_delivery (MusterCliSource *self, GBytes *contents, MusterCliWant want, GError **error)
{
  self->delivery = muster_delivery_new (contents, error);
  if (self->delivery == NULL)
    return FALSE;
  if (self->delivery->rest != NULL ? !read_text (self, self->delivery->rest, want, error)
                                   : !choose_parts (self, error))
    return FALSE;
  if (want == MUSTER_CLI_WANT_ARMY || muster_cli_source_count_arrivals (self) == 0)
    return TRUE;

  self->army = muster_cli_source_get_arrival (self, self->first_part, error);
  if (self->army != NULL)
    self->list = muster_list_ref (self->army->list);

  return self->army != NULL;
}

static gboolean
tell_doubts (const MusterCliSource *self, GError **error)
{
  const MusterReading *reading = self->reading;
  const MusterDoubt *fatal = muster_reading_find_fatal (reading);
  guint first =
      self->first_part > 0 ? muster_reading_get_part (reading, self->first_part)->first_line : 0;
  guint end = self->end_part < reading->parts->len
                  ? muster_reading_get_part (reading, self->end_part)->first_line
                  : G_MAXUINT;

  if (self->delivery->warning != NULL)
    muster_cli_tell (self->name, self->delivery->warning_line, self->delivery->warning);
  for (guint i = 0; i < reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (reading->doubts, MusterDoubt, i);

      if (doubt != fatal && doubt->line >= first && doubt->line < end)
        muster_cli_tell (self->name, doubt->line, doubt->message);
    }

  return fatal == NULL ||
         muster_fail (error, "%s:%u: %s", self->name, fatal->line + 1, fatal->message);
}

static gboolean
refuse_text_options (const MusterCliSource *self, GError **error)
{
  const MusterCliTextOptions *options = self->options;
  const char *given = options->core_rows != NULL ? "--core-rows"
                      : options->edition != NULL ? "--edition"
                      : options->part != NULL    ? "--part"
                                                 : NULL;

  return given == NULL || muster_fail (error, _ ("%s is only for a text"), given);
}

/* A scenario's file stands for an army too. */
static gboolean
read_army (MusterCliSource *self, GBytes *contents, GError **error)
{
  g_autoptr (MusterList) list = NULL;

  self->army = muster_army_file_parse (contents, error);
  if (self->army != NULL)
    return TRUE;

  list = muster_list_file_parse (contents, NULL);
  if (list == NULL || !muster_list_is_scenario (list))
    return FALSE;

  g_clear_error (error);
  self->army = muster_cli_new_side (list, 0);
  self->list = g_steal_pointer (&list);
  return TRUE;
}

static gboolean
read_json (MusterCliSource *self, GBytes *contents, MusterCliWant want, GError **error)
{
  if (want == MUSTER_CLI_WANT_ARMY)
    return read_army (self, contents, error);

  self->bearer = muster_army_file_parse (contents, NULL);
  self->list = self->bearer != NULL ? muster_list_ref (self->bearer->list)
                                    : muster_list_file_parse (contents, error);
  return self->list != NULL && refuse_text_options (self, error);
}

void
muster_cli_text_options_clear (MusterCliTextOptions *self)
{
  g_free (self->core_rows);
  g_free (self->edition);
  g_free (self->part);
  g_free (self->list);
}

gboolean
muster_cli_source_read (MusterCliSource *self,
                        const char *name,
                        MusterCliWant want,
                        const MusterCliTextOptions *options,
                        GError **error)
{
  g_autoptr (GBytes) contents = muster_delivery_read_file (muster_cli_get_input_path (name), error);
  gboolean is_read = contents != NULL;

  *self = (MusterCliSource){ name, options != NULL ? options : &no_options };
  if (is_read && !muster_pdf_sniff (contents) &&
      (muster_file_has_extension (name, "json") || muster_text_is_json (contents)))
    is_read = read_json (self, contents, want, error);
  else if (is_read)
    is_read = read_delivery (self, contents, want, error);

  if (!is_read)
    muster_file_prefix_error (error, name);
  else if (self->options->list != NULL &&
           (self->reading == NULL || muster_cli_source_count_arrivals (self) > 0))
    muster_cli_warn (_ ("%s: --list is only for rows of text. This keeps its own list."), name);

  return is_read && (self->reading == NULL || tell_doubts (self, error));
}

gboolean
muster_cli_source_find (MusterCliSource *self,
                        const char *name,
                        const MusterCliTextOptions *options,
                        GError **error)
{
  MusterList *list = muster_cli_lookup_list (name);
  g_autoptr (GError) cause = NULL;

  if (list != NULL)
    {
      *self = (MusterCliSource){ name, options != NULL ? options : &no_options,
                                 muster_list_ref (list) };
      if (refuse_text_options (self, error))
        return TRUE;

      muster_file_prefix_error (error, name);
      return FALSE;
    }

  if (muster_cli_source_read (self, name, MUSTER_CLI_WANT_LIST, options, &cause))
    return TRUE;
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return muster_fail (error, _ ("“%s” is neither a list’s id nor a file. See “%s lists”."), name,
                        MUSTER_CLI_NAME);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

void
muster_cli_source_clear (MusterCliSource *self)
{
  g_clear_pointer (&self->list, muster_list_unref);
  g_clear_pointer (&self->army, muster_army_data_unref);
  g_clear_pointer (&self->bearer, muster_army_data_unref);
  g_clear_pointer (&self->delivery, muster_delivery_free);
  g_clear_pointer (&self->reading, muster_reading_free);
}
