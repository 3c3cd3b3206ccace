/* A seeded random walk through whatever Muster's windows offer. Any critical or warning ends it,
 * and so does a widget that outlives it. Each step is printed before it is taken.
 * MUSTER_WALK_SEED and MUSTER_WALK_STEPS choose another walk. */

#include "walk.h"

#include <math.h>

#define SEED "1"
#define N_STEPS "600"
#define N_THOROUGH_STEPS "5000"
#define MIN_ROUNDS 20
#define MAX_ROUND_STEPS 60
#define STEPS_PER_DRAWING 8
#define MAX_TIMER_CHAIN 4
#define MAX_SHARES 4

typedef struct
{
  MusterWindow *window;
  GRand *rand;
  guint seed;
  guint step;
  GHashTable *counts; /* a kind → how often it has been tried */
  GHashTable *done;   /* the kinds that have come to something */
} Walk;

static guint
get_setting (const char *name)
{
  return (guint) g_ascii_strtoull (g_getenv (name), NULL, 10);
}

/* Returns a new array of references to the open windows, the newest first. GTK 4.8 crashes if a
 * dialog that is destroyed with its parent is let go after it. */
static GPtrArray *
list_windows (void)
{
  GListModel *all = gtk_window_get_toplevels ();
  GPtrArray *windows = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (all, i);

      if (gtk_widget_get_visible (window))
        g_ptr_array_insert (windows, 0, g_steal_pointer (&window));
    }

  return windows;
}

/* It is mostly the newest, and never one that a dialog holds up. */
static GtkWindow *
pick_window (Walk *self)
{
  g_autoptr (GPtrArray) windows = list_windows ();
  guint index = 0;

  while (index + 1 < windows->len && !gtk_window_get_modal (windows->pdata[index]) &&
         walk_pick (self->rand, 10) == 0)
    index++;

  return windows->pdata[index];
}

/* Drawing would take most of the time, so most frames are only laid out. */
static void
allow_drawing (GtkWidget *window, gboolean is_allowed)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  gulong handler =
      g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                             g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, NULL, NULL, window);
  gboolean was_allowed = g_object_get_data (G_OBJECT (surface), "undrawn") == NULL;

  if (handler == 0 || is_allowed == was_allowed)
    return;

  g_object_set_data (G_OBJECT (surface), "undrawn", is_allowed ? NULL : surface);
  if (is_allowed)
    g_signal_handler_unblock (surface, handler);
  else
    g_signal_handler_block (surface, handler);
}

static void
await_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gint64 frame;

  /* A new window may first be laid out at no size. */
  wait_until (gtk_widget_get_width (window) > 1 || !gtk_widget_get_mapped (window));
  frame = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  wait_until (gdk_frame_clock_get_frame_counter (clock) > frame || !gtk_widget_get_mapped (window));
}

static void
come_to_rest (Walk *self)
{
  g_autoptr (GPtrArray) windows = NULL;

  walk_await_button ();
  windows = list_windows ();
  for (guint i = 0; i < windows->len; i++)
    allow_drawing (windows->pdata[i], self->step % STEPS_PER_DRAWING == 0);

  g_clear_pointer (&windows, g_ptr_array_unref);

  /* A quick player sometimes acts before a timer has fired. */
  if (walk_pick (self->rand, 4) > 0)
    for (int i = 0; i < MAX_TIMER_CHAIN && walk_pass_time (); i++)
      continue;

  windows = list_windows ();
  gdk_display_sync (gdk_display_get_default ());
  for (guint i = 0; i < windows->len; i++)
    if (gtk_widget_get_mapped (windows->pdata[i]))
      await_frame (windows->pdata[i]);
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static guint
count_in (GHashTable *counts, const char *kind)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (counts, kind));
}

static guint
count_up (GHashTable *counts, const char *kind)
{
  g_hash_table_insert (counts, (gpointer) kind, GUINT_TO_POINTER (count_in (counts, kind) + 1));

  return count_in (counts, kind);
}

/* A number between 0 and 1 that depends on nothing else. */
static double
draw_lot (guint32 salt, const char *kind, guint nth)
{
  guint64 bits = ((guint64) salt << 32 | g_str_hash (kind)) + nth;

  for (int i = 0; i < 3; i++)
    bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return ((double) (bits >> 32) + 1) / ((double) G_MAXUINT32 + 2);
}

/* The deeds run a race, so one more or fewer seldom changes the choice. A kind with many widgets
 * gets only a few shares, and each is the larger if the kind has seldom been tried. */
