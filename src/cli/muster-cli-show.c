#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-purchases.h"
#include "cli/muster-cli-source.h"

#include <glib/gi18n.h>

static void
append_choices (GString *text, const MusterSlot *slot)
{
  for (int i = 0; slot->choices[i].id != NULL; i++)
    {
      g_string_append_printf (text, "  --option %s\t", slot->choices[i].id);
      /* Translators: an option's name and a choice's, as in “Date: After 1050”. */
      g_string_append_printf (text, i == slot->initial ? _ ("%s: %s (default)") : _ ("%s: %s"),
                              muster_slot_get_name (slot), slot->choices[i].name);
      g_string_append_c (text, '\n');
    }
}

static void
append_switch (GString *text, const MusterGame *game, const MusterSlot *slot)
{
  int cost = slot->profile.cost;

  g_string_append_printf (text, "  --option %s\t", slot->id);
  if (muster_game_has_points (game))
    g_string_append_printf (text, ngettext ("%s (%d point)", "%s (%d points)", cost),
                            muster_slot_get_name (slot), cost);
  else
    g_string_append (text, muster_slot_get_name (slot));
  g_string_append_c (text, '\n');
}

static void
append_variant (GString *text, const MusterSlot *slot)
{
  g_autofree char *label = muster_slot_dup_label (slot);

  g_string_append_printf (text, "  --buy %s%u/%s=N\t%s\n",
                          slot->kind == MUSTER_SLOT_CORE ? MUSTER_CLI_CORE_PREFIX : "",
                          slot->number, muster_cli_get_variant_id (slot), label);
}

static void
print_section (const char *heading, const GString *text)
{
  if (text->len == 0)
    return;

  muster_cli_print ("\n");
  muster_cli_print_line ("%s", heading);
  muster_cli_print (text->str);
}

static void
print_ids (const MusterList *list)
{
  g_autoptr (GString) options = g_string_new (NULL);
  g_autoptr (GString) variants = g_string_new (NULL);

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (muster_slot_is_variant (slot))
        append_variant (variants, slot);
      else if (slot->kind == MUSTER_SLOT_CHOICE)
        append_choices (options, slot);
      else if (muster_cli_is_list_switch (slot))
        append_switch (options, list->game, slot);
    }

  print_section (_ ("Options:"), options);
  print_section (_ ("Variants:"), variants);
}

static void
print_list (const char *name, MusterList *list, MusterPlayer *player)
{
  g_autofree char *text = list->game->format_list (list);

  muster_cli_print (text);
  print_ids (list);
  muster_cli_tell_faults (name, list, player);
}

/* An entry is shown as its text has it, since its list may not be at hand. */
static void
print_parts (const MusterCliSource *source, MusterPlayer *player)
{
  for (guint i = source->first_part; i < source->end_part; i++)
    {
      const MusterPart *part = muster_reading_get_part (source->reading, i);
      g_autoptr (MusterList) list = part->kind == MUSTER_PART_ENTRY
                                        ? muster_list_ref (part->list)
                                        : muster_cli_source_amend (source, part->list);

      if (i > source->first_part)
        muster_cli_print ("\n");
      print_list (source->name, list, player);
    }
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (MusterCliTextOptions) options = { 0 };
  const GOptionEntry entries[] = { MUSTER_CLI_TEXT_ENTRIES (&options), G_OPTION_ENTRY_NULL };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_show, args, entries, NULL, error);
  g_auto (MusterCliSource) source = { 0 };
  g_autoptr (MusterPlayer) player = NULL;

  if (operands == NULL || !muster_cli_source_find (&source, operands[0], &options, error))
    return MUSTER_CLI_TROUBLE;

  player = muster_cli_load_player ();
  if (source.list != NULL)
    print_list (source.name, source.list, player);
  else
    print_parts (&source, player);

  return MUSTER_CLI_DONE;
}

const MusterCliCommand muster_cli_show = {
  .name = "show",
  .operands = N_ ("LIST"),
  .summary = N_ ("Print a list, then the ids of its options and variants"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
