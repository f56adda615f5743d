import type { en } from "./en";

export const ja: typeof en = {
  application: "Tengenを読み込み中…",
  network: "対局用のAIを読み込み中…",
  broken: "ダウンロードが途切れました。再試行中…",
  gone: "ページを開いたあとでサイトが更新されました。",
  reload: "再読み込み",
  readyOffline: "Tengenはオフラインでも使えます。",
  newVersion: "Tengenの新しいバージョンがあります。",
  update: "更新する",

  writeBot: "Python でボットを書く",
  sheet: "印刷用の石取りゲームのシート（英語）：",
  needsServer:
    "2台の端末での対局や自作ボットとの対局には、パソコンでTengenのプログラムを実行してください：tengen serve --lan",
  slowDevice: "考える時間が決まっているため、遅い端末では弱くなります。",

  onlyHere: "対局と進み具合はこの端末だけに保存されています。バックアップがあれば安心です。",
  mayBeCleared:
    "しばらく開かないと、ブラウザが対局と進み具合を消すことがあります。プライベートウィンドウでは閉じると消えます。",
  backUp: "バックアップ",
  later: "あとで",
  install: "インストール",
  installTitle: "Tengenをインストール",
  installHow:
    "ブラウザのメニューか「共有」から、「ホーム画面に追加」または「インストール」を選んでください。",
  installApple:
    "iPhoneやiPadでは空の状態で始まります。ここでバックアップし、インストール先の設定から復元してください。",

  notKeptTitle: "対局は保存されません",
  refused: "プライベートウィンドウなどのため、このブラウザではTengenが保存領域を使えません。",
  full: "このブラウザの保存領域がいっぱいです。これまでに保存したものは無事です。",
  damaged:
    "このブラウザに保存したデータが壊れています。やり直すには、ブラウザの設定でこのサイトのデータを消去し、バックアップを復元してください。",
  newer: "対局は新しいTengenで保存されています。このTengenを更新すると元に戻ります。",
  notKept: "このまま遊べますが、バックアップしないと、これからの内容はページを閉じたときに失われます。",

  otherTab: "Tengenは別のタブで開いています",
  otherTabText: "同時に使えるタブは1つだけです。保存済みの対局はそのまま引き継がれます。",
  useHere: "ここで使う",
  unsavedTitle: "そのタブには未保存の対局があります",
  unsaved: "ここで続けると失われます。残すには、先にそのタブでバックアップしてください。",
  loseUnsaved: "破棄する",
  closeOtherTab: "そのタブがまだ使用中です。閉じると、こちらで続けられます。",
  crashed: "Tengenが停止しました",
  crashedText: "接続が切れたか、ブラウザが古いか、メモリが足りない可能性があります。保存したものは無事です。",
  needsHttps: "Tengenには安全なアドレスが必要です",
  needsHttpsText:
    "ブラウザが対局を保存できるのは、https:// か localhost のサイトだけです。このアドレスを https:// で開くか、サイトの管理者に伝えてください。",
};
