#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-board.h"
#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-notebook.h"

#include <glib/gi18n.h>

#define WIDTH 80
#define MAX_COLUMN_WIDTH 28
#define COLUMN_GAP 2
#define N_COLUMNS 7

/* Breaks @text between words, and indents the lines after the first as far as @lead. */
static void
print_wrapped (const char *lead, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GString) line = g_string_new (lead);

  for (guint i = 0; words[i] != NULL; i++)
    {
      if (i > 0 && g_utf8_strlen (line->str, -1) + g_utf8_strlen (words[i], -1) > WIDTH)
        {
          muster_cli_print_line ("%s", g_strchomp (line->str));
          g_string_printf (line, "%*s", (int) g_utf8_strlen (lead, -1), "");
        }
      g_string_append_printf (line, "%s ", words[i]);
    }

  muster_cli_print_line ("%s", g_strchomp (line->str));
}

static void
print_heading (const char *text)
{
  muster_cli_print ("\n");
  muster_cli_print_line ("%s", text);
}

static void
print_title (const MusterState *state)
{
  g_autofree char *title = muster_state_dup_title (state);
  g_autofree char *status = muster_state_dup_status (state);
  g_autoptr (GDateTime) deadline = muster_state_dup_deadline (state);
  g_autoptr (GDateTime) local = deadline != NULL ? g_date_time_to_local (deadline) : NULL;

  muster_cli_print_line ("%s", title);
  muster_cli_print_line ("%s", status);
  if (local != NULL && !muster_state_is_over (state))
    muster_cli_print_line (_ ("The clock runs out at %02d:%02d"), g_date_time_get_hour (local),
                           g_date_time_get_minute (local));
}

static char *
describe_marks (const MusterGame *game, const MusterTile *tile)
{
  GString *marks =
      g_string_new (tile->is_lost ? muster_game_say (game, "unit-lost", _ ("Broken")) : NULL);

  muster_text_join (marks, ", ", tile->is_key ? _ ("Key unit") : "");
  muster_text_join (marks, ", ", tile->is_veteran ? _ ("Veteran") : "");
  muster_text_join (marks, ", ", tile->is_behind ? _ ("Second rank") : "");
  for (guint i = 0; i < tile->tags->len; i++)
    muster_text_join (marks, ", ", ((const MusterTag *) tile->tags->pdata[i])->label);

  return g_string_free (marks, FALSE);
}

/* Adds a row of N_COLUMNS texts. */
static void
add_cells (GPtrArray *cells, const MusterGame *game, const char *group, const MusterTile *tile)
{
  const char *const texts[] = { group, muster_subject_get_id (tile->unit), tile->label,
                                tile->name };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_ptr_array_add (cells, g_strdup (texts[i] != NULL ? texts[i] : ""));
  g_ptr_array_add (cells, g_strconcat ("", tile->figure, tile->figure_rest, NULL));
  g_ptr_array_add (cells, tile->max_hits > 0 ? g_strdup_printf ("%d/%d", tile->hits, tile->max_hits)
                                             : g_strdup_printf ("%d/?", tile->hits));
  g_ptr_array_add (cells, describe_marks (game, tile));
}

static void
print_cells (const GPtrArray *cells)
{
  g_autoptr (GString) line = g_string_new (NULL);
  glong widths[N_COLUMNS] = { 0 };

  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] =
        CLAMP (g_utf8_strlen (cells->pdata[i], -1), widths[i % N_COLUMNS], MAX_COLUMN_WIDTH);

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      glong padding = MAX (widths[i % N_COLUMNS] - g_utf8_strlen (cell, -1), 0) + COLUMN_GAP;

      g_string_append_printf (line, "%s%*s", cell, (int) padding, "");
      if ((i + 1) % N_COLUMNS == 0)
        {
          muster_cli_print_line ("  %s", g_strchomp (line->str));
          g_string_truncate (line, 0);
        }
    }
}

static void
print_scores (const GPtrArray *scores)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < scores->len; i++)
    {
      const MusterScore *score = scores->pdata[i];
      g_autofree char *text =
          /* Translators: a score, as in “Key units lost: 2 of 5”. */
          score->limit > 0
              ? g_strdup_printf (_ ("%s: %d of %d"), score->label, score->value, score->limit)
          : score->value == MUSTER_UNKNOWN
              ? g_strdup_printf (_ ("%s: ?"), score->label)
              : g_strdup_printf (_ ("%s: %d"), score->label, score->value);

      muster_text_join (line, " · ", text);
      if (score->caption != NULL)
        g_string_append_printf (line, " (%s)", score->caption);
    }

  muster_cli_print_line ("  %s", line->str);
}

static void
print_side (const MusterGame *game, const MusterBoardSide *side)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  muster_cli_print ("\n");
  /* Translators: “a” or “b”, and an army's name. */
  muster_cli_print_line (_ ("Side %s: %s"), muster_subject_get_id (side->side), side->name);
  if (side->subtitle != NULL)
    muster_cli_print_line ("  %s", side->subtitle);
  print_scores (side->scores);
  for (guint i = 0; i < side->groups->len; i++)
    {
      const MusterTileGroup *group = side->groups->pdata[i];

      for (guint j = 0; j < group->tiles->len; j++)
        add_cells (cells, game, j == 0 ? group->title : NULL, group->tiles->pdata[j]);
    }
  print_cells (cells);
}

