#pragma once

#include "storage/muster-library.h"
#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* The editor's page on which a list is read against its book, line by line, and marked as checked.
 */
#define MUSTER_TYPE_PROOF_PAGE (muster_proof_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterProofPage, muster_proof_page, MUSTER, PROOF_PAGE, AdwBin)

GtkWidget *muster_proof_page_new (MusterListDraft *draft, MusterLibrary *library);
