ui_sources += files('inspector.c')
