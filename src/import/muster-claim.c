#include "core/muster-text.h"
#include "import/muster-claim-private.h"

#include <glib/gi18n.h>

static void
free_mismatch (gpointer data)
{
  g_free (((MusterMismatch *) data)->message);
  g_free (data);
}

GPtrArray *
muster_mismatches_new (void)
{
  return g_ptr_array_new_with_free_func (free_mismatch);
}

MusterMismatch *
muster_claim_report (
    MusterClaim *self, const char *id, MusterSeverity severity, guint line, const char *format, ...)
{
  MusterMismatch *mismatch = g_new (MusterMismatch, 1);
  va_list args;

  va_start (args, format);
  *mismatch = (MusterMismatch){ id, severity, line, g_strdup_vprintf (format, args) };
  va_end (args);
  g_ptr_array_add (self->mismatches, mismatch);

  return mismatch;
}

static guint *
find_lines (const MusterReading *reading, guint index)
{
  const MusterPart *entry = muster_reading_get_part (reading, index);
  guint *lines = g_new (guint, entry->list->slots->len);

  for (guint i = 0; i < entry->list->slots->len; i++)
    lines[i] = entry->first_line;
  for (guint i = 0; i < reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      if (item->part == index && item->slot != NULL)
        lines[item->slot->index] = item->first_line;
    }

  return lines;
}

/* Any line of an entry that is not a row may yet be something that the player bought. */
static MusterSeverity
weigh_line (MusterItemRole role, const char *line, gboolean is_entry)
{
  gboolean is_suspect =
      role == MUSTER_ITEM_UNREAD || (is_entry && role == MUSTER_ITEM_NOTE) ||
      (is_entry && role == MUSTER_ITEM_HEADING && strpbrk (line, G_CSET_DIGITS) != NULL);

  if (!is_suspect)
    return MUSTER_SEVERITY_NONE;

  return g_ascii_isdigit (*line) && !g_str_has_suffix (line, ".") ? MUSTER_SEVERITY_ERROR
                                                                  : MUSTER_SEVERITY_MANUAL;
}

static void
report_doubts (MusterClaim *self)
{
  const GArray *parts = self->reading->parts;
  guint end = self->index + 1 < parts->len
                  ? muster_reading_get_part (self->reading, self->index + 1)->first_line
                  : G_MAXUINT;

  for (guint i = 0; i < self->reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (self->reading->doubts, MusterDoubt, i);

      if (doubt->line < self->entry->first_line || doubt->line >= end)
        continue;

      if (doubt->is_breach)
        muster_claim_report (self, "entry-extra", MUSTER_SEVERITY_ERROR, doubt->line, "%s",
                             doubt->message);
      else if (doubt->needs_checker)
        muster_claim_report (self, doubt->id, MUSTER_SEVERITY_MANUAL, doubt->line, "%s",
                             doubt->message);
    }
}

static void
report_other_lines (MusterClaim *self)
{
  const MusterTextLines *text = &self->reading->text;

  for (guint i = 0; i < self->reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (self->reading->items, MusterItem, i);
      g_autofree char *line = NULL;
      MusterSeverity severity;

      if (item->part != self->index)
        continue;

      line =
          g_strstrip (muster_text_lines_to_prose (text, text->lines->pdata[item->first_line], -1));
      severity = weigh_line (item->role, line, self->entry->kind == MUSTER_PART_ENTRY);
      if (severity != MUSTER_SEVERITY_NONE)
        muster_claim_report (
            self, "entry-unread", severity, item->first_line,
            severity == MUSTER_SEVERITY_ERROR
                ? _ ("“%s” looks like a row, but could not be read and is left out.")
                : _ ("Muster has taken no account of “%s”."),
            line);
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) (*(const MusterMismatch *const *) a)->line -
         (int) (*(const MusterMismatch *const *) b)->line;
}

static void
write_notes (MusterArmyData *army, const GPtrArray *mismatches)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < mismatches->len; i++)
    muster_text_join (notes, "\n", ((const MusterMismatch *) mismatches->pdata[i])->message);
  muster_text_assign (&army->notes, notes->str);
}

