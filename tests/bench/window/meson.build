benchmarks += {
  'launch': {
    'sources': files('bench-launch.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
    'c_args': schema_argument,
  },
  'window': {'sources': files('bench-window.c'), 'dependencies': driver, 'depends': compiled_schemas},
}
