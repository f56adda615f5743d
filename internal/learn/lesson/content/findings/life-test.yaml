# Written by tools/course.
border:
    position: 338d5db842
    komi: -5.5
    favourite: E8
    after:
        D2: close -4.1 -4.1 D8 E8 E7 D7 C8
        E3: close -4.4 -4.0 D8 E8 E7 D7 C8
        E8: close 0.1 0.8 E7 F8 G8 D8 B8
which:
    position: 501d4e255d
    komi: 16.5
    favourite: F8
    after:
        D4: close -19.1 -19.6 F8 B8 B9 A8 F1
        F8: close -6.8 -3.2 G8 G7 H8 F7 B6
