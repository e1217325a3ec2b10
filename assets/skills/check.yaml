version: 1
title: {en: Check a draft, zh: 核对草稿}
about:
  en: Finds names, dates and numbers that go against the setting.
  zh: 找出与设定不符的名字、日期和数字。
run: pipeline
inputs:
  - {name: draft, kind: text, label: {en: Draft, zh: 草稿}}
tools: [check_draft, search_setting]
steps:
  - {tool: check_draft, with: {text: "{draft}"}}
  - heading: {en: "The model's reading, which code can't verify:", zh: 模型的看法（未经程序核实）：}
    system:
      en: You are a careful continuity editor. Something that the notes don't mention is no contradiction.
      zh: 你是细心的设定校对。笔记里没提到的内容不算矛盾。
    prompt:
      en: |
        Notes on the setting:
        {setting}

        Draft:
        {draft}

        List each place where the draft contradicts the notes, one to a line, quoting both. If there is none, write: None.
      zh: |
        设定笔记：
        {setting}

        草稿：
        {draft}

        列出草稿与笔记矛盾的每一处，每处一行，并引用双方的原话。如果没有，就写：没有。
    needs: capable
    if_skipped:
      en: Contradictions of plot and motive were not looked for.
      zh: 没有检查情节和动机上的矛盾。
    temperature: 0
    max_tokens: 300
