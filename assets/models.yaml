# The models that the game can fetch, best first. `gguf` is tried first; where it can't be had, `weights` are converted.
# Sizes are in GB. `memory` is what the whole game needs with the model, and `cores` how many make it quick with no GPU.
default: smollm2-1.7b
language_models:
  qwen3-8b:
    title: Qwen3 8B
    about: Whole paragraphs in many languages, for a machine with a GPU.
    parameters: 8.2
    size: 5.0
    memory: 8
    cores: 16
    licence: Apache-2.0
    languages: &many [en, zh, ja, ko, fr, de, es, it, pt, ru]
    gguf: {repo: Qwen/Qwen3-8B-GGUF, file: Qwen3-8B-Q4_K_M.gguf}
  qwen3-4b:
    title: Qwen3 4B Instruct 2507
    about: Whole paragraphs in many languages, on a recent laptop.
    parameters: 4.0
    size: 2.5
    memory: 5
    cores: 6
    licence: Apache-2.0
    languages: *many
    gguf: {repo: unsloth/Qwen3-4B-Instruct-2507-GGUF, file: Qwen3-4B-Instruct-2507-Q4_K_M.gguf}
  smollm3-3b:
    title: SmolLM3 3B
    about: The smallest that writes whole paragraphs.
    parameters: 3.1
    size: 1.9
    memory: 4
    cores: 4
    licence: Apache-2.0
    languages: [en, fr, de, es, it, pt]
    was_run: true
    gguf: {repo: ggml-org/SmolLM3-3B-GGUF, file: SmolLM3-Q4_K_M.gguf}
    weights:
      repo: HuggingFaceTB/SmolLM3-3B
      revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
      files:
        model-00001-of-00002.safetensors: e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd
        model-00002-of-00002.safetensors: 6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43
      template: chat_template.jinja
      size: 6.2
      quantise: Q4_0
  smollm2-1.7b:
    title: SmolLM2 1.7B Instruct
    about: A sentence of atmosphere a turn, quick on two cores.
    parameters: 1.7
    size: 1.0
    memory: 3.5
    cores: 1
    licence: Apache-2.0
    languages: [en]
    was_run: true
    gguf: {repo: bartowski/SmolLM2-1.7B-Instruct-GGUF, file: SmolLM2-1.7B-Instruct-Q4_0.gguf}
    weights:
      repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
      revision: 31b70e2e869a7173562077fd711b654946d38674
      files: {model.safetensors: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8}
      size: 3.4
      quantise: Q4_0
  smollm2-135m:
    title: SmolLM2 135M Instruct
    about: For tests. Too small to write well.
    parameters: 0.135
    size: 0.3
    memory: 1.5
    cores: 1
    licence: Apache-2.0
    languages: [en]
    was_run: true
    is_for_tests: true
    weights:
      repo: HuggingFaceTB/SmolLM2-135M-Instruct
      revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
      files: {model.safetensors: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c}
      size: 0.3
      quantise: Q8_0
embedders:
  en: sentence-transformers/all-MiniLM-L6-v2
  other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  en-reranker: cross-encoder/ms-marco-MiniLM-L6-v2
  en-entities: dslim/bert-base-NER
  en-answers: deepset/roberta-base-squad2
  zh-answers: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
