game_sources += files(
  'muster-impetus-facts.c',
  'muster-impetus-play.c',
)
