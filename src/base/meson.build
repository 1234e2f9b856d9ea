core_sources += files(
  'budget.c',
  'error.c',
  'paged-array.c',
  'parallel.c',
  'vector.c',
)
