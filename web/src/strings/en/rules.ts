// The text of the rules page.
export const en = {
  "learn.rules.title": "The rules of Go",
  "learn.rules.lead":
    "Two players take turns to place stones on a grid. Whoever ends up with more of the board wins. This page has every rule.",
  "learn.rules.print": "Print",
  "learn.rules.try": "Try it on a board",
  "learn.rules.tryNamed": "Try it on a board: {title}",
  "learn.rules.playGo": "Play Go",

  "learn.rules.play.title": "Stones and liberties",
  "learn.rules.play.text":
    "The board has 9, 13 or 19 lines each way, and starts empty. Black goes first. On your turn, put one stone on an empty point, where lines meet, or pass. Stones never move. Stones of one colour that touch along a line form a group, and the empty points next to a group are its liberties.",
  "learn.rules.capture.title": "Capturing",
  "learn.rules.capture.text":
    "When you fill the last liberty of an opposing group, you capture it: all its stones come off the board. A group with one liberty left is in atari. It may escape by adding a stone, or by capturing an attacker.",
  "learn.rules.suicide.title": "No suicide",
  "learn.rules.suicide.text":
    "You may not play a stone that leaves its own group without a liberty. Captures are made first, so a move that captures is never suicide.",
  "learn.rules.ko.title": "No repeating: ko",
  "learn.rules.ko.text":
    "No move may bring back an earlier arrangement of the whole board. Mostly this stops two players from taking one stone back and forth, which is called ko: you must play elsewhere first. It stops longer circles too (superko). Capturing back at once is fine if it makes a new arrangement.",
  "learn.rules.life.title": "What follows: two eyes live",
  "learn.rules.life.text":
    "An eye is empty space walled in by one group. A group with two eyes can never be captured, since both cannot be filled at once. An eye is false if part of its wall can be captured. One large eye may still become two, and groups that cannot safely attack each other both live, in seki.",
  "learn.rules.end.title": "The end",
  "learn.rules.end.text":
    "Pass when every border is closed and nothing is left to gain. Two passes in a row stop play. The players then agree which stones are dead, because they could not avoid capture, and take them off. If they disagree, they play on. You may also resign at any time.",
  "learn.rules.count.title": "Counting",
  "learn.rules.count.text":
    "Your score is your stones on the board plus the empty points that only your stones surround. Other empty points count for nobody. White adds 7.5 points, called komi, for going second. The higher score wins, and the half point rules out a tie.",

  "learn.rules.more.title": "Other ways to play",
  "learn.rules.more.handicap":
    "Handicap. The weaker player takes Black and starts with two or more stones, and White moves first. Komi is 0.5, and White gets a point for each handicap stone.",
  "learn.rules.more.japanese":
    "Japanese counting. You score the empty points that you surround, outside seki, and one for each stone that you captured or took off as dead. Komi is 6.5. The winner is nearly always the same.",
  "learn.rules.more.atari": "Atari Go. There is no passing, and the first player to capture wins.",

  "learn.figure.opening": "Stones stand where the lines cross.",
  "learn.figure.liberties": "The black group has six liberties, and the white stone two.",
  "learn.figure.atari": "White is in atari. Black plays at A…",
  "learn.figure.captured": "…and captures both stones.",
  "learn.figure.suicide": "Black may not play on either cross.",
  "learn.figure.exception": "Black may play at A, because it captures.",
  "learn.figure.ko": "Black captures at A.",
  "learn.figure.koTaken": "White may not take back on the cross at once.",
  "learn.figure.twoEyes": "Alive: Black may play at neither A nor B.",
  "learn.figure.falseEye": "Dead: the eye at A is false.",
  "learn.figure.finished": "Both have passed. The white stone in the corner is dead.",
  "learn.figure.counted": "Black has 14 stones and 13 points: 27. White has 11 and 11, and komi: 29.5.",

  "learn.free.title": "Try it yourself",
  "learn.free.about":
    "Tap to play both colours, and see what gets captured. Tap a stone to see its liberties.",
  "learn.free.captured": "Captured: {black} by Black, {white} by White",
  "learn.free.clear": "Clear",

  "learn.sayings": "Five sayings",
  "learn.saying.gold": "Corners are gold, sides are silver, the centre is grass.",
  "learn.saying.order": "Corners first, then enclose or approach them, then extend along the sides.",
  "learn.saying.connect": "Keep your stones connected.",
  "learn.saying.run": "Before you take a group in atari, ask what happens if it runs.",
  "learn.saying.practise": "A 9×9 game takes about ten minutes, and is the way to practise.",
} as const;
