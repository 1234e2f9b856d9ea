# For the 'sources' of a benchmark that races a yardstick.
yardstick_sources = files('yardstick.c')

subdir('optimal')
subdir('anytime')
subdir('mazes')
subdir('commands')
subdir('window')
