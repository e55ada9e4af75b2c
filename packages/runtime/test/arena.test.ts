import { expect, it } from 'vitest'
import { commit, createArena, inlineWasm, mount } from '../src/index.js'

// The smallest module there is: the magic number and the version.
const program = { module: inlineWasm('AGFzbQEAAAA=')(), imports: {} }

function firstByte(arena) {
  const { instance, data } = mount(arena, program, 0)
  return instance.bytes[data]
}

it('gives a large arena its own memory, with a workspace for each thread', () => {
  const arena = createArena(1 << 24, 1000)
  const [first, second] = [0, 1].map((thread) => mount(arena, program, thread))
  expect(first.instance.bytes.buffer).toBe(arena.buffer)
  expect(first.workspace).toBeGreaterThanOrEqual(first.data + (1 << 24))
  expect(second.workspace).toBeGreaterThanOrEqual(first.workspace + 1000)
})

it('keeps what was committed to small arenas, though they outgrow the scratch memory', () => {
  const arenas = Array.from({ length: 30 }, () => createArena(1 << 22, 0))
  arenas.forEach((arena, i) => {
    const mounted = mount(arena, program, 0)
    mounted.instance.bytes[mounted.data] = i + 1
    commit(arena, mounted)
  })
  expect(arenas.some(({ memory }) => memory)).toBe(false)
  expect(arenas.map(firstByte)).toEqual(arenas.map((_, i) => i + 1))
})

it('answers undefined for Wasm that cannot be compiled', () => {
  expect(inlineWasm('AAAA')()).toBeUndefined()
})
