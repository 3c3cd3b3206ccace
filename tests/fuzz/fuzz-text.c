/* The target for a pasted text. */

#include "fuzz.h"

#include "core/muster-error.h"
#include "core/muster-verdict.h"
#include "import/muster-reading.h"
#include "import/muster-text-decoder.h"
#include "storage/muster-catalogue.h"

/* Nothing is dropped silently: every line that is not blank is in exactly one item. */
static void
check_items (const MusterReading *reading)
{
  const GPtrArray *lines = reading->text.lines;
  guint line = 0;

  for (guint i = 0; i < reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      g_assert_cmpuint (item->first_line, >=, line);
      g_assert_cmpuint (item->last_line, <, lines->len);
      for (; line < item->first_line; line++)
        g_assert_cmpstr (lines->pdata[line], ==, "");
      line = item->last_line + 1;

      g_assert_true ((item->role == MUSTER_ITEM_ROW) == (item->slot != NULL));
      fuzz_check_words (g_strdup (item->meaning));
    }

  for (; line < lines->len; line++)
    g_assert_cmpstr (lines->pdata[line], ==, "");
}

static void
check_part (const MusterPart *part)
{
  const MusterGame *game = part->list->game;
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank (part->list, muster_catalogue_get_rules (game));
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autofree char *text = game->format_list (part->list);

  memcpy (army->purchases, part->purchases, sizeof (int) * part->list->slots->len);
  verdict = muster_verdict_new (army, NULL);
  g_assert_cmpint (verdict->roster.spent, >=, 0);
  g_assert_cmpuint (part->n_core_rows, <=, part->n_rows);
  g_assert_true (g_utf8_validate (part->list->json, -1, NULL));
  g_assert_true (g_utf8_validate (text, -1, NULL));
  fuzz_check_army (army);
}

/* Returns whether the text was read, and gives an @answer that one of its doubts offers. */
static gboolean
check_reading (const char *text, const GArray *answers, MusterAnswer *answer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterReading) reading = muster_reading_new (text, answers, &error);

  if (reading == NULL)
    {
      if (error->code != MUSTER_ERROR_NOT_FOUND && error->code != MUSTER_ERROR_TOO_LARGE)
        g_error ("The reader made a list that cannot be read: %s", error->message);
      return fuzz_check_refusal (error);
    }

  *answer = (MusterAnswer){ 0, MUSTER_ANSWER_CORE_ROWS, (int) (strlen (text) % 8) };
  check_items (reading);
  for (guint i = 0; i < reading->parts->len; i++)
    check_part (muster_reading_get_part (reading, i));
  for (guint i = 0; i < reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (reading->doubts, MusterDoubt, i);

      g_assert_cmpuint (doubt->line, <, reading->text.lines->len);
      g_assert_true (g_utf8_validate (doubt->message, -1, NULL));
      if (doubt->offer != NULL && strlen (text) % 2 == 0)
        *answer = doubt->answer;
    }

  return TRUE;
}

static gboolean
run (GBytes *input)
{
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = muster_text_decode (input, &error);
  MusterAnswer answer = { 0 };

  if (text == NULL)
    return fuzz_check_refusal (error);

  g_assert_true (g_utf8_validate (text, -1, NULL));
  if (!check_reading (text, NULL, &answer))
    return FALSE;
  if (answer.id != NULL)
    check_reading (text, g_array_append_val (answers, answer), &answer);

  return TRUE;
}

static void
add_seeds (GPtrArray *seeds)
{
  fuzz_add_files (seeds, "text/corpus", "*.txt");
  fuzz_add_files (seeds, "data", "*.csv");
}

const FuzzTarget fuzz_text = { "text", run, add_seeds };
