#include "config.h"

#include "gui/desk/muster-desk-source.h"

#include "core/muster-text.h"
#include "gui/desk/muster-desk-text.h"
#include "gui/import/muster-source-view.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

#define TYPING_PAUSE_MS 350
#define PICTURE_PIXELS 1400
#define MAX_PICTURE_AREA (64 * 1024 * 1024)
#define PICTURE_SHARE 0.55

struct _MusterDeskSource
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkToggleButton *words; /* and not the army that came with them */
  GtkWidget *zoom;
  GtkWidget *revert;
  GtkWidget *edit;
  GtkWidget *open;
  GtkPaned *panes;
  GtkWidget *picture_pane;
  GtkPicture *picture;
  MusterSourceView *text;
  GtkWidget *hint;

  MusterDeskEntry *entry;
  GCancellable *decoding;
  guint typing_source;
  gboolean is_correcting;
};

G_DEFINE_FINAL_TYPE (MusterDeskSource, muster_desk_source, GTK_TYPE_BOX)

static GtkTextBuffer *
get_buffer (MusterDeskSource *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
}

static void
update_hint (MusterDeskSource *self)
{
  gtk_widget_set_visible (self->hint, gtk_text_buffer_get_char_count (get_buffer (self)) == 0);
}

static void
on_typed (MusterDeskSource *self)
{
  update_hint (self);
  g_clear_handle_id (&self->typing_source, g_source_remove);
  self->typing_source =
      g_timeout_add_once (TYPING_PAUSE_MS, (GSourceOnceFunc) muster_desk_source_commit, self);
}

static gboolean
has_words (MusterDeskSource *self)
{
  return !muster_text_is_empty (muster_desk_entry_get_text (self->entry));
}

static gboolean
shows_sheet (MusterDeskSource *self)
{
  return muster_desk_entry_get_sent_army (self->entry) != NULL &&
         !gtk_toggle_button_get_active (self->words);
}

static gboolean
is_editable (MusterDeskSource *self)
{
  return muster_desk_entry_get_typed (self->entry) != NULL || self->is_correcting ||
         (!has_words (self) && !shows_sheet (self));
}

static char *
dup_shown_text (MusterDeskSource *self)
{
  const char *text = has_words (self) ? muster_desk_entry_get_text (self->entry) : "";

  if (shows_sheet (self))
    return muster_desk_text_write_army (muster_desk_entry_get_sent_army (self->entry));

  return is_editable (self) ? g_strdup (text) : muster_desk_text_narrow (text);
}

static void
load_text (MusterDeskSource *self)
{
  g_autofree char *shown = dup_shown_text (self);

  g_signal_handlers_block_by_func (get_buffer (self), on_typed, self);
  gtk_text_buffer_set_text (get_buffer (self), shown, -1);
  g_signal_handlers_unblock_by_func (get_buffer (self), on_typed, self);
  muster_source_view_go_to_line (self->text, 0);
  update_hint (self);
}

static void
decode (GTask *task,
        G_GNUC_UNUSED gpointer source,
        gpointer path,
        G_GNUC_UNUSED GCancellable *cancellable)
{
  g_autoptr (GdkPixbuf) pixels = NULL;
  int width;
  int height;

  if (gdk_pixbuf_get_file_info (path, &width, &height) != NULL &&
      (gint64) width * height <= MAX_PICTURE_AREA)
    pixels = gdk_pixbuf_new_from_file_at_scale (path, PICTURE_PIXELS, PICTURE_PIXELS, TRUE, NULL);
  g_task_return_pointer (task,
                         pixels != NULL ? gdk_pixbuf_apply_embedded_orientation (pixels) : NULL,
                         pixels != NULL ? g_object_unref : NULL);
}

