packages:
  - packages/*
  - apps/*

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# Lets a script anywhere in a clone import the packages, as the examples in the docs do.
publicHoistPattern:
  - "@nigh/*"
