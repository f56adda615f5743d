# Written by tools/course.
settled:
    position: ac4e1b320d
    komi: -5.5
    favourite: B10
    after:
        B10: close 1.4 1.6 B9 B11 C8 C3 C4
        G12: close -3.2 -2.3 B10 B11 K3 J3 L3
weak:
    position: "3041138882"
    komi: 7.5
    favourite: B9
    after:
        B9: close -1.2 -0.8 C4 C5 D5 C3 B4
        F10: close -7.4 -7.3 C10 H3 L7 F12 F13
