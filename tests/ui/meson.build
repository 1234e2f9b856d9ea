subdir('files')
subdir('inspector')
subdir('maze')
