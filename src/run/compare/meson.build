core_sources += files('csv.c', 'figures.c', 'study.c')
