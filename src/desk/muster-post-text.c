#include "core/muster-error.h"
#include "desk/muster-post-private.h"
#include "import/muster-reader.h"
#include "import/muster-text-decoder.h"
#include "share/muster-delivery.h"

#include <glib/gi18n.h>

#define MAX_LETTERS 500
#define MAX_LINES 10000

/* Returns a new text with line feeds alone between its lines. */
static char *
mend_line_ends (const char *text)
{
  GString *mended = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (*c != '\r' || c[1] != '\n')
      g_string_append_c (mended, *c == '\r' ? '\n' : *c);

  return g_string_free (mended, FALSE);
}

/* Cuts @text up, and returns a new array that borrows its lines. */
static GPtrArray *
split_lines (char *text)
{
  GPtrArray *lines = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  g_ptr_array_add (lines, text);
  for (char *c = text; *c != '\0'; c++)
    if (*c == '\n')
      {
        *c = '\0';
        g_ptr_array_add (lines, c + 1);
      }

  return lines;
}

/* Blank lines stand for all above it, so that its lines keep their numbers. */
static char *
dup_body (const MusterLetter *letter, char *const *lines)
{
  GString *body = g_string_new (NULL);

  for (guint i = 0; i < letter->end_line; i++)
    g_string_append_c (g_string_append (body, i >= letter->body_line ? lines[i] : ""), '\n');

  return g_string_free (body, FALSE);
}

/* What comes to the desk is meant as an entry, whatever else it might be. */
static MusterReading *
read_as_entries (const char *text, GError **error)
{
  g_autoptr (MusterReading) reading = muster_reading_new (text, NULL, error);
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));

  for (guint i = 0; reading != NULL && i < reading->parts->len; i++)
    {
      const MusterPart *part = muster_reading_get_part (reading, i);

      if (part->kind != MUSTER_PART_ENTRY && part->may_be_entry)
        g_array_append_vals (answers, &(MusterAnswer){ i, MUSTER_ANSWER_KIND, MUSTER_PART_ENTRY },
                             1);
    }

  return answers->len > 0 ? muster_reading_new (text, answers, error) : g_steal_pointer (&reading);
}

static char *
dup_part_trouble (const MusterReading *reading, guint index)
{
  const MusterPart *part = muster_reading_get_part (reading, index);
  guint end = index + 1 < reading->parts->len ? part[1].first_line : G_MAXUINT;

  for (guint i = 0; i < reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (reading->doubts, MusterDoubt, i);

      if (doubt->level == MUSTER_DOUBT_FATAL && (index == 0 || doubt->line >= part->first_line) &&
          doubt->line < end)
        return g_strdup_printf (_ ("Line %u: %s"), doubt->line + 1, doubt->message);
    }

  return part->kind == MUSTER_PART_LIST
             ? g_strdup_printf (_ ("“%s” is a list to buy from, and not an army."),
                                part->list->name)
             : NULL;
}

/* Returns whether some of the rows make no army. */
static gboolean
add_rows (MusterPost *self, MusterLetter *letter, const MusterDelivery *delivery)
{
  g_autoptr (GError) error = NULL;
  MusterReading *reading = read_as_entries (delivery->rest, &error);
  gboolean has_trouble = FALSE;

  if (g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND))
    return FALSE;
  if (reading == NULL)
    {
      muster_post_add_submission (self, letter, letter->body_line)->trouble =
          g_strdup (error->message);
      return TRUE;
    }

  g_ptr_array_add (self->readings, reading);
  for (guint i = 0; i < reading->parts->len; i++)
    {
      MusterSubmission *submission = muster_post_add_submission (
          self, letter, MAX (muster_reading_get_part (reading, i)->first_line, letter->body_line));

      submission->trouble = dup_part_trouble (reading, i);
      submission->reading = submission->trouble == NULL ? reading : NULL;
      submission->part = i;
      has_trouble |= submission->trouble != NULL;
      if (delivery->warning != NULL)
        muster_remarks_add (submission->remarks, "code-set-aside", MUSTER_SEVERITY_MANUAL,
                            delivery->warning_line + 1, "%s", delivery->warning);
    }

  return has_trouble;
}

static void
add_arrival (MusterPost *self, MusterLetter *letter, const MusterArrival *arrival)
{
  MusterSubmission *submission = muster_post_add_submission (self, letter, arrival->line);

  if (arrival->army != NULL)
    submission->army = muster_army_data_ref (arrival->army);
  else if (arrival->salvage != NULL)
    {
      submission->army = muster_army_data_ref (arrival->salvage);
      muster_remarks_add (submission->remarks, "code-other-muster", MUSTER_SEVERITY_MANUAL, 0,
                          _ ("The code was made by a Muster with other rule values, which are set "
                             "aside. Its units are certain, but have the player confirm its "
                             "terrain, extras and options."));
    }
  else
    {
      submission->trouble = g_strdup (arrival->lack);
      submission->lacks_list = TRUE;
    }
}

