import { resolve } from 'node:path'
import { checkWritable, writeWhole } from '@nigh/kit'
import { type Flags, parseFlags } from './flags.js'
import { fit, openLesson, validate } from './lesson.js'
import { blaming } from './metrics.js'
import { printSummary, summarise } from './summary.js'

export async function evaluate(file: string, flags: Flags): Promise<void> {
  const settings = parseFlags(flags)
  const { report, metric, json } = settings
  if (report) await checkWritable(report, [file, metric ?? file])
  const lesson = await openLesson(file, settings)
  const { recipe } = await fit(lesson, lesson.target.rows, lesson.target.values)
  const validation = await blaming(metric, () => validate(lesson))
  const summary = summarise(lesson, validation, recipe)
  if (report) {
    // The libraries for charts are slow to load.
    const { renderReport } = await import('./report.js')
    await writeWhole(report, renderReport(lesson, validation, summary))
  }
  printSummary({ ...summary, report: report && resolve(report) }, json)
}
