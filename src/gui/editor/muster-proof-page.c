#include "config.h"

#include "gui/editor/muster-proof-page.h"

#include "core/muster-text.h"
#include "gui/editor/muster-proof-row.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-width-bin.h"

#include <glib/gi18n.h>

/* The widths of columns, in digits of the window's text. */
#define MAIN_COLUMN 8.0
#define OTHER_COLUMN 4.8
#define NARROW_SCALE 0.78

/* Rows are slow to make, so a long list gets them as it is read. */
#define ROWS_AHEAD 40

struct _MusterProofPage
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkScrolledWindow *scroller;
  GtkLabel *source;
  GtkLabel *name;
  GtkLabel *caption;
  GtkListBox *rows;
  GtkLabel *progress;
  GtkWidget *mark;

  MusterListDraft *draft;
  MusterLibrary *library;
  GArray *lines;
  guint n_rows;      /* the lines that have one so far */
  GHashTable *ticks; /* of all that a line says, so that a line that changes loses its tick */
};

G_DEFINE_FINAL_TYPE (MusterProofPage, muster_proof_page, ADW_TYPE_BIN)

static const MusterProofLine *
get_line (MusterProofPage *self, guint index)
{
  return &g_array_index (self->lines, MusterProofLine, index);
}

static GtkWidget *
get_row (MusterProofPage *self, guint index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, (int) index));
}

static char *
make_key (const MusterProofLine *line)
{
  return g_strjoin ("\n", line->slot_id != NULL ? line->slot_id : "", line->words, line->figures,
                    NULL);
}

static gboolean
is_ticked (MusterProofPage *self, guint index)
{
  g_autofree char *key = make_key (get_line (self, index));

  return g_hash_table_contains (self->ticks, key);
}

static void
show_progress (MusterProofPage *self)
{
  const MusterList *list = muster_list_draft_get_list (self->draft);
  guint n_ticked = 0;

  for (guint i = 0; i < self->lines->len; i++)
    {
      if (i < self->n_rows)
        muster_proof_row_set_ticked (MUSTER_PROOF_ROW (get_row (self, i)), is_ticked (self, i));
      n_ticked += is_ticked (self, i);
    }

  if (list->checked_by == NULL || (n_ticked > 0 && n_ticked < self->lines->len))
    muster_label_printf (
        self->progress,
        ngettext ("%u of %u line ticked", "%u of %u lines ticked", self->lines->len), n_ticked,
        self->lines->len);
  else if (list->checked_on != NULL)
    muster_label_printf (self->progress, _ ("Checked by %s on %s"), list->checked_by,
                         list->checked_on);
  else
    muster_label_printf (self->progress, _ ("Checked by %s"), list->checked_by);
  muster_widget_set_class (self->mark, "suggested-action",
                           n_ticked == self->lines->len && list->checked_by == NULL);
}

static void
show_heading (MusterProofPage *self, const MusterList *list)
{
  g_autofree char *source = muster_list_format_source (list);
  g_autofree char *years = muster_list_format_years (list);
  g_autoptr (GString) caption = g_string_new (years);

  for (guint i = 0; i < list->periods->len; i++)
    muster_text_join (caption, " · ", list->periods->pdata[i]);
  muster_text_join (caption, " · ", _ (list->edition->name));
  gtk_label_set_text (self->source,
                      source != NULL ? source : _ ("No book or page is given under Details"));
  gtk_label_set_text (self->name, list->name);
  gtk_label_set_text (self->caption, caption->str);
}

static PangoTabArray *
make_tabs (MusterProofPage *self, const MusterGame *game)
{
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");
  PangoTabArray *tabs = pango_tab_array_new (0, FALSE);
  double scale = muster_width_bin_get_narrow (self->width) ? NARROW_SCALE : 1;
  double stop = 0;
  int width;

  pango_layout_get_size (digit, &width, NULL);
  for (int i = 0; game->columns[i].id != NULL; i++)
    {
      stop += width * scale * (game->columns[i].is_main ? MAIN_COLUMN : OTHER_COLUMN);
      pango_tab_array_set_tab (tabs, i, PANGO_TAB_LEFT, (int) stop);
    }

  return tabs;
}

static void
update_header (GtkListBoxRow *row, G_GNUC_UNUSED GtkListBoxRow *before, gpointer self)
{
  guint index = gtk_list_box_row_get_index (row);
  const char *heading =
      index < MUSTER_PROOF_PAGE (self)->lines->len ? get_line (self, index)->heading : NULL;

  gtk_list_box_row_set_header (row, heading != NULL ? muster_paragraph_new (heading, "sub-heading")
                                                    : NULL);
}

