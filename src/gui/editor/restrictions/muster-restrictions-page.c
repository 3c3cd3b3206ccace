#include "config.h"

#include "gui/editor/restrictions/muster-restrictions-page.h"

#include "advisor/muster-list-check.h"
#include "gui/editor/muster-editor-toast.h"
#include "gui/editor/muster-editor-window.h"
#include "gui/editor/restrictions/muster-proviso-row.h"
#include "gui/editor/restrictions/muster-proviso-window.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-tooltip.h"
#include "storage/proviso/muster-proviso-json.h"

#include <glib/gi18n.h>

struct _MusterRestrictionsPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *add;
  GtkWidget *empty;
  GtkWidget *no_options;
  GtkListBox *notes;
  GtkListBox *restrictions;
  GtkListBox *options;
  GtkListBox *effects;
  GtkListBox *divisions;

  MusterListDraft *draft;
  MusterPlayer *player;
  GPtrArray *provisos; /* as shown */
  GPtrArray *rows;     /* one for each */
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (MusterRestrictionsPage, muster_restrictions_page, ADW_TYPE_BIN)

static GtkListBox *
get_section (MusterRestrictionsPage *self, const MusterProviso *proviso)
{
  if (muster_proviso_is_restriction (proviso))
    return muster_proviso_is_open_note (proviso) ? self->notes : self->restrictions;
  if (muster_proviso_is_option (proviso))
    return self->options;
  return proviso->kind == MUSTER_PROVISO_EFFECT ? self->effects : self->divisions;
}

static gboolean
has_same_id (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const MusterProviso *) a)->id, ((const MusterProviso *) b)->id);
}

/* The number of the row that has the focus; the number of rows if the page has it elsewhere; or -1.
 */
static int
find_focus (MusterRestrictionsPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  guint number = self->rows->len;

  if (focus == NULL || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    return -1;

  g_ptr_array_find (self->rows, gtk_widget_get_ancestor (focus, MUSTER_TYPE_PROVISO_ROW), &number);

  return (int) number;
}

/* The focus goes on to the next note, or to what is new, or else stays in its place. */
static void
restore_focus (MusterRestrictionsPage *self, const GPtrArray *before, guint number)
{
  gboolean was_on_row = number < before->len;
  GtkWidget *target = was_on_row && self->rows->len > 0
                          ? self->rows->pdata[MIN (number, self->rows->len - 1)]
                          : self->add;
  GtkListBoxRow *note = gtk_list_box_get_row_at_index (self->notes, 0);

  for (guint i = self->provisos->len; i-- > 0;)
    if (!g_ptr_array_find_with_equal_func ((GPtrArray *) before, self->provisos->pdata[i],
                                           has_same_id, NULL))
      target = self->rows->pdata[i];
  if (was_on_row && note != NULL && muster_proviso_is_open_note (before->pdata[number]) &&
      gtk_widget_get_parent (target) != GTK_WIDGET (self->notes))
    target = GTK_WIDGET (note);

  gtk_widget_grab_focus (target);
}

static GtkWidget *
get_group (GtkListBox *section)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (section), ADW_TYPE_PREFERENCES_GROUP);
}

static void
show_section (GtkListBox *section, gboolean visible)
{
  gtk_widget_set_visible (get_group (section), visible);
}

/* Where nothing is bought, a list has options and seldom anything else. */
static void
lead_with_options (MusterRestrictionsPage *self)
{
  GtkWidget *options = get_group (self->options);
  GtkWidget *restrictions = get_group (self->restrictions);
  g_autoptr (GtkWidget) button = g_object_ref (self->add);

  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (options)), restrictions, options);
  g_object_set (restrictions, "header-suffix", NULL, "description", _ ("What an army may have."),
                "visible", FALSE, NULL);
  g_object_set (options, "header-suffix", button, NULL);
  g_object_set (get_group (self->effects), "description",
                _ ("What an option does to the list besides its swap, in this order."), NULL);
  muster_widget_update_tooltip (button, _ ("Add a swap, a restriction or a change"));
}

