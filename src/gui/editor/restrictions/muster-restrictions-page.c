#include "gui/editor/restrictions/muster-restrictions-page.h"

struct _MusterRestrictionsPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterRestrictionsPage, muster_restrictions_page, ADW_TYPE_BIN)

static void
show_list (MusterRestrictionsPage *self, MusterListDraft *draft)
{
  const MusterList *list = muster_list_draft_get_list (draft);
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *group = adw_preferences_group_new ();

  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                                 g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                               restriction->text, NULL));
    }

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (group));
  adw_bin_set_child (ADW_BIN (self), page);
}

static void
muster_restrictions_page_class_init (G_GNUC_UNUSED MusterRestrictionsPageClass *klass)
{
}

static void
muster_restrictions_page_init (G_GNUC_UNUSED MusterRestrictionsPage *self)
{
}

GtkWidget *
muster_restrictions_page_new (MusterListDraft *draft)
{
  MusterRestrictionsPage *self = g_object_new (MUSTER_TYPE_RESTRICTIONS_PAGE, NULL);

  g_signal_connect_object (draft, "changed", G_CALLBACK (show_list), self, G_CONNECT_SWAPPED);
  show_list (self, draft);

  return GTK_WIDGET (self);
}
