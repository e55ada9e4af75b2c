import { classifier, type Explanation } from '@nigh/estimators'
import { distortionModel, shapeContext, tangentDistance } from '@nigh/image'
import { createIndex, rerank } from '@nigh/indexes'
import { cosine, euclidean, manhattan, type Vector } from '@nigh/vector'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { Pending, useAsync } from './parts/async.js'
import { Button } from './parts/controls.js'
import { type Digits, fetchDigits } from './parts/data.js'
import { Pad } from './parts/pad.js'
import { Digit } from './parts/raster.js'
import { PIXELS, SIDE, TEST_DIGITS } from './subset.js'

const size = { width: SIDE, height: SIDE }

type Reader = (image: Vector) => Explanation<number>

function readersOf({ images, labels }: Digits): [string, Reader][] {
  const pixels = createIndex(euclidean, images)
  const searchers = {
    Euclidean: pixels,
    Manhattan: createIndex(manhattan, images),
    Cosine: createIndex(cosine, images),
    Tangent: rerank(pixels, tangentDistance(size), images, { shortlist: 300 }),
    Distortion: rerank(pixels, distortionModel(size), images, { shortlist: 300 }),
    'Shape context': rerank(pixels, shapeContext(size), images, { shortlist: 30 }),
  }
  return Object.entries(searchers).map(([name, searcher]) => {
    const model = classifier(searcher, labels, { k: 5 })
    return [name, (image) => model.explain(image)]
  })
}

export default function DrawADigit(): VNode {
  const digits = useAsync(fetchDigits, [])
  return digits.value ? <Board {...digits.value} /> : <Pending of={digits} />
}

function Board({ train, test }: { readonly train: Digits; readonly test: Digits }): VNode {
  const readers = useMemo(() => readersOf(train), [train])
  const [next, setNext] = useState(1)
  const [sample, setSample] = useState(test.images.at(0) as Vector)
  const [image, setImage] = useState(sample)
  function show(shown: Vector): void {
    setSample(shown)
    setImage(shown)
  }
  function showNext(): void {
    show(test.images.at(next % TEST_DIGITS) as Vector)
    setNext(next + 1)
  }
  const isBlank = Array.from(image).every((ink) => ink === 0)
  return (
    <>
      <div class="controls">
        <Button label="Clear" onClick={() => show(new Uint8Array(PIXELS))} />
        <Button label="Show a test digit" onClick={showNext} />
      </div>
      <div class="panels wide">
        <figure>
          <Pad sample={sample} onDraw={setImage} />
          <figcaption>Draw here, with a mouse or a finger.</figcaption>
        </figure>
        <figure>
          <div class="verdicts">
            {!isBlank &&
              readers.map(([name, read]) => (
                <Verdict key={name} name={name} reading={read(image)} train={train} />
              ))}
          </div>
          <figcaption>
            {isBlank
              ? 'There is nothing to read yet.'
              : 'Each distance’s label, and the five nearest images that voted.'}
          </figcaption>
        </figure>
      </div>
    </>
  )
}

interface VerdictProps {
  readonly name: string
  readonly reading: Explanation<number>
  readonly train: Digits
}

function Verdict({ name, reading: { prediction, neighbors }, train }: VerdictProps): VNode {
  return (
    <div class="verdict">
      {name}
      <output aria-label={name}>{prediction}</output>
      {neighbors.map(({ id, target }) => (
        <Digit
          key={id}
          image={train.images.at(id) as Vector}
          label={`A training image of ${target}`}
        />
      ))}
    </div>
  )
}
