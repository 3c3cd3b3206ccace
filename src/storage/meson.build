storage_deps = [core_dep, dependency('json-glib-1.0', version: '>= 1.6')]

storage_dep = declare_dependency(
  link_with: static_library(
    'muster-storage',
    'muster-army-file.c',
    'muster-catalogue.c',
    'muster-entry.c',
    'muster-file.c',
    'muster-json-reader.c',
    'muster-json-syntax.c',
    'muster-json-writer.c',
    'muster-library.c',
    'muster-list-reader.c',
    'muster-notebook.c',
    'muster-player.c',
    'muster-prompts-json.c',
    'muster-purchases-json.c',
    'muster-restriction-reader.c',
    'muster-rule-changes.c',
    'muster-rules-json.c',
    'muster-slot-reader.c',
    'muster-stored-army.c',
    dependencies: storage_deps,
  ),
  dependencies: storage_deps,
)
