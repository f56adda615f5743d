title: 测验：棋形与气
summary: 然后下你的第一盘 13 路棋。
steps:
  hane:
    say: 黑先杀。
    right: 被你拿掉一个点之后，眼位就不够了。
  race:
    say: 请赢下带标记的两块棋的对杀。
    right: 白棋的眼是最后一口气，所以只能从你这边紧。
  throw-in:
    say: 黑先杀。
    right: 先送两子，再扑一子，把眼变成了假眼。
  short:
    say: 黑先杀。
    right: 三颗白子气紧，救不回去。
  sente:
    say: 棋快下完了。请尽量多得几目。
    right: 先走先手，然后还来得及救自己的子。
  play:
    say: 13 路棋盘上可以同时有好几处战斗。应棋之前，先问问对方那手是不是真的先手。