static const Deed *
pick_deed (Walk *self, const GArray *deeds)
{
  g_autoptr (GHashTable) sizes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint32 salt = g_rand_int (self->rand);
  const Deed *chosen = &g_array_index (deeds, Deed, 0);
  double best = G_MAXDOUBLE;

  for (guint i = 0; i < deeds->len; i++)
    count_up (sizes, g_array_index (deeds, Deed, i).kind);

  for (guint i = 0; i < deeds->len; i++)
    {
      const Deed *deed = &g_array_index (deeds, Deed, i);
      double size = count_in (sizes, deed->kind);
      double weight = MIN (size, MAX_SHARES) / size / (count_in (self->counts, deed->kind) + 1);
      double time = -log (draw_lot (salt, deed->kind, count_up (seen, deed->kind))) / weight;

      if (time < best)
        {
          best = time;
          chosen = deed;
        }
    }

  return chosen;
}

static gboolean
try_deed (Walk *self)
{
  g_autoptr (GArray) deeds = walk_list_deeds (pick_window (self));
  Deed deed = *pick_deed (self, deeds);
  g_autoptr (GtkWidget) widget = g_object_ref (deed.widget);
  g_autoptr (GtkShortcut) shortcut = deed.shortcut != NULL ? g_object_ref (deed.shortcut) : NULL;

  /* The others must be free to go, as they would be under a real click. */
  g_array_set_size (deeds, 0);
  count_up (self->counts, deed.kind);
  g_print ("# Seed %u, step %u: %s\n", self->seed, self->step, deed.kind);
  if (!deed.run (&(Deed){ deed.kind, widget, shortcut }, self->rand))
    return FALSE;

  g_hash_table_add (self->done, (gpointer) deed.kind);
  return TRUE;
}

/* A window may ask before it closes, or stay open once to show a fault. */
static void
close_others (Walk *self)
{
  for (;;)
    {
      g_autoptr (GPtrArray) windows = list_windows ();
      GtkWindow *newest = windows->pdata[0];

      walk_close_menus (GTK_WIDGET (newest));
      if (MUSTER_IS_WINDOW (newest))
        return;

      g_print ("# Seed %u: close %s\n", self->seed, G_OBJECT_TYPE_NAME (newest));
      gtk_window_close (newest);
      if (gtk_widget_get_visible (GTK_WIDGET (newest)))
        gtk_window_close (newest);
      if (gtk_widget_get_visible (GTK_WIDGET (newest)))
        gtk_window_destroy (newest);
      g_clear_pointer (&windows, g_ptr_array_unref);
      come_to_rest (self);
    }
}

static void
begin_round (Walk *self, guint round)
{
  g_autofree char *text = walk_pick_text (self->rand);

  close_others (self);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  g_print ("# Seed %u, round %u\n", self->seed, round);
  g_print ("# It starts from %s\n", walk_start_afresh (self->window, round));
  come_to_rest (self);
}

static void
walk (MusterWindow *window)
{
  guint seed = get_setting ("MUSTER_WALK_SEED");
  guint n_steps = get_setting ("MUSTER_WALK_STEPS");
  guint round_steps = CLAMP (n_steps / MIN_ROUNDS, 1, MAX_ROUND_STEPS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  Walk self = { window, rand, seed, 0, counts, done };

  /* Out of the way, the pointer brings up no tooltips. */
  point_at (window, &GRAPHENE_RECT_INIT (1399, 1199, 0, 0), "");
  g_random_set_seed (seed);
  watch_every_widget (window);
  walk_shut_out_world ();

  for (; self.step < n_steps; self.step++)
    {
      if (self.step % round_steps == 0)
        begin_round (&self, self.step / round_steps);
      while (!try_deed (&self))
        continue;
      do
        come_to_rest (&self);
      while (walk_answer_chooser (rand));
    }

  close_others (&self);
  for (int i = 0; i < MAX_TIMER_CHAIN; i++)
    walk_pass_time ();
  g_print ("# Seed %u: %u actions, of %u kinds\n", seed, n_steps, g_hash_table_size (done));
  g_assert_cmpuint (g_hash_table_size (done), >=, MIN (n_steps / 4, 250));
}

static void
test_walk (void)
{
  g_setenv ("MUSTER_WALK_SEED", SEED, FALSE);
  g_setenv ("MUSTER_WALK_STEPS", g_test_thorough () ? N_THOROUGH_STEPS : N_STEPS, FALSE);
  walk_lay_out_samples ();
  run_app ("walk", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = { { "walk", walk }, { NULL } };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/walk/random", test_walk);

  return g_test_run ();
}
