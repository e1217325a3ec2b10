# Characters and pairs that a search leaves out of a query.
stop: >-
  的 了 吗 呢 吧 啊 呀 么 是 在 有 和 与 我 你 他 她 它 们 这 那 哪 谁 个 把 被 给 对 就 都 也 还 又 过 着 得 很 请 啥 几
  什么 怎么 怎样 如何 为何 哪里 哪儿 哪个 哪些 多少 是否 可以 能否 关于 我们 你们 他们 她们 一个 一下 这个 那个 时候 请问
