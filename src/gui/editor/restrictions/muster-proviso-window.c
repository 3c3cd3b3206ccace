#include "config.h"

#include "gui/editor/restrictions/muster-proviso-window.h"

#include "gui/editor/muster-typing.h"
#include "gui/editor/restrictions/muster-kind-list.h"
#include "gui/editor/restrictions/muster-proviso-form.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-cancel-button.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "storage/proviso/muster-prose.h"
#include "storage/proviso/muster-proviso-doubts.h"
#include "storage/proviso/muster-proviso-gaps.h"
#include "storage/proviso/muster-proviso-json.h"

#include <glib/gi18n.h>

struct _MusterProvisoWindow
{
  AdwWindow parent_instance;

  MusterCancelButton *cancel;
  GtkWidget *back;
  GtkWidget *save;
  GtkWidget *settle;
  GtkWidget *another;
  GtkWidget *note_bar;
  GtkLabel *note_text;
  GtkLabel *made;
  GtkStack *pages;
  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkListBox *kinds;

  GActionMap *actions;
  MusterListDraft *draft;
  MusterProviso *note;
  MusterProse *prose; /* the note's */
  guint n_made;       /* from the note */
  MusterProvisoForm *form;
};

enum
{
  LOST,
  VARIANTS_WANTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterProvisoWindow, muster_proviso_window, ADW_TYPE_WINDOW)

static void
update_buttons (MusterProvisoWindow *self)
{
  const MusterProviso *proviso =
      self->form != NULL ? muster_proviso_form_get_proviso (self->form) : NULL;
  gboolean is_complete = proviso != NULL && muster_proviso_find_gap (proviso) == NULL;
  gboolean is_new = proviso != NULL && proviso->is_new;

  gtk_widget_set_visible (self->back, is_new);
  gtk_widget_set_visible (GTK_WIDGET (self->cancel), !is_new);
  gtk_widget_set_visible (self->save, proviso != NULL);
  gtk_widget_set_visible (self->another, is_new && self->note != NULL);
  gtk_widget_set_visible (self->settle, proviso == NULL && self->n_made > 0);
  muster_actions_enable (self->actions, "save", is_complete);
  muster_actions_enable (self->actions, "save-and-add", is_complete && is_new);
  muster_actions_enable (self->actions, "back", is_new);
}

static void
show_chooser (MusterProvisoWindow *self)
{
  gboolean has_points = muster_game_has_points (muster_list_draft_get_list (self->draft)->game);

  gtk_window_set_title (GTK_WINDOW (self),
                        has_points ? _ ("New Restriction") : _ ("New Option or Restriction"));
  gtk_stack_set_visible_child_name (self->pages, "chooser");
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  if (self->form != NULL)
    gtk_stack_remove (self->pages, GTK_WIDGET (g_steal_pointer (&self->form)));
  update_buttons (self);
}

static void
show_form (MusterProvisoWindow *self, MusterProviso *proviso, const MusterProvisoPattern *pattern)
{
  self->form = muster_proviso_form_new (proviso, pattern);
  g_signal_connect_object (self->form, "changed", G_CALLBACK (update_buttons), self,
                           G_CONNECT_SWAPPED);
  gtk_window_set_title (GTK_WINDOW (self),
                        muster_proviso_pattern_get_title (pattern, proviso->list->game));
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->form));
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->form));
  update_buttons (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->form));
}

static void
begin_from_note (MusterProvisoWindow *self,
                 MusterProviso *proviso,
                 const MusterProvisoPattern *pattern)
{
  muster_proviso_pattern_tick_marked (pattern, proviso, self->note);
  muster_prose_fill_in (self->prose, proviso);

  /* The note's words serve where they are one rule. Its parts are worded by Muster. */
  if (self->n_made == 0 && muster_prose_is_simple (self->prose) &&
      !muster_proviso_is_option (proviso))
    {
      g_free (proviso->text);
      proviso->text = g_strdup (self->note->text);
    }
}

static void
on_kind_activated (MusterProvisoWindow *self, GtkListBoxRow *row)
{
  const MusterProvisoPattern *pattern = muster_kind_list_get_pattern (row);
  MusterProviso *proviso;

  if (pattern == NULL)
    {
      g_signal_emit (self, signals[VARIANTS_WANTED], 0);
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  proviso = muster_proviso_pattern_begin (pattern, muster_list_draft_get_list (self->draft));
  if (self->note != NULL)
    begin_from_note (self, proviso, pattern);
  show_form (self, proviso, pattern);
}

static void
on_search_activated (MusterProvisoWindow *self)
{
  GtkListBoxRow *row = muster_kind_list_find_first (self->kinds, self->search);

  if (row != NULL)
    on_kind_activated (self, row);
}

static const char *
name_step (const MusterProviso *proviso)
{
  if (muster_proviso_is_option (proviso))
    return proviso->is_new ? _ ("Add Option") : _ ("Edit Option");
  return proviso->is_new ? _ ("Add Restriction") : _ ("Edit Restriction");
}

static gboolean
commit (MusterProvisoWindow *self, gboolean settles_note)
{
  const MusterProviso *proviso = muster_proviso_form_get_proviso (self->form);
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);
  g_autoptr (GPtrArray) lost = muster_proviso_write (proviso, json);
  g_autoptr (GError) error = NULL;

  if (settles_note)
    muster_proviso_settle_note (self->note, json);
  if (!muster_list_draft_commit (
          self->draft, json, settles_note ? _ ("Turn Note into Restriction") : name_step (proviso),
          &error))
    {
      muster_proviso_form_show_error (self->form, error->message);
      return FALSE;
    }

  if (lost->len > 0)
    g_signal_emit (self, signals[LOST], 0, lost);

  return TRUE;
}

