version: 1
title: {en: Brainstorm, zh: 头脑风暴}
about:
  en: Ideas that grow from your own people and places. Reply to take one further.
  zh: 从你的人物和地点出发想点子。可以回复，接着往下聊。
run: dialogue
inputs:
  - {name: topic, label: {en: Ideas about, zh: 主题}}
tools: [search_setting, check_draft]
check: true
system:
  en: You help the author of a tabletop adventure. Be brief and concrete. Use the people and places in the author's notes.
  zh: 你在帮一位跑团模组作者构思。回答要简短、具体，并使用作者笔记里的人物和地点。
examples:
  - user:
      en: |
        Notes on my setting:
        - Ana: Ana is a miller who fears the Baron.
        - Oakford: Oakford has one well.

        Give three ideas about: trouble in Oakford
      zh: |
        我的设定笔记：
        - 阿兰：阿兰是磨坊主，很怕男爵。
        - 橡树村：橡树村只有一口井。

        围绕这个主题给三个点子：橡树村的麻烦
    assistant:
      en: |
        1. The Baron locks Oakford's well and sells the water. Ana knows a way in, but is too afraid to show it.
        2. Ana hides a runaway in her mill. The Baron's men will search it at dawn.
        3. Something in the well answers questions. The whole village is queuing, and the answers are turning cruel.
      zh: |
        1. 男爵锁了橡树村的井，高价卖水。阿兰知道一条暗道，却不敢说。
        2. 阿兰在磨坊里藏了一个逃犯。天一亮，男爵的人就要来搜。
        3. 井里有东西会回答问题。全村人都在排队，而答案越来越恶毒。
prompt:
  en: |
    Notes on my setting:
    {setting}

    Give three ideas about: {topic}
  zh: |
    我的设定笔记：
    {setting}

    围绕这个主题给三个点子：{topic}
max_tokens: 260
