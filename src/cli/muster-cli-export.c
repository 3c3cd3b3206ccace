#include "cli/muster-cli-input.h"
#include "cli/muster-cli-sheet.h"
#include "cli/muster-cli-source.h"
#include "core/muster-error.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

/* In any game, this stands for its first kind of sheet. */
#define USUAL_SHEET "tournament"

typedef struct
{
  MusterCliSheetOptions options;
  char *sheet;
  char *opponent_file;
  char *scale;

  MusterPlayer *player;
  const MusterGame *game; /* of the first army */
  GPtrArray *armies;
  MusterVerdict *opponent;
} Export;

/* Other spellings of the kinds of sheet. */
static const struct
{
  const char *alias;
  const char *id;
} aliases[] = {
  { "tournament-sheet", "tournament" },
  { "match-sheet", "match" },
  { "quick-reference", "reference" },
  { "unit-cards", "cards" },
  { "base-labels", "labels" },
  { "opponents-copy", "opponent" },
  { "opponent-copy", "opponent" },
  { "blank-list", "blank" },
  { "setup", "set-up" },
  { "set-up-sheet", "set-up" },
  { "who-hits-whom", "hits" },
};

static void
export_clear (Export *self)
{
  muster_cli_sheet_options_clear (&self->options);
  g_free (self->sheet);
  g_free (self->opponent_file);
  g_free (self->scale);
  g_clear_pointer (&self->opponent, muster_verdict_unref);
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  g_clear_object (&self->player);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Export, export_clear)

/* Takes @army, which is NULL if it could not be loaded. */
static MusterVerdict *
judge (Export *self, MusterArmyData *army)
{
  g_autoptr (MusterArmyData) taken = army;

  if (taken == NULL)
    return NULL;

  if (self->game == NULL)
    self->game = taken->list->game;

  return muster_verdict_new (taken, muster_player_get_rules (self->player, taken->list->game));
}

/* A list stands for a new army on it, which is how a scenario is printed. */
static void
add_list (Export *self, MusterList *list)
{
  g_ptr_array_add (self->armies,
                   judge (self, muster_army_data_new (
                                    list, muster_player_get_rules (self->player, list->game))));
}

/* A folder may have a README beside its entries. */
static gboolean
add_file (Export *self, const char *file, gboolean is_in_folder, GError **error)
{
  g_auto (MusterCliSource) source = { 0 };
  g_autoptr (GError) cause = NULL;

  if (muster_cli_check_output (self->options.output, file, &cause))
    muster_cli_source_read (&source, file, MUSTER_CLI_WANT_ARMY, NULL, &cause);
  if (is_in_folder && g_error_matches (cause, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND))
    {
      muster_cli_warn (_ ("%s: Passed over, as it holds no army"), file);
      return TRUE;
    }
  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  for (guint i = 0; i < muster_cli_source_count_armies (&source); i++)
    {
      MusterVerdict *verdict = judge (self, muster_cli_source_load_army (&source, i, error));

      if (verdict == NULL)
        return FALSE;
      g_ptr_array_add (self->armies, verdict);
    }

  return TRUE;
}

static gboolean
add_folder (Export *self, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) files = muster_cli_list_folder (folder, error);
  guint n_before = self->armies->len;

  if (files == NULL)
    return FALSE;

  for (guint i = 0; i < files->len; i++)
    if (!add_file (self, files->pdata[i], TRUE, error))
      return FALSE;

  return self->armies->len > n_before ||
         muster_fail (error, _ ("%s: The folder holds no army"), folder);
}

static gboolean
add_operand (Export *self, const char *operand, GError **error)
{
  const char *path = muster_cli_get_input_path (operand);
  MusterList *list =
      g_file_test (path, G_FILE_TEST_EXISTS) ? NULL : muster_cli_lookup_list (operand);

  if (list != NULL)
    {
      add_list (self, list);
      return TRUE;
    }

  return g_file_test (path, G_FILE_TEST_IS_DIR) ? add_folder (self, operand, error)
                                                : add_file (self, operand, FALSE, error);
}

