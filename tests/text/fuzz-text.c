#include "fuzz-text.h"

#include "core/muster-error.h"
#include "core/muster-verdict.h"
#include "games/muster-registry.h"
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
      g_assert_true (item->slot != NULL || g_utf8_validate (item->meaning, -1, NULL));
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
}

/* Returns an answer that a doubt offers, if there is one. */
static MusterAnswer
check_reading (const char *text, const GArray *answers)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterReading) reading = muster_reading_new (text, answers, &error);
  MusterAnswer answer = { 0, MUSTER_ANSWER_CORE_ROWS, (int) (strlen (text) % 8) };

  if (reading == NULL)
    {
      if (error->code != MUSTER_ERROR_NOT_FOUND && error->code != MUSTER_ERROR_TOO_LARGE)
        g_error ("The reader made a list that cannot be read: %s", error->message);
      return (MusterAnswer){ 0 };
    }

  check_items (reading);
  for (guint i = 0; i < reading->parts->len; i++)
    check_part (muster_reading_get_part (reading, i));
  for (guint i = 0; i < reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (reading->doubts, MusterDoubt, i);

      g_assert_cmpuint (doubt->line, <, reading->text.lines->len);
      g_assert_true (g_utf8_validate (doubt->message, -1, NULL));
      if (doubt->offer != NULL && strlen (text) % 2 == 0)
        answer = doubt->answer;
    }

  return answer;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static gboolean is_ready;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));
  g_autofree char *text = muster_text_decode (bytes, NULL);
  MusterAnswer answer;

  if (!is_ready)
    {
      g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
      muster_init ();
      is_ready = TRUE;
    }
  if (text == NULL)
    return 0;

  g_assert_true (g_utf8_validate (text, -1, NULL));
  answer = check_reading (text, NULL);
  if (answer.id != NULL)
    check_reading (text, g_array_append_val (answers, answer));

  return 0;
}
