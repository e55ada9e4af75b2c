import { InputError } from '../input-error.js'
import type { Cells } from '../tables/cells.js'
import { LIMITS, Table, type Vectors } from '../tables/table.js'
import type { NumberFile, Values } from './binary.js'

/** A file of numbers, with all but its first axis flattened. Columns are made only if they are asked for. */
export class ArrayTable extends Table {
  readonly vectors: Vectors<Values>

  constructor(name: string, { shape, values }: NumberFile) {
    super(name, 'row')
    if (values.length === 0 || shape.length === 0)
      throw new InputError(`${name}: has no rows: its shape is (${shape.join(', ')})`)
    if (shape[0] > LIMITS.rows) this.refuseSize(LIMITS.rows, 'rows')
    this.length = shape[0]
    this.isNamed = false
    this.vectors = { values, dimensions: values.length / shape[0] }
  }

  override get columns(): readonly Cells[] {
    if (super.columns.length > 0) return super.columns
    const { values, dimensions } = this.vectors
    if (values.length > LIMITS.cells) this.refuseSize(LIMITS.cells, 'cells')
    for (let column = 0; column < dimensions; column++)
      this.addColumn(String(column + 1)).vector = ''
    const columns = super.columns
    for (let at = 0; at < values.length; at++) columns[at % dimensions].pushNumber(values[at])
    return columns
  }

  protected override get blanks(): number {
    return 0
  }
}
