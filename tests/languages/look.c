#include "look.h"

#include "gui/table/muster-table-controls.h"
#include "gui/widgets/muster-label.h"
#include "window-support.h"

#include <stdio.h>

#define HEIGHT 720

typedef struct
{
  GtkWidget *window;
  const char *view;
  int width; /* 0 for any */
  FILE *notes;
} Look;

static void
note (const Look *look, const char *kind, const char *text)
{
  g_autofree char *line = g_strdup (text);

  if (line != NULL && *line != '\0')
    g_assert_cmpint (
        fprintf (look->notes, "%s\t%s\t%s\n", kind, look->view, g_strdelimit (line, "\t\n", ' ')),
        >, 0);
}

static void
note_words (const Look *look, GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) || GTK_IS_INSCRIPTION (widget))
    note (look, "says", muster_label_get_text (widget));
  note (look, "says", gtk_widget_get_tooltip_text (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    note_words (look, child);
}

static gboolean
scrolls_across (GtkWidget *widget)
{
  GtkPolicyType policy = GTK_POLICY_NEVER;

  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (widget), &policy, NULL);

  return policy != GTK_POLICY_NEVER;
}

/* A window's minimum width would not tell, since a MusterWidthBin hides its child's. */
static void
note_spills (const Look *look, GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || (GTK_IS_NATIVE (widget) && widget != look->window) ||
      !gtk_widget_compute_bounds (widget, look->window, &bounds))
    return;

  if (bounds.size.width > (float) look->width)
    {
      g_autofree char *text =
          g_strdup_printf ("%s, %d px", G_OBJECT_TYPE_NAME (widget), (int) bounds.size.width);

      note (look, "spills", text);
    }
  else if (!scrolls_across (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      note_spills (look, child);
}

static gboolean
is_whole (GtkWidget *label, GtkWidget *button)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (label));
  graphene_rect_t bounds;
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);

  return !pango_layout_is_ellipsized (layout) &&
         gtk_widget_compute_bounds (label, button, &bounds) && bounds.origin.y >= 0 &&
         (int) bounds.origin.y + height <= gtk_widget_get_height (button);
}

static void
note_lost_words (const Look *look, GtkWidget *button)
{
  GtkWidget *label;

  for (guint i = 0; (label = find_widget (button, GTK_TYPE_LABEL, i)) != NULL; i++)
    if (!is_whole (label, button))
      note (look, "loses", gtk_label_get_text (GTK_LABEL (label)));
}

static void
note_losses (const Look *look)
{
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (look->window, GTK_TYPE_BUTTON, i)) != NULL; i++)
    if (gtk_widget_has_css_class (button, "outcome") ||
        MUSTER_IS_TABLE_CONTROLS (gtk_widget_get_parent (button)))
      note_lost_words (look, button);
}

static void
take_picture (const Look *look, const char *folder)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, look->view);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (look->window);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (look->window),
                          gtk_widget_get_height (look->window));
  node = gtk_snapshot_free_to_node (snapshot);
  if (node == NULL)
    return;

  texture =
      gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (look->window)), node, NULL);
  g_assert_true (gdk_texture_save_to_png (texture, path));
}

void
look_at (gpointer window, const char *view)
{
  const char *width = g_getenv ("MUSTER_WIDTH");
  const char *pictures = g_getenv ("MUSTER_PICTURES");
  Look look = { window, view, width != NULL ? (int) g_ascii_strtoll (width, NULL, 10) : 0,
                fopen (g_getenv ("MUSTER_WORDS"), "ae") };

  g_assert_nonnull (look.notes);
  settle (window);
  if (look.width > 0 && gtk_widget_get_width (window) > look.width)
    {
      gtk_window_set_default_size (window, look.width, HEIGHT);
      /* The X server answers, and then the view changes to its narrow form. */
      settle (window);
      gdk_display_sync (gdk_display_get_default ());
      settle (window);
      settle (window);
    }

  note_words (&look, window);
  note_losses (&look);
  if (look.width > 0)
    note_spills (&look, window);
  if (pictures != NULL)
    take_picture (&look, pictures);
  g_assert_no_errno (fclose (look.notes));
}
