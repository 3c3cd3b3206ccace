game_sources += files(
)

subdir('sheets')
