#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-log.h"
#include "print/muster-battle-sheet.h"

#include <glib/gi18n.h>

/* Returns the new number by which “strike” knows the line. */
static char *
format_number (MusterBattle *battle, const MusterLogLine *line)
{
  if (line->part == 0)
    return g_strdup ("");
  if (muster_battle_get_standing_entry (battle, line->number)->events->len == 1)
    return g_strdup_printf ("%u", line->number);

  return g_strdup_printf ("%u.%u", line->number, line->part);
}

static void
print_line (MusterBattle *battle, const MusterLogLine *line)
{
  g_autofree char *number = format_number (battle, line);
  g_autofree char *marks = muster_battle_sheet_format_marks (line);

  if (*marks != '\0')
    muster_cli_print_line ("%-7s %s [%s]", number, line->text, marks);
  else
    muster_cli_print_line ("%-7s %s", number, line->text);
}

void
muster_cli_print_log (MusterBattle *battle, guint number)
{
  g_autoptr (GArray) lines = muster_log_list_lines (battle);

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLogLine *line = &g_array_index (lines, MusterLogLine, i);

      if (number == 0 && i > 0 && line->turn != line[-1].turn)
        muster_cli_print ("\n");
      if (number == 0 || number == line->number)
        print_line (battle, line);
    }
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_battle_log, args, NULL, NULL, error);
  g_autoptr (MusterBattleFile) file =
      operands != NULL ? muster_cli_open_battle (operands[0], error) : NULL;

  if (file == NULL)
    return MUSTER_CLI_TROUBLE;

  muster_cli_print_log (muster_battle_file_get_battle (file), 0);
  return MUSTER_CLI_DONE;
}

const MusterCliCommand muster_cli_battle_log = {
  .name = "battle log",
  .operands = N_ ("FILE"),
  .summary = N_ ("Print what has happened, with the numbers that “strike” and “correct” take"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