/* The work is left until the page is in view, so that it costs nothing while rows are typed. */
static void
refresh (MusterRestrictionsPage *self)
{
  MusterList *list = muster_list_draft_get_list (self->draft);
  g_autoptr (GPtrArray) contradictions = NULL;
  g_autoptr (GPtrArray) before = NULL;
  int focus;

  if (!self->is_stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  focus = find_focus (self);
  if (focus >= 0)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  before = g_steal_pointer (&self->provisos);
  for (guint i = 0; i < before->len; i++)
    {
      show_section (get_section (self, before->pdata[i]), FALSE);
      gtk_list_box_remove (get_section (self, before->pdata[i]), self->rows->pdata[i]);
    }
  g_ptr_array_set_size (self->rows, 0);

  self->is_stale = FALSE;
  self->provisos = muster_provisos_read (list);
  contradictions =
      muster_list_find_contradictions (list, muster_player_get_rules (self->player, list->game));
  for (guint i = 0; i < self->provisos->len; i++)
    {
      GtkListBox *section = get_section (self, self->provisos->pdata[i]);

      g_ptr_array_add (self->rows,
                       muster_proviso_row_new (self->provisos->pdata[i], i, contradictions));
      gtk_list_box_append (section, self->rows->pdata[i]);
      show_section (section, TRUE);
    }

  show_section (muster_game_has_points (list->game) ? self->restrictions : self->options, TRUE);
  gtk_widget_set_visible (self->empty,
                          gtk_list_box_get_row_at_index (self->restrictions, 0) == NULL);
  gtk_widget_set_visible (self->no_options,
                          gtk_list_box_get_row_at_index (self->options, 0) == NULL);
  if (focus >= 0)
    restore_focus (self, before, (guint) focus);
}

static void
on_changed (MusterRestrictionsPage *self)
{
  self->is_stale = TRUE;
  refresh (self);
}

static void
offer_undo (MusterRestrictionsPage *self, const char *text, const GPtrArray *lost)
{
  muster_editor_toast_undo (GTK_WIDGET (self), self->draft, text, lost);
}

static void
tell_of_lost (MusterRestrictionsPage *self, const GPtrArray *lost)
{
  offer_undo (self, _ ("Choice removed"), lost);
}

static gboolean
commit (MusterRestrictionsPage *self, JsonObject *json, const char *label)
{
  g_autoptr (GError) error = NULL;

  if (!muster_list_draft_commit (self->draft, json, label, &error))
    muster_dialog_tell (GTK_WIDGET (self), _ ("The List Could Not Be Changed"), error->message);

  return error == NULL;
}

/* Returns a new copy of a row's proviso, which a form may change. */
static MusterProviso *
dup_proviso (MusterRestrictionsPage *self, GVariant *number)
{
  g_autoptr (GPtrArray) all = muster_provisos_read (muster_list_draft_get_list (self->draft));

  gtk_widget_grab_focus (self->rows->pdata[g_variant_get_uint32 (number)]);

  return g_ptr_array_steal_index (all, g_variant_get_uint32 (number));
}

static void
show_rows_page (MusterRestrictionsPage *self)
{
  muster_editor_window_show_page (MUSTER_EDITOR_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                  "rows");
  muster_toast (GTK_WIDGET (self), _ ("Add a variant from the row’s menu"));
}

static void
present (MusterRestrictionsPage *self, GtkWindow *window)
{
  g_signal_connect_object (window, "lost", G_CALLBACK (tell_of_lost), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "variants-wanted", G_CALLBACK (show_rows_page), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (window);
}

static void
add (MusterRestrictionsPage *self)
{
  gtk_widget_grab_focus (self->add);
  present (self, muster_proviso_window_new_to_add (GTK_WIDGET (self), self->draft, NULL));
}

static void
edit (MusterRestrictionsPage *self, GVariant *number)
{
  present (self, muster_proviso_window_new_to_edit (GTK_WIDGET (self), self->draft,
                                                    dup_proviso (self, number)));
}

static void
convert (MusterRestrictionsPage *self, GVariant *number)
{
  present (self, muster_proviso_window_new_to_add (GTK_WIDGET (self), self->draft,
                                                   dup_proviso (self, number)));
}

static void
limit (MusterRestrictionsPage *self, GVariant *number)
{
  MusterProviso *note = dup_proviso (self, number);

  muster_proviso_tick_marked (note, muster_proviso_get_troops (note, 0));
  present (self, muster_proviso_window_new_to_edit (GTK_WIDGET (self), self->draft, note));
}

static void
keep (MusterRestrictionsPage *self, GVariant *number)
{
  g_autoptr (MusterProviso) note = dup_proviso (self, number);
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);

  muster_proviso_settle_note (note, json);
  if (commit (self, json, _ ("Keep as Plain Note")))
    offer_undo (self, _ ("Kept as a plain note"), NULL);
}

static void
keep_all (MusterRestrictionsPage *self)
{
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);

  for (guint i = 0; i < self->provisos->len; i++)
    if (muster_proviso_is_open_note (self->provisos->pdata[i]))
      muster_proviso_settle_note (self->provisos->pdata[i], json);
  if (commit (self, json, _ ("Keep All as Plain Notes")))
    offer_undo (self, _ ("Kept as plain notes"), NULL);
}

