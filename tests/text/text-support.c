#include "text-support.h"

char *
text_load (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "text", "corpus", name, NULL);

  return sample_read_path (path);
}

MusterReading *
text_read (const char *text)
{
  return text_read_with (text, NULL);
}

MusterReading *
text_read_with (const char *text, const MusterAnswer *answer)
{
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));
  g_autoptr (GError) error = NULL;
  MusterReading *reading;

  g_array_append_vals (answers, answer, answer != NULL);
  reading = muster_reading_new (text, answers, &error);
  if (reading == NULL)
    g_error ("%s: %s", error->message, text);

  return reading;
}

MusterList *
text_get_list (const MusterReading *reading)
{
  return muster_reading_get_part (reading, 0)->list;
}

char *
text_format (const MusterReading *reading)
{
  return reading->game->format_list (text_get_list (reading));
}

const MusterDoubt *
text_find_doubt (const MusterReading *reading, const char *id)
{
  for (guint i = 0; i < reading->doubts->len; i++)
    if (g_str_equal (g_array_index (reading->doubts, MusterDoubt, i).id, id))
      return &g_array_index (reading->doubts, MusterDoubt, i);

  return NULL;
}
