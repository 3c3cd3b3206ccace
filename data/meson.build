subdir('desktop')
subdir('games')
subdir('glyphs')

schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

# The program looks for this copy when it runs from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