static void
show_progress (MusterProvisoWindow *self)
{
  g_autofree char *unused = muster_prose_list_unused (self->prose);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (
      text,
      ngettext ("%u part of this note is saved. Add the next, or press Done if that is all.",
                "%u parts of this note are saved. Add the next, or press Done if that is all.",
                self->n_made),
      self->n_made);
  if (unused != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Figures not used yet: %s."), unused);
  muster_label_show (self->made, text->str);
}

/* A row that is still being typed is part of the form. */
static gboolean
is_ready (MusterProvisoWindow *self)
{
  return muster_typing_finish (self) &&
         muster_proviso_find_gap (muster_proviso_form_get_proviso (self->form)) == NULL;
}

static void
save_and_add (MusterProvisoWindow *self)
{
  if (!is_ready (self) || !commit (self, FALSE))
    return;

  if (self->note != NULL)
    {
      self->n_made++;
      muster_prose_use (self->prose, muster_proviso_form_get_proviso (self->form));
      show_progress (self);
    }
  muster_cancel_button_set_label (self->cancel, _ ("_Close"));
  show_chooser (self);
}

/* Otherwise the note stands until the player says that all of it is done. An option limits nothing
 * by itself. */
static gboolean
covers_note (MusterProvisoWindow *self)
{
  const MusterProviso *proviso = muster_proviso_form_get_proviso (self->form);
  g_autofree char *doubts = muster_proviso_find_doubts (proviso);

  return doubts == NULL && !muster_proviso_is_option (proviso) &&
         muster_prose_is_covered_by (self->prose, proviso);
}

static void
save (MusterProvisoWindow *self)
{
  if (!is_ready (self))
    return;

  if (self->note != NULL && !covers_note (self))
    save_and_add (self);
  else if (commit (self, self->note != NULL))
    gtk_window_close (GTK_WINDOW (self));
}

static void
settle (MusterProvisoWindow *self)
{
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);
  g_autoptr (GError) error = NULL;

  muster_proviso_settle_note (self->note, json);
  if (muster_list_draft_commit (self->draft, json, _ ("Settle Note"), &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    gtk_label_set_text (self->made, error->message);
}

/* A form cannot find its first control until it is in view. */
static void
on_map (MusterProvisoWindow *self)
{
  if (self->form != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->form));
}

static void
muster_proviso_window_finalize (GObject *object)
{
  MusterProvisoWindow *self = MUSTER_PROVISO_WINDOW (object);

  g_clear_object (&self->draft);
  g_clear_pointer (&self->note, muster_proviso_free);
  g_clear_pointer (&self->prose, muster_prose_free);

  G_OBJECT_CLASS (muster_proviso_window_parent_class)->finalize (object);
}

static void
muster_proviso_window_class_init (MusterProvisoWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_proviso_window_finalize;

  signals[LOST] = g_signal_new ("lost", MUSTER_TYPE_PROVISO_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  signals[VARIANTS_WANTED] = g_signal_new ("variants-wanted", MUSTER_TYPE_PROVISO_WINDOW,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_CANCEL_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "proviso-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, cancel);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, back);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, save);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, settle);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, another);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, note_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, note_text);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, made);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, search);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoWindow, kinds);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);
}

static void
muster_proviso_window_init (MusterProvisoWindow *self)
{
  static const MusterAction actions[] = {
    { "save", G_CALLBACK (save) },
    { "save-and-add", G_CALLBACK (save_and_add) },
    { "settle", G_CALLBACK (settle) },
    { "back", G_CALLBACK (show_chooser) },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "proviso", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

static MusterProvisoWindow *
create (GtkWidget *parent, MusterListDraft *draft)
{
  MusterProvisoWindow *self = g_object_new (MUSTER_TYPE_PROVISO_WINDOW, "transient-for",
                                            gtk_widget_get_root (parent), NULL);

  self->draft = g_object_ref (draft);
  muster_window_fit_parent (GTK_WINDOW (self));

  return self;
}

GtkWindow *
muster_proviso_window_new_to_add (GtkWidget *parent, MusterListDraft *draft, MusterProviso *note)
{
  MusterProvisoWindow *self = create (parent, draft);

  self->note = note;
  gtk_widget_set_visible (self->note_bar, note != NULL);
  if (note != NULL)
    {
      self->prose = muster_prose_new (note->list->game, note->text);
      gtk_label_set_text (self->note_text, note->text);
    }
  muster_kind_list_fill (self->kinds, self->search, muster_list_draft_get_list (draft));
  show_chooser (self);

  return GTK_WINDOW (self);
}

GtkWindow *
muster_proviso_window_new_to_edit (GtkWidget *parent,
                                   MusterListDraft *draft,
                                   MusterProviso *proviso)
{
  MusterProvisoWindow *self = create (parent, draft);

  show_form (self, proviso, muster_proviso_pattern_for_kind (proviso->kind));

  return GTK_WINDOW (self);
}
