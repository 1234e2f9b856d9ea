core_sources += files('goal-index.c', 'maze.c')

subdir('agents')
subdir('edit')
subdir('generators')
subdir('search')
