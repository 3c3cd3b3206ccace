#pragma once

#include "model/battle-samples.h"

#define STORE_LIST_ID "user/0b6f1c52-6d1e-4c0a-9a57-3f2f4f0c8e11"
#define STORE_EVENT_ID "7c1d9a34-2b5e-4f68-8d90-1a2b3c4d5e6f"
#define STORE_PROMPT_ID "remember"

/* One kind of stored file, used as a program that stays open would use it. Each holds a mark, which
 * is a number in the text “mark-7”. */
typedef struct
{
  const char *name;
  /* Returns a new reading of the data folder, which must be sound. */
  GObject *(*open) (void);
  gboolean (*save) (GObject *store, const char *text, GError **error);
  /* The text last saved, or NULL. */
  char *(*dup_text) (GObject *store);
} StoreKind;

/* It ends with a NULL name. */
extern const StoreKind store_kinds[];

const StoreKind *store_get_kind (const char *name);

/* Adds “/@group/kind” for each kind. */
void store_add_tests (const char *group, void (*test) (const StoreKind *kind));

gboolean store_try (const StoreKind *kind, GObject *store, int mark, GError **error);
void store_save (const StoreKind *kind, GObject *store, int mark);

/* The mark that a program started now would find, or 0. */
int store_read (const StoreKind *kind);

/* Returns a new array of the paths of all the files in the data folder, hidden ones too. */
GPtrArray *store_list_files (void);

guint store_count_files_with (const char *part);

void store_remove_folder (void);