static void
delete_proviso (MusterRestrictionsPage *self, GVariant *number)
{
  g_autoptr (MusterProviso) proviso = dup_proviso (self, number);
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);
  guint n_rows = muster_json_count_items (json, "core");
  g_autoptr (GPtrArray) lost = muster_proviso_remove (proviso, json);
  gboolean is_option = muster_proviso_is_option (proviso);

  if (!commit (self, json, is_option ? _ ("Delete Option") : _ ("Delete Restriction")))
    return;

  if (muster_json_count_items (json, "core") < n_rows)
    offer_undo (self, _ ("Option deleted, with the rows that only it brought"), lost);
  else
    offer_undo (self, is_option ? _ ("Option deleted") : _ ("Restriction deleted"), lost);
}

static void
muster_restrictions_page_finalize (GObject *object)
{
  MusterRestrictionsPage *self = MUSTER_RESTRICTIONS_PAGE (object);

  g_object_unref (self->draft);
  g_object_unref (self->player);
  g_ptr_array_unref (self->provisos);
  g_ptr_array_unref (self->rows);

  G_OBJECT_CLASS (muster_restrictions_page_parent_class)->finalize (object);
}

static void
muster_restrictions_page_class_init (MusterRestrictionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_restrictions_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "restrictions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, add);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, no_options);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, notes);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, restrictions);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, options);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, effects);
  gtk_widget_class_bind_template_child (widget_class, MusterRestrictionsPage, divisions);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
muster_restrictions_page_init (MusterRestrictionsPage *self)
{
  static const MusterAction actions[] = {
    { "add", G_CALLBACK (add) },
    { "edit", G_CALLBACK (edit), "u" },
    { "convert", G_CALLBACK (convert), "u" },
    { "limit", G_CALLBACK (limit), "u" },
    { "keep", G_CALLBACK (keep), "u" },
    { "keep-all", G_CALLBACK (keep_all) },
    { "delete", G_CALLBACK (delete_proviso), "u" },
    { NULL },
  };

  self->provisos = g_ptr_array_new ();
  self->rows = g_ptr_array_new ();
  self->is_stale = TRUE;
  muster_actions_insert (self, "restrictions", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

GtkWidget *
muster_restrictions_page_new (MusterListDraft *draft, MusterPlayer *player)
{
  MusterRestrictionsPage *self = g_object_new (MUSTER_TYPE_RESTRICTIONS_PAGE, NULL);

  self->draft = g_object_ref (draft);
  self->player = g_object_ref (player);
  if (!muster_game_has_points (muster_list_draft_get_list (draft)->game))
    lead_with_options (self);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
