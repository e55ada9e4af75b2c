#!/usr/bin/env node
// Turns each entry into a string in `src/generated/`, so that users' bundlers have no file to find:
// `assembly/*.ts` becomes Wasm in base64, and anything else a self-contained script for workers.
import { mkdir, writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const WASM_FLAGS = [
  ...['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,threads'],
  ...['--importMemory', '--noExportMemory', '--sharedMemory', '--maximumMemory', '65536'],
  // These two warn of embeddings without SIMD and of 64-bit memories, and neither is a target.
  ...['--disableWarning', '112', '--disableWarning', '201'],
  // Function names make profiles readable, but only a profiler should pay for them.
  ...(process.env.NIGH_PROFILE ? ['--debug'] : []),
]

/** @param {string} entry @returns {Promise<string>} */
async function compileWasm(entry) {
  const { main } = await import('assemblyscript/asc')
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map()
  const { error, stderr } = await main([entry, ...WASM_FLAGS, '-o', 'wasm', '-t', 'text'], {
    writeFile: (name, contents) => void files.set(name, contents),
  })
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`)
  if (/^\s*\(data /m.test(String(files.get('text')))) {
    throw new Error(`${entry} has static data, which every new instance would write over an arena`)
  }
  return Buffer.from(files.get('wasm') ?? '').toString('base64')
}

/** @param {string} entry @returns {Promise<string>} */
async function bundleScript(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    // From the built file, every worker would get the checksum's table, which none uses.
    alias: {
      '@nigh/runtime': fileURLToPath(new URL('../../runtime/src/index.ts', import.meta.url)),
    },
    format: 'esm',
    target: 'es2025',
    minify: !process.env.NIGH_PROFILE,
    write: false,
  })
  // Without a name, each frame of a stack trace would hold the whole script as a URL.
  return `${outputFiles[0].text}//# sourceURL=nigh/${basename(process.cwd())}/${basename(entry, '.ts')}.js`
}

await mkdir('src/generated', { recursive: true })
for (const entry of process.argv.slice(2)) {
  const text = await (entry.startsWith('assembly/') ? compileWasm(entry) : bundleScript(entry))
  const source = `const text: string = ${JSON.stringify(text)}\nexport default text\n`
  await writeFile(`src/generated/${basename(entry)}`, source)
}
