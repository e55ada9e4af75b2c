"""Each peer takes a trial and the points, and returns a function of queries, k and an effort."""


def hnswlib_graph(trial, points):
    import hnswlib

    index = hnswlib.Index("l2", trial["dimensions"])
    index.init_index(len(points), M=16, ef_construction=200)
    index.add_items(points, num_threads=trial["threads"])

    def search(queries, k, ef):
        index.set_ef(ef)
        return index.knn_query(queries, k, num_threads=1)[0]

    return search


def faiss_lsh(bits):
    """Rotated, with trained thresholds. The effort is how many points it measures exactly."""

    def build(trial, points):
        import faiss

        faiss.omp_set_num_threads(trial["threads"])
        index = faiss.IndexRefineFlat(faiss.IndexLSH(trial["dimensions"], bits, True, True))
        index.train(points)
        index.add(points)
        faiss.omp_set_num_threads(1)

        def search(queries, k, refined):
            index.k_factor = refined / k
            return index.search(queries, k)[1]

        return search

    return build


APPROXIMATE = {"hnswlib": hnswlib_graph, **{f"FAISS, {bits} bits": faiss_lsh(bits) for bits in (128, 256, 512)}}
