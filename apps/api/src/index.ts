#!/usr/bin/env node
// First, because an older Node would stop at the rest's syntax, and not say why.
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`OpenAgentEmail needs Node 26 or later. This is Node ${process.versions.node}.`)
  process.exit(1)
}

const { runCli } = await import('./cli/cli.ts')
await runCli(process.argv, process.env)
