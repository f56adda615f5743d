title: Do not be shut in
summary: A group with its head out is hard to kill.
steps:
  run:
    say: >-
      The marked stones have no room for two eyes between White’s walls. What should a group do
      when it cannot make a base?
    hint: Head for open space, and your friends.
    right: >-
      The one-space jump is quick, and hard to cut. A group in the open does not need eyes yet.
    wrong: White 2 closes the exit, and there is too little room inside.
  solid:
    say: Here White’s stones touch yours, and you are short of liberties. Get out.
    hint: With the enemy this close, take one solid step.
    right: A solid extension cannot be cut, and it gains liberties as it heads out.
    wrong: There are no eyes to be had down there, and White 2 blocks the way out.
  early:
    say: >-
      White has jumped up beside the marked stones. Nothing is in atari, and there are big
      points elsewhere. Is anything urgent?
    hint: Imagine one more white stone above yours.
    right: Come out before the door closes. You also keep White’s two groups apart.
    wrong: >-
      White 2 blocks your way out. Even if your stones live, White is joined up on the outside.
  diagonal:
    say: >-
      White has crept into your corner from both sides, and has stones above it too. Find the
      way out.
    hint: A diagonal move slips through a narrow gap.
    right: >-
      You step out between White’s groups, so that they have to look after themselves as well.
    wrong: Your corner is short of eyes, and White can now close in on it.
  ahead:
    say: You and White are pushing side by side down the right. What happens if you stop?
    hint: Stay a step ahead.
    right: >-
      Now White cannot bend round your head, and your stones have the liberties that they need.
    wrong: >-
      White 2 bends round the head of your stones, and they are shut in and short of liberties.
  link:
    say: >-
      White has taken your corner, so your stones at the bottom have no base. They will have to
      run. What must they do first?
    hint: Loose stones cannot run together.
    right: Now they are one group with a good shape, and it has a way to the centre.
    wrong: White 2 gets in among your stones, and they lose their shape and their eyes.
