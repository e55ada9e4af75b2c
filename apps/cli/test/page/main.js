import { encodeTable, tableOf } from '@nigh/datasets/tables'
import { loadModel } from '@nigh/estimators'
import { load } from '@nigh/indexes'
import { euclidean, matrix } from '@nigh/vector'

globalThis.predict = (bytes, records) => {
  const { model, about } = loadModel(Uint8Array.from(bytes), (saved) => load(saved, euclidean))
  const { values, dimensions } = encodeTable(about.encoding, tableOf(records))
  return model.predictAll(matrix(values, dimensions))
}
