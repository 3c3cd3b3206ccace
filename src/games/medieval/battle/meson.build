game_sources += files(
  'muster-medieval-facts.c',
  'muster-medieval-play.c',
)
