#include "print/muster-battle-sheet.h"

#include "core/battle/muster-board.h"
#include "core/muster-event.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define SHORT_NAME_LENGTH 18

enum
{
  COLUMN_PHASE,
  COLUMN_EMBLEM,
  COLUMN_SIDE,
  COLUMN_TEXT,
};

static void
add_log_columns (GArray *columns)
{
  const MusterTableColumn log_columns[] = {
    [COLUMN_PHASE] = { .kind = MUSTER_COLUMN_WORD, .name = _ ("Phase") },
    [COLUMN_EMBLEM] = { .kind = MUSTER_COLUMN_PICTURE, .is_paper_only = TRUE },
    [COLUMN_SIDE] = { .kind = MUSTER_COLUMN_WORD, .name = _ ("Side") },
    [COLUMN_TEXT] = { .kind = MUSTER_COLUMN_PROSE, .name = C_ ("in a battle’s log", "Event") },
  };

  g_array_append_vals (columns, log_columns, G_N_ELEMENTS (log_columns));
}

static int
get_battle_field (const MusterState *state, guint field)
{
  return muster_state_get (state, MUSTER_THE_BATTLE, field);
}

static const char *
keep_short_name (MusterSheet *sheet, const MusterState *state, MusterSubject side)
{
  const char *name = muster_state_get_name (state, side);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (name, -1) <= SHORT_NAME_LENGTH)
    return muster_sheet_keep (sheet, name);

  start = g_utf8_substring (name, 0, SHORT_NAME_LENGTH - 1);
  return muster_sheet_printf (sheet, "%s…", g_strchomp (start));
}

static void
add_heading (MusterSheet *sheet, MusterBattle *battle, const char *kind)
{
  const MusterState *state = muster_battle_get_state (battle);
  const MusterArmyData *army = muster_battle_get_header (battle)->armies[0];
  const MusterTerm *edition = army != NULL ? army->list->edition : state->game->editions;
  g_autofree char *date = muster_battle_sheet_format_date (battle);
  const char *status = muster_sheet_take (sheet, muster_state_dup_status (state));
  g_autoptr (GString) subtitle = g_string_new (status);
  MusterBadge turns = {
    muster_state_is_over (state) ? _ ("Turns") : _ ("Turn"),
    muster_sheet_printf (sheet, "%d", get_battle_field (state, MUSTER_BATTLE_TURN)),
    muster_state_is_over (state) ? _ ("played") : _ ("unfinished"),
    .is_worded = TRUE,
  };

  muster_text_join (subtitle, " · ", date);
  sheet->heading.title = sheet->title = muster_sheet_take (sheet, muster_state_dup_title (state));
  sheet->heading.kicker = muster_sheet_printf (sheet, "%s · %s", _ (edition->name), kind);
  sheet->heading.subtitle = (MusterPhrase){ muster_sheet_keep (sheet, subtitle->str), status };
  g_array_append_val (sheet->heading.badges, turns);
}

static void
add_fact (MusterSheet *sheet, GArray *facts, const char *label, const char *value)
{
  MusterPhrase phrase = { muster_sheet_keep (sheet, value) };

  if (phrase.text != NULL)
    muster_facts_append (facts, label, phrase);
}

static void
add_score (MusterSheet *sheet, GArray *facts, const MusterScore *score)
{
  const char *value =
      score->value != MUSTER_UNKNOWN ? muster_sheet_printf (sheet, "%d", score->value) : "?";
  MusterFact fact = { { muster_sheet_keep (sheet, score->label) }, { value, value }, TRUE };

  if (score->limit > 0)
    /* Translators: a score and its limit, as in “2 of 5” key units lost. */
    fact.value.text = muster_sheet_printf (sheet, _ ("%s of %d"), value, score->limit);
  g_array_append_val (facts, fact);
}

static const char *
describe_result (const MusterState *state, MusterSubject side)
{
  MusterWinner winner = get_battle_field (state, MUSTER_BATTLE_WINNER);

  if (winner == MUSTER_WINNER_NONE)
    return NULL;
  if (winner == MUSTER_WINNER_DRAW)
    return _ ("Drawn");

  return (winner == MUSTER_WINNER_A) == (side == MUSTER_SIDE_A) ? C_ ("battle", "Won")
                                                                : C_ ("battle", "Lost");
}

/* The scores come first, so that the two sides' stand level. */
static MusterSection
describe_side (MusterSheet *sheet, const MusterBoard *board, MusterSubject side)
{
  const GPtrArray *scores = board->sides[muster_side_index (side)].scores;
  const MusterVerdict *verdict = board->state->armies[muster_side_index (side)];
  GArray *facts = muster_sheet_new_array (sheet, sizeof (MusterFact));

  for (guint i = 0; i < scores->len; i++)
    add_score (sheet, facts, scores->pdata[i]);
  add_fact (sheet, facts, _ ("Result"), describe_result (board->state, side));
  if (verdict != NULL)
    {
      g_autoptr (GString) player = g_string_new (verdict->army->player);

      muster_text_join (player, ", ", verdict->army->club);
      add_fact (sheet, facts, _ ("Player"), player->str);
      if (!verdict->army->list->game->has_scenarios)
        add_fact (sheet, facts, _ ("List"), verdict->army->list->name);
      if (verdict->army->event != NULL)
        add_fact (sheet, facts, C_ ("tournament", "Event"), verdict->army->event->name);
    }

  return (MusterSection){ muster_sheet_keep (sheet, muster_state_get_name (board->state, side)),
                          .items = facts };
}

