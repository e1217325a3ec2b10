version: 1
title: {en: Outline, zh: 大纲}
about:
  en: Plans an adventure's scenes, then works out each from your pages.
  zh: 先规划冒险的各个场景，再依据相关页面逐个展开。
run: plan
inputs:
  - {name: premise, label: {en: Premise, zh: 故事前提}}
tools: [search_setting, check_draft]
check: true
system:
  en: You plan tabletop adventures. Use the people and places in the author's notes.
  zh: 你负责规划跑团冒险，要使用作者笔记里的人物和地点。
examples:
  - user:
      en: |
        Notes on my setting:
        - Ana: Ana is a miller who fears the Baron.
        - Oakford: Oakford has one well.

        Plan four scenes for this premise: the water of Oakford is poisoned
      zh: |
        我的设定笔记：
        - 阿兰：阿兰是磨坊主，很怕男爵。
        - 橡树村：橡树村只有一口井。

        为这个故事前提规划四个场景：橡树村的水被人下了毒
    assistant:
      en: |
        1. The heroes reach Oakford as the first villagers fall sick.
        2. They climb down the well and find a sack from Ana's mill.
        3. At the mill, Ana admits that the Baron forced her.
        4. They face the Baron at his feast, with the village at the gate.
      zh: |
        1. 主角们来到橡树村，村民开始接连病倒。
        2. 他们下到井里，找到一只阿兰磨坊的麻袋。
        3. 在磨坊里，阿兰承认自己是被男爵逼的。
        4. 他们在宴会上与男爵对质，全村人堵在门外。
prompt:
  en: |
    Notes on my setting:
    {setting}

    Plan four scenes for this premise: {premise}
  zh: |
    我的设定笔记：
    {setting}

    为这个故事前提规划四个场景：{premise}
max_tokens: 200
temperature: 0.5
max_steps: 6
each_step:
  system:
    en: You work out one scene of a tabletop adventure, in three short lines. Use the author's notes.
    zh: 你负责展开跑团冒险的一个场景，只写三行，要使用作者的笔记。
  examples:
    - user:
        en: |
          Adventure: the water of Oakford is poisoned
          Notes:
          - Ana: Ana is a miller who fears the Baron.

          Scene: At the mill, Ana admits that the Baron forced her.
        zh: |
          冒险：橡树村的水被人下了毒
          笔记：
          - 阿兰：阿兰是磨坊主，很怕男爵。

          场景：在磨坊里，阿兰承认自己是被男爵逼的。
      assistant:
        en: |
          Obstacle: Ana bars the door, and won't talk while a guard is watching.
          Discovery: She kept the written order.
          If they fail: The guard rides off to warn his master.
        zh: |
          阻碍：阿兰闩上了门，有守卫盯着就不肯开口。
          发现：她留着那份手令。
          若失败：守卫骑马去给主人报信。
  prompt:
    en: |
      Adventure: {premise}
      Notes:
      {setting}

      Scene: {step}
    zh: |
      冒险：{premise}
      笔记：
      {setting}

      场景：{step}
  max_tokens: 120
  temperature: 0.5
