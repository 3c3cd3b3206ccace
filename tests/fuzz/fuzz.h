#pragma once

#include "core/muster-army-data.h"

/* A target gives any bytes to one of Muster's readers, uses what was read as a player would, and
 * asserts what must always hold. */
typedef struct
{
  const char *name;
  gboolean (*run) (GBytes *input); /* returns whether the reader took it */
  void (*add_seeds) (GPtrArray *seeds);
  gboolean ignores_digests; /* so that a changed code still passes for what it was */
} FuzzTarget;

extern const FuzzTarget fuzz_army;
extern const FuzzTarget fuzz_battle;
extern const FuzzTarget fuzz_code;
extern const FuzzTarget fuzz_event;
extern const FuzzTarget fuzz_list;
extern const FuzzTarget fuzz_pack;
extern const FuzzTarget fuzz_pdf;
extern const FuzzTarget fuzz_text;

/* They end with NULL. */
extern const FuzzTarget *const fuzz_targets[];

/* Gets ready for @target, and returns a new array of its seeds, of GBytes. */
GPtrArray *fuzz_begin (const FuzzTarget *target);

/* Returns the new contents of a file, by its path from tests/. */
GBytes *fuzz_load (const char *path);

/* Adds the files of a folder of tests/ whose names match the glob @pattern. */
void fuzz_add_files (GPtrArray *seeds, const char *folder, const char *pattern);

/* Returns a new array of a few armies of every game. */
GPtrArray *fuzz_collect_armies (void);

/* No fuzzer can guess a checksum or a compressed stream, so an input has them made for it. This
 * returns a new copy in which “<deflate>…</>”, “<base64>…</>” and “<code>LABEL:BODY</>”, which may
 * stand inside one another, have been replaced by what they call for. */
GBytes *fuzz_expand (GBytes *input);

/* Appends what expands to the code that holds @army's whole file. */
void fuzz_append_parcel (GString *out, const MusterArmyData *army);

/* Changes, drops or repeats a whole value of the JSON in @text, and leaves its syntax sound. What
 * it puts in may come from @other. Returns FALSE if there is no JSON to change. */
gboolean fuzz_mutate_json (GRand *rand, GString *text, GBytes *other);

/* Asserts that @words, which it frees and which may be NULL, are fit to show. */
void fuzz_check_words (char *words);

/* Asserts that @error says why, and returns FALSE. */
gboolean fuzz_check_refusal (const GError *error);

void fuzz_check_army (MusterArmyData *army);
void fuzz_check_list (MusterList *list);

/* Opens @contents as the window opens a text or a PDF, and checks each army in them. */
gboolean fuzz_check_delivery (GBytes *contents);
