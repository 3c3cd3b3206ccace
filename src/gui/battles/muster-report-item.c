#include "gui/battles/muster-report-item.h"

#include "print/muster-battle-sheet.h"

#include <glib/gi18n.h>

#define NEAR 32
#define GONE G_MAXUINT

G_DEFINE_FINAL_TYPE (MusterReportItem, muster_report_item, G_TYPE_OBJECT)

static MusterReportItem *
add_item (GPtrArray *items, MusterReportItemKind kind, MusterLogLine line)
{
  MusterReportItem *self = g_object_new (MUSTER_TYPE_REPORT_ITEM, NULL);

  self->kind = kind;
  self->line = line;
  g_ptr_array_add (items, self);

  return self;
}

/* Takes @text. */
static void
add_heading (GPtrArray *items, MusterReportItemKind kind, int turn, char *text)
{
  add_item (items, kind, (MusterLogLine){ .turn = turn, .side = MUSTER_NOBODY, .text = text });
}

/* Whether a line is the first of an entry that does not move the battle on. */
static gboolean
leads_entry (const GArray *lines, guint index)
{
  const MusterLogLine *all = &g_array_index (lines, MusterLogLine, 0);

  if (index > 0 && all[index - 1].number == all[index].number)
    return FALSE;

  for (guint i = index; i < lines->len && all[i].number == all[index].number; i++)
    if (all[i].is_step)
      return FALSE;

  return TRUE;
}

static void
add_line (GPtrArray *items, MusterBattle *battle, const GArray *lines, guint index)
{
  MusterReportItem *self =
      add_item (items, MUSTER_REPORT_LINE, g_array_index (lines, MusterLogLine, index));
  const MusterLogEntry *entry = muster_battle_get_standing_entry (battle, self->line.number);

  self->line.text = g_strdup (self->line.text);
  self->is_whole = leads_entry (lines, index);
  self->is_by_hand = self->line.part > 0 && g_str_equal (entry->command->name, "set");
  if (self->line.side != MUSTER_NOBODY)
    self->side_name = muster_state_get_name (muster_battle_get_state (battle), self->line.side);
}

/* Every turn has its heading, but only those phases in which something happened. */
static GPtrArray *
list_items (MusterBattle *battle)
{
  const MusterState *state = muster_battle_get_state (battle);
  gboolean has_phases = !muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_SCOREBOARD);
  g_autoptr (GArray) lines = muster_log_list_lines (battle);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  int turn = -1;
  int phase = -1;

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLogLine *line = &g_array_index (lines, MusterLogLine, i);

      if (line->turn != turn)
        {
          turn = line->turn;
          phase = turn > 0 ? -1 : 0;
          add_heading (items, MUSTER_REPORT_TURN, turn,
                       muster_battle_sheet_format_turn (state->game, turn));
        }
      if (line->is_step && !line->can_strike)
        continue;

      if (line->phase != phase && has_phases)
        add_heading (items, MUSTER_REPORT_PHASE, turn,
                     g_strdup (_ (state->game->play->phases[line->phase].name)));
      phase = line->phase;
      add_line (items, battle, lines, i);
    }

  return items;
}

static gboolean
is_same (GListStore *items, guint position, const MusterReportItem *b)
{
  g_autoptr (MusterReportItem) a = g_list_model_get_item (G_LIST_MODEL (items), position);

  return a->kind == b->kind && a->side_name == b->side_name && a->is_whole == b->is_whole &&
         a->line.number == b->line.number && a->line.part == b->line.part &&
         a->line.turn == b->line.turn && a->line.side == b->line.side &&
         a->line.is_struck == b->line.is_struck && a->line.is_corrected == b->line.is_corrected &&
         a->line.is_forced == b->line.is_forced && a->line.can_strike == b->line.can_strike &&
         g_str_equal (a->line.text, b->line.text);
}

/* The position of a row like @item, at @first or soon after; or GONE. */
static guint
find_near (GListStore *items, guint first, const MusterReportItem *item)
{
  guint end = MIN (first + NEAR, g_list_model_get_n_items (G_LIST_MODEL (items)));

  for (guint i = first; i < end; i++)
    if (is_same (items, i, item))
      return i;

  return GONE;
}

static void
muster_report_item_finalize (GObject *object)
{
  g_free (MUSTER_REPORT_ITEM (object)->line.text);

  G_OBJECT_CLASS (muster_report_item_parent_class)->finalize (object);
}

static void
muster_report_item_class_init (MusterReportItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_report_item_finalize;
}

static void
muster_report_item_init (G_GNUC_UNUSED MusterReportItem *self)
{
}

/* Striking out one line may change others far below it. Only the rows that differ are replaced, so
 * that the view keeps its place. */
void
muster_report_items_update (GListStore *items, MusterBattle *battle)
{
  g_autoptr (GPtrArray) wanted = list_items (battle);
  GListModel *model = G_LIST_MODEL (items);
  guint i = 0;

  for (; i < wanted->len && i < g_list_model_get_n_items (model); i++)
    {
      guint end = find_near (items, i, wanted->pdata[i]);

      if (end == GONE)
        g_list_store_insert (items, i, wanted->pdata[i]);
      else if (end > i)
        g_list_store_splice (items, i, end - i, NULL, 0);
    }

  g_list_store_splice (items, i, g_list_model_get_n_items (model) - i,
                       i < wanted->len ? &wanted->pdata[i] : NULL, wanted->len - i);
}

char *
muster_report_item_dup_strike (MusterReportItem *self)
{
  const char *action = self->line.is_struck ? "restore" : "strike";

  return self->is_whole
             ? g_strdup_printf ("%s entry=%u", action, self->line.number)
             : g_strdup_printf ("%s entry=%u.%u", action, self->line.number, self->line.part);
}
