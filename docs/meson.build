# The chapters of Help, in order. The other pages here are for those who work on Muster.
manual_chapters = files(
  'guide.md',
  'advisor.md',
  'printouts.md',
  'battles.md',
  'armati-table.md',
  'impetus-table.md',
  'scenarios.md',
  'medieval-table.md',
  'acies.md',
  'acies-table.md',
  'lists.md',
  'editor.md',
  'events.md',
  'desk.md',
  'list-text.md',
  'command-line.md',
  'battle-commands.md',
  'file-formats.md',
  'list-format.md',
)

manual = custom_target(
  'manual',
  input: manual_chapters,
  output: 'manual.txt',
  command: [find_program('python3'), files('../build-aux/compile-help.py'), '@OUTPUT@', '@INPUT@'],
)

manual_resources = gnome.compile_resources(
  'muster-manual-resources',
  'manual.gresource.xml',
  c_name: 'muster_manual',
  dependencies: manual,
)
