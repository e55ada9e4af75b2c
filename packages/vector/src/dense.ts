// Temporary float32 matrices in this thread's scratch memory, and the program's algebra on them.
import { canMount, createArena, type Instance, mount } from '@nigh/runtime'
import { type Exports, programOf } from './program.js'
import type { Store } from './store.js'

/** A view of floats, whose steps say how far apart its rows and columns are. */
export interface Dense {
  readonly start: number
  readonly rows: number
  readonly columns: number
  readonly rowStep: number
  readonly columnStep: number
}

export function rowsOf(matrix: Dense, first: number, rows: number): Dense {
  return { ...matrix, start: matrix.start + first * matrix.rowStep, rows }
}

export function columnsOf(matrix: Dense, first: number, columns: number): Dense {
  return transposed(rowsOf(transposed(matrix), first, columns))
}

export function transposed({ start, rows, columns, rowStep, columnStep }: Dense): Dense {
  return { start, rows: columns, columns: rows, rowStep: columnStep, columnStep: rowStep }
}

/** Rows come in fours and columns in eights. Everything is lost when the calling function returns. */
export class Algebra {
  private constructor(
    private readonly instance: Instance<Exports>,
    private free: number,
    private readonly end: number,
  ) {}

  /** Undefined if there is no memory for this many floats. */
  static open({ arena, module }: Store, floats: number): Algebra | undefined {
    // A small store works in the same memory, so its workspace is left alone.
    const room = createArena(0, arena.workspaceSize + 4 * floats)
    if (!canMount(room)) return undefined
    const { instance, workspace } = mount<Exports>(room, programOf(module), 0)
    const start = (workspace + arena.workspaceSize) / 4
    return new Algebra(instance, start, start + floats)
  }

  create(rows: number, columns: number): Dense {
    const start = this.free
    this.free += rows * columns
    if (this.free > this.end) throw new Error('Too little scratch memory was set aside')
    return { start, rows, columns, rowStep: columns, columnStep: 1 }
  }

  /** The values of a matrix that has no gaps. */
  values({ start, rows, columns }: Dense): Float32Array {
    return this.instance.floats.subarray(start, start + rows * columns)
  }

  copy({ start, rows, columns, rowStep, columnStep }: Dense): Dense {
    const out = this.create(rows, columns)
    this.instance.exports.copyMatrix(4 * out.start, 4 * start, rows, columns, rowStep, columnStep)
    return out
  }

  multiply(a: Dense, b: Dense): Dense {
    const { start, rows, columns } =
      b.rowStep === b.columns && b.columnStep === 1 ? b : this.copy(b)
    const product = this.create(a.rows, columns)
    for (let row = 0; row < a.rows; row += 4) {
      const [out, four] = [product, a].map((matrix) => 4 * rowsOf(matrix, row, 4).start)
      this.instance.exports.multiplyFourRows(
        out,
        four,
        a.rowStep,
        a.columnStep,
        4 * start,
        rows,
        columns,
      )
    }
    return product
  }

  /** Changes the matrix, which must have no gaps. */
  orthonormalise(matrix: Dense): Dense {
    const { start, rows, columns } = matrix
    for (let row = 0; row < rows; row++)
      this.instance.exports.orthonormalise(4 * start, row, columns)
    return matrix
  }

  squaredLengths({ start, rows, columns, rowStep }: Dense): Float32Array {
    return new Float32Array(rows).map((_, row) => {
      const address = 4 * (start + row * rowStep)
      return this.instance.exports.dot(address, address, columns)
    })
  }
}
