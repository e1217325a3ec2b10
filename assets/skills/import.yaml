version: 1
title: {en: Import a setting, zh: 导入设定}
about:
  en: Sorts pasted notes into draft pages, for you to review and promote.
  zh: 把粘贴的笔记整理成页面草稿，供你审阅后写入。
run: pipeline
inputs:
  - {name: notes, kind: text, label: {en: Notes, zh: 笔记}}
tools: [draft_pages]
steps:
  - {tool: draft_pages, with: {text: "{notes}"}}
