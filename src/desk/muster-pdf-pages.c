#include "desk/muster-pdf-pages.h"

#include "core/muster-figures.h"
#include "core/muster-unit-label.h"

#include <glib/gi18n.h>

/* The lines of the pages, each as a GStrv of its words. */
typedef struct
{
  GPtrArray *rows; /* of units, which no army has accounted for yet */
  GPtrArray *others;
} Pages;

static GStrv
split_words (const char *line)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (line += strspn (line, " "); *line != '\0'; line += strspn (line, " "))
    {
      g_autofree char *word = g_strndup (line, strcspn (line, " "));

      g_strv_builder_add (words, word);
      line += strlen (word);
    }

  return g_strv_builder_end (words);
}

/* Of the first unit in a row such as “3 HC Skilpors 4[1]0 HC8–10”; 0 for any other line. */
static int
find_first_number (char *const *words)
{
  if (words[0] == NULL || words[1] == NULL || words[0][strspn (words[0], G_CSET_DIGITS)] != '\0')
    return 0;

  for (guint i = 2; words[i] != NULL; i++)
    {
      g_auto (GStrv) ends = g_strsplit (words[i], "–", 2);
      int number = muster_unit_label_get_number (ends[0], words[1]);

      if (number > 0)
        return number;
    }

  return 0;
}

/* Returns the words after the first that is @number, or NULL. */
static char *const *
pass_number (char *const *words, int number)
{
  g_autofree char *word = g_strdup_printf ("%d", number);

  for (; words != NULL && *words != NULL; words++)
    if (g_str_equal (*words, word))
      return words + 1;

  return NULL;
}

static gboolean
shows_line (char *const *words, const MusterRoster *roster, guint slot)
{
  const MusterLine *line = &roster->lines[slot];

  if (g_ascii_strtoll (words[0], NULL, 10) != line->count ||
      !g_str_equal (words[1], line->profile.type->id) ||
      find_first_number (words) != muster_roster_get_first_number (roster, slot))
    return FALSE;

  for (const MusterColumn *column = roster->list->game->columns; column->id != NULL; column++)
    {
      g_autofree char *cell = column->is_main ? column->format (&line->profile) : NULL;

      if (cell != NULL && !g_strv_contains ((const char *const *) words, cell))
        return FALSE;
    }

  return TRUE;
}

static gboolean
take_row (Pages *self, const MusterRoster *roster, guint slot)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (shows_line (self->rows->pdata[i], roster, slot))
      {
        g_ptr_array_remove_index (self->rows, i);
        return TRUE;
      }

  return FALSE;
}

/* As “72 of 75 points”, in the sender's language. */
static gboolean
shows_total (const Pages *self, const MusterVerdict *verdict)
{
  int spent = verdict->roster.spent;
  int budget = verdict->army->budget;

  if (!muster_verdict_has_budget (verdict))
    return TRUE;

  for (guint i = 0; i < self->others->len; i++)
    if (pass_number (pass_number (self->others->pdata[i], spent), budget) != NULL ||
        pass_number (pass_number (self->others->pdata[i], budget), spent) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
take_army (Pages *self, MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  gboolean is_shown = shows_total (self, verdict);

  for (guint i = 0; i < army->list->slots->len; i++)
    if (muster_slot_is_unit (muster_list_get_slot (army->list, i)) &&
        verdict->roster.lines[i].count > 0)
      is_shown &= take_row (self, &verdict->roster, i);

  return is_shown;
}

static void
report (MusterSubmission *submission)
{
  muster_remarks_add (submission->remarks, "pdf-pages", MUSTER_SEVERITY_ERROR, 0,
                      _ ("The pages of this PDF do not show the army that the file carries, so "
                         "one of them was changed after Muster wrote it. Export it again."));
}

void
muster_pdf_pages_compare (const char *text, const GPtrArray *submissions)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *lines = g_strdup (text);
  gboolean is_settled = FALSE;
  char *rest;

  for (char *line = strtok_r (lines, "\n", &rest); line != NULL;
       line = strtok_r (NULL, "\n", &rest))
    {
      GStrv words = split_words (line);

      g_ptr_array_add (find_first_number (words) > 0 ? rows : others, words);
    }

  for (guint i = 0; i < submissions->len; i++)
    {
      MusterSubmission *submission = submissions->pdata[i];
      const MusterGame *game = submission->army->list->game;

      /* Their sheets have no such rows. */
      if (game->has_scenarios || game->has_collections)
        continue;

      if (!take_army (&(Pages){ rows, others }, submission->army))
        {
          report (submission);
          is_settled = TRUE;
        }
    }

  /* Nothing says whose a row too many is. */
  for (guint i = 0; !is_settled && rows->len > 0 && i < submissions->len; i++)
    report (submissions->pdata[i]);
}
