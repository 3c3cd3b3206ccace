game_sources += files(
  'muster-medieval-combat.c',
  'muster-medieval-facts.c',
  'muster-medieval-fields.c',
  'muster-medieval-play.c',
  'muster-medieval-state.c',
)
