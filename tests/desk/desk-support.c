#include "desk-support.h"

#include "share/muster-parcel.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"

#include <cairo-pdf.h>

MusterEvent *
desk_new_event (void)
{
  const MusterGame *game = muster_games_lookup ("armati");
  MusterEvent *event = muster_event_new (game, muster_catalogue_get_rules (game));

  g_free (event->name);
  event->name = g_strdup ("Spring Open");
  event->budget = 75;
  event->statuses = (1U << (MUSTER_STATUS_UNSTATED + 1)) - 1;

  return event;
}

MusterCheck *
desk_check_bytes (MusterEvent *event, GBytes *contents)
{
  g_autoptr (MusterChecker) checker = muster_checker_new (event, NULL, NULL);
  g_autoptr (MusterPost) post = muster_post_new ("entry", contents);

  return muster_checker_check (checker, post, 0, NULL);
}

MusterCheck *
desk_check_text (MusterEvent *event, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return desk_check_bytes (event, contents);
}

char *
desk_format_army (const MusterArmyData *army)
{
  g_autoptr (GBytes) contents = muster_army_file_format (army, NULL);

  return g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

GBytes *
desk_print_text (const char *text)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, bytes, 595, 842);
  cairo_t *cr = cairo_create (surface);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  cairo_select_font_face (cr, "monospace", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      cairo_move_to (cr, 50, 50 + 12 * i);
      cairo_show_text (cr, lines[i]);
    }
  cairo_show_page (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
desk_forge_pdf (MusterArmyData *shown, MusterArmyData *carried)
{
  g_autoptr (GPtrArray) sheets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_sheet_free);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  g_autofree char *keywords = NULL;

  g_ptr_array_add (sheets, test_build_sheet (shown));
  g_ptr_array_add (armies, carried);
  keywords = muster_parcel_encode (armies, NULL);

  return muster_sheets_to_pdf (sheets, MUSTER_PAPER_A4, keywords, NULL);
}

gboolean
desk_has_pdftotext (void)
{
  g_autofree char *program = g_find_program_in_path ("pdftotext");

  return program != NULL;
}

static void
print_remarks (const MusterCheck *check)
{
  for (guint i = 0; i < check->remarks->len; i++)
    {
      const MusterRemark *remark = check->remarks->pdata[i];

      g_printerr ("%s: %s\n", remark->id, remark->message);
    }
}

const MusterRemark *
desk_find_remark (const MusterCheck *check, const char *id)
{
  for (guint i = 0; i < check->remarks->len; i++)
    if (g_str_equal (((const MusterRemark *) check->remarks->pdata[i])->id, id))
      return check->remarks->pdata[i];

  return NULL;
}

void
desk_assert_outcome (const MusterCheck *check, MusterOutcome outcome)
{
  if (check->outcome != outcome)
    print_remarks (check);
  g_assert_cmpstr (muster_outcomes[check->outcome].id, ==, muster_outcomes[outcome].id);
}

void
desk_assert_remark (const MusterCheck *check, const char *id, const char *words)
{
  for (guint i = 0; i < check->remarks->len; i++)
    {
      const MusterRemark *remark = check->remarks->pdata[i];

      if (g_str_equal (remark->id, id) && strstr (remark->message, words) != NULL)
        return;
    }

  print_remarks (check);
  g_error ("No remark “%s” says “%s”", id, words);
}
