part: 第{number}部分
chapter: 第{number}章
cited: 第{number}章
cite: "（{link}）"
comma: 、
space: ""
about_character: 其人
about_location: 其地
about_item: 其物
about_event: 经过
ties: 关系
tie: "{whose}之{kin}"
tie_back: "{kin}：{who}"
company: "*同场* {names}"
places: "*地点* {names}"
happenings: "*参见* {names}"
story: 故事
chapters: 第{first}–{last}章
part_name: "{name}（第{first}–{last}章）"
narrator: 故事的叙述者。
death_of: "{name}之死"
wedding_of: "{one}与{other}成婚"
engagement: "{who}与{other}订婚"
unmasking: "{who}的真面目"
scene: "{one}与{other}（{chapter}）"
seen_with: 初登场时与{names}同场
and: 、
living_at: 住在{where}
home_of: "{who}的住处"
stop: 。
gathering: "{where}{what}"
index_about: 共{chapters}章，{pages}个条目。条目涉及全书情节，包括结局。
character: 人物
location: 地点
item: 物品
event: 事件
all_chapters: 章节
minor: "*另有：* {names}"
log: 日志
log_about: 每一章为本百科添了什么。
log_new: 新条目：{names}
log_alias: "{page}又称{name}"
log_revealed: "{page}原来就是{name}，条目随之改名"
log_death: "{page}身亡"
prompt: |-
  你在为一部小说编写读者百科。只依据给出的段落，不要用你对这本书的其他了解。
  用两三句平实的现代汉语，以第三人称转述。以 JSON 作答：{{"text": "..."}}

  条目：{name}{narrator}
  段落：
  {passages}
prompt_narrator: "\n引号之外的“我”是{name}。"
