schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

# Beside the program, for running it uninstalled.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'fr_data')

gnome.post_install(glib_compile_schemas: true)
