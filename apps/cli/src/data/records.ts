import type { Table } from '@nigh/datasets'

/** A row for JSON. A cell is a number only if that spells it again, and null if it is blank. */
export function recordOf(table: Table, row: number, withVectors = true): Record<string, unknown> {
  const kept = table.records[row]
  if (table.isNamed && typeof kept === 'object' && kept !== null)
    return kept as Record<string, unknown>
  const fields = new Map<string, unknown>()
  for (const cells of table.columns) {
    const { name, vector } = cells
    const text = cells.text(row)
    const isNumber = /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]\d+)?$/.test(text) && !table.isList
    const value = isNumber ? Number(text) : text || null
    if (vector !== undefined && !withVectors) continue
    if (!vector) fields.set(name, value)
    else if (Array.isArray(fields.get(vector))) (fields.get(vector) as unknown[]).push(value)
    else fields.set(vector, [value])
  }
  return Object.fromEntries(fields)
}
