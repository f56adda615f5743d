title: Striking inside
summary: When a hane is too slow, take the vital point first.
steps:
  two-ways:
    say: >-
      Try the hane first, in your head. If White answers it on a vital point and lives, then
      that point is where to begin. Kill the group.
    hint: White has one move that finishes an eye at once. Play there.
    right: A stone put down inside, touching none of yours, is called a placement.
  corner:
    say: >-
      White has two places to make an eye, and needs both. Find the weak spot, and kill the
      group.
    hint: Look under the gap in White’s wall.
    right: With the eye gone, the rest of the space makes only one.
  side:
    say: >-
      A placement is strongest when it makes two threats: to spoil the space, and to link up
      with the outside. Kill the group.
    hint: Take the point that would finish an eye. Then White cannot close both ends.
    right: White closed one end, so you linked up at the other.
  add:
    say: White will attack your placement, so read how it gets home. Kill the group.
    hint: Play beneath the gap. If White blocks one way, crawl the other.
    right: Your stones joined the outside, and left White a single eye.
  three:
    say: >-
      The first line looks long enough for two eyes. Begin inside, and use the hane later. Kill
      the group.
    hint: Start on the point that would give White an eye at once.
    right: Placement first, hane second. When the usual order fails, try it in reverse.
