#!/usr/bin/env node
import manifest from '../package.json' with { type: 'json' }

// npm only warns of this, and an older Node would fail obscurely or run without the kernels.
if (Number.parseInt(process.versions.node, 10) < Number(manifest.engines.node.slice('>='.length))) {
  console.error(`error: nigh needs Node ${manifest.engines.node}, and this is ${process.version}`)
  process.exit(1)
}

// A static import would load, and perhaps fail, before that check.
await import('./program.js')
