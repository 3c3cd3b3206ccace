#include "gui/rules/muster-rule-dialogs.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-rule-changes.h"

#include <glib/gi18n.h>

#define TALLEST_LIST 240

/* Returns a new line such as “Legal → Illegal, 75 → 77 points”, empty if nothing would change. */
static char *
describe_change (const MusterVerdict *before, const MusterVerdict *after)
{
  const MusterRating *ratings = before->roster.list->game->ratings;
  g_autofree char *points =
      g_strdup_printf (ngettext ("%d → %d point", "%d → %d points", after->roster.spent),
                       before->roster.spent, after->roster.spent);
  g_autofree char *budget =
      g_strdup_printf (_ ("budget %d → %d"), before->army->budget, after->army->budget);
  GString *text = g_string_new (NULL);

  if (before->standing != after->standing)
    g_string_printf (text, "%s → %s", _ (muster_standings[before->standing].name),
                     _ (muster_standings[after->standing].name));
  muster_text_join (text, ", ", before->roster.spent != after->roster.spent ? points : NULL);
  muster_text_join (text, ", ", before->army->budget != after->army->budget ? budget : NULL);
  for (guint i = 0; ratings[i].id != NULL; i++)
    if (before->roster.ratings[i] != after->roster.ratings[i])
      g_string_append_printf (text, "%s%s %d → %d", text->len > 0 ? ", " : "",
                              muster_rating_get_label (&ratings[i]), before->roster.ratings[i],
                              after->roster.ratings[i]);

  return g_string_free (text, FALSE);
}

static GtkWidget *
list_changes (MusterPlayer *player, const GPtrArray *entries)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  GtkWidget *label = muster_paragraph_new (_ ("No verdict, total or rating would change."), NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const MusterVerdict *before =
          muster_army_get_verdict (muster_entry_get_army (entries->pdata[i]));
      g_autoptr (MusterVerdict) after = muster_rule_changes_preview (player, entries->pdata[i]);
      g_autofree char *change = describe_change (before, after);
      g_autofree char *item = g_markup_printf_escaped ("<b>%s</b>\n%s", after->army->name, change);

      muster_text_join (markup, "\n", *change != '\0' ? item : NULL);
    }
  if (markup->len > 0)
    gtk_label_set_markup (GTK_LABEL (label), markup->str);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                       TALLEST_LIST, NULL);
}

static void
update_all (gpointer library, G_GNUC_UNUSED const char *text)
{
  g_autoptr (GPtrArray) entries = muster_rule_changes_find_behind (library);

  for (guint i = 0; i < entries->len; i++)
    muster_rule_changes_catch_up (muster_library_get_player (library), entries->pdata[i]);
}

void
muster_rule_dialogs_tell_unsaved (GtkWidget *parent, const GError *error)
{
  muster_dialog_tell (parent, _ ("Could Not Save Your Rule Values"), error->message);
}

void
muster_rule_dialogs_offer_update (GtkWidget *parent, MusterLibrary *library)
{
  g_autoptr (GPtrArray) entries = muster_rule_changes_find_behind (library);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Update %u Army?", "Update %u Armies?", entries->len), entries->len);
  MusterQuestion question = {
    heading,
    _ ("An army keeps the rule values that it was built with, until you update it. Submitted "
       "copies never change."),
    _ ("_Not Now"),
    _ ("_Update"),
  };

  if (entries->len == 0)
    return;

  question.extra = list_changes (muster_library_get_player (library), entries);
  muster_dialog_ask (parent, &question, update_all, library);
}
