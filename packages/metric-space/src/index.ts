// One entry for both, since each file that Node loads costs a small job most of a millisecond.
export * from './internal.js'
export * from './public.js'
