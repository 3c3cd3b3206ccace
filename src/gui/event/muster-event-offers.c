#include "gui/event/muster-event-offers.h"

#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "gui/upgrade/muster-review-window.h"
#include "storage/muster-event-armies.h"
#include "storage/upgrade/muster-upgrade.h"

#include <glib/gi18n.h>

typedef struct
{
  MusterWindow *window;
  MusterReviewWindow *review;
  MusterEvent *event;
  GPtrArray *entries;
  GPtrArray *rows; /* one for each entry */
} Offer;

static void
free_offer (gpointer data)
{
  Offer *self = data;

  muster_event_unref (self->event);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->rows);
  g_free (self);
}

static const MusterRuleValues *
get_rules (const Offer *self)
{
  return muster_player_get_rules (
      muster_library_get_player (muster_window_get_library (self->window)), self->event->game);
}

static MusterArmyData *
enter (const Offer *self, guint index)
{
  return muster_event_enter_copy (self->event, muster_entry_get_data (self->entries->pdata[index]),
                                  get_rules (self));
}

static guint
count_ticked (const Offer *self)
{
  guint count = 0;

  for (guint i = 0; i < self->rows->len; i++)
    count += muster_review_row_is_ticked (self->rows->pdata[i]);

  return count;
}

/* Takes @entries. */
static Offer *
new_offer (MusterWindow *window,
           MusterEvent *event,
           GPtrArray *entries,
           const char *title,
           const MusterReviewFuncs *funcs)
{
  Offer *self = g_new (Offer, 1);

  *self = (Offer){ window, NULL, muster_event_ref (event), entries, g_ptr_array_new () };
  self->review = muster_review_window_new (GTK_WINDOW (window), title, event->name, funcs, self);

  return self;
}

static void
add_army (Offer *self, GtkListBox *section, guint index, gboolean is_ticked)
{
  g_autoptr (MusterArmyData) army = enter (self, index);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, get_rules (self));
  g_autofree char *standing = muster_upgrade_describe_verdict (verdict);
  g_autofree char *reason = muster_event_explain_list (self->event, army->list);
  g_autoptr (GString) detail = g_string_new (army->list->name);
  MusterReviewRow *row;

  muster_text_join (detail, " · ", standing);
  muster_text_join (detail, "\n", reason);
  if (army->list != muster_entry_get_data (self->entries->pdata[index])->list)
    muster_text_join (detail, "\n",
                      _ ("It moves to the event’s version of its list. Anything that it has to let "
                         "go is written in its notes."));
  row = muster_review_section_add (section, army->name, detail->str);
  muster_review_row_set_ticked (row, is_ticked);
  muster_review_row_mark (row, verdict->standing == MUSTER_STANDING_LEGAL);
  g_ptr_array_add (self->rows, row);
}

static void
describe_update (gpointer data)
{
  Offer *self = data;

  muster_review_window_set_status (self->review,
                                   _ ("An army that is not updated keeps the earlier rules."),
                                   _ ("_Update"), count_ticked (self) > 0);
}

static void
accept_update (gpointer data)
{
  Offer *self = data;

  for (guint i = 0; i < self->rows->len; i++)
    if (muster_review_row_is_ticked (self->rows->pdata[i]))
      {
        g_autoptr (MusterArmyData) army = enter (self, i);

        muster_army_edit (muster_entry_get_army (self->entries->pdata[i]), army,
                          _ ("Update to the Event’s Rules"));
      }
  gtk_window_destroy (GTK_WINDOW (self->review));
}

static void
describe_entry (gpointer data)
{
  Offer *self = data;

  muster_review_window_set_status (self->review,
                                   _ ("A copy is entered, and the army itself stays as it is."),
                                   _ ("_Enter"), count_ticked (self) > 0);
}

/* So that the sidebar tells the copy from the army itself. */
static void
name_after_event (MusterArmyData *army)
{
  /* Translators: an army's name, and that of its event. */
  g_autofree char *name = g_strdup_printf (C_ ("army", "%s (%s)"), army->name, army->event->name);

  if (g_utf8_strlen (name, -1) < MUSTER_MAX_NAME_LENGTH / 2)
    muster_text_assign (&army->name, name);
}

static void
accept_entry (gpointer data)
{
  Offer *self = data;
  MusterEntry *entered = NULL;

  for (guint i = 0; i < self->rows->len; i++)
    if (muster_review_row_is_ticked (self->rows->pdata[i]))
      {
        g_autoptr (MusterArmyData) army = enter (self, i);

        name_after_event (army);
        entered = muster_library_add_own (muster_window_get_library (self->window), army);
      }
  muster_window_show_entry (self->window, entered);
  gtk_window_destroy (GTK_WINDOW (self->review));
}

/* The armies may have stopped at different versions. */
static const MusterEvent *
find_oldest_terms (const GPtrArray *entries)
{
  const MusterEvent *oldest = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const MusterEvent *terms = muster_entry_get_data (entries->pdata[i])->event;

      if (oldest == NULL || terms->revision < oldest->revision)
        oldest = terms;
    }

  return oldest;
}

gboolean
muster_event_offer_update (MusterWindow *window, MusterEvent *event)
{
  static const MusterReviewFuncs funcs = { describe_update, accept_update, free_offer };
  g_autoptr (GPtrArray) entries =
      muster_event_find_armies_behind (event, muster_window_get_library (window));
  g_autofree char *changes = NULL;
  g_auto (GStrv) lines = NULL;
  GtkListBox *section;
  Offer *self;

  if (entries->len == 0)
    return FALSE;

  changes = muster_event_describe_changes (find_oldest_terms (entries), event);
  lines = g_strsplit (changes, "\n", -1);
  self = new_offer (window, event, g_ptr_array_ref (entries), _ ("The Event Has Changed"), &funcs);
  section = muster_review_window_add_section (self->review, _ ("What Is New"), NULL);
  for (guint i = 0; lines[i] != NULL; i++)
    muster_review_section_add (section, lines[i], NULL);

  section = muster_review_window_add_section (self->review, _ ("Your Armies"),
                                              _ ("As they would stand under the new rules."));
  for (guint i = 0; i < entries->len; i++)
    add_army (self, section, i, TRUE);
  muster_review_window_set_cancel_label (self->review, _ ("_Not Now"));
  muster_review_window_present (self->review);

  return TRUE;
}

void
muster_event_offer_entry (MusterWindow *window, MusterEvent *event)
{
  static const MusterReviewFuncs funcs = { describe_entry, accept_entry, free_offer };
  Offer *self = new_offer (
      window, event, muster_event_find_other_armies (event, muster_window_get_library (window)),
      _ ("Enter a Copy"), &funcs);
  GtkListBox *allowed = muster_review_window_add_section (
      self->review, _ ("Your Armies"), _ ("As they would stand under the event’s rules."));
  GtkListBox *others =
      muster_review_window_add_section (self->review, _ ("On Lists That It Does Not Allow"), NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      MusterEligibility eligibility =
          muster_event_judge_list (event, muster_entry_get_data (self->entries->pdata[i])->list);

      add_army (self,
                muster_eligibility_rules_out (eligibility) && eligibility != MUSTER_INELIGIBLE_COPY
                    ? others
                    : allowed,
                i, self->entries->len == 1);
    }
  muster_review_window_present (self->review);
}
