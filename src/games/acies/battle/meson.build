game_sources += files(
  'muster-acies-play.c',
)
