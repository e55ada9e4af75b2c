import { inlineWasm } from '@nigh/runtime'
import wasm from './generated/kernel.js'

export const compile: () => WebAssembly.Module | undefined = /* @__PURE__ */ inlineWasm(wasm)
