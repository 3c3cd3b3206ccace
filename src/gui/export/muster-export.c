#include "gui/export/muster-export.h"

#include "core/muster-text.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "print/muster-pages.h"
#include "print/muster-text-writer.h"
#include "storage/muster-army-file.h"

#include <glib/gi18n.h>

typedef struct
{
  MusterSheet *sheet;
  MusterPages *pages;
} Printout;

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Printout *printout)
{
  g_clear_pointer (&printout->pages, muster_pages_free);
  printout->pages = muster_pages_new (printout->sheet, gtk_print_context_get_width (context),
                                      gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation, (int) muster_pages_get_count (printout->pages));
}

static void
on_draw_page (Printout *printout, GtkPrintContext *context, int page)
{
  muster_pages_draw (printout->pages, gtk_print_context_get_cairo_context (context), (guint) page);
}

static void
free_printout (gpointer data)
{
  Printout *printout = data;

  g_clear_pointer (&printout->pages, muster_pages_free);
  muster_sheet_free (printout->sheet);
  g_free (printout);
}

static GtkPageSetup *
new_page_setup (void)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (
      muster_export_get_paper () == MUSTER_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);

  gtk_page_setup_set_paper_size (setup, size);

  return setup;
}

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

MusterSheet *
muster_export_build_sheet (const MusterVerdict *verdict)
{
  return verdict->army->list->game->sheets->build (&(MusterSheetOrder){ verdict });
}

char *
muster_export_build_text (const MusterVerdict *verdict)
{
  g_autoptr (MusterSheet) sheet = muster_export_build_sheet (verdict);

  return muster_sheet_to_text (sheet);
}

void
muster_export_print_sheet (GtkWidget *parent, const char *name, MusterSheet *sheet)
{
  g_autoptr (GtkPageSetup) setup = new_page_setup ();
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "default-page-setup", setup,
                    "embed-page-setup", TRUE, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, NULL);
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (parent)));
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *base_name = muster_text_to_file_name (name, NULL);
  Printout *printout = g_new0 (Printout, 1);

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, base_name);
  gtk_print_operation_set_print_settings (operation, settings);
  printout->sheet = sheet;
  g_object_set_data_full (G_OBJECT (operation), "printout", printout, free_printout);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), printout);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), printout);

  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);
  if (error != NULL)
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Print"), error->message);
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

void
muster_export_print (GtkWidget *parent, const MusterVerdict *verdict)
{
  muster_export_print_sheet (parent, verdict->army->name, muster_export_build_sheet (verdict));
}

void
muster_export_save_pdf (GtkWidget *parent, const MusterVerdict *verdict)
{
  g_autoptr (MusterSheet) sheet = muster_export_build_sheet (verdict);

  muster_export_save_sheet (parent, verdict->army->name, sheet);
}

void
muster_export_save_text (GtkWidget *parent, const MusterVerdict *verdict)
{
  char *text = muster_export_build_text (verdict);

  save (parent, verdict->army->name, "txt", g_bytes_new_take (text, strlen (text)), NULL);
}

void
muster_export_copy_text (GtkWidget *parent, const MusterVerdict *verdict)
{
  g_autoptr (MusterSheet) sheet = muster_export_build_sheet (verdict);

  muster_export_copy_sheet (parent, sheet, _ ("Copied the sheet as text"));
}

void
muster_export_save_army (GtkWidget *parent, const MusterVerdict *verdict)
{
  g_autoptr (GError) error = NULL;
  GBytes *contents = muster_army_file_export (verdict->army, &error);

  save (parent, verdict->army->name, "json", contents, error);
}
