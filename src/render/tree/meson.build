core_sources += files('thumbnail.c')
