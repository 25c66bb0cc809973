packages:
  - packages/*
  - apps/*
  - compat
allowBuilds:
  core-js: false
  esbuild: false
