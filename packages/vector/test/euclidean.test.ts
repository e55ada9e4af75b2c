import { runInNewContext } from 'node:vm'
import { describe, expect, it } from 'vitest'
import { euclidean, matrix } from '../src/index.js'

describe('euclidean', () => {
  it('does not wrap around on bytes', () => {
    expect(euclidean(Uint8Array.of(0, 0), Uint8Array.of(3, 4))).toBe(5)
    const [black, white] = [0, 255].map((value) => new Uint8Array(70_000).fill(value))
    expect(euclidean(black, white)).toBe(Math.sqrt(4_551_750_000))
  })

  it.each([2 ** -1070, 2 ** -600, 2 ** 600, 2 ** 1020])(
    'neither underflows nor overflows at %d',
    (scale) => {
      expect(euclidean([0, 0], [3 * scale, 4 * scale])).toBe(5 * scale)
    },
  )

  it('names what is wrong with its arguments', () => {
    expect(() => euclidean([1, 2], [1])).toThrow(
      'The second vector has length 1, but 2 was expected',
    )
    expect(() => euclidean([1, Number.NaN], [1, 2])).toThrow('The first vector, column 1 is NaN')
    expect(() => euclidean(3, [1])).toThrow('The first vector is 3, not an array')
  })
})

describe('matrix', () => {
  it('reads rows without copying', () => {
    const data = Float32Array.of(1, 2, 3, 4, 5, 6)
    const rows = matrix(data, 2)
    expect([...rows].map((row) => [...row])).toEqual([
      [1, 2],
      [3, 4],
      [5, 6],
    ])
    expect(rows.at(-1).buffer).toBe(data.buffer)
    expect([rows.length, rows.at(3)]).toEqual([3, undefined])
  })

  it('refuses what does not make rows', () => {
    expect(() => matrix(new Uint8Array(7), 2)).toThrow('7 numbers do not make whole rows of 2')
    expect(() => matrix(new Uint8Array(4), 0)).toThrow(/dimensions/)
    expect(() => matrix([1, 2], 2)).toThrow(/typed array/)
    expect(() => matrix(new BigInt64Array(2), 2)).toThrow(/typed array/)
  })
})

describe('stored points', () => {
  const pack = (points) => euclidean.kernel.pack(points, 0)

  it.each([
    [[0, 255]],
    [[0.5, -3]],
    [[0.1, 1e300]],
    [Uint8Array.of(1, 255)],
    [Int8Array.of(-128, 127)],
    [Uint32Array.of(2 ** 32 - 1, 0)],
    [Float32Array.of(0.1, 2)],
  ])('come back as they went in: %o', (point) => {
    expect(pack([point]).point(0)).toStrictEqual(point)
  })

  it('lose nothing when rows differ in kind, or come from another realm', () => {
    expect(pack([Uint8Array.of(1, 2), [0.1, -7]]).point(1)).toEqual([0.1, -7])
    expect(pack(matrix(runInNewContext('Float64Array.of(1, 2, 0.1, -7)'), 2)).point(1)).toEqual([
      0.1, -7,
    ])
  })

  it.each([
    [[1, Number.NaN], 'Row 1, column 1 is NaN'],
    [Float32Array.of(-Infinity, 1), 'Row 1, column 0 is -Infinity'],
    [[1, '2'], 'Row 1, column 1 is the string "2"'],
    [[null, 1], 'Row 1, column 0 is null'],
    [[1], 'Row 1 has length 1, but 2 was expected'],
    [undefined, 'Row 1 is undefined, not an array'],
  ])('may not include %o', (row, message) => {
    expect(() => pack([[0, 0], row, [2, 2]])).toThrow(message)
  })

  it.each([Float32Array, Float64Array])('are checked to the last value of a large %o', (Type) => {
    const data = new Type(50_001 * 33)
    data[data.length - 1] = Number.NaN
    expect(() => pack(matrix(data, 33))).toThrow('Row 50000, column 32 is NaN')
  })
})
