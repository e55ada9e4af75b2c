import { classifier, loadModel, saveModel } from '@nigh/estimators'
import { createIndex, load, save } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { get, set } from 'idb-keyval'

export async function remember() {
  const model = classifier(createIndex(euclidean, [[1], [9]]), ['small', 'large'], { k: 1 })
  await set('sizes', saveModel(model, save))
}

export async function recall() {
  const bytes = await get('sizes')
  if (!bytes) return undefined
  const { model } = loadModel(bytes, (saved) => load(saved, euclidean))
  return model.predict([7])
}
