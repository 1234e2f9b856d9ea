core_sources += files('lens.c', 'listing.c', 'steps.c', 'words.c')
