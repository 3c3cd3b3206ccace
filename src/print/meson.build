print_deps = [core_dep, dependency('pangocairo'), dependency('cairo-pdf')]

print_dep = declare_dependency(
  link_with: static_library(
    'muster-print',
    'muster-battle-sheet.c',
    'muster-box.c',
    'muster-canvas.c',
    'muster-glyph.c',
    'muster-layout-digests.c',
    'muster-layout-facts.c',
    'muster-layout-frame.c',
    'muster-layout-match.c',
    'muster-layout-notes.c',
    'muster-layout-table.c',
    'muster-layout-tracks.c',
    'muster-monospace.c',
    'muster-pages.c',
    'muster-pdf-writer.c',
    'muster-sheet.c',
    'muster-text-writer.c',
    'muster-track-grid.c',
    'muster-typesetter.c',
    glyph_sources,
    dependencies: print_deps,
  ),
  dependencies: print_deps,
)
