#include "gui/export/muster-print.h"

#include "core/muster-text.h"
#include "gui/export/muster-page-run.h"
#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *sheets;
  MusterPageRun *run;
} Job;

static void
on_begin_print (Job *job, GtkPrintContext *context)
{
  g_clear_pointer (&job->run, muster_page_run_free);
  job->run = muster_page_run_new (job->sheets, gtk_print_context_get_width (context),
                                  gtk_print_context_get_height (context));
}

static gboolean
on_paginate (GtkPrintOperation *operation, G_GNUC_UNUSED GtkPrintContext *context, Job *job)
{
  gboolean is_done = !muster_page_run_count_more (job->run);

  gtk_print_operation_set_n_pages (operation, (int) muster_page_run_get_count (job->run));

  return is_done;
}

static void
on_draw_page (Job *job, GtkPrintContext *context, int page)
{
  muster_page_run_draw (job->run, gtk_print_context_get_cairo_context (context), (guint) page);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->run, muster_page_run_free);
  g_ptr_array_unref (job->sheets);
  g_free (job);
}

static GtkPageSetup *
new_page_setup (MusterPaper paper)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size =
      gtk_paper_size_new (paper == MUSTER_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);

  gtk_page_setup_set_paper_size (setup, size);

  return setup;
}

void
muster_print_sheets (GtkWidget *parent, const char *name, GPtrArray *sheets, MusterPaper paper)
{
  g_autoptr (GtkPageSetup) setup = new_page_setup (paper);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "default-page-setup", setup,
                    "embed-page-setup", TRUE, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, NULL);
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (parent)));
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *base_name = muster_text_to_file_name (name, NULL);
  Job *job = g_new0 (Job, 1);

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, base_name);
  gtk_print_operation_set_print_settings (operation, settings);
  job->sheets = g_ptr_array_ref (sheets);
  g_object_set_data_full (G_OBJECT (operation), "job", job, free_job);
  g_signal_connect_swapped (operation, "begin-print", G_CALLBACK (on_begin_print), job);
  g_signal_connect (operation, "paginate", G_CALLBACK (on_paginate), job);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), job);

  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);
  if (error != NULL)
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Print"), error->message);
}
