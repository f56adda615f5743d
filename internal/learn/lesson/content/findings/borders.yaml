# Written by tools/course.
block:
    position: 84feeba529
    komi: -3.5
    favourite: E2
    after:
        E2: close 0.6 0.7 G2 D4 F5 E5 D2
        E3: close -6.8 -16.2 E2 D3 D2 C2 F8
        F5: close -7.3 -6.5 E2 D3 D5 E3 D2
edge:
    position: 872f99bdfa
    komi: 1.5
    favourite: F2
    after:
        E5: close -7.9 -7.4 F2 E2 B7 A7 D6
        F2: close -1.4 -1.6 G2 E2 J4 B7 D5
        J4: close -5.9 -5.2 E2 D2 J3 B7 D5
hane:
    position: 73b02cac56
    komi: -2.5
    favourite: B4
    after:
        B4: close 1.0 0.4 B5 B3 J5 J6 J4
        G5: close -7.8 -7.3 B3 B2 B4 H2 J2
        H2: close -4.5 -4.0 B3 B2 B4 A2 J5
jump-in:
    position: 6713d71f41
    komi: 4.5
    favourite: C8
    after:
        C8: close 0.1 -0.2 G4 H4 H3 G5 C7
        E3: close -8.7 -8.7 C8 F7 E8 F8 F9
side:
    position: a7cdaef46f
    komi: 14.5
    favourite: H4
    after:
        F8: close -9.1 -7.3 H4 G2 D6 F7 H5
        H4: close 0.0 0.5 D6 E6 D7 D8 C8
        J7: close -10.8 -9.9 H4 G2 D6 F7 D7
wider:
    position: 73231dc94b
    komi: 5.5
    favourite: D2
    after:
        D2: close -2.6 -0.2 H5 G4 J4 G5 H1
        D9: close -5.7 -3.5 H5 G4 J4 G5 D2
