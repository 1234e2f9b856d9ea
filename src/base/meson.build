core_sources += files(
  'budget.c',
  'error.c',
  'locale.c',
  'paged-array.c',
  'parallel.c',
  'vector.c',
)
