game_sources += files(
  'muster-play-board.c',
  'muster-play-moves.c',
  'muster-ranks.c',
)

subdir('sheets')
