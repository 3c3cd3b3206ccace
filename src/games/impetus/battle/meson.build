game_sources += files(
  'muster-impetus-events.c',
  'muster-impetus-facts.c',
  'muster-impetus-fields.c',
  'muster-impetus-muster.c',
  'muster-impetus-play.c',
  'muster-impetus-settle.c',
  'muster-impetus-units.c',
)
