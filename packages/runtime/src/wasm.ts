const PAGE_SIZE = 1 << 16

/**
 * Wraps a module given in base64, which is compiled when first asked for. The answer is undefined
 * where Wasm is missing or forbidden.
 */
export function inlineWasm(base64: string): () => WebAssembly.Module | undefined {
  let tried = false
  let module: WebAssembly.Module | undefined
  return () => {
    if (tried) return module
    tried = true
    try {
      module = new WebAssembly.Module(Uint8Array.fromBase64(base64))
    } catch {
      // Callers then use the plain definition, which gives the same answers.
    }
    return module
  }
}

/** Always marked as shared, so that one binary serves with and without threads. */
export function createMemory(size: number): WebAssembly.Memory {
  const pages = Math.ceil(size / PAGE_SIZE)
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true })
}

/** Rounds up to whole cache lines. */
export function aligned(size: number): number {
  return Math.ceil(size / 64) * 64
}
