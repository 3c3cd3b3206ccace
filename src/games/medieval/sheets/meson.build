game_sources += files(
  'muster-medieval-sheet-page.c',
  'muster-medieval-sheet-set-up.c',
  'muster-medieval-sheets.c',
)
