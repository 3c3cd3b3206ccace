#pragma once

#include "cli/muster-cli-command.h"
#include "core/battle/muster-board.h"
#include "storage/battle/muster-battle-file.h"

/* The commands that follow “battle”. */
extern const MusterCliCommand muster_cli_battle_do;
extern const MusterCliCommand muster_cli_battle_log;
extern const MusterCliCommand muster_cli_battle_new;
extern const MusterCliCommand muster_cli_battle_replay;
extern const MusterCliCommand muster_cli_battle_report;
extern const MusterCliCommand muster_cli_battle_show;
extern const MusterCliCommand muster_cli_battle_weigh;

/* Returns the new battle, having warned of a torn entry. */
MusterBattleFile *muster_cli_open_battle (const char *path, GError **error);

/* The options that say who fights. Either may be NULL. */
typedef struct
{
  char *opponent;
  char *side;
} MusterCliSides;

/* Gives @header the armies that one or two operands name: armies' files, or a scenario. */
gboolean muster_cli_load_sides (MusterBattleHeader *header,
                                const MusterCliSides *options,
                                GStrv paths,
                                GError **error);

/* Refuses to write a new battle over one of @inputs or, without @force, over one that has been
 * played. */
gboolean
muster_cli_check_battle_output (const char *output, gboolean force, GStrv inputs, GError **error);

/* Prints the lines of the log that belong to one entry, or all of it for 0. */
void muster_cli_print_log (MusterBattle *battle, guint number);

/* An action that can be taken now. “set” has a form for each kind of subject. */
typedef struct
{
  const MusterActionKind *action;
  GArray *params; /* of MusterParam */
} MusterCliForm;

/* Returns a new array of MusterCliForms. */
GArray *muster_cli_list_forms (MusterBattle *battle);

/* Returns a new array of the board's MusterOfferRows that say what is waiting, or what is wrong. */
GPtrArray *muster_cli_list_notices (const MusterBoard *board);

/* Prints the texts of @rows, of MusterOfferRow. */
void muster_cli_print_rows (const GPtrArray *rows);

void muster_cli_print_battle_json (MusterBattle *battle, const GPtrArray *prompts);
