# How the text of a character card is read. The English file explains each entry.
visitor: 访客
moments: {time: 此刻, date: 今天, weekday: 今天}

user:
  '[，,]@(?=[。！？，…~”」]|$)': ''
  '(?<=[“「])@[，,]': ''
before_subject: '(?!)'
verb: ''
next_verb: '(?!)'
plain_verb: {}
you: 你
calls_them_you: '你(?:现在)?(?:是|叫|将?扮演)'
first_person: {'你将?扮演': 我是, 你: 我}

subject: '[他她我你]'
no_subject: '(?!)'
afraid: '^(?:害怕|怕)(.+)'
tells_looks: 头发|[长短白黑银]发|眼睛|身材|身高|个子|皮肤|[疤痣]|身[穿着]|穿着|戴着
tells_nature: 性格|性子|脾气|为人|生性
direction: '(?:替|代替)(?:你|用户)(?:说话|发言|行动)|角色扮演|OOC|NSFW'
own_name: 姓名|名字|名称|角色名?|name|character|char
not_theirs: '标签|系统提示|规则|注意事项|格式|tags?|genres?|system(?: note)?|rules'
general: '描述|简介|基本信息|基础信息|概述|其他|设定|人物设定|角色设定|description|info|profile'
other: "我的{key}：{value}。"

traits:
  - {keys: "全名|本名|真名", say: "我的全名是{value}。", cues: 全名 真名}
  - {keys: "别名|昵称|外号", say: "别人也叫我{value}。", cues: 别名 外号}
  - {keys: "年龄|年纪|age", say: "我的年龄是{value}。", cues: 多大 几岁 年纪}
  - {keys: "种族|species|race", say: "我是{value}。", cues: 种族 人类, stock: self}
  - {keys: "性别|gender", say: "我的性别是{value}。", cues: 男 女}
  - {keys: "身份|职业|occupation", say: "我是{value}。", cues: 身份 职业 工作, stock: work}
  - {keys: "身高|height", say: "我身高{value}。", cues: 多高}
  - {keys: "外貌|外表|外观|长相|容貌|外貌特征|appearance", say: "我的模样：{value}。", cues: 长相 外貌 样子 长什么样, stock: looks}
  - {keys: "服装|衣着|穿着|服饰", say: "我的穿着：{value}。", cues: 衣服 穿, stock: looks}
  - {keys: "性格|个性|性格特点|personality", say: "我的性格是{value}。", cues: 脾气 为人, stock: nature}
  - {keys: "喜欢|喜好|爱好|likes", say: "我喜欢{value}。", cues: 爱好 喜好}
  - {keys: "讨厌|厌恶|dislikes|hates", say: "我讨厌{value}。", cues: 厌恶 不喜欢}
  - {keys: "害怕|恐惧|fears?", say: "我害怕{value}。", cues: 恐惧}
  - {keys: "目标|愿望|梦想", say: "我的心愿是{value}。", cues: 目标 愿望 梦想}
  - {keys: "背景|经历|身世|背景故事|background", say: "我的来历：{value}。", cues: 过去 经历 身世 来历}
  - {keys: "场景|情境|scenario", say: "{value}。", cues: 这里 哪里, stock: situation}
cues:
  '父亲|母亲|哥哥|姐姐|弟弟|妹妹|妻子|丈夫|儿子|女儿': 家人 亲人
  '出生|自幼|长大': 家乡 过去
