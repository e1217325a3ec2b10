serving: "Lanternkeeper 已在 {url} 运行，接口说明见 {url}/docs 。按 Ctrl+C 停止。"
extra_missing: "`serve` 需要 server 附加依赖，但找不到 {names}。请在 Lanternkeeper 的目录下运行 `make install` 或 `pip install \".[server]\"`。"
cannot_listen: "无法在 {address} 的端口 {port} 上监听：{cause}。用 `--port auto` 可任选一个空闲端口。"
unknown_address: 没有这个地址
token_needed: "其他机器也能访问 {address}，因此需要令牌。请设置 LANTERNKEEPER_TOKEN，或使用 --token。"
token_weak: "令牌至少要有 {least} 个 ASCII 字符，且不能含空格。"
token_wrong: "此服务器需要令牌，请放在请求头 `Authorization: Bearer TOKEN` 中。"
foreign_host: Host 请求头不是本机的名字。可用服务器的 --allow-host 添加名字。
foreign_origin: 不接受来自其他网站页面的请求。
not_json: "请求体必须是 JSON，并带有 `Content-Type: application/json`。"
broken_json: "请求体不是有效的 JSON，错在第 {line} 行第 {column} 列：{cause}。"
body_too_large: "请求体最大 {kilobytes} KB，上传的文件最大 {megabytes} MB。"
upload_too_large: "上传的文件最大 {megabytes} MB。"
not_base64: 文件内容不是有效的 base64。
storage: "数据目录无法完成这项操作：{cause}。"
crashed: Lanternkeeper 自身出了故障，详情见服务器的标准错误输出。
left: 调用方已断开。
no_tool: "没有名为 {name!r} 的工具。"
no_game: "没有名为 {save!r} 的游戏。"
no_adventure: "没有 id 为 {id!r} 的冒险。文件需要先上传。"
key_reused: 这个幂等键已用于另一个请求。
key_unanswered: 使用这个幂等键的请求曾被中断，可能已经生效。请先查看游戏记录，再换一个新键发送。
local_command: "{command} 不能从其他程序使用。只能使用游戏本身的命令，以及 /undo、/retell 和 /help。"
both_pages: first_page 和 last_page 要么都给，要么都不给。
not_assist: 只有以辅助模式开始的游戏才能手动设定骰子。
face_too_high: "d{sides} 没有 {face} 这一面"
dc_or_ac: 请给出 dc；若是攻击，则给出 ac。二者只能选一。
