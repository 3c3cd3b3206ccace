game_sources += files(
  'muster-medieval-sheets.c',
)
