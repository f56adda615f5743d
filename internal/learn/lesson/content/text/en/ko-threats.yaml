title: Fighting a ko
summary: Find a threat, and know which of White’s to ignore.
steps:
  atari:
    say: >-
      White has taken the ko, and you may not take back at once. Play a ko threat against the
      marked stones, so that White has no time to finish it.
    hint: An atari is the plainest threat.
    right: White answered, and you took the ko back. Now White needs a threat.
  eye-space:
    say: >-
      The marked group is alive, but only because White can answer. A move that would kill if
      ignored is a ko threat. Find one.
    hint: Two stones in the middle would kill.
    right: >-
      White must answer, and the ko is yours again. That is why such moves are not played early.
  bamboo:
    say: >-
      A push that gains nothing in an ordinary game can be precious in a ko. Threaten to cut the
      marked stones.
    hint: A bamboo joint is safe only if White answers.
    right: Had you pushed here earlier, for no reason, this threat would have been gone.
  large:
    say: >-
      A threat must be worth more than the ko, or White will ignore it. There is a lone stone
      that you could chase, but aim higher: threaten the marked group.
    hint: Find the two middle points of its space.
    right: No ko is worth a whole group here, so White answers.
  real-threat:
    say: >-
      Now you have taken the ko, and White plays a threat. The ko is worth a stone or so, and
      your group far more. Keep the group alive.
    hint: What would a second white stone do?
    right: Answer a threat that is larger than the ko, even though White then takes it back.
  empty-threat:
    say: >-
      You have taken the ko, and White tries another threat. Check it before you answer: is your
      marked group alive, dead, or does it depend on who plays first?
    hint: Let White play inside again, and look for your answer.
    right: It was no threat at all. This is the moment to finish the ko.