static void
show_rows (MusterProofPage *self, guint first, guint n_wanted)
{
  PangoTabArray *tabs = make_tabs (self, muster_list_draft_get_list (self->draft)->game);

  for (; self->n_rows > self->lines->len; self->n_rows--)
    gtk_list_box_remove (self->rows, get_row (self, self->n_rows - 1));
  for (; self->n_rows < MIN (n_wanted, self->lines->len); self->n_rows++)
    gtk_list_box_append (self->rows, muster_proof_row_new ());
  for (guint i = first; i < self->n_rows; i++)
    muster_proof_row_show (MUSTER_PROOF_ROW (get_row (self, i)), get_line (self, i), tabs,
                           muster_width_bin_get_narrow (self->width));

  pango_tab_array_free (tabs);
  show_progress (self);
}

static void
on_scrolled (MusterProofPage *self, GtkAdjustment *scrolling)
{
  if (self->n_rows < self->lines->len &&
      gtk_adjustment_get_value (scrolling) + 2 * gtk_adjustment_get_page_size (scrolling) >
          gtk_adjustment_get_upper (scrolling))
    show_rows (self, self->n_rows, self->n_rows + ROWS_AHEAD);
}

/* It is not kept up while another page is on show. */
static void
refresh (MusterProofPage *self)
{
  MusterList *list = muster_list_draft_get_list (self->draft);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_array_unref (self->lines);
  self->lines = muster_proof_lines_collect (list);
  show_rows (self, 0, ROWS_AHEAD);
  gtk_list_box_invalidate_headers (self->rows);
  muster_widget_set_class (self, "compact", muster_width_bin_get_narrow (self->width));
  show_heading (self, list);
}

static gboolean
focus_unticked (MusterProofPage *self, guint from)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      guint index = (from + i) % self->lines->len;

      if (is_ticked (self, index))
        continue;

      if (index >= self->n_rows)
        show_rows (self, self->n_rows, index + ROWS_AHEAD);
      return gtk_widget_grab_focus (get_row (self, index));
    }

  return gtk_widget_grab_focus (self->mark);
}

static void
on_row_activated (MusterProofPage *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);
  g_autofree char *key = make_key (get_line (self, index));

  if (!g_hash_table_remove (self->ticks, key))
    {
      g_hash_table_add (self->ticks, g_steal_pointer (&key));
      focus_unticked (self, index);
    }
  show_progress (self);
}

static void
mark_as_checked (MusterProofPage *self, const char *name)
{
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  g_autoptr (GError) error = NULL;

  muster_json_set_text (muster_json_ensure_object (json, "source"), "checked_by", name);
  muster_json_set_text (muster_json_ensure_object (json, "source"), "checked_on", today);
  g_hash_table_remove_all (self->ticks);
  if (!muster_list_draft_commit (self->draft, json, _ ("Mark as Checked"), &error))
    muster_toast (GTK_WIDGET (self), error->message);
  show_progress (self);
}

static void
on_named (gpointer data, const char *name)
{
  MusterProofPage *self = data;
  MusterPlayer *player = muster_library_get_player (self->library);
  g_autofree char *club = g_strdup (muster_player_get_club (player));
  g_autoptr (GError) error = NULL;

  mark_as_checked (self, name);
  muster_library_set_identity (self->library, name, club);
  if (!muster_player_save (player, &error))
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Save Your Name"), error->message);
}

static void
on_mark (MusterProofPage *self)
{
  const char *name = muster_player_get_name (muster_library_get_player (self->library));
  MusterQuestion question = {
    _ ("Your Name"), _ ("It goes on the lists that you check, and on your armies’ sheets."),
    .accept = _ ("_Mark as Checked"), .text = ""
  };

  if (muster_text_is_empty (name))
    muster_dialog_ask (GTK_WIDGET (self), &question, on_named, self);
  else
    mark_as_checked (self, name);
}

static gboolean
muster_proof_page_grab_focus (GtkWidget *widget)
{
  muster_scroller_await_focus (MUSTER_PROOF_PAGE (widget)->scroller);

  return focus_unticked (MUSTER_PROOF_PAGE (widget), 0);
}

static void
muster_proof_page_finalize (GObject *object)
{
  MusterProofPage *self = MUSTER_PROOF_PAGE (object);

  g_object_unref (self->draft);
  g_object_unref (self->library);
  g_array_unref (self->lines);
  g_hash_table_unref (self->ticks);

  G_OBJECT_CLASS (muster_proof_page_parent_class)->finalize (object);
}

static void
muster_proof_page_class_init (MusterProofPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_proof_page_finalize;
  muster_widget_class_set_first_focus (widget_class, muster_proof_page_grab_focus);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "proof-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, width);
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, source);
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, name);
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MusterProofPage, mark);
  gtk_widget_class_bind_template_callback (widget_class, on_mark);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
muster_proof_page_init (MusterProofPage *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (MusterProofLine));
  self->ticks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->rows, update_header, self, NULL);
  muster_scroller_follow_focus (self->scroller);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed",
                           G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}

GtkWidget *
muster_proof_page_new (MusterListDraft *draft, MusterLibrary *library)
{
  MusterProofPage *self = g_object_new (MUSTER_TYPE_PROOF_PAGE, NULL);

  self->draft = g_object_ref (draft);
  self->library = g_object_ref (library);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
