games_deps = [storage_dep, print_dep]

games_dep = declare_dependency(
  link_with: static_library(
    'muster-games',
    'armati/muster-armati-light-division.c',
    'armati/muster-armati-notation.c',
    'armati/muster-armati-sheet-notes.c',
    'armati/muster-armati-sheet-units.c',
    'armati/muster-armati-sheet.c',
    'armati/muster-armati-troops.c',
    'armati/muster-armati.c',
    'muster-registry.c',
    game_resources,
    dependencies: games_deps,
  ),
  dependencies: games_deps,
)
