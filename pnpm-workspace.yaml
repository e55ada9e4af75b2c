packages:
  - packages/*
  - apps/*
  - docs

# These come with their binaries, so their install scripts have nothing to do.
allowBuilds:
  esbuild: false
  usearch: false

# Lets a script anywhere in a clone import the packages, as the examples in the docs do.
publicHoistPattern:
  - "@nigh/*"
