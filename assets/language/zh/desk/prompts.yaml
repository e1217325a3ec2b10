reply: "我的设定里还有这些内容：\n{notes}\n\n{reply}"
so_far: "工具：\n{tools}\n\n任务：\n{task}\n\n已有的结果：\n{results}\n"
choose: >-
  完成任务接下来需要哪个工具？如果已有的结果足够了，就选 "{finish}"。用 JSON 回答，格式为 {{"tool": "…"}}。
arguments: "为完成任务，写出调用 {name} 的参数。只写一个符合以下模式的 JSON 对象：\n{schema}"
conclude: "工具给出的结果：\n{results}\n请如实使用这些结果。\n{task}"
