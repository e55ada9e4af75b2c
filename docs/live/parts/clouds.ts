// Seeded points, so that every reader sees the same.
import { randomLcg, randomNormal } from 'd3-random'
import type { Place } from './plane.js'

export interface Labelled {
  readonly places: Place[]
  readonly labels: number[]
}

export function uniformPoints(count: number, dimensions: number, seed: number): number[][] {
  const random = randomLcg(seed)
  return Array.from({ length: count }, () => Array.from({ length: dimensions }, () => random()))
}

export function scatter(count: number, seed: number): Place[] {
  return uniformPoints(count, 2, seed).map(([x, y]) => [0.02 + 0.96 * x, 0.02 + 0.96 * y])
}

/** Arms that wind out from the middle of the unit square, each a class. */
export function spiral(count: number, arms: number, blur: number): Labelled {
  const random = randomLcg(1)
  const noise = randomNormal.source(random)(0, blur)
  const labels = Array.from({ length: count }, (_, i) => i % arms)
  const places = labels.map((arm): Place => {
    const along = Math.sqrt(random())
    const [angle, radius] = [(2 * Math.PI * (arm + 2.3 * along)) / arms, 0.42 * along]
    return [0.5 + radius * Math.cos(angle) + noise(), 0.5 + radius * Math.sin(angle) + noise()]
  })
  return { places, labels }
}
