// The Wasm program, as JavaScript sees it. `assembly/` documents each function.
import type { Program } from '@nigh/runtime'

type Address = number

export interface Exports {
  useTangents(workspace: Address, width: number, height: number, twoSided: boolean): Address
  aimTangents(): void
  multiplyTangents(): void

  useDistortion(workspace: Address, width: number, height: number, range: number): Address
  aimDistortion(): void
  sumDistortion(most: number): number

  fillCosts(query: Address, rows: number, point: Address, columns: number, costs: Address): void
  assign(costs: Address, size: number, room: Address): void
}

const imports = {}

export function programOf(module: WebAssembly.Module): Program {
  return { module, imports }
}
