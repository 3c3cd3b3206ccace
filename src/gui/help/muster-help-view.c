#include "config.h"

#include "gui/help/muster-help-view.h"

#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-width-bin.h"

#define LEAST_HEADING_CHARS 8
#define LEAST_TABLE_CHARS 30
#define LONG_CELL_CHARS 45
#define ROOM_ABOVE 18

struct _MusterHelpView
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkScrolledWindow *scroller;
  GtkBox *blocks;

  char *address;
  GRegex *sought;
  GtkWidget *start;
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (MusterHelpView, muster_help_view, ADW_TYPE_BIN)

static gboolean
on_link (GtkWidget *label, const char *address)
{
  gtk_widget_activate_action (label, "help.go", "s", address);

  return GDK_EVENT_STOP;
}

static void
mark_sought (MusterHelpView *self, GtkLabel *label)
{
  g_autoptr (PangoAttrList) marks = pango_attr_list_new ();
  g_autoptr (GMatchInfo) match = NULL;
  int start;
  int end;

  if (!g_regex_match (self->sought, gtk_label_get_text (label), G_REGEX_MATCH_DEFAULT, &match))
    return;

  do
    {
      PangoAttribute *colours[] = { pango_attr_background_new (0xf9f9, 0xf0f0, 0x6b6b),
                                    pango_attr_foreground_new (0, 0, 0) };

      g_match_info_fetch_pos (match, 0, &start, &end);
      for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
        {
          colours[i]->start_index = start;
          colours[i]->end_index = end;
          pango_attr_list_insert (marks, colours[i]);
        }
    }
  while (g_match_info_next (match, NULL));

  gtk_label_set_attributes (label, marks);
  if (self->start == NULL)
    self->start = GTK_WIDGET (label);
}

static GtkWidget *
build_text (MusterHelpView *self, const char *markup, const char *css_class)
{
  GtkWidget *label = muster_paragraph_new ("", css_class);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  if (self->sought != NULL)
    mark_sought (self, GTK_LABEL (label));

  return label;
}

static GtkWidget *
build_heading (MusterHelpView *self, const char *markup, const char *css_class)
{
  GtkWidget *label = build_text (self, markup, css_class);
  GtkWidget *heading = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING,
                                     "child", label, NULL);

  gtk_label_set_width_chars (GTK_LABEL (label), LEAST_HEADING_CHARS);
  gtk_label_set_max_width_chars (GTK_LABEL (label), LEAST_HEADING_CHARS);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (heading), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  label, NULL, -1);

  return heading;
}

static GtkWidget *
build_item (MusterHelpView *self, const char *bullet, const char *markup)
{
  GtkWidget *item = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (item), g_object_new (GTK_TYPE_LABEL, "label", bullet, "width-chars", 2,
                                                "valign", GTK_ALIGN_START, NULL));
  gtk_box_append (GTK_BOX (item), build_text (self, markup, NULL));
  gtk_widget_set_hexpand (gtk_widget_get_last_child (item), TRUE);

  return item;
}

static GtkWidget *
build_code (MusterHelpView *self, const char *markup)
{
  GtkWidget *code = build_text (self, markup, "monospace");

  gtk_widget_add_css_class (code, "help-code");
  gtk_label_set_selectable (GTK_LABEL (code), TRUE);

  return code;
}

static GtkWidget *
build_grid (MusterHelpView *self, GPtrArray *rows)
{
  GtkWidget *grid = gtk_grid_new ();

  for (guint row = 0; row < rows->len; row++)
    {
      GStrv cells = rows->pdata[row];

      for (int column = 0; cells[column] != NULL; column++)
        {
          GtkWidget *cell = build_text (self, cells[column], row == 0 ? "heading" : "help-ruled");
          glong length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);

          gtk_label_set_width_chars (GTK_LABEL (cell),
                                     (int) MIN (length, LEAST_TABLE_CHARS / g_strv_length (cells)));
          gtk_label_set_max_width_chars (GTK_LABEL (cell), LONG_CELL_CHARS);
          gtk_widget_set_hexpand (cell, length > LONG_CELL_CHARS || cells[column + 1] == NULL);
          gtk_grid_attach (GTK_GRID (grid), cell, column, (int) row, 1, 1);
        }
    }

  return grid;
}

/* The first cell heads the others, which are named only if there are several. */
static char *
stack_cells (GStrv cells, GStrv headings)
{
  GString *markup = g_string_new (NULL);

  g_string_printf (markup, "<b>%s</b>", cells[0]);
  for (guint i = 1; cells[i] != NULL && headings[i] != NULL; i++)
    if (*cells[i] != '\0' && g_strv_length (cells) > 2)
      g_string_append_printf (markup, "\n<small><span alpha='70%%'>%s</span></small>  %s",
                              headings[i], cells[i]);
    else if (*cells[i] != '\0')
      g_string_append_printf (markup, "\n%s", cells[i]);

  return g_string_free (markup, FALSE);
}

