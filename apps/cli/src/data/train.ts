import { resolve } from 'node:path'
import { classifier, regressor, saveModel } from '@nigh/estimators'
import { createIndex, save } from '@nigh/indexes'
import { checkWritable, writeWhole } from '@nigh/kit'
import { type Flags, parseFlags } from './flags.js'
import { fit, openLesson, validate } from './lesson.js'
import { blaming } from './metrics.js'
import type { About } from './model.js'
import { printSummary, summarise } from './summary.js'

export async function train(file: string, flags: Flags): Promise<void> {
  const settings = parseFlags(flags)
  const { metric, ties, json } = settings
  const out = settings.out as string
  await checkWritable(out, [file, metric ?? file])
  const lesson = await openLesson(file, settings)
  const { table, measure } = lesson.space
  const { name, task, rows, values } = lesson.target
  const { recipe, points } = await fit(lesson, rows, values)
  const summary = summarise(lesson, await blaming(metric, () => validate(lesson)), recipe)

  const { k } = summary.chosen
  const index = createIndex(measure.distance, points(rows))
  const model =
    task === 'classify'
      ? classifier(index, values, { k, ties })
      : regressor(index, values as number[], { k })
  const about: About = {
    ...recipe,
    target: name,
    metric: measure.name,
    hasOwnMetric: measure.takes === 'any',
    unit: table.unit,
    numbers: rows.map((row) => table.numberOf(row)),
  }
  await writeWhole(out, saveModel(model, save, about))
  printSummary({ ...summary, model: resolve(out) }, json)
}
