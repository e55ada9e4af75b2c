import { errorCount, randomLabel } from '@nigh/estimators'
import { formatCount, TIE_RULES } from '@nigh/kit'
import { renderPage } from '@nigh/kit/page'
import { Confusion, type Curve, Curves, Figure } from '@nigh/kit/report'
import { DISTANCES } from '../distances.js'
import type { Evaluator, Scores } from '../evaluate.js'
import { METHODS, methodOf } from '../methods.js'
import type { Published } from '../published.js'
import { firstImages } from '../subset.js'
import { resultsOf } from '../summary.js'
import { type Mistake, Mistakes } from './mistakes.js'
import { STYLE } from './style.js'

const [FEWEST_SHOWN, MOST_SHOWN] = [3, 9]

export async function renderReport(
  name: string,
  evaluator: Evaluator,
  scores: { readonly test: Scores; readonly validation?: Scores; readonly alone?: Scores },
  published?: Published,
): Promise<string> {
  const { data, settings } = evaluator
  const { train } = data
  const { shortlister } = evaluator
  const methodName = methodOf(settings)
  const { test, alone, validation = await evaluator.validate(methodName) } = scores
  const k = validation.best.settings.k as number
  const { predictions, loss } = test.candidates[validation.candidates.indexOf(validation.best)]
  const shown = Math.min(Math.max(k, FEWEST_SHOWN), MOST_SHOWN, train.count)
  const mistakes = await mistakesOf(evaluator, test.actual, predictions, shown)
  // A costly distance is tried on a tenth of the images.
  const recalled = await evaluator.test(
    [1],
    shortlister ? firstImages(train, Math.ceil(train.count / 10)) : train,
  )
  const guesses = await randomLabel(train.labels).predictAll(test.actual)
  const method = METHODS[methodName].title
  const title = `Nearest neighbours on ${name}`
  return renderPage(
    title,
    STYLE,
    <main>
      <h1>{title}</h1>
      <p>
        Each of {formatCount(data.test.count)} test images is labelled by a vote of its k nearest
        among {formatCount(train.count)} training images, by {DISTANCES[settings.distance].title}. A
        tied vote goes to {TIE_RULES[settings.ties]}.
        {shortlister &&
          ` The distance sees only a shortlist of ${settings.shortlist}, which a cheaper one picks.`}
      </p>
      <dl class="figures">
        <Figure name={`Test error, k = ${k}`} errors={loss} total={data.test.count} />
        <Figure
          name="Validation error"
          errors={validation.best.loss}
          total={validation.actual.length}
        />
        <Figure
          name="1-NN on training"
          errors={recalled.best.loss}
          total={recalled.actual.length}
        />
        <Figure
          name="Random guesses"
          errors={errorCount(test.actual, guesses)}
          total={data.test.count}
        />
      </dl>
      <p>
        Training error says little, since every image is its own nearest neighbour. So{' '}
        {settings.ks.length > 1 ? 'k was picked' : 'the training images are also scored'} by{' '}
        {method} validation, which labels each by the others only.
        {settings.seed !== undefined &&
          methodName !== 'loo' &&
          ` They were shuffled with the seed ${settings.seed}.`}
      </p>

      <h2>Error against k</h2>
      <p>
        {settings.ks.length > 1 && 'The shaded k has the fewest validation errors. '}The small
        figures count errors.
        {published && ' The published results do not state their rule for ties.'}
      </p>
      <Curves curves={curvesOf({ test, validation, alone }, published)} chosen={k} />

      <Confusion actual={test.actual} predicted={predictions} k={k} />

      <h2>Misclassified images: {formatCount(mistakes.length)}</h2>
      <p>
        Each test image is framed, and followed by its {shown} nearest training images. A label is
        red where it differs from the test image's.
      </p>
      <Mistakes data={data} mistakes={mistakes} />
    </main>,
  )
}

function curvesOf(
  { test, validation, alone }: { test: Scores; validation: Scores; alone?: Scores },
  published?: Published,
): Curve[] {
  const tested = resultsOf(test, published)
  const theirs = tested.flatMap(({ k, total, published: errors }) =>
    errors ? [{ k, errors, total }] : [],
  )
  return [
    { name: 'Test', color: '#2563c9', results: tested },
    { name: 'Validation', color: '#d97706', results: resultsOf(validation) },
    { name: 'Shortlist', color: '#7b8494', dashed: true, results: alone ? resultsOf(alone) : [] },
    { name: 'Published', color: '#7b8494', dashed: true, results: theirs },
  ].filter(({ results }) => results.length > 0)
}

async function mistakesOf(
  evaluator: Evaluator,
  actual: readonly number[],
  predicted: readonly number[],
  shown: number,
): Promise<Mistake[]> {
  const images = [...actual.keys()].filter((image) => actual[image] !== predicted[image])
  const explanations = await evaluator.explain(images, shown)
  return images.map((image, i) => ({
    image,
    actual: actual[image],
    predicted: predicted[image],
    neighbors: explanations[i].neighbors,
  }))
}
