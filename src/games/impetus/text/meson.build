game_sources += files(
  'muster-impetus-text.c',
)
