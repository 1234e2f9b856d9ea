core_sources += files(
  'path.c',
  'search.c',
  'trace-recorder.c',
  'trace.c',
)

subdir('kernels')
