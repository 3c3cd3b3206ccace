#pragma once

#include "share/muster-printout.h"

#include <adwaita.h>

/* A button for each format, one of them pressed. “changed” is emitted when the player presses one.
 */
#define MUSTER_TYPE_FORMAT_BAR (muster_format_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterFormatBar, muster_format_bar, MUSTER, FORMAT_BAR, AdwBin)

MusterFormatId muster_format_bar_get (MusterFormatBar *self);
void muster_format_bar_set (MusterFormatBar *self, MusterFormatId format);

/* Dims the formats that cannot hold @printout, which can still be pressed to learn why. The PDF
 * stands in for the chosen format for as long as that is dimmed. */
void muster_format_bar_suit (MusterFormatBar *self, const MusterPrintout *printout);
