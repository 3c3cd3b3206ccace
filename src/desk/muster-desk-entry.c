#include "core/muster-text.h"
#include "desk/muster-desk-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MusterDeskEntry, muster_desk_entry, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_PLAYER,
  PROP_RECEIVED,
  PROP_LIST_NAME,
  PROP_POINTS,
  PROP_BREAK_POINT,
  PROP_OUTCOME,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static const MusterSubmission *
get_submission (MusterDeskEntry *self)
{
  return self->typed != NULL ? muster_post_get_submission (self->typed, 0)
                             : muster_post_get_submission (self->post, self->record->part);
}

/* Returns a new name on one line and of a length that an army's file takes, or NULL for none. */
static char *
tidy_name (const char *text)
{
  g_autofree char *line = g_strstrip (muster_text_to_line (text != NULL ? text : ""));

  return *line != '\0' ? muster_text_cut (line, MUSTER_MAX_NAME_LENGTH) : NULL;
}

/* Returns whether it changed. It takes @text. */
static gboolean
replace_text (char **field, char *text)
{
  gboolean differs = g_strcmp0 (*field, text) != 0;

  g_free (*field);
  *field = text;

  return differs;
}

static void
find_player (MusterDeskEntry *self)
{
  const MusterSubmission *sources[] = {
    get_submission (self), muster_post_get_submission (self->post, self->record->part)
  };
  char *player = tidy_name (self->record->player);

  for (guint i = 0; player == NULL && i < G_N_ELEMENTS (sources); i++)
    if (sources[i] != NULL)
      player = tidy_name (muster_submission_get_player (sources[i]));

  replace_text (&self->player, player != NULL ? player : g_strdup (""));
  replace_text (&self->player_key, muster_player_key_new (self->player));
}

static void
weigh_acceptance (MusterDeskEntry *self)
{
  g_autofree char *digest =
      self->record->digest != NULL ? muster_check_dup_digest (self->check) : NULL;

  self->is_accepted = digest != NULL && g_str_equal (digest, self->record->digest);
}

/* It takes @check. */
static void
set_check (MusterDeskEntry *self, MusterChecker *checker, MusterCheck *check)
{
  G_GNUC_UNUSED g_autoptr (MusterChecker) old_checker = self->checker;
  G_GNUC_UNUSED g_autoptr (MusterCheck) old_check = self->check;

  self->checker = muster_checker_ref (checker);
  self->check = check;
  find_player (self);
  weigh_acceptance (self);
  muster_desk_entry_tell (self);
}

static void
read_typed (MusterDeskEntry *self)
{
  g_clear_pointer (&self->typed, muster_post_unref);
  if (self->record->typed != NULL)
    self->typed = muster_post_new_for_text (self->record->typed);

  if (self->typed != NULL && self->typed->submissions->len > 1)
    muster_remarks_add (get_submission (self)->remarks, "several-armies", MUSTER_SEVERITY_ERROR, 0,
                        _ ("The text holds several armies. Leave only this player’s."));
}

static void
muster_desk_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MusterDeskEntry *self = MUSTER_DESK_ENTRY (object);
  const MusterVerdict *figures = muster_check_get_figures (self->check);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, muster_desk_entry_get_title (self));
      break;
    case PROP_PLAYER:
      g_value_set_string (value, self->player);
      break;
    case PROP_RECEIVED:
      g_value_set_string (value, self->record->received);
      break;
    case PROP_LIST_NAME:
      g_value_set_string (value, figures != NULL ? figures->army->list->name : "");
      break;
    case PROP_POINTS:
      g_value_set_int (value, muster_check_get_points (self->check));
      break;
    case PROP_BREAK_POINT:
      g_value_set_int (value, muster_check_get_break_point (self->check));
      break;
    case PROP_OUTCOME:
      g_value_set_int (value, (int) self->check->outcome);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
