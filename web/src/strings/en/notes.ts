// What happened after an answer, by the code that internal/learn/lesson gives it.
export const en = {
  "learn.note.left": { one: "Yes. One more to find.", other: "Yes. {count} more to find." },

  "learn.note.not_taken": "That does not capture. The dots show the liberties that are left.",
  "learn.note.not_taken_runs":
    "That does not capture. White takes the chance, and now has {count} liberties.",
  "learn.note.took_other": "That captures, but not the stones you are after. The dots show their liberties.",
  "learn.note.not_atari": "The marked stones are not in atari. The dots show their {count} liberties.",
  "learn.note.not_atari_runs":
    "The marked stones are not in atari. White takes the chance, and now has {count} liberties.",
  "learn.note.self_atari": {
    one: "That left your own stone with one liberty, and White captures it.",
    other: "That left your own group with one liberty, and White captures all {count} stones.",
  },
  "learn.note.legal": "That move is allowed. This time you are looking for one that the rules refuse.",
  "learn.note.own_area": "That point was yours already, so a stone there gains nothing. White passes.",
  "learn.note.own_territory": "That fills a point of your own territory, so your score drops by one.",
  "learn.note.their_area": "A stone there has no room to live. White passes, and it comes off as dead.",
  "learn.note.their_area_answered": "White answers. Your stone has no room to live, and comes off as dead.",
  "learn.note.own_harm": "That takes away room that your own stones needed, and now White can attack them.",
  "learn.note.points_lost": {
    one: "Play it out, and you finish a point worse off than you could have.",
    other: "Play it out, and you finish {count} points worse off than you could have.",
  },

  "learn.note.costs": "That costs about {count} points.",
  "learn.note.not_weakest": "Another group is weaker. The squares show the room that each side can count on.",
  "learn.note.likely_territory":
    "Not quite. The squares show what each side can count on, and Black has {black}.",
  "learn.note.likely_totals":
    "Not quite. The squares give Black {black} points and White {white}, and White adds komi of {komi}.",

  "learn.note.fails_capture": "White has an answer to that, and gets away.",
  "learn.note.fails_escape": "That is not enough: White can still capture.",
  "learn.note.fails_kill": "White answers, and has room for two eyes.",
  "learn.note.fails_live": "White answers, and you cannot make two eyes any more.",
  "learn.note.fails_connect": "White cuts, and your stones cannot join up.",
  "learn.note.fails_cut": "White joins up, and there is no cut any more.",
  "learn.note.fails_race": "White is now ahead in the race, and will capture first.",
  "learn.note.only_ko": "That leads to a ko, which you might lose. There is a better move.",
  "learn.note.only_seki": "That ends in seki, where neither side can capture. You can do better.",
  "learn.note.only_unknown": "That wanders too far from the fight to follow. Try something closer.",

  "learn.note.yes_capture": "In fact you can. Watch the chase.",
  "learn.note.no_capture": "In fact White gets away. Watch the chase.",
  "learn.note.yes_escape": "In fact it gets away. Watch it run.",
  "learn.note.no_escape": "In fact it is caught. Watch it run.",
  "learn.note.yes_race": "In fact you are a move ahead. Watch the race.",
  "learn.note.no_race": "In fact White is a move ahead. Watch the race.",
  "learn.note.seki_race": "In fact whoever attacks first is captured. Watch what happens.",
  "learn.note.status_alive": "Watch: even when you play first, White has an answer.",
  "learn.note.status_dead": "Watch: even playing first, White cannot make two eyes.",
  "learn.note.status_seki": "Watch: whoever fills a shared liberty is captured.",
  "learn.note.status_own_alive": "Watch: even when White plays first, you have an answer.",
  "learn.note.status_own_dead": "Watch: even playing first, you cannot make two eyes.",
  "learn.note.status_own_unsettled": "Watch: White can kill it, but you could have lived by playing first.",
  "learn.note.no_threat": "That does not threaten the marked stones, so White is free to play elsewhere.",
  "learn.note.count_swing": "Not quite. The points that go to whoever plays first are now ringed.",
  "learn.note.status_unsettled": "Watch: you can kill it, but White could have lived by playing first.",

  "learn.note.count_liberties": "Not quite. Each liberty now has a dot: count them.",
  "learn.note.count_area":
    "Not quite. Black has {stones} stones, and {territory} points of territory, now marked.",
  "learn.note.count_territory":
    "Not quite. Black’s territory, now marked, is {territory}, and the prisoners are {prisoners}.",
  "learn.note.totals": "Not quite. Black has {black}, and White has {white} with komi.",

  "learn.note.not_empty": "There is a stone there. Look for an empty point.",
  "learn.note.no_stone": "That point is empty. Tap a stone.",
  "learn.note.diagonal": "That point is diagonal. No line joins it to the stone, so it is not a liberty.",
  "learn.note.too_far": "A liberty is right next to a marked stone, along a line.",
  "learn.note.has_liberties": "That group has {count} liberties, shown by the dots. Atari means just one.",
  "learn.note.would_have": {
    one: "A stone there would have a liberty, shown by the dot, so it is allowed.",
    other: "A stone there would have {count} liberties, shown by the dots.",
  },
  "learn.note.would_capture": "A stone there would capture, so it is allowed.",
  "learn.note.real_eye": "That eye is real: the stones round it are one group.",
  "learn.note.no_eye": "That is not an eye. Look for an empty point with black stones all round it.",
  "learn.note.is_black": "Only black stones surround that point, so it is Black’s territory.",
  "learn.note.is_white": "Only white stones surround that point, so it is White’s territory.",
  "learn.note.is_neutral": "That point touches both colours, so it is nobody’s territory.",
  "learn.note.is_alive": "That group cannot be captured, so it stays on the board.",
} as const;
