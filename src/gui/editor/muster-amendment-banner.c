#include "config.h"

#include "gui/editor/muster-amendment-banner.h"

#include "gui/editor/rows/muster-row-values.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-amendments.h"

#include <glib/gi18n.h>

struct _MusterAmendmentBanner
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *changes;
  GtkButton *button;

  MusterListDraft *draft;
  GPtrArray *versions; /* of the list, before and after each time that it was amended */

  guint idle;
};

G_DEFINE_FINAL_TYPE (MusterAmendmentBanner, muster_amendment_banner, GTK_TYPE_BOX)

static const char *
get_list_id (MusterAmendmentBanner *self)
{
  return muster_list_draft_get_list (self->draft)->id;
}

static void
append_changes (GString *text, const MusterList *list)
{
  g_autoptr (GPtrArray) changes = NULL;

  muster_amendments_find (list, &changes);
  for (guint i = 0; i < changes->len; i++)
    g_string_append_printf (text, "%s• %s", text->len > 0 ? "\n" : "",
                            (const char *) changes->pdata[i]);
}

static void
show (MusterAmendmentBanner *self)
{
  const MusterList *list = muster_list_draft_get_list (self->draft);
  gboolean is_due = muster_amendments_find (list, NULL) != NULL;
  g_autoptr (GString) changes = g_string_new (NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), is_due || self->versions->len > 0);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (is_due)
    append_changes (changes, list);
  for (guint i = 0; !is_due && i < self->versions->len; i += 2)
    append_changes (changes, self->versions->pdata[i]);
  muster_label_printf (
      self->title, is_due ? _ ("Not applied: %s") : _ ("Applied: %s"),
      _ (muster_amendments_find (is_due ? list : self->versions->pdata[0], NULL)->title));
  gtk_label_set_text (self->changes, changes->str);
  gtk_button_set_label (self->button, is_due ? _ ("_Apply") : _ ("_Keep as Printed"));
}

static void
apply (MusterAmendmentBanner *self)
{
  MusterList *list = muster_list_draft_get_list (self->draft);
  MusterList *amended = muster_amendments_apply (list);
  g_autoptr (JsonObject) json = muster_list_to_json (amended);

  g_ptr_array_add (self->versions, muster_list_ref (list));
  g_ptr_array_add (self->versions, amended);
  muster_list_draft_commit (self->draft, json, _ ("Apply the Official Amendment"), NULL);
}

static void
restore_rows (JsonObject *json, const MusterList *list, MusterList *before, MusterList *after)
{
  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (before, i)); i++)
    {
      const MusterSlot *old = muster_list_get_slot (before, i);
      const MusterSlot *row = muster_list_find_slot (list, old->id);
      MusterPatch patch =
          muster_patch_between (&muster_list_find_slot (after, old->id)->profile, &old->profile);

      if (row != NULL && !muster_slot_is_variant (row))
        muster_list_json_set_row (muster_row_get_json (json, row), list->game, &patch);
    }
}

/* Not by undoing, since the player may have made other changes since. */
static void
keep_as_printed (MusterAmendmentBanner *self)
{
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);

  for (guint i = self->versions->len; i > 0; i -= 2)
    restore_rows (json, muster_list_draft_get_list (self->draft), self->versions->pdata[i - 2],
                  self->versions->pdata[i - 1]);
  g_ptr_array_set_size (self->versions, 0);
  muster_list_draft_commit (self->draft, json, _ ("Keep as Printed"), NULL);
}

static void
on_clicked (MusterAmendmentBanner *self)
{
  gboolean is_due = muster_amendments_find (muster_list_draft_get_list (self->draft), NULL) != NULL;

  muster_settings_set_kept_as_printed (get_list_id (self), !is_due);
  if (is_due)
    apply (self);
  else
    keep_as_printed (self);
  show (self);
}

static void
check (gpointer data)
{
  MusterAmendmentBanner *self = data;
  gboolean is_due = muster_amendments_find (muster_list_draft_get_list (self->draft), NULL) != NULL;

  self->idle = 0;
  if (is_due && muster_list_draft_get_redo_label (self->draft) != NULL)
    muster_settings_set_kept_as_printed (get_list_id (self), TRUE);
  if (is_due && muster_settings_get_kept_as_printed (get_list_id (self)))
    g_ptr_array_set_size (self->versions, 0);
  else if (is_due)
    apply (self);
  show (self);
}

/* The draft's other watchers have to see this change before the next. */
static void
on_draft_changed (MusterAmendmentBanner *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (check, self);
}

static void
muster_amendment_banner_dispose (GObject *object)
{
  MusterAmendmentBanner *self = MUSTER_AMENDMENT_BANNER (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->versions, g_ptr_array_unref);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (muster_amendment_banner_parent_class)->dispose (object);
}

static void
muster_amendment_banner_class_init (MusterAmendmentBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_amendment_banner_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "amendment-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterAmendmentBanner, title);
  gtk_widget_class_bind_template_child (widget_class, MusterAmendmentBanner, changes);
  gtk_widget_class_bind_template_child (widget_class, MusterAmendmentBanner, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
muster_amendment_banner_init (MusterAmendmentBanner *self)
{
  self->versions = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_amendment_banner_watch (MusterAmendmentBanner *self, MusterListDraft *draft)
{
  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  check (self);
}
