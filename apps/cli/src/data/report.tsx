import { basename } from 'node:path'
import type { Validation } from '@nigh/estimators'
import { formatCount, formatNumber } from '@nigh/kit'
import { renderPage } from '@nigh/kit/page'
import { Confusion, Curves, Figure, REPORT_STYLE } from '@nigh/kit/report'
import type { VNode } from 'preact'
import type { Label, Lesson } from './lesson.js'
import { cellsOf, READING_HEAD, shorten } from './readings.js'
import { describeMethod, describeTask, describeVerdict, type Summary } from './summary.js'

const [MOST_MISTAKES, MOST_COLUMNS] = [50, 20]

const STYLE = `${REPORT_STYLE}
.figures { max-width: 36rem; }
.rows { overflow-x: auto; }
.rows table { font-size: 0.9rem; white-space: nowrap; }
.rows th, .rows td { padding: 0.35rem 1rem 0.35rem 0; border-bottom: 1px solid var(--line); text-align: left; }
.confusion th { padding: 0 0.4rem; }
`

export function renderReport(
  lesson: Lesson,
  validation: Validation<Label>,
  summary: Summary,
): string {
  const { task, target, file, chosen, baseline, results, columns, notes } = summary
  const title = `${target} in ${basename(file)}`
  const measure = task === 'classify' ? 'Error rate' : 'RMSE'
  const curves = [{ name: 'Validation', color: '#2563c9', results }]
  return renderPage(
    title,
    STYLE,
    <main>
      <h1>{title}</h1>
      <p>{describeTask(summary)}</p>
      <dl class="figures">
        <Figure {...chosen} name={`${measure}, k = ${chosen.k}`} />
        <Figure {...baseline} name="Baseline" />
      </dl>
      <p>{describeVerdict(summary).join(' ')}</p>

      <h2>{measure} against k</h2>
      <p>{describeMethod(summary)}.</p>
      <Curves curves={curves} chosen={chosen.k} />
      {task === 'classify' && (
        <Confusion
          actual={validation.actual}
          predicted={validation.best.predictions}
          k={chosen.k}
        />
      )}
      <Mistakes lesson={lesson} validation={validation} />

      <h2>Columns</h2>
      <p>{notes.join(' ')}</p>
      <Rows head={READING_HEAD} rows={columns.map(cellsOf)} />
    </main>,
  )
}

function Mistakes({
  lesson,
  validation,
}: {
  lesson: Lesson
  validation: Validation<Label>
}): VNode {
  const { table } = lesson.space
  const { task, name, rows: own } = lesson.target
  const { ids, actual, best } = validation
  const wrong = [...actual.keys()].filter((i) => actual[i] !== best.predictions[i])
  const gapOf = (i: number): number => Math.abs(+actual[i] - +best.predictions[i])
  if (task === 'regress') wrong.sort((a, b) => gapOf(b) - gapOf(a))
  const shown = table.columns
    .filter((cells) => cells.name !== name && cells.vector === undefined)
    .slice(0, MOST_COLUMNS)
  const spell = (value: Label): string =>
    task === 'regress' ? formatNumber(+value) : String(value)
  const rows = wrong
    .slice(0, MOST_MISTAKES)
    .map((i) => [
      String(table.numberOf(own[ids[i]])),
      spell(actual[i]),
      spell(best.predictions[i]),
      ...shown.map((cells) => shorten(cells.text(own[ids[i]]), 40)),
    ])
  const unit = table.unit[0].toUpperCase() + table.unit.slice(1)
  return (
    <>
      <h2>
        {task === 'regress'
          ? 'The largest errors'
          : `Misclassified rows: ${formatCount(wrong.length)}`}
      </h2>
      {task === 'classify' && wrong.length > rows.length && (
        <p>These are the first {rows.length}.</p>
      )}
      {rows.length > 0 && (
        <Rows head={[unit, name, 'Predicted', ...shown.map((cells) => cells.name)]} rows={rows} />
      )}
    </>
  )
}

function Rows({ head, rows }: { head: readonly string[]; rows: readonly string[][] }): VNode {
  return (
    <div class="rows">
      <table>
        <thead>
          <tr>
            {head.map((name) => (
              <th scope="col" key={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((cell, i) => (
                <td key={head[i]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
