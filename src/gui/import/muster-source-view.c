/* Numbers and marks are painted for the lines in view. Tags would have the whole text laid out
 * again at each keystroke. */

#include "gui/import/muster-source-view.h"

#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-stamp.h"
#include "gui/widgets/muster-style.h"
#include "import/muster-text-decoder.h"

#define GLYPH_SIZE 14
#define GAP 6
#define MIN_DIGITS 2
#define TAB_DIGITS 4
#define MAX_KEPT_NUMBERS 256

static const char *const level_colors[] = {
  [MUSTER_DOUBT_REMARK] = "success_color",
  [MUSTER_DOUBT_GUESS] = "accent_color",
  [MUSTER_DOUBT_WARNING] = "warning_color",
  [MUSTER_DOUBT_FATAL] = "error_color",
};

/* The reader ends a line at each of these, and a text buffer only at some. */
static const char *const line_breaks[] = { "\r\n", "\r", "\xc2\x85", "\u2028", "\u2029" };

typedef struct
{
  MusterDoubtLevel level;
  const char *glyph;
} Mark;

struct _MusterSourceView
{
  GtkTextView parent_instance;

  GHashTable *marks;   /* by line */
  GHashTable *numbers; /* of PangoLayout, by line */
  int digit_width;
  int gutter_width;
  gboolean was_empty; /* before the latest insertion */
};

G_DEFINE_FINAL_TYPE (MusterSourceView, muster_source_view, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (MusterSourceView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static PangoLayout *
get_number (MusterSourceView *self, int line)
{
  PangoLayout *layout = g_hash_table_lookup (self->numbers, GINT_TO_POINTER (line));
  g_autofree char *text = NULL;

  if (layout != NULL)
    return layout;

  if (g_hash_table_size (self->numbers) > MAX_KEPT_NUMBERS)
    g_hash_table_remove_all (self->numbers);
  text = g_strdup_printf ("%d", line + 1);
  layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_hash_table_insert (self->numbers, GINT_TO_POINTER (line), layout);

  return layout;
}

static void
fit_gutter (MusterSourceView *self)
{
  int digits = 1;
  int width;

  pango_layout_get_pixel_size (get_number (self, 0), &width, NULL);
  for (int n = gtk_text_buffer_get_line_count (get_buffer (self)); n >= 10; n /= 10)
    digits++;
  self->gutter_width = GLYPH_SIZE + 3 * GAP + MAX (digits, MIN_DIGITS) * width;
  gtk_text_view_set_left_margin (GTK_TEXT_VIEW (self), self->gutter_width + GAP);

  if (width != self->digit_width)
    {
      PangoTabArray *tabs =
          pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, TAB_DIGITS * width);

      self->digit_width = width;
      gtk_text_view_set_tabs (GTK_TEXT_VIEW (self), tabs);
      gtk_text_view_set_indent (GTK_TEXT_VIEW (self), -2 * width);
      pango_tab_array_free (tabs);
    }
}

static void
paint_band (MusterSourceView *self, GtkSnapshot *snapshot, GdkRGBA color, int top, int height)
{
  gtk_snapshot_append_color (
      snapshot, &color,
      &GRAPHENE_RECT_INIT (0, top, gtk_widget_get_width (GTK_WIDGET (self)), height));
}

static void
paint_line (MusterSourceView *self, GtkSnapshot *snapshot, const GtkTextIter *start)
{
  int line = gtk_text_iter_get_line (start);
  gboolean is_current = (guint) line == muster_source_view_get_line (self);
  const Mark *doubt = g_hash_table_lookup (self->marks, GINT_TO_POINTER (line));
  GdkRGBA ink = muster_color_look_up_faded (self, "view_fg_color", is_current ? 1 : 0.55F);
  PangoLayout *number = get_number (self, line);
  int top;
  int height;
  int number_width;
  int number_height;

  gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self), start, &top, &height);
  pango_layout_get_pixel_size (number, &number_width, &number_height);
  if (is_current)
    paint_band (self, snapshot, muster_color_look_up_faded (self, "view_fg_color", 0.06F), top,
                height);
  if (doubt != NULL)
    paint_band (self, snapshot,
                muster_color_look_up_faded (self, level_colors[doubt->level], 0.14F), top, height);

  top += gtk_text_view_get_pixels_above_lines (GTK_TEXT_VIEW (self));
  if (doubt != NULL)
    {
      MusterStamp stamp = { doubt->glyph, GRAPHENE_RECT_INIT (0, 0, GLYPH_SIZE, GLYPH_SIZE),
                            muster_color_look_up (self, level_colors[doubt->level]) };
      int glyph_top = top + (number_height - GLYPH_SIZE) / 2;

      muster_stamp_snapshot (&stamp, GTK_WIDGET (self), snapshot,
                             &GRAPHENE_RECT_INIT (GAP, glyph_top, GLYPH_SIZE, GLYPH_SIZE));
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (self->gutter_width - GAP - number_width, top));
  gtk_snapshot_append_layout (snapshot, number, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
muster_source_view_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  GdkRectangle visible;
  GtkTextIter first;
  GtkTextIter last;

  /* The layer below is drawn before GTK has measured new lines. */
  if (layer != GTK_TEXT_VIEW_LAYER_ABOVE_TEXT)
    return;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &first, visible.y, NULL);
  gtk_text_view_get_line_at_y (view, &last, visible.y + visible.height, NULL);
  for (int line = gtk_text_iter_get_line (&first); line <= gtk_text_iter_get_line (&last); line++)
    {
      GtkTextIter start;

      gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &start, line);
      paint_line (MUSTER_SOURCE_VIEW (view), snapshot, &start);
    }
}

