game_sources += files(
  'muster-medieval-sheet-hits.c',
  'muster-medieval-sheet-matrix.c',
  'muster-medieval-sheet-page.c',
  'muster-medieval-sheet-set-up.c',
  'muster-medieval-sheets.c',
)
