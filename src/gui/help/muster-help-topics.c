#include "gui/help/muster-help-topics.h"

#include "gui/help/muster-manual.h"
#include "gui/muster-army-page.h"
#include "gui/muster-window.h"
#include "gui/table/muster-table-page.h"

const MusterHelpTopic muster_help_topics[] = {
  { "MusterArmyPage", "guide#building-an-army" },
  { "MusterBinWindow", "guide#recently-deleted" },
  { "MusterCatalogueWindow", "guide#building-an-army" },
  { "MusterCommandForm", "battles#at-the-table" },
  { "MusterCompareWindow", "guide#comparing-two-armies" },
  { "MusterCompletionWindow", "advisor#complete-my-army" },
  { "MusterDeskWindow", "desk" },
  { "MusterDetailsPage", "editor" },
  { "MusterDraftWindow", "battles#starting-a-battle" },
  { "MusterEventEditor", "events#for-an-organiser" },
  { "MusterEventPage", "events" },
  { "MusterExportWindow", "printouts#the-export-window" },
  { "MusterGridWindow", "guide#copying-in-a-table" },
  { "MusterImportWindow", "lists#pasting-a-list" },
  { "MusterListFileWindow", "lists#your-lists-in-the-catalogue" },
  { "MusterPromptEditor", "battles#prompts-and-rulings" },
  { "MusterProofPage", "editor#proofreading" },
  { "MusterProvisoWindow", "editor#restrictions" },
  { "MusterReportWindow", "battles#the-report" },
  { "MusterRestrictionsPage", "editor#restrictions" },
  { "MusterReviewWindow", "lists#when-a-list-changes" },
  { "MusterRowForm", "editor#rows" },
  { "MusterRowsPage", "editor#rows" },
  { "MusterRuleSearch", "battles#prompts-and-rulings" },
  { "MusterRulebookWindow", "guide#rule-values" },
  { "MusterRulesWindow", "guide#rule-values" },
  { "MusterScenarioEditor", "scenarios#editing" },
  { "MusterScenarioPage", "scenarios" },
  { "MusterScenarioStart", "scenarios#starting" },
  { "MusterStartWindow", "battles#starting-a-battle" },
  { "MusterTablePage", "battles#at-the-table" },
  { "MusterVersionsWindow", "guide#other-versions" },
  { NULL },
};

/* A game may have a chapter named after it, and another for its table. The army page also stands
 * for the welcome, and for a file that cannot be read. */
static char *
choose_by_content (GtkWidget *view)
{
  g_autofree char *chapter = NULL;

  if (MUSTER_IS_TABLE_PAGE (view))
    {
      MusterTabletop *tabletop = muster_table_page_get_tabletop (MUSTER_TABLE_PAGE (view));

      chapter =
          g_strconcat (muster_battle_get_header (muster_tabletop_get_battle (tabletop))->game->id,
                       "-table", NULL);
    }
  else if (MUSTER_IS_ARMY_PAGE (view))
    {
      MusterEntry *entry = muster_window_get_entry (MUSTER_WINDOW (gtk_widget_get_root (view)));

      if (entry == NULL)
        chapter = g_strdup ("guide");
      else if (muster_entry_get_data (entry) == NULL)
        chapter = g_strdup ("guide#your-files");
      else
        chapter = g_strdup (muster_entry_get_data (entry)->list->game->id);
    }

  return chapter != NULL && muster_manual_find (chapter) ? g_steal_pointer (&chapter) : NULL;
}

/* The innermost view that has a page decides. */
static char *
choose_within (GtkWidget *view)
{
  char *address = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (view); address == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      address = choose_within (child);

  if (address == NULL)
    address = choose_by_content (view);

  for (const MusterHelpTopic *topic = muster_help_topics; !address && topic->view; topic++)
    if (g_str_equal (topic->view, G_OBJECT_TYPE_NAME (view)))
      address = g_strdup (topic->address);

  return address;
}

char *
muster_help_choose_topic (GtkWindow *window)
{
  for (; window != NULL; window = gtk_window_get_transient_for (window))
    {
      char *address = choose_within (GTK_WIDGET (window));

      if (address != NULL)
        return address;
    }

  return g_strdup (muster_manual_get_page (0)->addresses[0]);
}