static void
on_decoded (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GdkPixbuf) pixels = g_task_propagate_pointer (G_TASK (result), NULL);
  MusterDeskSource *self = data;

  /* It has been cancelled, and @self may have gone; or the picture cannot be read. */
  if (pixels == NULL)
    return;

  gtk_picture_set_pixbuf (self->picture, pixels);
  gtk_widget_show (self->picture_pane);
  gtk_paned_set_position (self->panes,
                          (int) (PICTURE_SHARE * gtk_widget_get_height (GTK_WIDGET (self))));
}

static void
load_picture (MusterDeskSource *self)
{
  gboolean is_picture = muster_desk_entry_get_post (self->entry)->kind == MUSTER_POST_PICTURE;
  char *path = is_picture ? muster_desk_entry_dup_path (self->entry) : NULL;
  g_autoptr (GTask) task = NULL;

  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->decoding);
  gtk_widget_hide (self->picture_pane);
  gtk_picture_set_paintable (self->picture, NULL);
  if (path == NULL)
    return;

  self->decoding = g_cancellable_new ();
  task = g_task_new (NULL, self->decoding, on_decoded, self);
  g_task_set_task_data (task, path, g_free);
  g_task_run_in_thread (task, decode);
}

static void
mark_lines (MusterDeskSource *self)
{
  static const struct
  {
    MusterDoubtLevel level;
    const char *glyph;
  } looks[] = {
    [MUSTER_SEVERITY_NONE] = { MUSTER_DOUBT_GUESS, "note" },
    [MUSTER_SEVERITY_WARNING] = { MUSTER_DOUBT_GUESS, "note" },
    [MUSTER_SEVERITY_MANUAL] = { MUSTER_DOUBT_WARNING, "by-hand" },
    [MUSTER_SEVERITY_ERROR] = { MUSTER_DOUBT_FATAL, "warning" },
  };
  const GPtrArray *remarks = muster_desk_entry_get_check (self->entry)->remarks;

  muster_source_view_clear_marks (self->text);
  for (guint i = 0; i < remarks->len; i++)
    {
      const MusterRemark *remark = remarks->pdata[i];

      if (remark->line > 0 && !shows_sheet (self))
        muster_source_view_mark (self->text, remark->line - 1, looks[remark->severity].level,
                                 looks[remark->severity].glyph);
    }
}

static gboolean
is_about_words (MusterDeskEntry *entry)
{
  const GPtrArray *remarks = muster_desk_entry_get_check (entry)->remarks;

  for (guint i = 0; i < remarks->len; i++)
    if (((const MusterRemark *) remarks->pdata[i])->line > 0)
      return TRUE;

  return muster_desk_entry_get_sent_army (entry) == NULL ||
         muster_desk_entry_get_typed (entry) != NULL;
}

static void
show_caption (MusterDeskSource *self, gboolean is_typed, gboolean is_sheet)
{
  const char *file = muster_desk_entry_get_post (self->entry)->name;
  g_autofree char *name = muster_text_to_line (*file != '\0' ? file : _ ("Pasted text"));
  const char *state = is_sheet ? _ ("By the sender’s own copy") : _ ("As sent");

  muster_label_printf_markup (self->caption, "<b>%s</b> · %s",
                              is_typed ? _ ("As you typed it") : state, name);
}

static void
update (MusterDeskSource *self)
{
  MusterPostKind kind = muster_desk_entry_get_post (self->entry)->kind;
  gboolean is_typed = muster_desk_entry_get_typed (self->entry) != NULL;
  gboolean has_army = muster_desk_entry_get_sent_army (self->entry) != NULL;

  gtk_text_view_set_editable (GTK_TEXT_VIEW (self->text), is_editable (self));
  gtk_widget_set_visible (GTK_WIDGET (self->words),
                          has_army && has_words (self) && !is_editable (self));
  gtk_widget_set_visible (self->revert, is_typed);
  gtk_widget_set_visible (self->edit, !is_editable (self) && !has_army);
  gtk_widget_set_visible (self->open, kind == MUSTER_POST_PDF || kind == MUSTER_POST_PICTURE ||
                                          kind == MUSTER_POST_DOCUMENT);
  show_caption (self, is_typed, shows_sheet (self));
  mark_lines (self);
}

