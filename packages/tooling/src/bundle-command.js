// Bundles the built `nigh` command into the root's `dist/`, for an install from git, which has no
// workspace to find the packages in.
import { build } from 'esbuild'

await build({
  entryPoints: ['apps/cli/dist/main.js'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  // linkedom tries for this, and does without it.
  external: ['canvas'],
  // Bundled CommonJS still uses these two.
  banner: {
    js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)",
  },
  define: { __filename: 'import.meta.url' },
  logLevel: 'error',
})
