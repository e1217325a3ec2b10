# The models that the game can fetch. `gguf` is tried first; where it can't be had, `weights` are converted.
default: smollm2-1.7b
language_models:
  smollm2-1.7b:
    title: SmolLM2 1.7B Instruct
    about: The default voice. Needs about 2 GB of memory.
    download: 1.0 GB, or 3.4 GB where it has to be converted here
    languages: [en]
    gguf: {repo: bartowski/SmolLM2-1.7B-Instruct-GGUF, file: SmolLM2-1.7B-Instruct-Q4_0.gguf}
    weights:
      repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
      revision: 31b70e2e869a7173562077fd711b654946d38674
      sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
      quantise: Q4_0
  smollm2-135m:
    title: SmolLM2 135M Instruct
    about: For tests. Too small to write well.
    download: 0.3 GB
    languages: [en]
    weights:
      repo: HuggingFaceTB/SmolLM2-135M-Instruct
      revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
      sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
      quantise: Q8_0
embedders:
  en: sentence-transformers/all-MiniLM-L6-v2
  other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
