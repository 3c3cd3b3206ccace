#pragma once

#include <glib.h>

#define MUSTER_CLI_NAME "muster-cli"

/* The exit statuses. Over several files, the highest counts. */
typedef enum
{
  MUSTER_CLI_DONE,
  MUSTER_CLI_ILLEGAL,
  MUSTER_CLI_TROUBLE,
} MusterCliStatus;

/* Its prose is untranslated. */
typedef struct
{
  const char *name;
  const char *operands;
  const char *summary;
  guint min_operands;
  guint max_operands;

  /* @args begins with the command's name. An error makes the status MUSTER_CLI_TROUBLE. */
  MusterCliStatus (*run) (char **args, GError **error);
} MusterCliCommand;

extern const MusterCliCommand muster_cli_battle;
extern const MusterCliCommand muster_cli_check;
extern const MusterCliCommand muster_cli_event;
extern const MusterCliCommand muster_cli_export;
extern const MusterCliCommand muster_cli_import;
extern const MusterCliCommand muster_cli_lists;
extern const MusterCliCommand muster_cli_new;
extern const MusterCliCommand muster_cli_odds;
extern const MusterCliCommand muster_cli_pack;
extern const MusterCliCommand muster_cli_rules;
extern const MusterCliCommand muster_cli_show;
extern const MusterCliCommand muster_cli_suggest;
extern const MusterCliCommand muster_cli_upgrade;
