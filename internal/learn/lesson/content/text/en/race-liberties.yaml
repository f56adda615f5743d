title: Counting a race
summary: Which liberties to fill, and how to gain one.
steps:
  hane:
    say: >-
      Three stones against three, on the second line, and it is your turn. Do not defend: win
      the race.
    hint: Fill one of White’s liberties with every move.
    right: With equal liberties, a single slow move would have lost it.
  shared:
    say: >-
      Each side has two liberties, and one of them is shared. There are two ways to give atari,
      and one of them loses. Win the race.
    hint: Which atari leaves your own liberties alone?
    right: Filling the shared liberty would have put you in atari too.
  extend:
    say: >-
      You have two liberties against three, so attacking loses by one move. A move that gains
      two liberties is better than one that takes away one. Win the race.
    hint: A friend is close by.
    right: Four against three. Even with White to play, you are ahead.
  count-seki:
    say: >-
      With two shared liberties, equal numbers are no longer enough. Each group has one liberty
      outside, and it is your turn. Can you capture White?
    hint: Fill the outside, let White do the same, and look again.
    right: It ends in seki. Whoever attacks must fill shared liberties, which are their own too.
  count:
    say: >-
      Now you have two liberties outside, against one. Count your outside liberties and one
      shared one, against all of White’s. It is your turn. Can you capture White?
    hint: That makes three each, and you start.
    right: One move ahead. Without eyes, the attacker may count just one of the shared liberties.
