#include "config.h"

#include "cli/muster-cli-command.h"
#include "cli/muster-cli-output.h"
#include "games/muster-registry.h"

#include <glib/gi18n.h>

static const MusterCliCommand *const commands[] = {
  &muster_cli_lists, &muster_cli_show,    &muster_cli_import,  &muster_cli_new,
  &muster_cli_check, &muster_cli_suggest, &muster_cli_upgrade, &muster_cli_pack,
  &muster_cli_event, &muster_cli_export,  &muster_cli_rules,   &muster_cli_battle,
  &muster_cli_odds,
};

static const MusterCliCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];

  return NULL;
}

static void
print_help (void)
{
  muster_cli_print_line (_ ("Usage: %s COMMAND [OPTION…]"), MUSTER_CLI_NAME);
  muster_cli_print ("\n");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    muster_cli_print_line ("  %-8s%s", commands[i]->name, _ (commands[i]->summary));
  muster_cli_print ("\n");
  muster_cli_print_line (_ ("Every command has --help. --version gives Muster’s version."));
  muster_cli_print_line (
      _ ("Exit status: 0 done, or legal; 1 illegal, or refused; 2 unreadable input or bad usage."));
}

static MusterCliStatus
run_command (char **args)
{
  const MusterCliCommand *command = find_command (args[0]);
  g_autoptr (GError) error = NULL;
  MusterCliStatus status;

  if (command == NULL)
    {
      muster_cli_warn (_ ("There is no command “%s”. See “%s --help”."), args[0], MUSTER_CLI_NAME);
      return MUSTER_CLI_TROUBLE;
    }

  status = command->run (args, &error);
  if (error != NULL)
    muster_cli_warn ("%s", error->message);

  return status;
}

int
main (int argc, char **argv)
{
  muster_init ();
  muster_cli_output_init ();

  if (argc < 2)
    {
      muster_cli_warn (_ ("A command is needed. See “%s --help”."), MUSTER_CLI_NAME);
      return MUSTER_CLI_TROUBLE;
    }

  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    print_help ();
  else if (g_str_equal (argv[1], "--version"))
    muster_cli_print_line ("%s %s", MUSTER_CLI_NAME, PACKAGE_VERSION);
  else
    return (int) run_command (argv + 1);

  return MUSTER_CLI_DONE;
}
