#include "games/impetus/muster-impetus.h"

#include "games/impetus/battle/muster-impetus-play.h"
#include "games/impetus/muster-impetus-idioms.h"
#include "games/impetus/muster-impetus-judge.h"
#include "games/impetus/muster-impetus-troops.h"
#include "games/impetus/sheets/muster-impetus-sheets.h"
#include "games/impetus/text/muster-impetus-text.h"

#include <glib/gi18n.h>

#define MAX_STAT MUSTER_IMPETUS_MAX_STAT
#define SPECIAL N_ ("Special Rules")

static const MusterTerm editions[] = {
  { "first", N_ ("Basic Impetus, first edition") },
  { "2-0", N_ ("Basic Impetus 2.0, tracker only") },
  { NULL },
};

static const MusterTerm phrases[] = {
  { "tracker-for-2-0", N_ ("With a list of Basic Impetus 2.0, the battle is a plain tracker of VBU "
                           "and VD. Neither the rules of 2006 nor those of 2008 are applied.") },
  { "unit-lost", N_ ("Routed") },
  { NULL },
};

static const MusterTerm steadinesses[] = {
  [MUSTER_IMPETUS_KEEP_HALF - 1] = { "half", N_ ("Half their bonus") },
  [MUSTER_IMPETUS_KEEP_NONE - 1] = { "none", N_ ("No bonus") },
  { NULL },
};

static const MusterField fields[] = {
  { "m", .stat = MUSTER_IMPETUS_MOVE, .max = MAX_STAT, .required = TRUE, .name = "M",
    .description = N_ ("Move, in U") },
  { "vbu", .stat = MUSTER_IMPETUS_VBU, .min = 1, .max = MAX_STAT, .required = TRUE, .name = "VBU",
    .description = N_ ("Fighting and staying power") },
  { "i", .stat = MUSTER_IMPETUS_BONUS, .max = MAX_STAT, .required = TRUE, .name = "I",
    .description = N_ ("Impetus bonus") },
  { "vd", .stat = MUSTER_IMPETUS_VD, .max = MAX_STAT, .required = TRUE, .name = "VD",
    .description = N_ ("Demoralisation value") },
  { "general", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_IMPETUS_LEADS, .name = "(*)",
    .description = N_ ("The general may join it") },
  { "impetuous", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_IMPETUS_IMPETUOUS,
    .name = N_ ("Impetuous"), .section = SPECIAL },
  { "shieldwall", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_IMPETUS_SHIELDWALL,
    .name = N_ ("Shieldwall"), .section = SPECIAL },
  { "schiltron", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_IMPETUS_SCHILTRON,
    .name = N_ ("Schiltron"), .section = SPECIAL },
  { "pavise", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_IMPETUS_PAVISE, .name = N_ ("Pavise"),
    .section = SPECIAL },
  { "double_move", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_IMPETUS_DOUBLE_MOVE,
    .name = N_ ("Double move on turn 1"), .section = SPECIAL },
  { "western", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_IMPETUS_WESTERN,
    .name = N_ ("Western mounted archers"), .section = SPECIAL },
  { "impetuous_foot_keep", steadinesses, MUSTER_FIELD_CHOICE, MUSTER_IMPETUS_STEADY,
    .name = N_ ("Impetuous foot that charge it get"), .section = SPECIAL },
  { "vd_with_general", .stat = MUSTER_IMPETUS_VD_WITH_GENERAL, .min = 1, .max = MAX_STAT,
    .name = N_ ("VD with the general"), .section = SPECIAL },
  { NULL },
};

static const MusterRating ratings[] = {
  [MUSTER_IMPETUS_VDT] = { "vdt", "VDT", N_ ("Total demoralisation value"), MUSTER_RATING_DERIVED },
  [MUSTER_IMPETUS_BREAK_POINT] = { "break_point", NULL, N_ ("Breaks at"), MUSTER_RATING_DERIVED },
  [MUSTER_IMPETUS_PRINTED_VDT] = { "printed_vdt", NULL, N_ ("VDT as printed"),
                                   MUSTER_RATING_PRINTED, MUSTER_IMPETUS_VDT },
  [MUSTER_IMPETUS_PRINTED_BREAK_POINT] = { "printed_break_point", NULL,
                                           N_ ("Break point as printed"), MUSTER_RATING_PRINTED,
                                           MUSTER_IMPETUS_BREAK_POINT },
  { NULL },
};

