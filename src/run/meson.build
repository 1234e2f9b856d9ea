core_sources += files(
  'catalogue.c',
  'job.c',
  'landmarks.c',
  'moment.c',
  'playback.c',
  'problem.c',
  'replay.c',
  'run.c',
  'summary.c',
)

subdir('compare')
subdir('inspect')
subdir('maze')
subdir('puzzle')