static void
add_slip (MusterSheet *sheet, const MusterState *state)
{
  g_autoptr (MusterBoard) board = muster_board_new (state, NULL);
  GArray *sides = muster_sheet_new_array (sheet, sizeof (MusterSection));
  GArray *signatures = muster_sheet_new_array (sheet, sizeof (MusterFact));

  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      MusterSection section = describe_side (sheet, board, side);
      MusterFact signature = { { _ ("Signed") } };

      g_array_append_val (sides, section);
      g_array_append_val (signatures, signature);
    }

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_FACTS, .facts = sides });
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_FIELDS, .fields = signatures });
}

/* Whether @name is in @text, other than as a part of a longer word. */
static gboolean
mentions (const char *text, const char *name)
{
  for (const char *at = *name != '\0' ? strstr (text, name) : NULL; at != NULL;
       at = strstr (at + 1, name))
    if ((at == text || !g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (at)))) &&
        !g_unichar_isalnum (g_utf8_get_char (at + strlen (name))))
      return TRUE;

  return FALSE;
}

static MusterTableRow
describe_line (MusterSheet *sheet, const MusterState *state, const MusterLogLine *line)
{
  g_autofree char *marks = muster_battle_sheet_format_marks (line);
  const char *text = *marks != '\0' ? muster_sheet_printf (sheet, "%s (%s)", line->text, marks)
                                    : muster_sheet_keep (sheet, line->text);
  MusterTableRow row = { .cells[COLUMN_TEXT] = { text, line->part == 0 ? text : NULL } };

  if (line->side == MUSTER_NOBODY)
    return row;

  row.cells[COLUMN_EMBLEM].glyph = muster_side_get_emblem (line->side);
  if (!mentions (line->text, muster_state_get_name (state, line->side)))
    row.cells[COLUMN_SIDE].text =
        muster_sheet_printf (sheet, "%s:", keep_short_name (sheet, state, line->side));

  return row;
}

static GArray *
add_turn (MusterSheet *sheet, GArray *turns, const MusterGame *game, int turn)
{
  MusterSection section = {
    muster_sheet_take (sheet, muster_battle_sheet_format_turn (game, turn)),
    .items = muster_sheet_new_array (sheet, sizeof (MusterTableRow)),
  };

  g_array_append_val (turns, section);

  return section.items;
}

static void
add_log (MusterSheet *sheet, MusterBattle *battle)
{
  const MusterState *state = muster_battle_get_state (battle);
  gboolean has_phases = !get_battle_field (state, MUSTER_BATTLE_SCOREBOARD);
  g_autoptr (GArray) lines = muster_log_list_lines (battle);
  MusterTable table = { muster_sheet_new_array (sheet, sizeof (MusterTableColumn)),
                        muster_sheet_new_array (sheet, sizeof (MusterSection)) };
  const MusterLogLine *last = NULL;
  GArray *rows = NULL;

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLogLine *line = &g_array_index (lines, MusterLogLine, i);
      gboolean begins_turn = last == NULL || line->turn != last->turn;
      MusterTableRow row;

      if (line->is_minor || line->is_struck)
        continue;

      row = describe_line (sheet, state, line);
      if (begins_turn)
        rows = add_turn (sheet, table.sections, state->game, line->turn);
      if (has_phases && line->turn > 0 && (begins_turn || line->phase != last->phase))
        row.cells[COLUMN_PHASE] =
            muster_phrase_strong (_ (state->game->play->phases[line->phase].name));
      g_array_append_val (rows, row);
      last = line;
    }

  add_log_columns (table.columns);
  if (last != NULL)
    muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TABLE, .table = table });
}

MusterSheet *
muster_battle_sheet_new (MusterBattle *battle, MusterBattleSheetKind kind)
{
  MusterSheet *sheet = muster_sheet_new ();
  MusterPhrase foot = { _ ("Made with Muster, an unofficial aid.") };

  add_heading (sheet, battle,
               kind == MUSTER_BATTLE_SHEET_SLIP ? _ ("Result slip") : _ ("Battle report"));
  add_slip (sheet, muster_battle_get_state (battle));
  if (kind == MUSTER_BATTLE_SHEET_REPORT)
    add_log (sheet, battle);
  g_array_append_val (sheet->foot, foot);

  return sheet;
}

char *
muster_battle_sheet_format_date (MusterBattle *battle)
{
  g_autoptr (GDateTime) start =
      g_date_time_new_from_unix_local (muster_battle_get_entry (battle, 0)->time);

  /* Translators: the date of a battle, as for strftime(). */
  return start != NULL ? g_date_time_format (start, _ ("%-d %B %Y")) : g_strdup ("");
}

char *
muster_battle_sheet_format_turn (const MusterGame *game, int turn)
{
  return turn > 0 ? g_strdup_printf (_ ("Turn %d"), turn) : g_strdup (_ (game->play->phases->name));
}

char *
muster_battle_sheet_format_marks (const MusterLogLine *line)
{
  GString *marks = g_string_new (line->is_struck ? _ ("struck out") : NULL);

  muster_text_join (marks, ", ", line->is_corrected ? _ ("corrected") : NULL);
  muster_text_join (marks, ", ", line->is_forced ? _ ("rules overruled") : NULL);

  return g_string_free (marks, FALSE);
}

const char *
muster_side_get_emblem (MusterSubject side)
{
  return side == MUSTER_SIDE_A ? "shield-a" : "shield-b";
}