static gboolean
may_lead (const MusterProfile *profile)
{
  return profile->stats[MUSTER_IMPETUS_LEADS];
}

/* The totals that lists print are those of a general who raises no VD. */
static gboolean
is_worth_more_when_led (const MusterProfile *profile)
{
  return profile->stats[MUSTER_IMPETUS_VD_WITH_GENERAL] > 0;
}

static const MusterExtra extras[] = {
  { MUSTER_IMPETUS_GENERAL_SLOT, N_ ("General"), "general", .picks_unit = TRUE,
    .may_pick = may_lead, .is_automatic = TRUE, .is_last_resort = is_worth_more_when_led },
  { NULL },
};

static char *
format_move (const MusterProfile *profile)
{
  return g_strdup_printf ("%d", profile->stats[MUSTER_IMPETUS_MOVE]);
}

static char *
format_vbu (const MusterProfile *profile)
{
  return g_strdup_printf ("%d", profile->stats[MUSTER_IMPETUS_VBU]);
}

static char *
format_bonus (const MusterProfile *profile)
{
  return g_strdup_printf ("%d", profile->stats[MUSTER_IMPETUS_BONUS]);
}

static char *
format_vd (const MusterProfile *profile)
{
  return g_strdup_printf ("%d", profile->stats[MUSTER_IMPETUS_VD]);
}

static char *
format_weapon (const MusterProfile *profile)
{
  return g_strdup (profile->weapon);
}

static const MusterColumn columns[] = {
  { "m", "M", N_ ("Move, in U"), .is_notation = TRUE, .format = format_move },
  { "vbu", "VBU", N_ ("Fighting and staying power"), .is_notation = TRUE, .is_main = TRUE,
    .format = format_vbu },
  { "i", "I", N_ ("Impetus bonus"), .is_notation = TRUE, .format = format_bonus },
  { "vd", "VD", N_ ("Demoralisation value"), .is_notation = TRUE, .format = format_vd },
  { "weapon", N_ ("Weapon"), N_ ("Weapon"), .format = format_weapon },
  { NULL },
};

int
muster_impetus_get_vd (const MusterProfile *profile, gboolean has_general)
{
  int raised = profile->stats[MUSTER_IMPETUS_VD_WITH_GENERAL];

  return has_general && raised > 0 ? raised : profile->stats[MUSTER_IMPETUS_VD];
}

static const char *
get_name_mark (const MusterProfile *profile)
{
  return may_lead (profile) ? "(*)" : NULL;
}

const MusterGame muster_impetus = {
  .id = "impetus",
  .name = "Basic Impetus",
  .short_name = "Impetus",
  .notice = N_ ("This is the first edition, not Basic Impetus 2.0. Players of 2.0 can still type a "
                "list, and track VBU and VD at the table."),
  .text_example = "Hill Tribes (VDT=13/7)\n"
                  "1 CM(*) 10 5 2 3 Nobles\n"
                  "4 FL 8 4 3 2 Warriors - impetuous\n"
                  "2 S 8 2 0 1 sling or javelin\n"
                  "option: 1 FL out, in: 1 CL 12 3 1 2 Scouts",
  .row_example = "3 CP(*) 8 6 4 3 Nobles",
  .editions = editions,
  .periods = MUSTER_NONE (MusterTerm),
  .scales = muster_impetus_scales,
  .fields = fields,
  .ratings = ratings,
  .troop_types = muster_impetus_troop_types,
  .terrain_types = MUSTER_NONE (MusterType),
  .extras = extras,
  .columns = columns,
  .idioms = muster_impetus_idioms,
  .phrases = phrases,
  .play = &muster_impetus_play,
  .judge = muster_impetus_judge,
  .explain_rating = muster_impetus_explain_rating,
  .describe_extra = muster_impetus_describe_general,
  .describe_row = muster_impetus_describe_row,
  .get_name_mark = get_name_mark,
  .format_list = muster_impetus_format_list,
  .weigh_line = muster_impetus_weigh_line,
  .read_text = muster_impetus_read_text,
  .read_row = muster_impetus_read_row,
  .sheets = muster_impetus_sheets,
};
