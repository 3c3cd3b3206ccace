#include "core/muster-swap.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

static const MusterSwap *
get_swap (const MusterList *list, guint index)
{
  return &g_array_index (list->swaps, MusterSwap, index);
}

/* A row with a choice of weapon is not known by its first. */
static char *
dup_plain_label (const MusterSlot *row)
{
  return row->n_variants > 0 && muster_text_is_empty (row->profile.name)
             ? g_strdup (row->profile.type->id)
             : muster_slot_dup_label (row);
}

static gboolean
has_namesake (const MusterList *list, const MusterSlot *row)
{
  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (list, i)); i++)
    {
      const MusterSlot *other = muster_list_get_slot (list, i);

      if (other->row != row->row && other->profile.type == row->profile.type &&
          g_str_equal (other->profile.name, row->profile.name) &&
          g_str_equal (other->profile.weapon, row->profile.weapon))
        return TRUE;
    }

  return FALSE;
}

/* The main figure tells apart two rows of one name. */
static char *
dup_label (const MusterList *list, const MusterSlot *row)
{
  g_autofree char *label = dup_plain_label (row);

  for (const MusterColumn *column = list->game->columns; column->id != NULL; column++)
    if (column->is_main && has_namesake (list, row))
      {
        g_autofree char *figure = column->format (&row->profile);

        return g_strdup_printf ("%s (%s\u00A0%s)", label, column->title, figure);
      }

  return g_steal_pointer (&label);
}

static void
word_swap (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  g_autofree char *label =
      dup_label (roster->list, muster_list_get_slot (roster->list, finding->wanted_slot));

  wording->title = g_strdup_printf (_ ("Too few to swap: %s"), label);
  wording->rule = g_strdup_printf (ngettext ("The options take %d unit of that row, which has %d.",
                                             "The options take %d units of that row, which has %d.",
                                             finding->have),
                                   finding->have, finding->limit);
  wording->remedy = g_strdup (_ ("Give up an option that takes them."));
}

const MusterFindingKind muster_finding_swap = { "swap", word_swap };

static int
count_moved (const MusterRoster *roster, guint row, MusterSwapWay way)
{
  int count = 0;

  for (guint i = 0; i < roster->list->swaps->len; i++)
    {
      const MusterSwap *swap = get_swap (roster->list, i);

      if (swap->row == row && roster->purchases[swap->option] == swap->value)
        count += MAX (swap->change * way, 0);
    }

  return count;
}

static void
judge_row (MusterVerdict *verdict, const MusterSlot *row)
{
  const MusterRoster *roster = &verdict->roster;
  int taken = count_moved (roster, row->index, MUSTER_SWAP_OUT);
  int there = row->profile.count + count_moved (roster, row->index, MUSTER_SWAP_IN);
  MusterFinding *finding;

  if (taken <= there)
    return;

  finding = muster_verdict_add_finding (verdict, &muster_finding_swap, MUSTER_SEVERITY_ERROR);
  finding->have = taken;
  finding->limit = there;
  finding->wanted_slot = row->index;
  muster_group_add (finding->concerns, row->index);
  for (guint i = 0; i < roster->list->swaps->len; i++)
    {
      const MusterSwap *swap = get_swap (roster->list, i);

      if (swap->row == row->index && swap->change < 0 &&
          roster->purchases[swap->option] == swap->value)
        muster_group_add (finding->concerns, swap->option);
    }
}

static int
get_size_with (const MusterVerdict *verdict, const MusterSlot *option, int value)
{
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (MusterVerdict) other = NULL;

  if (verdict->army->purchases[option->index] == value)
    return verdict->roster.ratings[0];

  army = muster_army_data_copy (verdict->army);
  army->purchases[option->index] = value;
  muster_swap_make_way (army, option);
  other = muster_verdict_new (army, verdict->rules);

  return other->roster.ratings[0];
}

/* The variant that was just asked for gives way last. */
static void
fit_variants (MusterArmyData *army, const MusterSlot *row, int room, const MusterSlot *changed)
{
  if (changed->row == row->index)
    {
      army->purchases[changed->index] = MIN (army->purchases[changed->index], room);
      room -= army->purchases[changed->index];
    }

  for (guint i = row->index + 1; i <= row->index + row->n_variants; i++)
    if (i != changed->index)
      {
        army->purchases[i] = MIN (army->purchases[i], room);
        room -= army->purchases[i];
      }
}

static void
release_picks (MusterArmyData *army)
{
  g_auto (MusterRoster) roster = { 0 };

  muster_roster_init (&roster, army->list, army->purchases, army->rules);
  for (guint i = 0; i < army->list->slots->len; i++)
    {
      const MusterSlot *picked = muster_roster_get_picked (&roster, i);

      if (picked != NULL && roster.lines[picked->index].count == 0 &&
          muster_list_get_slot (army->list, i)->extra->is_automatic)
        army->purchases[i] = MUSTER_PICK_UNNAMED;
    }
}

gboolean
muster_swap_is_offered_by (const MusterList *list, const MusterSlot *option)
{
  for (guint i = 0; i < list->swaps->len; i++)
    if (get_swap (list, i)->option == option->index)
      return TRUE;

  return FALSE;
}

char *
muster_swap_dup_units (const MusterList *list,
                       const MusterSlot *option,
                       int value,
                       MusterSwapWay way)
{
  GString *units = g_string_new (NULL);

  for (guint i = 0; i < list->swaps->len; i++)
    {
      const MusterSwap *swap = get_swap (list, i);
      g_autofree char *label = NULL;

      if (swap->option != option->index || swap->value != value || swap->change * way <= 0)
        continue;

      label = dup_label (list, muster_list_get_slot (list, swap->row));
      g_string_append_printf (units, "%s%d %s", units->len > 0 ? ", " : "", ABS (swap->change),
                              label);
    }

  return g_string_free (units, FALSE);
}

int
muster_swap_get_gain (const MusterVerdict *verdict, const MusterSlot *option, int value)
{
  return get_size_with (verdict, option, value) - get_size_with (verdict, option, option->initial);
}

void
muster_swap_judge (MusterVerdict *verdict)
{
  const MusterList *list = verdict->roster.list;

  for (guint i = 0; list->swaps->len > 0 && i < list->slots->len; i++)
    if (muster_slot_is_fixed (muster_list_get_slot (list, i)))
      judge_row (verdict, muster_list_get_slot (list, i));
}

void
muster_swap_make_way (MusterArmyData *army, const MusterSlot *changed)
{
  g_auto (MusterRoster) roster = { 0 };

  muster_roster_init (&roster, army->list, army->purchases, army->rules);
  for (guint i = 0; i < army->list->slots->len; i++)
    if (muster_slot_is_fixed (muster_list_get_slot (army->list, i)))
      fit_variants (army, muster_list_get_slot (army->list, i), roster.lines[i].profile.count,
                    changed);
  release_picks (army);
}