static gboolean
add_armies (Export *self, char **operands, GError **error)
{
  self->player = muster_cli_load_player ();
  self->armies = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);

  for (guint i = 0; operands[i] != NULL; i++)
    if (!add_operand (self, operands[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
choose_kind (const Export *self, MusterPrintout *printout, GError **error)
{
  const MusterSheetKind *kinds = self->game->sheets;
  const char *id = self->sheet != NULL ? self->sheet : kinds->id;
  g_autoptr (GArray) terms = g_array_new (TRUE, TRUE, sizeof (MusterTerm));
  g_autoptr (GError) cause = NULL;
  int index;

  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (g_ascii_strcasecmp (id, aliases[i].alias) == 0)
      id = aliases[i].id;
  if (g_ascii_strcasecmp (id, USUAL_SHEET) == 0)
    id = kinds->id;
  for (const MusterSheetKind *kind = kinds; kind->id != NULL; kind++)
    g_array_append_vals (terms, &(MusterTerm){ kind->id }, 1);

  index = muster_cli_parse_term ("--sheet", id, &g_array_index (terms, MusterTerm, 0), &cause);
  if (index < 0)
    /* Translators: the first %s lists the kinds of sheet, and the second is a game. */
    return muster_fail (error, _ ("%s. %s has no other sheets."), cause->message, self->game->name);

  printout->kind = &kinds[index];
  return TRUE;
}

static gboolean
choose_scale (const Export *self, MusterPrintout *printout, GError **error)
{
  int index;

  if (self->scale == NULL)
    return TRUE;
  if (self->game->scales == NULL || self->game->scales->id == NULL)
    return muster_fail (error, _ ("--scale: %s has only one scale"), self->game->name);

  index = muster_cli_parse_term ("--scale", self->scale, self->game->scales, error);
  printout->scale = (guint) MAX (index, 0);

  return index >= 0;
}

static gboolean
add_opponent (Export *self, MusterPrintout *printout, GError **error)
{
  if (self->opponent_file == NULL)
    return TRUE;
  if (!(printout->kind->flags & MUSTER_SHEET_TAKES_OPPONENT))
    return muster_fail (error, _ ("--opponent: The sheet “%s” has no place for an opponent"),
                        printout->kind->id);

  if (muster_cli_check_output (self->options.output, self->opponent_file, error))
    self->opponent = judge (self, muster_cli_load_army (self->opponent_file, 0, error));
  if (self->opponent != NULL && self->opponent->army->list->game != self->game)
    return muster_fail (error, _ ("%s: This army is for %s, and the first is for %s"),
                        self->opponent_file, self->opponent->army->list->game->name,
                        self->game->name);
  printout->opponent = self->opponent;

  return self->opponent != NULL;
}

/* Returns a new text for the help. */
static char *
list_all_kinds (void)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    for (const MusterSheetKind *kind = (*game)->sheets; kind->id != NULL; kind++)
      if (!g_ptr_array_find_with_equal_func (ids, kind->id, g_str_equal, NULL))
        g_ptr_array_add (ids, (gpointer) kind->id);
  g_ptr_array_add (ids, NULL);

  return g_strjoinv ("|", (char **) ids->pdata);
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (Export) export = { 0 };
  g_autofree char *kinds = list_all_kinds ();
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&export.options.output),
    MUSTER_CLI_FORMAT_ENTRY (&export.options.format, "pdf|text|markdown|html|csv|png|code"),
    MUSTER_CLI_PAPER_ENTRY (&export.options.paper),
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &export.sheet,
      N_ ("The kind of sheet, in place of the game’s first"), kinds },
    { "opponent", 0, 0, G_OPTION_ARG_FILENAME, &export.opponent_file,
      N_ ("The other army, for a sheet that has a place for it"), N_ ("ARMY") },
    { "scale", 0, 0, G_OPTION_ARG_FILENAME, &export.scale,
      N_ ("The table’s scale, for a sheet that shows distances"), N_ ("SCALE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_export, args, entries, NULL, error);
  MusterPrintout printout = { 0 };
  g_autoptr (GBytes) contents = NULL;

  if (operands == NULL ||
      !muster_cli_sheet_options_parse (&export.options, NULL, &printout, error) ||
      !add_armies (&export, operands, error) || !choose_kind (&export, &printout, error) ||
      !choose_scale (&export, &printout, error) || !add_opponent (&export, &printout, error))
    return MUSTER_CLI_TROUBLE;

  printout.armies = export.armies;
  contents = muster_printout_write (&printout, error);

  return contents != NULL && muster_cli_write (export.options.output, contents, error)
             ? MUSTER_CLI_DONE
             : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_export = {
  .name = "export",
  .operands = N_ ("ARMY|LIST… -o FILE"),
  .summary = N_ ("Write the sheet of an army or a scenario, or those of several as one PDF"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .run = run,
};
