game_sources += files(
  'muster-medieval-text.c',
)
