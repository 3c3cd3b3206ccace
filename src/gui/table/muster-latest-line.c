#include "gui/table/muster-latest-line.h"

#include "core/battle/muster-log.h"
#include "core/muster-text.h"
#include "gui/widgets/muster-announce.h"
#include "gui/widgets/muster-label.h"

#define SEPARATOR "  ·  "

struct _MusterLatestLine
{
  AdwBin parent_instance;

  GtkInscription *text;

  /* Listing the log's lines replays the battle, so losses are found by comparison. */
  guint n_entries;
  gboolean was_standing[MUSTER_SIDE_A];
};

G_DEFINE_FINAL_TYPE (MusterLatestLine, muster_latest_line, ADW_TYPE_BIN)

static void
join_taken (GString *line, char *text)
{
  muster_text_join (line, SEPARATOR, text);
  g_free (text);
}

/* The rail already tells of the steps from phase to phase, which are never struck out. */
static void
add_events (GString *line, MusterBattle *battle, guint number)
{
  const MusterState *state = muster_battle_get_state (battle);
  const MusterLogEntry *entry = muster_battle_get_standing_entry (battle, number);

  if (entry == NULL)
    join_taken (line, muster_log_describe_entry (battle, number));

  for (guint i = 0; entry != NULL && i < entry->events->len; i++)
    if (muster_log_can_strike (state->game, entry->events->pdata[i]))
      join_taken (line, muster_log_word_event (state, entry->events->pdata[i]));
}

static void
add_losses (MusterLatestLine *self, GString *line, const MusterState *state, gboolean is_news)
{
  for (MusterSubject unit = 0; unit < MUSTER_SIDE_A; unit++)
    {
      gboolean is_standing = muster_state_is_standing (state, unit);

      /* One whose arrival is struck out is gone, but not lost. */
      if (is_news && self->was_standing[unit] && !is_standing &&
          muster_state_has_unit (state, unit))
        join_taken (line, state->game->play->describe_loss (state, unit));
      self->was_standing[unit] = is_standing;
    }
}

static void
muster_latest_line_class_init (MusterLatestLineClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "latest");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
muster_latest_line_init (MusterLatestLine *self)
{
  self->text = g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                             GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  self->n_entries = G_MAXUINT;
  muster_label_reveal_when_cut (self->text);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->text));
}

void
muster_latest_line_show (MusterLatestLine *self, MusterBattle *battle)
{
  guint number = muster_battle_get_undo_entry (battle);
  g_autoptr (GString) line = NULL;

  if (self->n_entries == muster_battle_get_n_entries (battle))
    return;

  self->n_entries = muster_battle_get_n_entries (battle);
  line = g_string_new (NULL);
  add_losses (self, line, muster_battle_get_state (battle), number == self->n_entries);
  if (number > 0)
    add_events (line, battle, number);
  gtk_inscription_set_text (self->text, line->str);
  if (line->len > 0)
    muster_announce (self, line->str);
}
