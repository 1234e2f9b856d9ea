core_sources += files('maze.c')

subdir('agents')
subdir('edit')
subdir('generators')
subdir('search')
