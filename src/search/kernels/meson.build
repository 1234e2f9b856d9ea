core_sources += files(
  'bucket-queue.c',
  'calendar-queue.c',
  'heap.c',
)
