title: The net
summary: Catch stones without touching them.
steps:
  first:
    say: >-
      A ladder would fail here, because of the white stone in its path. Instead of giving
      atari, stand back and block both exits at once. This is called a net.
    hint: Play diagonally from the marked stone.
    right: >-
      Whichever way it pushes, you block and it is in atari. A net needs no help from far
      away.
  two-stones:
    say: >-
      Two stones can be netted as easily as one. Neither atari works here, because of the
      white stone in the far corner. Throw a net over them.
    hint: Find the point that is next to both of their liberties.
    right: Caught. When both a net and a ladder work, the net is usually the safer choice.
  atari-first:
    say: >-
      A net at once would have a hole in it, and the ladder is broken. But you can combine the
      two. Give one atari, and then throw the net.
    hint: First push the stone against your wall of three.
    right: One atari built the missing side of the net.
  escape:
    say: >-
      This time it is White who threatens a net. The ladder is good for you, but that will not
      help once the net is over your stone. Get out while you can.
    hint: Add a stone in the direction of open space.
    right: Out in the open, with liberties to spare.
  cranes-nest:
    say: >-
      The three marked stones have jumped, and seem to be out. This famous shape is called the
      crane’s nest. Give up one stone, and you can catch them all the same.
    hint: Wedge in between, then keep giving atari from the outside.
    right: >-
      Your one stone stole just enough liberties. Generations of players have loved this one.
