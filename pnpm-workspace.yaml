packages:
  - packages/*
  - apps/*
allowBuilds:
  core-js: false
  esbuild: false
