#include "core/battle/muster-battle.h"

#include "core/battle/muster-log.h"
#include "core/muster-error.h"

#include <glib/gi18n.h>

/* An entry, and what later ones have done to it. */
typedef struct
{
  MusterLogEntry *entry;
  gboolean is_done;
  GArray *amendments; /* the numbers of the strikes and corrections that stand; may be NULL */
} Record;

struct _MusterBattle
{
  GObject parent_instance;

  MusterBattleHeader header;
  MusterState *blank;
  GArray *records;
  GArray *done;       /* of entries' numbers */
  GArray *undone;     /* the next to redo last */
  MusterState *state; /* NULL until it is next needed */
};

G_DEFINE_FINAL_TYPE (MusterBattle, muster_battle, G_TYPE_OBJECT)

static guint changed_signal;

static Record *
get_record (MusterBattle *self, guint number)
{
  return &g_array_index (self->records, Record, number);
}

static void
clear_record (gpointer data)
{
  Record *record = data;

  g_clear_pointer (&record->entry, muster_log_entry_free);
  g_clear_pointer (&record->amendments, g_array_unref);
}

static guint
peek (const GArray *numbers)
{
  return numbers->len > 0 ? g_array_index (numbers, guint, numbers->len - 1) : 0;
}

static guint
pop (GArray *numbers)
{
  guint number = peek (numbers);

  g_array_set_size (numbers, numbers->len - 1);

  return number;
}

/* The amendment of a record that is @age from the latest, or NULL. */
static const MusterLogEntry *
get_amendment (MusterBattle *self, const Record *record, guint age)
{
  const GArray *numbers = record->amendments;

  if (numbers == NULL || age >= numbers->len)
    return NULL;

  return get_record (self, g_array_index (numbers, guint, numbers->len - 1 - age))->entry;
}

static void
do_entry (MusterBattle *self, guint number)
{
  Record *record = get_record (self, number);
  Record *target = get_record (self, record->entry->target);

  record->is_done = TRUE;
  g_array_append_val (self->done, number);
  if (record->entry->kind == MUSTER_LOG_ACTION)
    return;

  if (target->amendments == NULL)
    target->amendments = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (target->amendments, number);
}

static void
undo_entry (MusterBattle *self)
{
  guint number = pop (self->done);
  Record *record = get_record (self, number);

  record->is_done = FALSE;
  g_array_append_val (self->undone, number);
  if (record->entry->kind != MUSTER_LOG_ACTION)
    pop (get_record (self, record->entry->target)->amendments);
}

static const char *
find_obstacle (MusterBattle *self, const MusterLogEntry *entry)
{
  const MusterLogEntry *target = muster_battle_get_standing_entry (self, entry->target);

  if (entry->kind == MUSTER_LOG_UNDO)
    return self->done->len == 0 ? _ ("There is nothing to undo.") : NULL;
  if (entry->kind == MUSTER_LOG_REDO)
    return self->undone->len == 0 ? _ ("There is nothing to redo.") : NULL;
  if (entry->kind != MUSTER_LOG_ACTION && (target == NULL || entry->part > target->events->len))
    return _ ("The log has no such entry.");

  return NULL;
}

static void
apply_entry (
    MusterBattle *self, guint number, MusterState *state, MusterPassageFunc func, gpointer data)
{
  const MusterLogEntry *entry = muster_battle_get_standing_entry (self, number);

  for (guint i = 0; entry != NULL && i < entry->events->len; i++)
    {
      MusterPassage passage = {
        .number = number,
        .part = i + 1,
        .entry = entry,
        .event = entry->events->pdata[i],
        .is_struck = muster_battle_is_struck (self, number, i + 1),
        .is_corrected = entry->kind == MUSTER_LOG_CORRECT,
        .state = state,
      };

      passage.has_lapsed = state->game->play->has_lapsed != NULL &&
                           state->game->play->has_lapsed (state, passage.event);
      passage.is_struck |= passage.has_lapsed;
      if (!passage.is_struck)
        muster_state_apply (state, passage.event->changes);
      if (func != NULL)
        func (&passage, data);
    }
}

static void
muster_battle_finalize (GObject *object)
{
  MusterBattle *self = MUSTER_BATTLE (object);

  muster_battle_header_clear (&self->header);
  g_clear_pointer (&self->blank, muster_state_free);
  g_clear_pointer (&self->state, muster_state_free);
  g_array_unref (self->records);
  g_array_unref (self->done);
  g_array_unref (self->undone);

  G_OBJECT_CLASS (muster_battle_parent_class)->finalize (object);
}

