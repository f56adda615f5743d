title: 测验：做活与杀棋
summary: 眼位、对杀和最后的官子。
steps:
  live:
    say: 黑先活。
    right: 墙封好了，里面有两只眼。
  kill:
    say: 黑先杀。
    right: 丁四的中心就是要点。
  false:
    say: 黑先杀。
    right: 一只是真眼，另一只成了假眼。
  status:
    say: 带标记的棋是活棋、死棋，还是要看谁先下？
    right: 边上的曲四有两个要点，必得其一，是活棋。
  race:
    say: 请赢下带标记的两块棋的对杀。
    right: 先紧外气，后紧公气。
  endgame:
    say: 棋快下完了。请尽量多得几目。
    right: 三子比一子大，剩下的归白棋。
  which:
    say: 你可以提两颗子。哪一手更要紧？
    right: 上边这颗子切断着两颗白子。被打吃的那两颗本来就跑不掉。
    wrong: 那两颗本来就跑不掉。白2去吃真正要紧的子了。
  border:
    say: 哪处边界最大？
    right: 上边这手扩大了你的棋，也压缩了白棋。
    wrong: 上边被白棋抢先了。
  play:
    say: 这盘棋里，自己的棋一被围住就问问：两只眼在哪里？对白棋也这样问一问。
