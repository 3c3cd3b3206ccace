print_deps = [core_dep, dependency('pangocairo'), dependency('cairo-pdf')]

print_resources = gnome.compile_resources(
  'muster-print-resources',
  'print.gresource.xml',
  c_name: 'muster_print',
)

print_dep = declare_dependency(
  link_with: static_library(
    'muster-print',
    'muster-battle-sheet.c',
    'muster-box.c',
    'muster-canvas.c',
    'muster-csv-writer.c',
    'muster-glyph-svg.c',
    'muster-glyph.c',
    'muster-html-writer.c',
    'muster-layout-card.c',
    'muster-layout-cutouts.c',
    'muster-layout-digests.c',
    'muster-layout-facts.c',
    'muster-layout-frame.c',
    'muster-layout-markers.c',
    'muster-layout-match.c',
    'muster-layout-notes.c',
    'muster-layout-table.c',
    'muster-layout-tracks.c',
    'muster-markdown-writer.c',
    'muster-monospace.c',
    'muster-pages.c',
    'muster-pdf-writer.c',
    'muster-png-writer.c',
    'muster-sheet.c',
    'muster-text-writer.c',
    'muster-track-grid.c',
    'muster-typesetter.c',
    glyph_sources,
    print_resources,
    dependencies: print_deps,
  ),
  dependencies: print_deps,
)