muster_desk_entry_finalize (GObject *object)
{
  MusterDeskEntry *self = MUSTER_DESK_ENTRY (object);

  muster_desk_record_free (self->record);
  muster_desk_drawer_unref (self->drawer);
  g_clear_pointer (&self->post, muster_post_unref);
  g_clear_pointer (&self->checker, muster_checker_unref);
  g_clear_pointer (&self->check, muster_check_unref);
  g_free (self->player);
  g_free (self->player_key);
  g_clear_pointer (&self->typed, muster_post_unref);
  g_clear_object (&self->rival);

  G_OBJECT_CLASS (muster_desk_entry_parent_class)->finalize (object);
}

static void
muster_desk_entry_class_init (MusterDeskEntryClass *class)
{
  static const char *const names[] = {
    [PROP_TITLE] = "title",         [PROP_PLAYER] = "player", [PROP_RECEIVED] = "received",
    [PROP_LIST_NAME] = "list-name", [PROP_POINTS] = "points", [PROP_BREAK_POINT] = "break-point",
    [PROP_OUTCOME] = "outcome",
  };
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = muster_desk_entry_get_property;
  object_class->finalize = muster_desk_entry_finalize;

  for (guint i = PROP_TITLE; i < N_PROPS; i++)
    properties[i] = i < PROP_POINTS
                        ? g_param_spec_string (names[i], NULL, NULL, "", flags)
                        : g_param_spec_int (names[i], NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_DESK_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_desk_entry_init (G_GNUC_UNUSED MusterDeskEntry *self)
{
}

char *
muster_player_key_new (const char *name)
{
  g_autofree char *text = muster_text_to_words (name);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  qsort (words, g_strv_length (words), sizeof *words, muster_text_compare_elements);

  return *text != '\0' ? g_strjoinv (" ", words) : g_strdup (name);
}

MusterDeskEntry *
muster_desk_entry_new (MusterDesk *desk, MusterDeskRecord *record)
{
  MusterDeskEntry *self = g_object_new (MUSTER_TYPE_DESK_ENTRY, NULL);

  self->record = record;
  self->drawer = muster_desk_drawer_ref (desk->drawer);
  self->order = desk->next_order++;

  return self;
}

void
muster_desk_entry_fill (MusterDeskEntry *self,
                        MusterPost *post,
                        MusterChecker *checker,
                        MusterCheck *check)
{
  G_GNUC_UNUSED g_autoptr (MusterPost) old = self->post;

  self->post = muster_post_ref (post);
  read_typed (self);
  if (check != NULL && self->typed == NULL && self->record->list == NULL)
    set_check (self, checker, muster_check_ref (check));
  else
    muster_desk_entry_judge (self, checker);
}

void
muster_desk_entry_judge (MusterDeskEntry *self, MusterChecker *checker)
{
  set_check (
      self, checker,
      self->typed != NULL
          ? muster_checker_check (checker, self->typed, 0, self->record->list)
          : muster_checker_check (checker, self->post, self->record->part, self->record->list));
}

void
muster_desk_entry_tell (MusterDeskEntry *self)
{
  for (guint i = PROP_TITLE; i < N_PROPS; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
  g_signal_emit (self, changed_signal, 0);
}

MusterPost *
muster_desk_entry_get_post (MusterDeskEntry *self)
{
  return self->post;
}

char *
muster_desk_entry_dup_path (MusterDeskEntry *self)
{
  return self->post->contents != NULL
             ? muster_desk_build_copy_path (muster_desk_drawer_get_folder (self->drawer),
                                            self->record->name, self->record->checksum)
             : NULL;
}

const char *
muster_desk_entry_get_text (MusterDeskEntry *self)
{
  return self->typed != NULL ? self->record->typed : self->post->text;
}

MusterArmyData *
muster_desk_entry_get_sent_army (MusterDeskEntry *self)
{
  const MusterSubmission *submission = get_submission (self);

  return submission != NULL ? submission->army : NULL;
}

MusterCheck *
muster_desk_entry_get_check (MusterDeskEntry *self)
{
  return self->check;
}

MusterArmyData *
muster_desk_entry_dup_army (MusterDeskEntry *self)
{
  const MusterVerdict *figures = muster_check_get_figures (self->check);
  MusterArmyData *army = figures != NULL ? muster_army_data_copy (figures->army) : NULL;

  if (army != NULL)
    muster_text_assign (&army->player, self->player);

  return army;
}

const char *
muster_desk_entry_get_title (MusterDeskEntry *self)
{
  if (*self->player != '\0')
    return self->player;

  return *self->record->name != '\0' ? self->record->name : _ ("Pasted text");
}

const char *
muster_desk_entry_get_player (MusterDeskEntry *self)
{
  return self->player;
}

void
muster_desk_entry_set_player (MusterDeskEntry *self, const char *player)
{
  if (!replace_text (&self->record->player, tidy_name (player)))
    return;

  find_player (self);
  muster_desk_entry_tell (self);
}

const char *
muster_desk_entry_get_received (MusterDeskEntry *self)
{
  return self->record->received;
}

gboolean
muster_desk_entry_set_received (MusterDeskEntry *self, const char *date)
{
  if (!muster_text_is_date (date))
    return FALSE;

  if (replace_text (&self->record->received, g_strdup (date)))
    muster_desk_entry_tell (self);
  return TRUE;
}

const char *
muster_desk_entry_get_chosen_list (MusterDeskEntry *self)
{
  return self->record->list;
}

void
muster_desk_entry_choose_list (MusterDeskEntry *self, const char *id)
{
  if (replace_text (&self->record->list, g_strdup (id)))
    muster_desk_entry_judge (self, self->checker);
}

const char *
muster_desk_entry_get_typed (MusterDeskEntry *self)
{
  return self->record->typed;
}

void
muster_desk_entry_set_typed (MusterDeskEntry *self, const char *text)
{
  if (!replace_text (&self->record->typed,
                     muster_text_is_empty (text) ? NULL : g_utf8_make_valid (text, -1)))
    return;

  read_typed (self);
  muster_desk_entry_judge (self, self->checker);
}

gboolean
muster_desk_entry_is_ticked (MusterDeskEntry *self, guint row)
{
  return row < self->check->book_rows->len &&
         g_ptr_array_find_with_equal_func (self->record->ticked, self->check->book_rows->pdata[row],
                                           g_str_equal, NULL);
}

void
muster_desk_entry_set_ticked (MusterDeskEntry *self, guint row, gboolean is_ticked)
{
  GPtrArray *ticked = self->record->ticked;
  const char *words;
  guint index;

  g_return_if_fail (row < self->check->book_rows->len);

  words = self->check->book_rows->pdata[row];
  if (g_ptr_array_find_with_equal_func (ticked, words, g_str_equal, &index) == !!is_ticked)
    return;

  if (is_ticked)
    g_ptr_array_add (ticked, g_strdup (words));
  else
    g_ptr_array_remove_index (ticked, index);
  muster_desk_entry_tell (self);
}

void
muster_desk_entry_accept (MusterDeskEntry *self, const char *reason)
{
  gboolean accepts = !muster_text_is_empty (reason);

  replace_text (&self->record->reason, accepts ? g_utf8_make_valid (reason, -1) : NULL);
  replace_text (&self->record->digest, accepts ? muster_check_dup_digest (self->check) : NULL);
  self->is_accepted = accepts;
  muster_desk_entry_tell (self);
}

gboolean
muster_desk_entry_is_accepted (MusterDeskEntry *self)
{
  return self->is_accepted;
}

const char *
muster_desk_entry_get_reason (MusterDeskEntry *self)
{
  return self->record->reason;
}

const char *
muster_desk_entry_get_verdict_name (MusterDeskEntry *self)
{
  if (self->record->is_replaced)
    return _ ("Replaced");

  return self->is_accepted ? _ ("Accepted") : _ (muster_outcomes[self->check->outcome].name);
}

MusterDeskEntry *
muster_desk_entry_get_rival (MusterDeskEntry *self)
{
  return self->rival;
}

gboolean
muster_desk_entry_is_replaced (MusterDeskEntry *self)
{
  return self->record->is_replaced;
}
