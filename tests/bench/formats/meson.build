benchmarks += {'reading': {'sources': files('reading.c'), 'dependencies': solving}}
