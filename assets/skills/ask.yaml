version: 1
title: {en: Ask the setting, zh: 查问设定}
about:
  en: Answers in the setting's own sentences, and cites their pages.
  zh: 用设定里的原句作答，并注明出处。
run: pipeline
inputs:
  - {name: question, label: {en: Question, zh: 问题}}
tools: [ask_setting]
steps:
  - {tool: ask_setting, with: {question: "{question}"}, as: quotes}
  - heading: {en: "In short:", zh: 简而言之：}
    system:
      en: "Answer the question in one short sentence, using only the notes. If the notes don't say, answer: Unknown."
      zh: 只根据笔记，用一句话回答问题。笔记里没有的，就回答：不知道。
    prompt:
      en: "Notes:\n{quotes}\n\nQuestion: {question}"
      zh: "笔记：\n{quotes}\n\n问题：{question}"
    keep: supported
    if_skipped: ""
    temperature: 0
    max_tokens: 60
