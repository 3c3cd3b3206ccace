#include "core/muster-amendment.h"

#include "core/muster-text.h"
#include "core/muster-verdict.h"

#include <glib/gi18n.h>

/* How surely a row is the one that a change means. */
typedef enum
{
  UNLIKE,
  COUNTED,
  NAMED,
  NAMED_AND_COUNTED,
} Likeness;

static gboolean
is_called (const char *name, const char *pattern)
{
  g_autofree char *words = muster_text_to_words (name);

  return g_regex_match_simple (pattern, words, 0, 0);
}

static gboolean
has_all (const MusterProfile *profile, const MusterPatch *patch)
{
  MusterProfile patched = *profile;

  muster_patch_apply (patch, &patched);

  return muster_profile_equal (profile, &patched);
}

/* It looks at nothing that the change changes, so the same rows are found again afterwards. */
static Likeness
liken (const MusterAmendmentChange *change, const MusterSlot *slot)
{
  gboolean is_counted = change->count == MUSTER_UNKNOWN || change->count == slot->profile.count;

  if (!muster_slot_is_unit (slot) || muster_slot_is_variant (slot) ||
      (change->part >= 0 && (int) slot->kind != change->part) ||
      !has_all (&slot->profile, &change->row))
    return UNLIKE;
  if (is_called (slot->profile.name, change->name))
    return is_counted ? NAMED_AND_COUNTED : NAMED;

  return is_counted && is_called (slot->profile.name, change->loose_name) ? COUNTED : UNLIKE;
}

static void
collect_due (GArray *due, const MusterAmendmentChange *change, const MusterList *list)
{
  guint first = due->len;
  Likeness best = UNLIKE;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      Likeness likeness = liken (change, slot);
      MusterDueChange found = { i, change };

      if (likeness == UNLIKE || likeness < best)
        continue;

      if (likeness > best)
        g_array_set_size (due, first);
      best = likeness;
      if (has_all (&slot->profile, &change->before))
        g_array_append_val (due, found);
    }
}

GArray *
muster_amendment_find_due (const MusterAmendment *self, const MusterList *list)
{
  g_autoptr (GArray) due = NULL;

  if (list->edition != self->edition || !is_called (list->name, self->list_name))
    return NULL;

  due = g_array_new (FALSE, FALSE, sizeof (MusterDueChange));
  for (guint i = 0; i < self->n_changes; i++)
    collect_due (due, &self->changes[i], list);

  return due->len > 0 ? g_steal_pointer (&due) : NULL;
}

static void
word_amendment (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  const GArray *due = roster->list->due_changes;
  GString *rule = g_string_new (NULL);
  const char *said = NULL;

  for (guint i = 0; i < due->len; i++)
    {
      const char *text = g_array_index (due, MusterDueChange, i).change->text;

      if (text != said)
        muster_text_join (rule, " ", _ (text));
      said = text;
    }

  wording->title = g_strdup (_ ("The list lacks an official amendment"));
  wording->rule = g_string_free (rule, FALSE);
  wording->remedy =
      g_strdup (finding->severity == MUSTER_SEVERITY_MANUAL
                    ? _ ("Amend the list, or ask whether the event uses it as printed.")
                    : _ ("It makes no difference to this army."));
}

const MusterFindingKind muster_finding_amendment = { "amendment", word_amendment };

/* A lower maximum is nothing to an army that is within it. */
int
muster_due_change_get_untouched (const MusterDueChange *self, const MusterList *list)
{
  const MusterPatch *after = &self->change->after;
  gboolean is_maximum = after->parts == MUSTER_PATCH_COUNT &&
                        muster_list_get_slot (list, self->slot)->kind == MUSTER_SLOT_BONUS;

  return is_maximum ? after->values.count : 0;
}

void
muster_amendment_judge (MusterVerdict *verdict)
{
  const GArray *due = verdict->roster.list->due_changes;
  MusterFinding *finding = NULL;

  if (due == NULL)
    return;

  for (guint i = 0; i < due->len; i++)
    {
      const MusterDueChange *change = &g_array_index (due, MusterDueChange, i);

      if (muster_roster_count_row (&verdict->roster, change->slot) <=
          muster_due_change_get_untouched (change, verdict->roster.list))
        continue;

      if (finding == NULL)
        finding =
            muster_verdict_add_finding (verdict, &muster_finding_amendment, MUSTER_SEVERITY_MANUAL);
      muster_group_add (finding->concerns, change->slot);
    }

  if (finding == NULL)
    muster_verdict_add_finding (verdict, &muster_finding_amendment, MUSTER_SEVERITY_WARNING);
}
