#include "gui/export/muster-export.h"

#include "gui/export/muster-export-words.h"
#include "gui/export/muster-print.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "print/muster-text-writer.h"
#include "storage/muster-army-file.h"

#include <glib/gi18n.h>

/* Takes @contents, or reports @error in their absence. */
static void
save (GtkWidget *parent,
      const char *name,
      const char *extension,
      GBytes *contents,
      const GError *error)
{
  if (error != NULL)
    {
      muster_dialog_tell (parent, _ ("Could Not Save the File"), error->message);
      return;
    }

  muster_file_chooser_save (parent, name, extension, contents);
  g_bytes_unref (contents);
}

MusterPaper
muster_export_get_paper (void)
{
  g_autofree char *id = g_settings_get_string (muster_settings_get (), "paper");
  int paper = muster_terms_find (muster_papers, id);

  return paper >= 0 ? (MusterPaper) paper : muster_paper_get_default ();
}

void
muster_export_set_paper (MusterPaper paper)
{
  if (paper != muster_export_get_paper ())
    g_settings_set_string (muster_settings_get (), "paper", muster_papers[paper].id);
}

MusterPrintout *
muster_export_new_printout (MusterVerdict *verdict, MusterFormatId format)
{
  MusterPrintout *printout = g_new0 (MusterPrintout, 1);

  printout->armies = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);
  printout->kind = verdict->army->list->game->sheets;
  printout->format = format;
  printout->paper = muster_export_get_paper ();
  muster_export_add_army (printout, verdict);

  return printout;
}

void
muster_export_add_army (MusterPrintout *printout, MusterVerdict *verdict)
{
  g_ptr_array_add ((GPtrArray *) printout->armies, muster_verdict_ref (verdict));
}

void
muster_export_set_opponent (MusterPrintout *printout, MusterVerdict *verdict)
{
  g_return_if_fail (printout->opponent == NULL);

  printout->opponent = muster_verdict_ref (verdict);
}

void
muster_export_free_printout (MusterPrintout *printout)
{
  if (printout->opponent != NULL)
    muster_verdict_unref ((MusterVerdict *) printout->opponent);
  g_ptr_array_unref ((GPtrArray *) printout->armies);
  g_free (printout);
}

void
muster_export_print (GtkWidget *parent, const MusterPrintout *printout)
{
  g_autoptr (GPtrArray) sheets = muster_printout_build_sheets (printout);
  g_autofree char *name = muster_export_dup_name (printout);

  muster_print_sheets (parent, name, sheets, printout->paper);
}

void
muster_export_copy (GtkWidget *parent, const MusterPrintout *printout)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (parent);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = muster_printout_write (printout, &error);
  g_autoptr (GdkTexture) picture = NULL;
  g_autofree char *text = NULL;

  if (contents != NULL && !muster_formats[printout->format].is_text)
    picture = gdk_texture_new_from_bytes (contents, &error);
  if (error != NULL)
    {
      muster_dialog_tell (parent, _ ("Could Not Copy"), error->message);
      return;
    }

  if (picture != NULL)
    gdk_clipboard_set_texture (clipboard, picture);
  else
    gdk_clipboard_set_text (clipboard, text = muster_export_dup_text (printout, contents));
  muster_toast (parent, muster_export_describe_copied (printout));
}

static void
write_in_thread (GTask *task,
                 G_GNUC_UNUSED gpointer parent,
                 gpointer printout,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
  GError *error = NULL;
  GBytes *contents = muster_printout_write (printout, &error);

  if (contents != NULL)
    g_task_return_pointer (task, contents, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

/* The task does not hold the parent, lest the thread be the last to let go of a widget. */
typedef struct
{
  GtkWidget *parent;
  GSourceOnceFunc ready;
} Saving;

static void
on_written (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Saving *saving = data;
  g_autoptr (GtkWidget) parent = saving->parent;
  const MusterPrintout *printout = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = muster_export_dup_name (printout);
  g_autoptr (GError) error = NULL;
  GBytes *contents;

  if (!gtk_widget_get_mapped (parent))
    return;

  if (saving->ready != NULL)
    saving->ready (parent);
  contents = g_task_propagate_pointer (G_TASK (result), &error);
  save (parent, name, muster_formats[printout->format].extension, contents, error);
}

void
muster_export_save (GtkWidget *parent, MusterPrintout *printout, GSourceOnceFunc ready)
{
  Saving saving = { g_object_ref (parent), ready };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, g_memdup2 (&saving, sizeof saving));

  g_task_set_task_data (task, printout, (GDestroyNotify) muster_export_free_printout);
  g_task_run_in_thread (task, write_in_thread);
}

void
muster_export_save_army (GtkWidget *parent, const MusterVerdict *verdict)
{
  g_autoptr (GError) error = NULL;
  GBytes *contents = muster_army_file_export (verdict->army, &error);

  save (parent, verdict->army->name, "json", contents, error);
}

void
muster_export_print_sheet (GtkWidget *parent, const char *name, MusterSheet *sheet)
{
  g_autoptr (GPtrArray) sheets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_sheet_free);

  g_ptr_array_add (sheets, sheet);
  muster_print_sheets (parent, name, sheets, muster_export_get_paper ());
}

void
muster_export_save_sheet (GtkWidget *parent, const char *name, const MusterSheet *sheet)
{
  g_autoptr (GError) error = NULL;
  GBytes *pdf = muster_sheet_to_pdf (sheet, muster_export_get_paper (), &error);

  save (parent, name, "pdf", pdf, error);
}

void
muster_export_copy_sheet (GtkWidget *parent, const MusterSheet *sheet, const char *message)
{
  g_autofree char *text = muster_sheet_to_text (sheet);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (parent), text);
  muster_toast (parent, message);
}
