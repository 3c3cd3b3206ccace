#pragma once

#include "core/muster-army-data.h"

/* How the command line spells purchases. */

#define MUSTER_CLI_CORE_PREFIX "core:"
#define MUSTER_CLI_BONUS_PREFIX "bonus:"

/* A variant's id without its row's. */
const char *muster_cli_get_variant_id (const MusterSlot *slot);

/* Whether @slot is a switch of the list's own, and not one that every army of the game has. */
gboolean muster_cli_is_list_switch (const MusterSlot *slot);

/* These change an unshared army. In order, they take “ROW[/VARIANT]=N”, “TYPE=N” and “ID[=N]”. */
gboolean muster_cli_buy_units (MusterArmyData *army, const char *text, GError **error);
gboolean muster_cli_buy_terrain (MusterArmyData *army, const char *text, GError **error);
gboolean muster_cli_take_option (MusterArmyData *army, const char *text, GError **error);

/* @unit is a row or “any” for an extra that picks a unit, and otherwise NULL. */
gboolean
muster_cli_buy_extra (MusterArmyData *army, const char *id, const char *unit, GError **error);
