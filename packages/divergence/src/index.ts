export {
  hellinger,
  jensenShannon,
  kl,
  totalVariation,
  wasserstein,
  wassersteinAt,
} from './distances.js'
export { type DistributionOptions, toDistribution } from './distribution.js'
