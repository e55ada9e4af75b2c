// The part of MNIST that the pages load: the first images of each set.
export const TRAINING_DIGITS = 4000
export const TEST_DIGITS = 100
export const SIDE = 28
export const PIXELS = SIDE * SIDE
