# The grammar of deeds in Chinese: see ../en/frames.yaml. With no spaces to go by, a clause is matched whole against `shapes`.
verbs:
  put: 放, 放置, 摆, 搁, 塞, 插, 挂, 靠, 贴, 压, 垫, 别, 架, 抵, 顶, 伸, 添
  pile: 堆, 堆起, 垒, 叠放
  cover: 盖, 盖住, 盖上, 遮住, 蒙住, 蒙上, 裹, 裹住, 包住, 披, 罩住
  plug: 堵, 堵住, 堵上, 塞住
  pour: 倒, 倒掉, 泼, 洒, 撒, 浇, 抹, 涂, 淋
  fill: 装满, 灌满, 加满
  wear: 穿上, 戴上, 披上, 套上, 试穿, 试戴
  doff: 脱下, 脱掉, 摘下, 摘掉, 脱
  detach: 撕, 扯, 掰, 拆, 揭, 拔
  unfix: 撕下, 扯下, 掰下, 拆下, 揭下, 拔下, 拔出, 卸下, 拧下, 撬下, 拆掉, 拔掉
  gather: 摘, 采, 采集, 揣, 收集, 捞
  loosen: 解开, 松开, 放开, 放走
  cut: 割, 割断, 剪, 剪断, 切, 切断, 砍断, 锯断, 划开, 割开
  upset: 推倒, 打翻, 掀翻, 踢翻, 碰倒, 撞倒, 弄倒
  kick: 踢, 踹, 捶
  shift: 拖, 推, 搬, 挪, 拉
  throw: 扔, 丢, 抛, 投
  pass: 递, 送
  feed: 喂
  kindle: 点亮, 点上, 点起, 生起, 拧亮
  douse: 吹灭, 熄灭, 关掉, 灭掉, 掐灭
  shine: 照, 照亮
  signal: 发信号, 打信号
  clean: 擦, 擦拭, 擦干净, 清理, 打扫, 拂去, 洗, 整理, 刮掉
  catch: 抓, 捉, 逮, 抓住, 捉住
  chase: 追, 追赶, 追上
  work: 转动, 摇动, 按, 按下, 扳, 扳动, 拧, 拨动, 摆弄
  probe: 戳, 捅, 试探, 晃, 摇晃, 拽
  write: 写, 刻, 画, 写下, 刻下, 签
  weave: 折, 编, 缝, 卷起
  tie: 系, 绑, 拴
  stance: 坐, 坐下, 站, 跪, 跪下, 躺, 躺下, 蹲, 蹲下, 倚
  squeeze: 挤, 钻
  warm: 烤火, 取暖
  sharpen: 磨
  count: 数, 数数, 清点
  contest: 掰手腕, 比试, 打赌, 挑战
  assist: 帮, 帮忙, 搭把手
  tend: 包扎, 照料, 固定
  guard: 戒备, 警戒, 举盾, 放哨
  feign: 装死, 装晕, 装睡
  overreach: 娶, 复活, 统治, 征用
  knock: 敲, 敲敲, 敲一敲
  look: 看, 看看, 张望, 望
  look_back: 回头看, 回头看看
  adjust: 撑开, 撑起, 裹紧, 收起
  lock: 锁上, 闩上, 反锁
  cook: 煮, 泡, 沏
  menace: 吼, 咆哮, 挥舞
  yield: 投降, 求饶
  wreck: 掰弯, 弄坏, 毁掉
ways:
  in: 里, 里面, 中, 内, 进, 入
  onto: 上, 上面, 在, 到, 给, 向, 朝, 往
  under: 下, 下面, 底下, 后, 后面
  near: 旁, 旁边, 边, 前, 前面
giving: 给
speaking: ""
particles: ""
idle: ""
objects: ""
shapes:
  - '(?:用(?P<tool>.+?))?[把将](?P<thing>.+?)从(?P<source>.+?)[上里中]?VERB(?:[下出]?来|掉|走)?了?'
  - '(?:用(?P<tool>.+?))?[把将](?P<thing>.+?)VERB(?P<lead>[在到进入给向])(?P<goal>.+?)(?P<side>里面|上面|下面|底下|后面|旁边|前面|[里中内上下后旁边前])?去?'
  - '(?:用(?P<tool>.+?))?[把将](?P<thing>.+?)VERB(?:[下起出]?来|[掉好住上开]|一下)?了?'
  - '从(?P<source>.+?)[上里中]?VERB(?P<thing>.+)'
  - '(?:用(?P<tool>.+?))?(?P<lead>[往朝向在给])(?P<goal>.+?)(?P<side>里面|上面|下面|底下|后面|旁边|前面|[里中内上下后旁边前])?VERB(?:一下)?(?P<thing>.*)'
  - 'VERB(?P<lead>[在到进入])(?P<goal>.+?)(?P<side>里面|上面|下面|底下|后面|旁边|前面|[里中内上下后旁边前])?去?'
  - '(?:用(?P<tool>.+?))?VERB(?:一下|了)?(?P<thing>.*)'
clause_end: '[。！？；：“「!?;:"]'
second_deed: '[，,]|然后|接着|并且'
purpose: '[，,]?(?:好让|以便|为了|免得|以免|用来)(?P<verb>)'
aims:
  crush: 砸[向到中死]?[他她它]|压住[他她它]
  distract: 引开|注意力|分心
  scare: 吓
  protect: 保护|防
  trap: 绊
  burn: 点燃|烧
hopes: {}
self: '^(?:我?自己|我|身上?)$'
him: '^[他她]$'
them: '^[他她它]们$'
it: '^(?:它|这个|那个)$'
someone: '^[这那][个位]?(?:人|孩子|男孩|女孩|老人|男人|女人)$'
mine: '^(?:我们?的|自己的)'
theirs: '^(?P<owner>[他她]|.{2,4}?)的.'
portion: '^(?:一些|一点|几[个片根朵]|一[把片朵块根])'
others: '^.+的.'
any_one: '^一[个只根]'
arms: 武器
one_of: '^其中'
plural: '们$'
part_of: '^(?:一些|一点|其中|几[个片根朵]|一[把片朵块根])'
determiner: '^(?:.*的|[这那一][个些张把扇件只块根条盏座本杯朵]?)(?=.)'
relative: '(?<=.)[和与跟]'
idioms:
  '^我?进(?![入去门屋到行攻])': 走进
  '^我?回(?![到去忆想头答复])': 回到
  往回看: 回头看
question_end: '[？?。！!；]'
question_padding: '^(?:kp|dm|请问|那么?)[，, ]*|[呢啊呀]$'
questions:
  far: '^(?:到|去)?(?P<thing>.+?)(?:离我|离这[里儿]?)?有多远$'
  measure: '^(?P<thing>.+?)(?:大概|大约)?有多(?P<rest>[深高大宽长厚重旧])$'
  number: '^(?:这里)?(?:一共)?有(?:多少|几)[个张把扇件只块根条盏座本]?(?P<thing>.+)$'
  bears: '^(?P<thing>.+?)(?:能|能不能|可以)?(?:承受|撑|禁|经)得?[住起]我'
  fits: '^我(?:能|能不能|可以)(?:钻|挤)[进过得]+(?P<thing>.+?)吗?$'
