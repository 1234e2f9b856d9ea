ui_sources += files('chooser.c')