static gboolean
counts_units (const MusterGame *game, const char *line)
{
  static MusterPattern counted = {
    "\\b(?:\\d{1,2} ?x? ?|(?:an?|one|two|three|another) )(?:more |extra )?(?-i:([A-Z]{1,4}))\\b"
  };
  MusterCaptures match;

  for (; muster_pattern_find (&counted, line, &match); line += match.end[0])
    {
      g_autofree char *id = muster_captures_dup (&match, 1);

      if (muster_types_lookup (game->troop_types, id) != NULL)
        return TRUE;
    }

  return FALSE;
}

/* “Please add 1 LI” under a code is no row, but the army is then not the one that is meant. */
static void
point_out_talk (MusterSubmission *submission, const GPtrArray *talk)
{
  for (guint i = 0; submission->army != NULL && i < talk->len; i++)
    if (!muster_text_line_is_long (talk->pdata[i]) &&
        counts_units (submission->army->list->game, talk->pdata[i]))
      {
        muster_remarks_add (submission->remarks, "entry-left-over", MUSTER_SEVERITY_MANUAL, i + 1,
                            _ ("Muster has taken no account of “%s”."),
                            g_strstrip (talk->pdata[i]));
        return;
      }
}

static void
read_letter (MusterPost *self, MusterLetter *letter, char *const *lines)
{
  g_autofree char *body = dup_body (letter, lines);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDelivery) delivery = muster_delivery_new_for_text (body, &error);
  guint first = self->submissions->len;

  if (delivery == NULL)
    {
      muster_post_add_submission (self, letter, letter->body_line)->trouble =
          g_strdup (error->message);
      return;
    }

  for (guint i = 0; i < delivery->arrivals->len; i++)
    add_arrival (self, letter, muster_delivery_get_arrival (delivery, i));
  if (delivery->talk != NULL && delivery->arrivals->len > 0)
    {
      g_autoptr (GPtrArray) talk = split_lines (delivery->talk);

      point_out_talk (g_ptr_array_index (self->submissions, self->submissions->len - 1), talk);
    }
  if (delivery->rest == NULL || !add_rows (self, letter, delivery))
    return;

  for (guint i = first; i < first + delivery->arrivals->len; i++)
    muster_remarks_add (muster_post_get_submission (self, i)->remarks, "stray-rows",
                        MUSTER_SEVERITY_ERROR, 0,
                        _ ("The text has rows beside the army that its code stands for, which may "
                           "be meant as part of it."));
}

/* A reply quotes with a mark on each line, or with one line above them all. */
static void
note_quoting (MusterPost *self, const GPtrArray *lines)
{
  static MusterPattern original = { "^[>\\s]*+(?:-++ ?original message ?-++|_{20,}+)\\s*+$" };
  g_autofree guint *depths = g_new (guint, lines->len);
  guint n_originals = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const char *line = lines->pdata[i];

      n_originals += muster_pattern_find (&original, line, NULL) ? 1 : 0;
      depths[i] = n_originals;
      for (const char *c = line; *c == '>' || *c == ' '; c++)
        depths[i] += *c == '>';
    }
  for (guint i = 0; i < self->submissions->len; i++)
    {
      MusterSubmission *submission = self->submissions->pdata[i];

      submission->quoting = depths[MIN (submission->line, lines->len - 1)];
    }
}

void
muster_post_read_text (MusterPost *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lines = NULL;
  g_autofree char *cut = NULL;

  if (!muster_text_check_size (strlen (text), &error))
    {
      muster_post_fail (self, error->message);
      return;
    }

  self->text = mend_line_ends (text);
  cut = g_strdup (self->text);
  lines = split_lines (cut);
  g_ptr_array_extend_and_steal (self->letters, muster_letters_find ((char **) lines->pdata));
  if (self->letters->len > MAX_LETTERS + 1 || lines->len > MAX_LINES)
    {
      self->trouble = g_strdup_printf (_ ("The text has more than %d lines or %d e-mails."),
                                       MAX_LINES, MAX_LETTERS);
      return;
    }

  for (guint i = 0; i < self->letters->len; i++)
    read_letter (self, self->letters->pdata[i], (char **) lines->pdata);
  note_quoting (self, lines);
}
