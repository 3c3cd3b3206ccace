#include "benchmark-app.h"

#include "benchmark.h"
#include "gui/muster-application.h"

#define REST_MS 40

static char typed[64];

typedef struct
{
  double start;
  double work;
  guint n_frames;
} Frames;

typedef struct
{
  void (*measure) (MusterWindow *window, const char *folder);
  const char *folder;
} Job;

static void
do_job (gpointer data)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  const Job *job = data;

  job->measure (MUSTER_WINDOW (gtk_application_get_active_window (application)), job->folder);
  g_application_quit (G_APPLICATION (application));
}

static void
on_startup (Job *job)
{
  g_idle_add_once (do_job, job);
}

int
benchmark_run_app (void (*measure) (MusterWindow *window, const char *folder), const char *folder)
{
  g_autoptr (MusterApplication) application = muster_application_new ();
  Job job = { measure, folder };

  benchmark_use_desktop_font ();
  g_signal_connect_swapped (application, "startup", G_CALLBACK (on_startup), &job);
  g_application_run (G_APPLICATION (application), 0, NULL);

  return benchmark_finish ();
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      collect (child, type, found);
}

GPtrArray *
benchmark_collect_widgets (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, type, found);

  return found;
}

GtkWidget *
benchmark_find_widget (gpointer root, GType type)
{
  g_autoptr (GPtrArray) found = benchmark_collect_widgets (root, type);

  g_assert_cmpuint (found->len, >, 0);

  return found->pdata[0];
}

static void
on_before_paint (Frames *frames)
{
  frames->start = benchmark_now ();
}

static void
on_after_paint (Frames *frames)
{
  frames->work += benchmark_now () - frames->start;
  frames->n_frames++;
}

void
benchmark_pause (guint milliseconds)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
}

double
benchmark_time_work (void (*act) (GtkWidget *widget), GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  Frames frames = { 0 };
  double start;

  benchmark_pause (REST_MS);
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &frames);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &frames);

  start = benchmark_now ();
  act (widget);
  frames.work = benchmark_now () - start;
  while (frames.n_frames == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &frames);

  return frames.work;
}

/* The entry would wait a moment for more keys. */
static void
search (GtkWidget *entry)
{
  gtk_editable_set_text (GTK_EDITABLE (entry), typed);
  g_signal_emit_by_name (entry, "search-changed");
}

GArray *
benchmark_time_search (GtkWidget *entry, const char *const *queries, guint n_queries)
{
  GArray *samples = benchmark_samples_new ();

  for (guint i = 0; i < n_queries; i++)
    for (gsize length = 1; length <= strlen (queries[i]) + 1; length++)
      {
        g_strlcpy (typed, queries[i], length <= strlen (queries[i]) ? length + 1 : 1);
        benchmark_samples_add (samples, benchmark_time_work (search, entry));
      }

  return samples;
}
