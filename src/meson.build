# Each layer is a static library with only its own dependencies, so that they point one way.
subdir('core')
subdir('storage')
subdir('import')
subdir('print')
subdir('share')
subdir('games')
subdir('cli')
subdir('gui')
