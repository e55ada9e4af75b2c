import { defineConfig } from 'tsup'

// Every package builds with this file; tsup finds it by looking upwards.
export default defineConfig({
  format: 'esm',
  target: 'es2022',
  clean: true,
  removeNodeProtocol: false,
})