static void
muster_battle_class_init (MusterBattleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_battle_finalize;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
muster_battle_init (MusterBattle *self)
{
  self->records = g_array_new (FALSE, TRUE, sizeof (Record));
  g_array_set_clear_func (self->records, clear_record);
  g_array_set_size (self->records, 1);
  self->done = g_array_new (FALSE, FALSE, sizeof (guint));
  self->undone = g_array_new (FALSE, FALSE, sizeof (guint));
}

MusterBattle *
muster_battle_new (MusterBattleHeader *header)
{
  MusterBattle *self = g_object_new (MUSTER_TYPE_BATTLE, NULL);

  self->header = *header;
  *header = (MusterBattleHeader){ 0 };
  self->blank = muster_battle_header_new_blank_state (&self->header);

  return self;
}

const MusterBattleHeader *
muster_battle_get_header (MusterBattle *self)
{
  return &self->header;
}

const MusterState *
muster_battle_get_state (MusterBattle *self)
{
  if (self->state == NULL)
    self->state = muster_battle_replay (self, G_MAXUINT, NULL, NULL);

  return self->state;
}

guint
muster_battle_get_n_entries (MusterBattle *self)
{
  return self->records->len - 1;
}

const MusterLogEntry *
muster_battle_get_entry (MusterBattle *self, guint number)
{
  g_return_val_if_fail (number < self->records->len, NULL);

  return number == 0 ? self->header.start : get_record (self, number)->entry;
}

guint
muster_battle_get_undo_entry (MusterBattle *self)
{
  return peek (self->done);
}

guint
muster_battle_get_redo_entry (MusterBattle *self)
{
  return peek (self->undone);
}

gboolean
muster_battle_check_entry (MusterBattle *self, const MusterLogEntry *entry, GError **error)
{
  const char *obstacle = find_obstacle (self, entry);

  if (obstacle != NULL)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, obstacle);

  return obstacle == NULL;
}

gboolean
muster_battle_append (MusterBattle *self, MusterLogEntry *entry, GError **error)
{
  Record record = { entry };
  guint number = self->records->len;

  if (!muster_battle_check_entry (self, entry, error))
    {
      muster_log_entry_free (entry);
      return FALSE;
    }

  g_array_append_val (self->records, record);
  if (entry->kind == MUSTER_LOG_UNDO)
    undo_entry (self);
  else if (entry->kind == MUSTER_LOG_REDO)
    do_entry (self, pop (self->undone));
  else
    {
      g_array_set_size (self->undone, 0);
      do_entry (self, number);
    }

  if (entry->kind == MUSTER_LOG_ACTION && self->state != NULL)
    apply_entry (self, number, self->state, NULL, NULL);
  else
    g_clear_pointer (&self->state, muster_state_free);

  return TRUE;
}

void
muster_battle_notify (MusterBattle *self)
{
  g_signal_emit (self, changed_signal, 0);
}

MusterState *
muster_battle_replay (MusterBattle *self, guint until, MusterPassageFunc func, gpointer data)
{
  MusterState *state = muster_state_copy (self->blank);
  const GPtrArray *opening = self->header.start->events;

  for (guint i = 0; i < opening->len; i++)
    muster_state_apply (state, ((const MusterLogEvent *) opening->pdata[i])->changes);
  for (guint i = 0; i < self->done->len && g_array_index (self->done, guint, i) < until; i++)
    apply_entry (self, g_array_index (self->done, guint, i), state, func, data);

  return state;
}

const MusterLogEntry *
muster_battle_get_standing_entry (MusterBattle *self, guint number)
{
  const Record *record = number < self->records->len ? get_record (self, number) : NULL;
  const MusterLogEntry *amendment;

  if (record == NULL || !record->is_done || record->entry->kind != MUSTER_LOG_ACTION)
    return NULL;

  for (guint age = 0; (amendment = get_amendment (self, record, age)) != NULL; age++)
    if (amendment->kind == MUSTER_LOG_CORRECT)
      return amendment;

  return record->entry;
}

gboolean
muster_battle_is_struck (MusterBattle *self, guint number, guint part)
{
  const MusterLogEntry *amendment;

  for (guint age = 0; (amendment = get_amendment (self, get_record (self, number), age)); age++)
    if (amendment->part == 0 || amendment->part == part)
      return amendment->kind == MUSTER_LOG_STRIKE &&
             muster_log_can_strike (
                 self->header.game,
                 muster_battle_get_standing_entry (self, number)->events->pdata[part - 1]);

  return FALSE;
}
