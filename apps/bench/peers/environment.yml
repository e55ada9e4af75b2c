channels:
  - conda-forge
dependencies:
  - python=3.11
  - faiss-cpu
  - scikit-learn
  - scipy
  - rapidfuzz
  - hnswlib
  - pandas
