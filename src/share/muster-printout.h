#pragma once

#include "core/muster-verdict.h"
#include "print/muster-pdf-writer.h"

/* One or more armies on their way out of Muster, as the window and the command line both make them.
 */

typedef enum
{
  MUSTER_FORMAT_PDF,
  MUSTER_FORMAT_TEXT,
  MUSTER_FORMAT_MARKDOWN,
  MUSTER_FORMAT_HTML,
  MUSTER_FORMAT_CSV,
  MUSTER_FORMAT_PNG,
  MUSTER_FORMAT_CODE, /* the army itself, and not a sheet */
} MusterFormatId;

typedef struct
{
  const char *id;
  const char *name;
  const char *extension;
  gboolean is_text;
} MusterFormat;

/* In the order of MusterFormatId, and ending with a NULL id. */
extern const MusterFormat muster_formats[];

typedef struct
{
  const GPtrArray *armies;       /* of MusterVerdict */
  const MusterVerdict *opponent; /* may be NULL */
  const MusterSheetKind *kind;   /* of the first army's game, as are the opponent and the scale */
  MusterFormatId format;
  MusterPaper paper;
  guint scale;       /* an index into the game's scales */
  const char *title; /* of several armies together, for a file's name. Interned, or NULL */
} MusterPrintout;

/* The kind of sheet that an army of @game gets: its first for the first, and otherwise the one of
 * the same id. NULL if it has none. */
const MusterSheetKind *muster_printout_find_kind (const MusterPrintout *self,
                                                  const MusterGame *game);

/* Says why the format cannot hold this kind of sheet, or these armies. It is quick. */
gboolean muster_printout_check (const MusterPrintout *self, GError **error);

/* Returns a new array with a sheet for each army, which frees them. @self has passed the check. */
GPtrArray *muster_printout_build_sheets (const MusterPrintout *self);

/* Returns the new contents of the file. Those of a text have a NUL after them. */
GBytes *muster_printout_write (const MusterPrintout *self, GError **error);

/* The same for a sheet that is already made, such as a battle's. @format is not the code. */
GBytes *muster_format_write_sheet (MusterFormatId format,
                                   const MusterSheet *sheet,
                                   MusterPaper paper,
                                   GError **error);