/* Where columns have no room, the cells of a row stand one under another. */
static GtkWidget *
build_stacked_rows (MusterHelpView *self, GPtrArray *rows)
{
  GtkWidget *stack = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GStrv headings = rows->pdata[0];
  g_autofree char *caption =
      g_strv_length (headings) > 2 ? g_strdup (headings[0]) : g_strjoinv (" · ", headings);

  gtk_box_append (GTK_BOX (stack), build_text (self, caption, "caption"));
  for (guint row = 1; row < rows->len; row++)
    {
      g_autofree char *markup = stack_cells (rows->pdata[row], headings);

      gtk_box_append (GTK_BOX (stack), build_text (self, markup, "help-ruled"));
    }

  return stack;
}

static GtkWidget *
build_block (MusterHelpView *self, const MusterManualBlock *block)
{
  const char *markup = *(GStrv) block->rows->pdata[0];
  GtkWidget *widget;

  switch (block->kind)
    {
    case MUSTER_MANUAL_HEADING:
      widget = build_heading (self, markup, "title-4");
      gtk_widget_set_margin_top (widget, 12);
      if (g_str_equal (block->mark, self->address))
        self->start = widget;
      return widget;
    case MUSTER_MANUAL_ITEM:
      return build_item (self, block->mark, markup);
    case MUSTER_MANUAL_CODE:
      return build_code (self, markup);
    case MUSTER_MANUAL_TABLE:
      widget = muster_width_bin_get_narrow (self->width) ? build_stacked_rows (self, block->rows)
                                                         : build_grid (self, block->rows);
      gtk_widget_add_css_class (widget, "help-table");
      return widget;
    case MUSTER_MANUAL_PARAGRAPH:
    default:
      return build_text (self, markup, NULL);
    }
}

static gboolean
scroll_to_start (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
  MusterHelpView *self = MUSTER_HELP_VIEW (widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (self->start) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (self->start, gtk_widget_get_parent (GTK_WIDGET (self->blocks)),
                                 &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y - ROOM_ABOVE);
  self->scroll_tick = 0;

  return G_SOURCE_REMOVE;
}

static void
stop_scrolling (MusterHelpView *self)
{
  if (self->scroll_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->scroll_tick);
  self->scroll_tick = 0;
}

static void
rebuild (MusterHelpView *self)
{
  const MusterManualPage *page = self->address ? muster_manual_find (self->address) : NULL;
  g_autofree char *title = NULL;

  if (page == NULL)
    return;

  stop_scrolling (self);
  self->start = NULL;
  muster_box_clear (self->blocks);
  title = g_markup_escape_text (page->title, -1);
  gtk_box_append (self->blocks, build_heading (self, title, "title-1"));
  for (guint i = 0; i < page->blocks->len; i++)
    gtk_box_append (self->blocks,
                    build_block (self, &g_array_index (page->blocks, MusterManualBlock, i)));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  page->title, -1);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  if (self->start != NULL)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_start, NULL, NULL);
}

/* A page that has the words together is marked only there, and not at every “the”. */
static GRegex *
compile_query (const char *query, const MusterManualPage *page)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (query, NULL, NULL);
  g_autofree char *phrase = g_strjoinv (" ", words);
  g_autofree char *pattern = g_strjoinv (strstr (page->folded_text, phrase) ? " " : "|", words);

  return *pattern ? g_regex_new (pattern, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL) : NULL;
}

static gboolean
muster_help_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_HELP_VIEW (widget)->scroller));
}

static void
muster_help_view_dispose (GObject *object)
{
  MusterHelpView *self = MUSTER_HELP_VIEW (object);

  stop_scrolling (self);
  g_clear_pointer (&self->address, g_free);
  g_clear_pointer (&self->sought, g_regex_unref);

  G_OBJECT_CLASS (muster_help_view_parent_class)->dispose (object);
}

static void
muster_help_view_class_init (MusterHelpViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_help_view_dispose;
  muster_widget_class_set_first_focus (widget_class, muster_help_view_grab_focus);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "help-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterHelpView, width);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpView, blocks);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
}

static void
muster_help_view_init (MusterHelpView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

void
muster_help_view_show (MusterHelpView *self, const char *address, const char *query)
{
  g_free (self->address);
  self->address = g_strdup (address);
  g_clear_pointer (&self->sought, g_regex_unref);
  self->sought = compile_query (query, muster_manual_find (address));
  rebuild (self);
}
