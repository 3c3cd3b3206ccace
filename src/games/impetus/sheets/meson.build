game_sources += files(
  'muster-impetus-sheets.c',
)
