core_sources += files(
  'path.c',
  'search.c',
  'step-log.c',
  'trace-recorder.c',
  'trace.c',
)

subdir('kernels')
