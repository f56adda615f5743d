import type { en } from "./en";

export const zhHans: typeof en = {
  title: "写一个机器人",
  task: "请写出这个函数，以 x, y 返回吃子棋的下一手。两者都从左上角数起，取 0 到 6。先提子的一方获胜，不可以停一手。Python 和“检查”的输出是英文的。",
  rules: "规则",
  steps: [
    ["任意空点", "总是返回一个既不在 black 也不在 white 里的点。初始代码已经做到了：按“检查”试试。"],
    [
      "提子",
      "写一个函数，沿着同色的相邻棋子找出整块棋，再找出它的气。如果对方有一块棋只剩一口气，就下在那里。",
    ],
    ["逃跑", "如果无子可提，而自己有一块棋只剩一口气，就下在那里。"],
    ["保证安全", "在自己棋子的副本上逐个试下空点，跳过会让自己任何一块棋少于两口气的点。"],
    [
      "向前计算",
      "对每一手安全的棋，试遍对方的应手。如果对方没有安全的应手，这一手就赢了。调用自身的函数还能算得更远。",
    ],
  ],
  passed: "已通过",
  allPassed: "所有步骤都通过了。接下来让它更难被打败吧。",
  credit: "这道练习出自 Silvio Peroni（博洛尼亚大学，CC0）。",

  code: "机器人的代码。先按 Escape 再按 Tab 可以离开。",
  fileName: "文件名",
  save: "保存以便提交",
  open: "打开",
  again: "重新开始",
  replaceTitle: "替换你的代码？",
  replaceText: "如果想保留现在的代码，请先保存。",
  replace: "替换",
  badFile: "请选择不超过 1 MB 的 .py 文件。",

  run: "运行",
  check: "检查",
  play: "对局",
  stop: "停止",
  output: "输出",
  loading: "正在加载 Python",
  stopped: "已停止。",
  tooLong: (seconds) => `运行 ${seconds} 秒后被停止。请找找有没有永不结束的循环。`,
  ended: "Python 已退出。",
  silent: "已运行，没有任何输出。",
  yourMove: (color) => `你执${color === "black" ? "黑" : "白"}。轮到你了。`,
  notLoaded: "无法下载 Python。请检查网络连接，刷新页面后再试一次。",
  notStarted: "Python 无法在这个浏览器中启动：",
};
