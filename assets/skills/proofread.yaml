version: 1
title: {en: Proofread, zh: 校对}
about:
  en: Lists slips of spelling, grammar and punctuation, and rewrites nothing.
  zh: 列出错别字、语法和标点问题，不改写原文。
run: pipeline
inputs:
  - {name: draft, kind: text, label: {en: Draft, zh: 草稿}}
tools: [proofread]
steps:
  - {tool: proofread, with: {text: "{draft}"}}
  - heading: {en: "The model also suggests:", zh: 模型还建议：}
    system:
      en: Correct the grammar and spelling of the sentence. Change as little as you can. If it is right, repeat it.
      zh: 改正句子里的错别字和语法错误，改动越少越好。如果没有错，就原样重复。
    examples:
      - user: {en: "The boats is late, and there crews are hungry.", zh: 船来晚了，水手们以经饿坏了。}
        assistant: {en: "The boats are late, and their crews are hungry.", zh: 船来晚了，水手们已经饿坏了。}
      - user: {en: Rain fell on the old road., zh: 雨落在旧路上。}
        assistant: {en: Rain fell on the old road., zh: 雨落在旧路上。}
    prompt: "{sentence}"
    keep: corrections
    if_skipped:
      en: Grammar was checked by rules only.
      zh: 语法只按规则检查过。
    temperature: 0
    max_tokens: 160