static void
on_words_clicked (MusterDeskSource *self)
{
  load_text (self);
  update (self);
}

static void
edit (MusterDeskSource *self)
{
  guint line = muster_source_view_get_line (self->text);

  self->is_correcting = TRUE;
  load_text (self);
  update (self);
  muster_source_view_go_to_line (self->text, line);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

/* It is a step in the text’s history, so that Ctrl+Z brings the typing back. */
static void
revert (MusterDeskSource *self)
{
  const char *sent = muster_desk_entry_get_post (self->entry)->text;

  muster_source_view_replace (self->text, sent != NULL ? sent : "");
  muster_desk_source_commit (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static void
open_elsewhere (MusterDeskSource *self)
{
  g_autofree char *path = muster_desk_entry_dup_path (self->entry);
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  if (uri != NULL)
    gtk_show_uri (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), uri, GDK_CURRENT_TIME);
}

/* A text that cannot be changed leaves a paste to the desk. */
static void
on_paste (MusterDeskSource *self, GtkTextView *text)
{
  if (gtk_text_view_get_editable (text))
    return;

  g_signal_stop_emission_by_name (text, "paste-clipboard");
  gtk_widget_activate_action (GTK_WIDGET (self), "desk.paste", NULL);
}

static gboolean
muster_desk_source_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_DESK_SOURCE (widget)->text));
}

static void
muster_desk_source_finalize (GObject *object)
{
  MusterDeskSource *self = MUSTER_DESK_SOURCE (object);

  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->decoding);
  g_clear_handle_id (&self->typing_source, g_source_remove);
  g_clear_object (&self->entry);

  G_OBJECT_CLASS (muster_desk_source_parent_class)->finalize (object);
}

static void
muster_desk_source_class_init (MusterDeskSourceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_desk_source_finalize;
  widget_class->grab_focus = muster_desk_source_grab_focus;

  g_type_ensure (MUSTER_TYPE_SOURCE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-source.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, zoom);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, words);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, revert);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, edit);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, open);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, panes);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, picture_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, picture);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, text);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskSource, hint);
  gtk_widget_class_bind_template_callback (widget_class, edit);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
  gtk_widget_class_bind_template_callback (widget_class, on_words_clicked);
  gtk_widget_class_bind_template_callback (widget_class, open_elsewhere);
  gtk_widget_class_bind_template_callback (widget_class, revert);
}

static void
muster_desk_source_init (MusterDeskSource *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->caption);
  g_object_bind_property (self->picture_pane, "visible", self->zoom, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (get_buffer (self), "changed", G_CALLBACK (on_typed), self,
                           G_CONNECT_SWAPPED);
}

void
muster_desk_source_show (MusterDeskSource *self, MusterDeskEntry *entry)
{
  if (entry != self->entry)
    {
      muster_desk_source_commit (self);
      g_set_object (&self->entry, entry);
      self->is_correcting = FALSE;
      gtk_toggle_button_set_active (self->words, has_words (self) && is_about_words (entry));
      load_text (self);
      load_picture (self);
    }
  update (self);
}

void
muster_desk_source_commit (MusterDeskSource *self)
{
  g_autofree char *text = NULL;
  gboolean is_as_sent;

  if (self->typing_source == 0)
    return;

  g_clear_handle_id (&self->typing_source, g_source_remove);
  text = muster_source_view_dup_text (self->text);
  is_as_sent =
      *text == '\0' || g_strcmp0 (text, muster_desk_entry_get_post (self->entry)->text) == 0;
  self->is_correcting = TRUE;
  muster_desk_entry_set_typed (self->entry, is_as_sent ? NULL : text);
}

void
muster_desk_source_go_to_line (MusterDeskSource *self, guint line)
{
  if (shows_sheet (self))
    {
      gtk_toggle_button_set_active (self->words, TRUE);
      on_words_clicked (self);
    }
  muster_source_view_go_to_line (self->text, line);
}
