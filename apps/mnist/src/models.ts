// Builds what searches the training images.
import { InputError, type LabelledImages } from '@nigh/datasets'
import { blur, deskew, gradientFeatures, MOST_SIDE } from '@nigh/image'
import { createIndex, type Representation, rerank } from '@nigh/indexes'
import type { LpMetric, Searcher } from '@nigh/metric-space'
import { euclidean, type Matrix, matrix, type Vector } from '@nigh/vector'
import type { Choice } from './distances.js'
import { greyLevels } from './levels.js'
import type { Settings } from './settings.js'
import { STRUCTURES } from './structures.js'

export interface Model {
  readonly searcher: Searcher<Vector>
  /** The training images as it holds them, unless it is an index and can list them. */
  readonly points?: Matrix
  /** Some images as it takes them. */
  queriesOf(images: LabelledImages): Promise<Matrix>
  /** What makes its shortlists, if it re-ranks. */
  readonly shortlister?: Model
}

export async function buildModel(
  train: LabelledImages,
  { title, distance, shortlist }: Choice,
  { shortlist: length, index: structure = 'auto', threads }: Partial<Settings>,
): Promise<Model> {
  const area = train.width * train.height
  if (!shortlist) {
    const searcher = await STRUCTURES[structure].build(
      distance(train) as LpMetric<Vector>,
      matrix(train.pixels, area),
      threads,
    )
    return { searcher, queriesOf: async ({ pixels }) => matrix(pixels, area) }
  }
  if (Math.max(train.width, train.height) > MOST_SIDE)
    throw new InputError(`Images for ${title} may have up to ${MOST_SIDE} pixels a side`)

  const toBytes = greyLevels(train)
  const upright = deskew(train)
  const features = shortlist.features === 'blurred pixels' ? blur(train) : gradientFeatures(train)
  const represent: Representation<Vector, Vector> = shortlist.deskews
    ? features
    : Object.assign((image: Vector) => features(upright(image)), {
        all: async (images: Matrix, options: object) =>
          features.all(await upright.all(images, options), options),
      })
  async function queriesOf({ pixels }: LabelledImages): Promise<Matrix> {
    const images = matrix(toBytes(pixels), area)
    return shortlist?.deskews ? upright.all(images, { threads }) : images
  }
  const cheapOf = async (images: Matrix): Promise<Matrix> =>
    (await represent.all?.(images, { threads })) as Matrix

  const points = await queriesOf(train)
  const index = createIndex(euclidean, await cheapOf(points))
  return {
    searcher: rerank(index, distance(train), points, {
      shortlist: length ?? shortlist.length,
      represent,
    }),
    points,
    queriesOf,
    shortlister: { searcher: index, queriesOf: async (images) => cheapOf(await queriesOf(images)) },
  }
}
