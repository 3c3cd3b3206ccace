#include "window-probe.h"

#define REST_MS 500

static void (*after_first_frame) (GtkWindow *window);

static void
on_after_paint (GdkFrameClock *clock, GtkWindow *window)
{
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time () / 1000);
  g_signal_handlers_disconnect_by_func (clock, on_after_paint, window);
  after_first_frame (window);
}

static void
on_realize (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_after_paint),
                    window);
}

static void
on_window_added (G_GNUC_UNUSED GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
}

static void
report_memory (G_GNUC_UNUSED gpointer data)
{
  g_autofree char *status = NULL;

  if (!g_file_get_contents ("/proc/self/status", &status, NULL, NULL))
    g_error ("This benchmark needs /proc");

  g_print ("%" G_GINT64_FORMAT "\n",
           g_ascii_strtoll (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10));
  g_application_quit (g_application_get_default ());
}

void
probe_first_frame (gpointer application, void (*next) (GtkWindow *window))
{
  after_first_frame = next;
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
}

void
probe_memory_and_quit (G_GNUC_UNUSED GtkWindow *window)
{
  g_timeout_add_once (REST_MS, report_memory, NULL);
}
