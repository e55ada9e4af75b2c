import type { Mnist } from '@nigh/datasets'
import { formatCount } from '@nigh/kit'
import { renderPage } from '@nigh/kit/page'
import type { VNode } from 'preact'
import { COMPARISON_HEAD, cellsOf, NEIGHBORS_SHOWN, type Outcome } from '../compare.js'
import { DISTANCES } from '../distances.js'
import { type Pictures, picturesOf } from './pictures.js'
import { Strip } from './strip.js'
import { STYLE } from './style.js'

export function renderComparison(name: string, data: Mnist, outcomes: readonly Outcome[]): string {
  const title = `Distances compared on ${name}`
  const pictures = picturesOf(data)
  const hasPublished = outcomes.some(({ entry }) => entry.published)
  return renderPage(
    title,
    STYLE,
    <main>
      <h1>{title}</h1>
      <p>
        Each of {formatCount(data.test.count)} test images is labelled by a vote of its k nearest
        among {formatCount(data.train.count)} training images. A distance with a shortlist sees only
        that many of them, picked by a cheaper one, whose own errors are beside it.
        {hasPublished &&
          ' The published errors come from other settings, and from no shortlist or a different one.'}
      </p>
      <div class="comparison">
        <table>
          <thead>
            <tr>
              {COMPARISON_HEAD.map((text) => (
                <th scope="col" key={text}>
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {outcomes.map(({ entry }) => (
              <tr key={entry.distance}>
                {cellsOf(entry).map((cell, i) => (
                  <td key={COMPARISON_HEAD[i]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p>
        Below are some of Euclidean distance's mistakes that each other distance puts right. The
        framed test image is shown twice: first with its {NEIGHBORS_SHOWN} nearest training images
        by Euclidean distance, and then with those by the other. A label is red where it differs
        from the test image's.
      </p>
      {outcomes
        .slice(1)
        .toSorted((a, b) => a.entry.errors - b.entry.errors)
        .map((outcome) => (
          <Fixes key={outcome.entry.distance} data={data} pictures={pictures} {...outcome} />
        ))}
    </main>,
  )
}

function Fixes(props: Outcome & { data: Mnist; pictures: Pictures }): VNode {
  const { data, pictures, entry, fixes } = props
  return (
    <section>
      <h2>Fixed by {DISTANCES[entry.distance].title}</h2>
      <p>
        It puts {formatCount(entry.fixed)} right, and gets {formatCount(entry.broken)} others wrong.
      </p>
      <div class="cases" style={{ '--shown': NEIGHBORS_SHOWN }}>
        {fixes.map(({ image, before, after }) => (
          <figure key={image}>
            <figcaption>
              <small>test image {image}</small>
            </figcaption>
            {[before, after].map(({ neighbors }, row) => (
              <Strip
                key={row}
                image={image}
                actual={data.test.labels[image]}
                neighbors={neighbors}
                pictures={pictures}
              />
            ))}
          </figure>
        ))}
      </div>
    </section>
  )
}
