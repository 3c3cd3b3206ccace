print_deps = [core_dep, dependency('pangocairo'), dependency('cairo-pdf')]

print_dep = declare_dependency(
  link_with: static_library(
    'muster-print',
    'muster-glyph.c',
    'muster-pages.c',
    'muster-pdf-writer.c',
    'muster-sheet.c',
    'muster-text-writer.c',
    glyph_sources,
    dependencies: print_deps,
  ),
  dependencies: print_deps,
)
