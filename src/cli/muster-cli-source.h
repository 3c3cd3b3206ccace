#pragma once

#include "import/muster-claim.h"
#include "share/muster-delivery.h"
#include "storage/muster-player.h"

#include <glib/gi18n.h>

/* How a text is to be read, as the options gave it. Any string may be NULL. */
typedef struct
{
  char *core_rows;
  char *edition;
  char *part;
  char *list; /* that an entry is on */
  gboolean no_amend;
} MusterCliTextOptions;

#define MUSTER_CLI_CORE_ROWS_ENTRY(options)                                                        \
  {                                                                                                \
    "core-rows", 0, 0, G_OPTION_ARG_FILENAME, &(options)->core_rows,                               \
        N_ ("How many of a text’s rows are the core"), N_ ("N")                                    \
  }
#define MUSTER_CLI_EDITION_ENTRY(options)                                                          \
  {                                                                                                \
    "edition", 0, 0, G_OPTION_ARG_FILENAME, &(options)->edition,                                   \
        N_ ("The edition that a text is for"), N_ ("EDITION")                                      \
  }
#define MUSTER_CLI_NO_AMEND_ENTRY(options)                                                         \
  {                                                                                                \
    "no-amend", 0, 0, G_OPTION_ARG_NONE, &(options)->no_amend,                                     \
        N_ ("Leave out the official amendments")                                                   \
  }
#define MUSTER_CLI_PART_ENTRY(options)                                                             \
  {                                                                                                \
    "part", 0, 0, G_OPTION_ARG_FILENAME, &(options)->part,                                         \
        N_ ("Which of a text’s armies, from 1"), N_ ("N")                                          \
  }
#define MUSTER_CLI_LIST_ENTRY(options)                                                             \
  {                                                                                                \
    "list", 0, 0, G_OPTION_ARG_FILENAME, &(options)->list, N_ ("The list that an entry is on"),    \
        N_ ("LIST")                                                                                \
  }

#define MUSTER_CLI_TEXT_ENTRIES(options)                                                           \
  MUSTER_CLI_CORE_ROWS_ENTRY (options), MUSTER_CLI_EDITION_ENTRY (options),                        \
      MUSTER_CLI_NO_AMEND_ENTRY (options), MUSTER_CLI_PART_ENTRY (options)

void muster_cli_text_options_clear (MusterCliTextOptions *self);

typedef enum
{
  MUSTER_CLI_WANT_LIST,
  MUSTER_CLI_WANT_ARMY, /* so a text that may be either is an entry */
} MusterCliWant;

/* What an operand turned out to be. It borrows its name and options. */
typedef struct
{
  const char *name;
  const MusterCliTextOptions *options;
  MusterList *list;         /* of an id, a JSON file or a sent army; for an army, a scenario */
  MusterArmyData *army;     /* of a JSON file, if an army was wanted; or that sent army */
  MusterArmyData *bearer;   /* the army whose JSON file was read for its list; or NULL */
  MusterDelivery *delivery; /* of a PDF or a text */
  MusterReading *reading;   /* of a text, if it has rows that no code stands for */
  guint first_part;         /* the one that --part names, or else all */
  guint end_part;
} MusterCliSource;

/* Reads a file, JSON, PDF or text, and tells of a text's doubts. @options may be NULL. Errors name
 * the file. */
gboolean muster_cli_source_read (MusterCliSource *self,
                                 const char *name,
                                 MusterCliWant want,
                                 const MusterCliTextOptions *options,
                                 GError **error);

/* The same for a LIST operand, which may be an id too. */
gboolean muster_cli_source_find (MusterCliSource *self,
                                 const char *name,
                                 const MusterCliTextOptions *options,
                                 GError **error);

/* Whether a text is a whole army that claims no list's name, as it may be without points. */
gboolean muster_cli_part_stands_alone (const MusterPart *part);

/* Returns a new reference to the list that @entry is on beyond doubt, or NULL. */
MusterList *muster_cli_find_entry_list (const MusterPart *entry, GError **error);

void muster_cli_source_clear (MusterCliSource *self);

static inline guint
muster_cli_source_count_arrivals (const MusterCliSource *self)
{
  return self->delivery != NULL ? self->delivery->arrivals->len : 0;
}

/* Returns a new reference to the army at @index of a PDF or of a text’s codes. It is refused if its
 * list is lacking, or if the text has other rows too. Errors give the cause alone. */
MusterArmyData *
muster_cli_source_get_arrival (const MusterCliSource *self, guint index, GError **error);

/* For a command that takes one army: says which, if the text has several and none was named. */
void muster_cli_source_tell_part (const MusterCliSource *self);

/* Returns a new reference to @list with its amendments, unless the options refuse them, and says
 * what they are. */
MusterList *muster_cli_source_amend (const MusterCliSource *self, MusterList *list);

/* Returns a new reference to the list of a part: its own, amended, or the one that an entry is on.
 * If that is lacking or in doubt, the error is MUSTER_ERROR_NOT_FOUND, and gives the cause alone.
 */
MusterList *muster_cli_source_get_list (const MusterCliSource *self, guint part, GError **error);

/* Puts the file and the part's first line before the message of @error. */
void muster_cli_source_prefix_error (const MusterCliSource *self, guint part, GError **error);

/* Returns a side of @scenario as a new army. Where an army is wanted, the first stands for it. */
MusterArmyData *muster_cli_new_side (MusterList *scenario, int side);

/* Refuses a part that is a list, and not an army. */
gboolean muster_cli_source_check_army (const MusterCliSource *self, guint part, GError **error);

/* Returns the new army of an entry or a force on @list, and tells of its mismatches. */
MusterArmyData *muster_cli_source_make_army (const MusterCliSource *self,
                                             guint part,
                                             MusterList *list,
                                             MusterPlayer *player);

/* Returns a new reference to the list of that id, or else to the first in the file called @name. */
MusterList *muster_cli_load_list (const char *name, GError **error);

/* Returns the new army in a file, JSON, PDF or text: the one at @part, if it has so many. A text
 * with something that its list has no place for is refused. */
MusterArmyData *muster_cli_load_army (const char *name, guint part, GError **error);

/* The same for each of the armies in a source that was read without options. */
guint muster_cli_source_count_armies (const MusterCliSource *self);
MusterArmyData *
muster_cli_source_load_army (const MusterCliSource *self, guint index, GError **error);

/* Tells of the gaps in a list, and of restrictions that contradict each other. */
void muster_cli_tell_faults (const char *name, MusterList *list, MusterPlayer *player);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterCliTextOptions, muster_cli_text_options_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterCliSource, muster_cli_source_clear)