static void
on_insert_text (MusterSourceView *self, GtkTextIter *place, const char *text, int length)
{
  g_autoptr (GString) plain = NULL;
  g_autoptr (GError) error = NULL;
  guint n_replaced = 0;

  self->was_empty = gtk_text_buffer_get_char_count (get_buffer (self)) == 0;
  if (!muster_text_check_size ((gsize) length, &error))
    {
      g_signal_stop_emission_by_name (get_buffer (self), "insert-text");
      muster_toast (GTK_WIDGET (self), error->message);
      return;
    }

  plain = g_string_new_len (text, length);
  for (guint i = 0; i < G_N_ELEMENTS (line_breaks); i++)
    n_replaced += g_string_replace (plain, line_breaks[i], "\n", 0);
  if (n_replaced == 0)
    return;

  g_signal_stop_emission_by_name (get_buffer (self), "insert-text");
  gtk_text_buffer_insert (get_buffer (self), place, plain->str, (int) plain->len);
}

/* A whole text is looked through from the top. */
static void
on_paste_done (MusterSourceView *self)
{
  if (self->was_empty && muster_source_view_get_line (self) > 1)
    muster_source_view_go_to_line (self, 0);
}

static void
restore_scrollbar (gpointer scroller)
{
  g_object_set (scroller, "vscrollbar-policy", GTK_POLICY_AUTOMATIC, NULL);
}

/* GTK 4.8 finds too late in a frame that the text has shrunk, and draws a scrollbar that it has not
 * laid out. So the scrollbar sits that frame out. */
static void
on_delete_range (MusterSourceView *self, const GtkTextIter *start, const GtkTextIter *end)
{
  GtkWidget *scroller = gtk_widget_get_parent (GTK_WIDGET (self));

  if (gtk_text_iter_get_line (start) == gtk_text_iter_get_line (end))
    return;

  g_object_set (scroller, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  muster_widget_after_first_frame (scroller, restore_scrollbar);
}

static void
muster_source_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_source_view_parent_class)->map (widget);
  fit_gutter (MUSTER_SOURCE_VIEW (widget));
}

static void
muster_source_view_finalize (GObject *object)
{
  g_hash_table_unref (MUSTER_SOURCE_VIEW (object)->marks);
  g_hash_table_unref (MUSTER_SOURCE_VIEW (object)->numbers);

  G_OBJECT_CLASS (muster_source_view_parent_class)->finalize (object);
}

static void
muster_source_view_class_init (MusterSourceViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_source_view_finalize;
  GTK_WIDGET_CLASS (klass)->map = muster_source_view_map;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = muster_source_view_snapshot_layer;
}

static void
muster_source_view_init (MusterSourceView *self)
{
  self->marks = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->numbers = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  g_signal_connect_object (get_buffer (self), "insert-text", G_CALLBACK (on_insert_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_buffer (self), "delete-range", G_CALLBACK (on_delete_range), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_buffer (self), "paste-done", G_CALLBACK (on_paste_done), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (get_buffer (self), "notify::cursor-position",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
muster_source_view_mark (MusterSourceView *self,
                         guint line,
                         MusterDoubtLevel level,
                         const char *glyph)
{
  const Mark *other = g_hash_table_lookup (self->marks, GUINT_TO_POINTER (line));
  Mark mark = { level, glyph };

  if (other == NULL || level > other->level)
    g_hash_table_insert (self->marks, GUINT_TO_POINTER (line), g_memdup2 (&mark, sizeof mark));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
muster_source_view_clear_marks (MusterSourceView *self)
{
  g_hash_table_remove_all (self->marks);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    fit_gutter (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
muster_source_view_get_line (MusterSourceView *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &cursor,
                                    gtk_text_buffer_get_insert (get_buffer (self)));

  return (guint) gtk_text_iter_get_line (&cursor);
}

void
muster_source_view_go_to_line (MusterSourceView *self, guint line)
{
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (get_buffer (self), &start, (int) line);
  gtk_text_buffer_place_cursor (get_buffer (self), &start);

  /* A view that has no size yet is at its top, and would scroll past the text. */
  if (line > 0 || gtk_widget_get_height (GTK_WIDGET (self)) > 0)
    gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self),
                                        gtk_text_buffer_get_insert (get_buffer (self)));
}

char *
muster_source_view_dup_text (MusterSourceView *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);

  return gtk_text_buffer_get_text (get_buffer (self), &start, &end, TRUE);
}

void
muster_source_view_replace (MusterSourceView *self, const char *text)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  muster_source_view_go_to_line (self, 0);
}
