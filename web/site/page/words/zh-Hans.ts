import type { en } from "./en";

export const zhHans: typeof en = {
  application: "正在加载 Tengen…",
  network: "正在加载电脑棋手…",
  broken: "下载中断，正在重试…",
  gone: "页面打开后，网站已经更新。",
  reload: "重新加载",
  readyOffline: "Tengen 已可离线使用。",
  newVersion: "Tengen 的新版本已就绪。",
  update: "更新",

  writeBot: "用 Python 写机器人",
  sheet: "可打印的吃子棋练习纸（英文）：",
  needsServer: "如需两台设备对弈，或与自己的机器人对弈，请在电脑上运行 Tengen 程序：tengen serve --lan",
  slowDevice: "它的思考时间固定，所以在较慢的设备上会弱一些。",

  onlyHere: "你的棋局和进度只保存在这台设备上。备份一下更安全。",
  mayBeCleared: "长时间不访问，浏览器可能会清除你的棋局和进度；无痕窗口则会在关闭时清除。",
  backUp: "备份",
  later: "以后再说",
  install: "安装",
  installTitle: "安装 Tengen",
  installHow: "在浏览器菜单或“共享”中，选择“添加到主屏幕”或“安装”。",
  installApple: "在 iPhone 或 iPad 上，安装后没有原来的数据：请先在这里备份，再到那边的设置中恢复。",

  notKeptTitle: "棋局不会被保存",
  refused: "此浏览器不允许 Tengen 存储数据，无痕窗口就是如此。",
  full: "此浏览器的存储空间已满。之前保存的内容不受影响。",
  damaged: "此浏览器保存的数据已损坏。要重新开始，请在浏览器设置中清除本站数据，再恢复备份。",
  newer: "你的棋局由更新版本的 Tengen 保存，更新后即可恢复。",
  notKept: "你可以继续下棋，但如果不备份，现在起的内容会在页面关闭时丢失。",

  otherTab: "Tengen 已在另一个标签页中打开",
  otherTabText: "同一时间只能在一个标签页中使用。已保存的棋局会一并转过来。",
  useHere: "在这里使用",
  unsavedTitle: "那个标签页里有未保存的棋局",
  unsaved: "在这里继续会丢失它们。要保留，请先在那个标签页中备份。",
  loseUnsaved: "放弃它们",
  closeOtherTab: "那个标签页仍在占用。关闭它后，这里就会继续。",
  crashed: "Tengen 已停止",
  crashedText: "可能是连接中断、浏览器太旧或内存不足。已保存的内容不受影响。",
  needsHttps: "Tengen 需要安全的网址",
  needsHttpsText:
    "浏览器只为 https:// 或 localhost 上的网站保存棋局。请用 https:// 打开此网址，或告知网站管理员。",
};
