core_sources += files(
  'catalogue.c',
  'job.c',
  'problem.c',
  'summary.c',
)

subdir('compare')
subdir('inspect')
subdir('maze')
subdir('puzzle')
