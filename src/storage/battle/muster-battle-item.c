#include "storage/battle/muster-battle-item-private.h"

struct _MusterBattleItem
{
  GObject parent_instance;

  MusterBattleSummary *summary;
  MusterBattleFile *file; /* weak */
  gboolean is_outside;
};

G_DEFINE_FINAL_TYPE (MusterBattleItem, muster_battle_item, G_TYPE_OBJECT)

static guint changed_signal;

static MusterBattleSummary *
summarise_nothing (const char *path)
{
  MusterBattleSummary *self = g_new0 (MusterBattleSummary, 1);

  self->path = g_strdup (path);
  self->title = g_filename_display_basename (path);
  self->status = g_strdup ("");

  return self;
}

/* A game with a score shows that in place of its turn. */
static char *
describe_standing (const MusterState *state)
{
  const MusterPlay *play = state->game->play;
  g_autofree char *score = play->describe_score != NULL ? play->describe_score (state) : NULL;
  g_autofree char *status = muster_state_dup_status (state);

  if (score == NULL)
    return g_steal_pointer (&status);

  return muster_state_is_over (state) ? g_strjoin (" · ", score, status, NULL)
                                      : g_steal_pointer (&score);
}

static MusterBattleSummary *
summarise (MusterBattleFile *file)
{
  MusterBattleSummary *self = g_new0 (MusterBattleSummary, 1);
  MusterBattle *battle = muster_battle_file_get_battle (file);
  const MusterState *state = muster_battle_get_state (battle);

  self->path = g_strdup (muster_battle_file_get_path (file));
  self->id = g_strdup (muster_battle_file_get_id (file));
  self->title = muster_state_dup_title (state);
  self->status = describe_standing (state);
  self->winner = muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_WINNER);
  self->last_played = muster_battle_get_entry (battle, muster_battle_get_n_entries (battle))->time;
  for (int i = 0; i < MUSTER_N_SIDES; i++)
    self->sources[i] = g_strdup (muster_battle_get_header (battle)->sources[i]);

  return self;
}

static const char *
get_problem (const MusterBattleSummary *summary)
{
  return summary->error != NULL ? summary->error->message : NULL;
}

static gboolean
summaries_equal (const MusterBattleSummary *a, const MusterBattleSummary *b)
{
  return g_str_equal (a->path, b->path) && g_strcmp0 (get_problem (a), get_problem (b)) == 0 &&
         g_strcmp0 (a->id, b->id) == 0 && g_str_equal (a->title, b->title) &&
         g_str_equal (a->status, b->status) && a->winner == b->winner &&
         a->last_played == b->last_played && g_strcmp0 (a->sources[0], b->sources[0]) == 0 &&
         g_strcmp0 (a->sources[1], b->sources[1]) == 0;
}

static void
follow_file (MusterBattleItem *self)
{
  if (self->file != NULL)
    muster_battle_item_set_summary (self, summarise (self->file));
}

static void
muster_battle_item_finalize (GObject *object)
{
  MusterBattleItem *self = MUSTER_BATTLE_ITEM (object);

  g_clear_weak_pointer (&self->file);
  muster_battle_summary_free (self->summary);

  G_OBJECT_CLASS (muster_battle_item_parent_class)->finalize (object);
}

static void
muster_battle_item_class_init (MusterBattleItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_battle_item_finalize;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_BATTLE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_battle_item_init (G_GNUC_UNUSED MusterBattleItem *self)
{
}

MusterBattleSummary *
muster_battle_summary_read (const char *path)
{
  GError *error = NULL;
  g_autoptr (MusterBattleFile) file = muster_battle_file_open (path, &error);
  MusterBattleSummary *self = file != NULL ? summarise (file) : summarise_nothing (path);

  self->error = error;

  return self;
}

void
muster_battle_summary_free (MusterBattleSummary *self)
{
  g_free (self->path);
  g_clear_error (&self->error);
  g_free (self->id);
  g_free (self->title);
  g_free (self->status);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    g_free (self->sources[i]);
  g_free (self);
}

MusterBattleItem *
muster_battle_item_new (const char *path, gboolean is_outside)
{
  MusterBattleItem *self = g_object_new (MUSTER_TYPE_BATTLE_ITEM, NULL);

  self->summary = summarise_nothing (path);
  self->is_outside = is_outside;

  return self;
}

void
muster_battle_item_set_summary (MusterBattleItem *self, MusterBattleSummary *summary)
{
  if (summaries_equal (self->summary, summary))
    {
      muster_battle_summary_free (summary);
      return;
    }

  muster_battle_summary_free (self->summary);
  self->summary = summary;
  g_signal_emit (self, changed_signal, 0);
}

void
muster_battle_item_set_file (MusterBattleItem *self, MusterBattleFile *file)
{
  g_set_weak_pointer (&self->file, file);
  g_signal_connect_object (muster_battle_file_get_battle (file), "changed",
                           G_CALLBACK (follow_file), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (file, "moved", G_CALLBACK (follow_file), self, G_CONNECT_SWAPPED);
  follow_file (self);
}

MusterBattleFile *
muster_battle_item_get_file (MusterBattleItem *self)
{
  return self->file;
}

const char *
muster_battle_item_get_id (MusterBattleItem *self)
{
  return self->summary->id;
}

const char *
muster_battle_item_get_path (MusterBattleItem *self)
{
  return self->summary->path;
}

const char *
muster_battle_item_get_problem (MusterBattleItem *self)
{
  return get_problem (self->summary);
}

const char *
muster_battle_item_get_title (MusterBattleItem *self)
{
  return self->summary->title;
}

const char *
muster_battle_item_get_status (MusterBattleItem *self)
{
  return self->summary->status;
}

gboolean
muster_battle_item_is_over (MusterBattleItem *self)
{
  return self->summary->winner != MUSTER_WINNER_NONE;
}

MusterWinner
muster_battle_item_get_winner (MusterBattleItem *self)
{
  return self->summary->winner;
}

gint64
muster_battle_item_get_last_played (MusterBattleItem *self)
{
  return self->summary->last_played;
}

MusterSubject
muster_battle_item_find_side (MusterBattleItem *self, const char *source)
{
  for (int i = 0; source != NULL && i < MUSTER_N_SIDES; i++)
    if (g_strcmp0 (self->summary->sources[i], source) == 0)
      return MUSTER_SIDE_A + i;

  return MUSTER_NOBODY;
}

gboolean
muster_battle_item_is_outside (MusterBattleItem *self)
{
  return self->is_outside;
}
