ui_resources = gnome.compile_resources(
  'muster-ui-resources',
  'ui.gresource.xml',
  c_name: 'muster_ui',
  source_dir: ['.', '../data/icons'],
)