static void
print_notice (const MusterOfferRow *row)
{
  print_wrapped (row->is_fault ? "  ! " : "  • ", row->text != NULL ? row->text : "");
  for (guint i = 0; i < row->offers->len; i++)
    {
      const MusterOffer *offer = row->offers->pdata[i];

      if (offer->kind == MUSTER_OFFER_DO)
        muster_cli_print_line ("      %s  # %s", offer->command,
                               offer->label != NULL ? offer->label : "");
    }
}

static void
print_prompt (const MusterPrompt *prompt)
{
  g_autoptr (GString) text = g_string_new (prompt->line);

  if (*prompt->source != '\0')
    g_string_append_printf (text, " (%s)", prompt->source);
  print_wrapped ("  • ", text->str);
  if (*prompt->note != '\0')
    print_wrapped ("    ", prompt->note);
}

static void
print_form (const MusterCliForm *form)
{
  g_autofree char *lead = g_strdup_printf ("  %-12s ", form->action->id);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < form->params->len; i++)
    {
      const MusterParam *param = &g_array_index (form->params, MusterParam, i);
      g_autofree char *usage = muster_cli_format_param (param);

      muster_text_join (keys, " ", usage);
    }

  print_wrapped (lead, keys->str);
}

static void
print_text (MusterBattle *battle, const GPtrArray *prompts)
{
  const MusterState *state = muster_battle_get_state (battle);
  g_autoptr (MusterBoard) board = muster_board_new (state, NULL);
  g_autoptr (GPtrArray) notices = muster_cli_list_notices (board);
  g_autoptr (GArray) forms = muster_cli_list_forms (battle);

  print_title (state);
  /* A scenario may be one of a pair, whose winner need not be this game's. */
  if (muster_state_is_over (state) && state->game->has_scenarios)
    muster_cli_print_rows (board->panel.rows);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    print_side (state->game, &board->sides[i]);

  if (notices->len > 0)
    print_heading (_ ("Waiting"));
  for (guint i = 0; i < notices->len; i++)
    print_notice (notices->pdata[i]);

  if (prompts->len > 0)
    print_heading (_ ("Remember"));
  for (guint i = 0; i < prompts->len; i++)
    print_prompt (prompts->pdata[i]);

  print_heading (_ ("Actions"));
  for (guint i = 0; i < forms->len; i++)
    print_form (&g_array_index (forms, MusterCliForm, i));
}

/* Returns the new prompts of the phase, but for those that the player has hidden. A battle that is
 * over has none. */
static GPtrArray *
list_prompts (const MusterState *state)
{
  g_autoptr (MusterNotebook) notebook = muster_cli_load_notebook ();
  GPtrArray *prompts = muster_notebook_list_prompts (notebook, state, MUSTER_PROMPTS_OF_PHASE);

  for (guint i = prompts->len; i-- > 0;)
    if (((const MusterPrompt *) prompts->pdata[i])->is_hidden || muster_state_is_over (state))
      g_ptr_array_remove_index (prompts, i);

  return prompts;
}

static MusterCliStatus
print_secrets (const MusterState *state, const char *side, GError **error)
{
  MusterSubject subject = muster_subject_parse (side);
  g_autofree char *hand =
      g_strdup_printf (MUSTER_HAND_PEEK " side=%s open=yes", subject == MUSTER_SIDE_A ? "a" : "b");
  g_autoptr (MusterBoard) board = muster_board_new (state, hand);

  if (subject != MUSTER_SIDE_A && subject != MUSTER_SIDE_B)
    {
      muster_fail (error, _ ("--peek: this should be “a” or “b”"));
      return MUSTER_CLI_TROUBLE;
    }

  if (board->is_private)
    muster_cli_print_rows (board->panel.rows);

  return MUSTER_CLI_DONE;
}

static MusterCliStatus
run (char **args, GError **error)
{
  gboolean json = FALSE;
  g_autofree char *peeker = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object, in English") },
    { "peek", 0, 0, G_OPTION_ARG_STRING, &peeker, N_ ("Print only one side’s secrets, as text"),
      "a|b" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_battle_show, args, entries, NULL, error);
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (GPtrArray) prompts = NULL;
  MusterBattle *battle;

  file = operands != NULL ? muster_cli_open_battle (operands[0], error) : NULL;
  if (file == NULL)
    return MUSTER_CLI_TROUBLE;

  battle = muster_battle_file_get_battle (file);
  if (peeker != NULL)
    return print_secrets (muster_battle_get_state (battle), peeker, error);

  prompts = list_prompts (muster_battle_get_state (battle));
  if (json)
    muster_cli_print_battle_json (battle, prompts);
  else
    print_text (battle, prompts);

  return MUSTER_CLI_DONE;
}

const MusterCliCommand muster_cli_battle_show = {
  .name = "battle show",
  .operands = N_ ("FILE"),
  .summary = N_ ("Print a battle’s state, its prompts and the actions on offer"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