static void
set_name (char **field, const char *text)
{
  g_autofree char *name = NULL;

  if (text == NULL)
    return;

  name = muster_text_cut (text, MUSTER_MAX_NAME_LENGTH);
  muster_text_assign (field, name);
}

/* The sender's Muster may have known something that the rows do not say. */
static void
report_own_verdict (MusterClaim *self, const MusterRuleValues *player_rules)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (self->army, player_rules);

  if (verdict->standing != MUSTER_STANDING_ILLEGAL)
    muster_claim_report (
        self, "sheet-illegal", MUSTER_SEVERITY_MANUAL, self->entry->first_line,
        _ ("The sheet says that the army is illegal, but its rows do not show why. "
           "The sender may have other rule values, or another copy of the list."));
}

static void
claim_entry (MusterClaim *self, const MusterRuleValues *player_rules)
{
  g_autoptr (MusterArmyData) unfitted = self->army;
  g_autofree guint *lines = find_lines (self->reading, self->index);

  if (self->entry->budget > 0)
    unfitted->budget = self->entry->budget;
  if (self->entry->list->years.known)
    muster_army_data_choose_year (unfitted, self->entry->list->years.first);

  self->lines = lines;
  muster_claim_settle_options (self, unfitted, player_rules);
  self->lines = NULL;
  if (self->entry->says_illegal)
    report_own_verdict (self, player_rules);
  if (muster_claim_compare_names (self->entry->list->name, unfitted->list->name, NULL) < 1)
    muster_claim_report (self, "entry-list", MUSTER_SEVERITY_WARNING, self->entry->first_line,
                         _ ("The entry is headed “%s”, and is taken to be on the list “%s”."),
                         self->entry->list->name, unfitted->list->name);
}

/* A force is its own list, but may still say which of its units is picked out. */
static void
keep_picks (MusterClaim *self)
{
  const MusterList *written = self->entry->list;

  for (guint i = 0; written->slots->len == self->army->list->slots->len && i < written->slots->len;
       i++)
    if (muster_list_get_slot (written, i)->kind == MUSTER_SLOT_UNIT_PICK &&
        self->entry->purchases[i] >= MUSTER_PICK_FIRST_SLOT)
      self->army->purchases[i] = self->entry->purchases[i];
}

MusterArmyData *
muster_claim_make_army (const MusterReading *reading,
                        guint part,
                        MusterList *list,
                        const MusterRuleValues *player_rules,
                        GPtrArray **mismatches)
{
  MusterClaim claim = { reading, part, muster_reading_get_part (reading, part),
                        .army = muster_army_data_new (list, player_rules) };

  if (claim.entry->kind == MUSTER_PART_ENTRY)
    claim_entry (&claim, player_rules);
  else
    {
      claim.mismatches = muster_mismatches_new ();
      claim.army->purchases[muster_list_find_slot (list, MUSTER_TOURNAMENT_SLOT)->index] = FALSE;
      if (claim.entry->kind == MUSTER_PART_FORCE)
        keep_picks (&claim);
    }

  report_doubts (&claim);
  report_other_lines (&claim);
  g_ptr_array_sort (claim.mismatches, compare_lines);
  write_notes (claim.army, claim.mismatches);
  set_name (&claim.army->name, claim.entry->name);
  set_name (&claim.army->player, claim.entry->player);
  set_name (&claim.army->club, claim.entry->club);

  if (mismatches != NULL)
    *mismatches = claim.mismatches;
  else
    g_ptr_array_unref (claim.mismatches);

  return claim.army;
}

MusterSeverity
muster_mismatches_get_severity (const GPtrArray *mismatches)
{
  MusterSeverity gravest = MUSTER_SEVERITY_NONE;

  for (guint i = 0; i < mismatches->len; i++)
    gravest = MAX (gravest, ((const MusterMismatch *) mismatches->pdata[i])->severity);

  return gravest;
}
