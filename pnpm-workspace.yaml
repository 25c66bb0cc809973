packages:
  - packages/*
  - apps/*
  - compat
allowBuilds:
  esbuild: false
  pnpm: true
permissions:
  tsdown:
    skills: false
