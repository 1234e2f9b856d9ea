tests += {
  'inspector': {
    'sources': files('test-inspector.c'),
    'dependencies': [driver, solving],
    'depends': compiled_schemas,
  },
}
benchmarks += {
  'inspector-frames': {
    'sources': files('bench-inspector.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
  },
}
