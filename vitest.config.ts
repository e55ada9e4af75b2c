import { defineConfig } from 'vitest/config'

function project(name: string, include: string[], timeout: number) {
  return { test: { name, include, testTimeout: timeout, hookTimeout: timeout } }
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('source', ['{packages/*,apps/*,docs}/test/**/*.test.ts'], 120_000),
      // These install the tarballs outside the checkout, and so need a registry.
      project('packages', ['packages/tooling/installs/*.test.ts'], 400_000),
    ],
  },
})
